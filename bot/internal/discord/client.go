// Package discord is the bot's link to Discord through discordgo, with a remedy for each of the library's faults.
package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
)

// ErrBadToken is returned when Discord refuses the bot's token.
var ErrBadToken = errors.New("the token was refused by Discord; " +
	"reset it in the Developer Portal under Bot, and set DISCORD_TOKEN to the new one")

const (
	setupTimeout = 10 * time.Second
	jsonType     = "application/json"
)

// Dial opens the connections, REST and gateway, of every Client made from now on. Only a TestMain replaces it.
var Dial = new(net.Dialer).DialContext

// Client makes REST calls for one bot.
type Client struct {
	Clock Clock

	token  string
	apiURL string
	pool   *http.Transport
	log    *slog.Logger
	pacer  pacer
}

// NewClient talks to apiURL, or to Discord if that is empty.
func NewClient(token, apiURL string, log *slog.Logger) *Client {
	if apiURL == "" {
		apiURL = discordgo.EndpointAPI
	}
	pool := &http.Transport{
		Proxy: http.ProxyFromEnvironment, DialContext: Dial, TLSHandshakeTimeout: setupTimeout, Protocols: new(http.Protocols),
		// One commit of the database can release this many answers at once, and each takes a connection.
		MaxIdleConnsPerHost: 1024, IdleConnTimeout: 90 * time.Second,
	}
	// With HTTP/2, every answer and its retry would go down one connection, even a dead one.
	pool.Protocols.SetHTTP1(true)
	return &Client{
		Clock: Clock{jumped: make(chan struct{}, 1)}, token: token, apiURL: strings.TrimSuffix(apiURL, "/") + "/", pool: pool, log: log,
	}
}

// Close drops the idle connections.
func (c *Client) Close() { c.pool.CloseIdleConnections() }

// newSession builds every Session. Each serves one request or one connection, because
// a Session keeps a rate-limit bucket for every URL that it has ever called.
func newSession(token string, transport http.RoundTripper) *discordgo.Session {
	s, _ := discordgo.New(token) // its error is always nil
	s.Client = &http.Client{Transport: transport}
	s.ShouldReconnectOnError, s.ShouldRetryOnRateLimit, s.MaxRestRetries = false, false, 0
	s.StateEnabled, s.SyncEvents, s.Compress = false, true, false
	s.Identify.Intents = 0
	// The library's log lines hold tokens, so even its errors stay off.
	s.LogLevel = discordgo.LogError - 1
	return s
}

// exchange is the transport of one request. It keeps the response, whose status discordgo hides for some failures.
type exchange struct {
	client   *Client
	response *http.Response
	// connected stays false if the name, the dial, a proxy or the TLS handshake fails, so that nothing was sent.
	connected atomic.Bool
}

func (e *exchange) RoundTrip(r *http.Request) (response *http.Response, err error) {
	if e.response != nil {
		return nil, errors.New("refusing to follow a redirect")
	}
	sent := time.Now()
	trace := &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { e.connected.Store(true) }}
	r = r.WithContext(httptrace.WithClientTrace(r.Context(), trace))
	if e.response, err = e.client.pool.RoundTrip(r); err == nil {
		e.client.Clock.read(e.response, sent)
	}
	return e.response, err
}

type request struct {
	method, path string
	contentType  string
	body         []byte
	// interactionToken authorises the request in place of the bot's token.
	interactionToken string
}

// restError is a failed request. Its text holds no URL and no token.
type restError struct {
	// unsent says that the request never left this host.
	unsent       bool
	status, code int
	retryAfter   time.Duration
	text         string
}

func (e *restError) Error() string { return e.text }

// IsTransient reports whether a failed request is worth trying again.
func IsTransient(err error) bool {
	failure, ok := errors.AsType[*restError](err)
	return ok && (failure.status == 0 || failure.status == http.StatusTooManyRequests || failure.status >= 500)
}

func (c *Client) do(ctx context.Context, r request) ([]byte, error) {
	token, link := "", &exchange{client: c}
	if r.interactionToken == "" {
		token = "Bot " + c.token
	}
	s := newSession(token, link)
	body, err := s.RequestWithLockedBucket(r.method, c.apiURL+r.path, r.contentType, r.body,
		s.Ratelimiter.LockBucket(""), 0, discordgo.WithContext(ctx))
	if err == nil {
		return body, nil
	}
	failure := describe(err, link.response, body)
	failure.unsent = !link.connected.Load()
	if failure.status == http.StatusUnauthorized && token != "" {
		return nil, ErrBadToken
	}
	// The text is shortened after its tokens are removed, or half of one could be left in it.
	failure.text = fmt.Sprintf("%.500s", c.redact(failure.text, r.interactionToken))
	return nil, failure
}

func describe(err error, response *http.Response, body []byte) *restError {
	if response == nil || response.StatusCode < 300 {
		if wrapped, ok := errors.AsType[*url.Error](err); ok {
			err = wrapped.Err
		}
		return &restError{text: err.Error()}
	}
	// A proxy's HTML page leaves these empty.
	var details struct {
		Code       int     `json:"code"`
		Message    string  `json:"message"`
		RetryAfter float64 `json:"retry_after"`
		// Errors names the fields at fault.
		Errors json.RawMessage `json:"errors"`
	}
	_ = json.Unmarshal(body, &details)
	if details.RetryAfter == 0 {
		details.RetryAfter, _ = strconv.ParseFloat(response.Header.Get("Retry-After"), 64)
	}
	return &restError{
		status: response.StatusCode, code: details.Code, retryAfter: time.Duration(details.RetryAfter * float64(time.Second)),
		text: strings.Join(strings.Fields(fmt.Sprintf("HTTP %d %s %s", response.StatusCode, details.Message, details.Errors)), " "),
	}
}

func (c *Client) redact(text string, more ...string) string {
	for _, secret := range append(more, c.token) {
		if secret != "" {
			text = strings.ReplaceAll(text, secret, "[token]")
		}
	}
	return text
}

// call makes one request with the bot's token and decodes the answer.
func call[Answer any](ctx context.Context, c *Client, method, path string, body []byte) (Answer, error) {
	// The few calls of start-up do not wait for the pacer, but take a turn so that daily posts leave room for them.
	c.pacer.turn()
	return callNow[Answer](ctx, c, method, path, body)
}

func callNow[Answer any](ctx context.Context, c *Client, method, path string, body []byte) (answer Answer, err error) {
	ctx, cancel := context.WithTimeout(ctx, setupTimeout)
	defer cancel()
	r := request{method: method, path: path, contentType: jsonType, body: body}
	raw, err := c.do(ctx, r)
	// A short rate limit is waited out: a bot that is uploading its tiles can cause one, and hanoi doctor should not fail for it.
	if wait := retryAfter(err); wait > 0 && wait <= time.Second && sleep(ctx, wait) {
		raw, err = c.do(ctx, r)
	}
	if err == nil && json.Unmarshal(raw, &answer) != nil {
		err = errors.New("the answer is not Discord's JSON")
	}
	return answer, err
}

// Retry repeats a step of start-up while Discord is out of reach, as it often is just after a host boots.
func (c *Client) Retry(ctx context.Context, what string, step func() error) error {
	for failures := 0; ; failures++ {
		err := step()
		if !IsTransient(err) || ctx.Err() != nil {
			return err
		}
		wait := backoff(500*time.Millisecond, failures, 15*time.Second)
		if asked := retryAfter(err); asked > 0 {
			wait, failures = max(asked, 250*time.Millisecond), 0
		}
		c.log.Warn("could not "+what+"; trying again", "error", err, "in", wait.Round(time.Millisecond))
		if !sleep(ctx, wait) {
			return ctx.Err()
		}
	}
}

func retryAfter(err error) time.Duration {
	if failure, ok := errors.AsType[*restError](err); ok {
		return failure.retryAfter
	}
	return 0
}

// backoff doubles with each failure, with jitter so that shards and hosts do not return in step.
func backoff(first time.Duration, failures int, longest time.Duration) time.Duration {
	wait := min(first<<min(failures, 16), longest)
	return wait*3/4 + rand.N(wait/4)
}

// sleep reports whether the whole time passed before ctx ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}
