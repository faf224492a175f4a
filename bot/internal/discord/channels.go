package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"
)

// The permissions that the bot speaks of.
const (
	manageServer, viewChannel, sendMessages = 1 << 5, 1 << 10, 1 << 11
	attachFiles, readHistory, sendInThreads = 1 << 15, 1 << 16, 1 << 38
)

// Permissions are the bot's in one channel.
type Permissions int64

// View reports whether they include View Channel.
func (p Permissions) View() bool { return p&viewChannel != 0 }

// Send reports whether they allow a message. A thread goes by a permission of its own.
func (p Permissions) Send(inThread bool) bool {
	if inThread {
		return p&sendInThreads != 0
	}
	return p&sendMessages != 0
}

// History reports whether they include Read Message History.
func (p Permissions) History() bool { return p&readHistory != 0 }

// Discord's refusals of a request about a channel.
var (
	ErrCannotView  = errors.New("the bot lacks View Channel")
	ErrCannotSend  = errors.New("the bot lacks Send Messages")
	ErrChannelGone = errors.New("the channel is gone")
	// ErrArchived refuses an edit in an archived thread. A new message wakes one, and so does Wake.
	ErrArchived = errors.New("the thread is archived")
	// ErrLocked refuses whatever would wake a thread that a moderator has locked.
	ErrLocked = errors.New("the thread is locked")
)

var channelRefusals = map[int]error{
	50001: ErrCannotView, 50013: ErrCannotSend, 10003: ErrChannelGone, 50083: ErrArchived, 160005: ErrLocked,
}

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
	r.path = fmt.Sprintf("channels/%d%s", channel, r.path)
	body, err := c.doPaced(ctx, r)
	if failure, ok := errors.AsType[*restError](err); ok {
		return nil, cmp.Or(channelRefusals[failure.code], err)
	}
	return body, err
}

func (c *Client) doPaced(ctx context.Context, r request) ([]byte, error) {
	if !sleep(ctx, c.pacer.turn()) {
		return nil, &restError{text: "the bot is stopping", unsent: true}
	}
	ctx, cancel := context.WithTimeout(ctx, setupTimeout)
	defer cancel()
	return c.do(ctx, r)
}

// NonceLife is how long after a post a repeat of its nonce is surely noticed. Discord says "a few minutes": this is two,
// less the time that a request may spend in the pacer and on its way.
const NonceLife = 105 * time.Second

// EditMessage replaces one of the bot's public messages, with no interaction's token.
func (c *Client) EditMessage(ctx context.Context, channel, message uint64, m Message) error {
	r := request{method: http.MethodPatch, path: fmt.Sprint("/messages/", message)}
	err := encode(&r, m.edited(&Interaction{}), nil)
	if err == nil {
		_, err = c.inChannel(ctx, channel, r)
	}
	return err
}

// Wake unarchives a thread.
func (c *Client) Wake(ctx context.Context, thread uint64) error {
	_, err := c.inChannel(ctx, thread, request{method: http.MethodPatch, contentType: jsonType, body: []byte(`{"archived":false}`)})
	return err
}
