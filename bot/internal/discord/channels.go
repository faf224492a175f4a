package discord

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"sync"
	"time"
)

// The permissions that the bot speaks of.
const manageServer, viewChannel, sendMessages = 1 << 5, 1 << 10, 1 << 11

// Discord's refusals of a request about a channel.
var (
	ErrCannotView  = errors.New("the bot lacks View Channel")
	ErrCannotSend  = errors.New("the bot lacks Send Messages")
	ErrChannelGone = errors.New("the channel is gone")
)

var channelRefusals = map[int]error{50001: ErrCannotView, 50013: ErrCannotSend, 10003: ErrChannelGone}

// HadNoEffect reports whether a request that may yet succeed surely did nothing, and how long to wait before the next.
func HadNoEffect(err error) (wait time.Duration, sure bool) {
	const afterOutage = 15 * time.Second
	failure, ok := errors.AsType[*restError](err)
	if ok && failure.status == http.StatusTooManyRequests {
		return max(failure.retryAfter, time.Second), true
	}
	return afterOutage, ok && failure.unsent || errors.Is(err, ErrBadToken)
}

// pacer spaces the requests that count towards Discord's 50 a second.
type pacer struct {
	mu   sync.Mutex
	next time.Time
}

// turn gives the wait for the next free moment. The gap leaves a fifth of the limit to jitter and to the bot's other requests.
func (p *pacer) turn() time.Duration {
	const gap = time.Second / 40
	p.mu.Lock()
	defer p.mu.Unlock()
	wait := max(0, time.Until(p.next))
	p.next = time.Now().Add(wait + gap)
	return wait
}

func (c *Client) inChannel(ctx context.Context, channel uint64, r request) ([]byte, error) {
	if !sleep(ctx, c.pacer.turn()) {
		return nil, &restError{text: "the bot is stopping", unsent: true}
	}
	ctx, cancel := context.WithTimeout(ctx, setupTimeout)
	defer cancel()
	r.path = fmt.Sprintf("channels/%d/messages%s", channel, r.path)
	body, err := c.do(ctx, r)
	if failure, ok := errors.AsType[*restError](err); ok {
		return nil, cmp.Or(channelRefusals[failure.code], err)
	}
	return body, err
}

// NonceLife is how long after a post a repeat of its nonce is surely noticed. Discord says "a few minutes".
const NonceLife = 90 * time.Second

// PostMessage posts to a channel, unless the same nonce was posted within NonceLife.
func (c *Client) PostMessage(ctx context.Context, channel uint64, nonce string, m Message) error {
	r := request{method: http.MethodPost}
	err := encode(&r, struct {
		wireMessage
		Nonce   string `json:"nonce"`
		Enforce bool   `json:"enforce_nonce"`
	}{m.posted(), nonce, true}, nil)
	if err == nil {
		_, err = c.inChannel(ctx, channel, r)
	}
	return err
}

// EditMessage replaces one of the bot's public messages, with no interaction's token.
func (c *Client) EditMessage(ctx context.Context, channel, message uint64, m Message) error {
	r := request{method: http.MethodPatch, path: fmt.Sprint("/", message)}
	err := encode(&r, m.edited(&Interaction{}), nil)
	if err == nil {
		_, err = c.inChannel(ctx, channel, r)
	}
	return err
}

// FindPost looks among a channel's latest messages for one with a button's id. Its absence is sure only if the listing
// reaches back to since. Discord lists no messages at all where the bot lacks Read Message History.
func (c *Client) FindPost(ctx context.Context, channel uint64, customID string, since time.Time) (found, sure bool, err error) {
	const most = 100
	var latest []struct {
		ID         string
		Components json.RawMessage
	}
	body, err := c.inChannel(ctx, channel, request{method: http.MethodGet, path: fmt.Sprint("?limit=", most)})
	if err != nil || json.Unmarshal(body, &latest) != nil || len(latest) == 0 {
		return false, false, err
	}
	for _, m := range latest {
		if bytes.Contains(m.Components, []byte(strconv.Quote(customID))) {
			return true, true, nil
		}
	}
	return false, len(latest) < most || madeAt(snowflake(latest[len(latest)-1].ID)).Before(since), nil
}
