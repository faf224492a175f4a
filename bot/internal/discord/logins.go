package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"sync"
	"time"
)

const (
	loginGap = 5 * time.Second
	// loginReserve is never spent: the login that exceeds the day's allowance resets the bot's token.
	loginReserve = 10
)

type gatewayAdvice struct {
	URL    string         `json:"url"`
	Shards int            `json:"shards"`
	Logins loginAllowance `json:"session_start_limit"`
}

type loginAllowance struct {
	Total          int   `json:"total"`
	Remaining      int   `json:"remaining"`
	ResetAfter     int64 `json:"reset_after"`
	MaxConcurrency int   `json:"max_concurrency"`
}

// pause slows logins as the allowance runs down. Discord keeps the count, so a crash loop is slowed too.
func (a loginAllowance) pause() time.Duration {
	reset := time.Duration(a.ResetAfter) * time.Millisecond
	switch {
	case a.Remaining <= loginReserve:
		return max(reset, loginGap)
	case a.Remaining < a.Total/10:
		return max(reset/time.Duration(a.Remaining-loginReserve), loginGap)
	case a.Remaining < a.Total*3/4:
		return loginGap
	}
	return 0
}

// gatewayAdvice fails only for a bad token. The API has answered before, so any other refusal is a passing one.
func (c *Client) gatewayAdvice(ctx context.Context) (advice gatewayAdvice, err error) {
	err = c.Retry(ctx, "ask for the gateway's address", func() error {
		advice, err = call[gatewayAdvice](ctx, c, http.MethodGet, "gateway/bot", nil)
		if err != nil && !errors.Is(err, ErrBadToken) {
			return &restError{text: err.Error(), retryAfter: retryAfter(err)}
		}
		return err
	})
	return advice, err
}

// loginGate spaces logins within each concurrency bucket and keeps them inside the day's allowance.
type loginGate struct {
	client *Client
	file   *loginFile
	// Each bucket holds the time of its last login, and is empty while a shard is logging in.
	buckets []chan time.Time
}

func newLoginGate(client *Client, file *loginFile, concurrency int) *loginGate {
	gate := &loginGate{client: client, file: file, buckets: make([]chan time.Time, max(1, concurrency))}
	last := file.read()
	for i := range gate.buckets {
		gate.buckets[i] = make(chan time.Time, 1)
		gate.buckets[i] <- last
	}
	return gate
}

// wait gives a shard its turn and the gateway's address. The shard calls over once its login has succeeded or failed.
func (g *loginGate) wait(ctx context.Context, shard int) (url string, over func(), err error) {
	bucket := g.buckets[shard%len(g.buckets)]
	select {
	case last := <-bucket:
		sleep(ctx, loginGap-time.Since(last))
	case <-ctx.Done():
	}
	for ctx.Err() == nil {
		advice, err := g.client.gatewayAdvice(ctx)
		if err != nil {
			return "", nil, err
		}
		pause := advice.Logins.pause()
		if pause > 0 {
			g.client.log.Warn("many of today's logins are used; waiting before the next",
				"left", advice.Logins.Remaining, "wait", pause.Round(time.Second))
		}
		if sleep(ctx, pause) && advice.Logins.Remaining > loginReserve {
			// The process may be killed before the login is over.
			g.file.write()
			return advice.URL, sync.OnceFunc(func() {
				g.file.write()
				bucket <- time.Now()
			}), nil
		}
	}
	return "", nil, ctx.Err()
}

// loginFile carries the time of the last login across a restart, by the host's clock and by Discord's.
type loginFile struct {
	client *Client
	path   string
	mu     sync.Mutex
}

func (f *loginFile) write() {
	if f.path == "" {
		return
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := os.WriteFile(f.path, fmt.Appendln(nil, time.Now().UnixNano(), f.client.Clock.Now().UnixNano()), 0o600); err != nil {
		f.client.log.Warn("could not note the time of this login, so a quick restart may be refused once", "error", err)
	}
}

// read gives the zero time if no login is known.
func (f *loginFile) read() time.Time {
	var host, discord int64
	text, _ := os.ReadFile(f.path) // there is none before the first login
	if _, err := fmt.Sscan(string(text), &host, &discord); err != nil {
		return time.Time{}
	}
	ago := time.Since(time.Unix(0, host))
	// The host's clock is the finer, but it may have been set since.
	if byDiscord := f.client.Clock.Now().Sub(time.Unix(0, discord)); (byDiscord - ago).Abs() > 2*time.Second {
		ago = byDiscord
	}
	return time.Now().Add(-max(ago, 0))
}
