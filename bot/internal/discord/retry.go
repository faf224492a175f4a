package discord

import (
	"context"
	"errors"
	"sync"
	"time"
)

const maxAttempts = 3

// Discord's codes for a callback that comes too late, and for a second one.
const unknownInteraction, alreadyAcknowledged = 10062, 40060

// hasCode reports whether Discord refused a request with a code.
func hasCode(err error, code int) bool {
	failure, ok := errors.AsType[*restError](err)
	return ok && failure.code == code
}

// terms say how hard to try a request.
type terms struct {
	within time.Duration
	// suspectAfter, if set, is when an attempt may be hung or only slow, and so runs on beside the next.
	suspectAfter time.Duration
	// atMostOnce is for a request that would act twice. It is repeated only if it surely did nothing.
	atMostOnce bool
}

func (t terms) allowRetry(err error) bool {
	_, didNothing := HadNoEffect(err)
	return didNothing || !t.atMostOnce && IsTransient(err)
}

func (t terms) whenSuspect() <-chan time.Time {
	if t.suspectAfter == 0 {
		return nil
	}
	return time.After(t.suspectAfter)
}

// retry gives no body if the attempt that arrived had its response lost.
func (s *Sender) retry(ctx context.Context, r request, terms terms) (body []byte, err error) {
	ctx, cancel := context.WithTimeout(ctx, terms.within)
	defer cancel()
	deadline, _ := ctx.Deadline()
	type result struct {
		body []byte
		err  error
	}
	results := make(chan result, maxAttempts)
	var attempts, running int
	attempt := func() {
		attempts, running = attempts+1, running+1
		go func() {
			body, err := s.client.do(ctx, r)
			results <- result{body, err}
		}()
	}
	mayRetry := func() bool { return attempts < maxAttempts && s.retries.take() }
	attempt()
	for hung := terms.whenSuspect(); ; {
		select {
		case <-hung:
			if mayRetry() {
				// What cut one connection has usually cut the idle ones too.
				s.client.Close()
				attempt()
			}
		case got := <-results:
			err := got.err
			if err == nil || hasCode(err, alreadyAcknowledged) && attempts > 1 {
				// An earlier attempt can arrive though its response is lost.
				return got.body, nil
			}
			if running--; running > 0 {
				continue
			}
			wait := max(retryAfter(err), backoff(150*time.Millisecond, attempts-1, time.Second))
			if !terms.allowRetry(err) || wait >= time.Until(deadline) || !mayRetry() || !sleep(ctx, wait) {
				return nil, err
			}
			attempt()
			hung = terms.whenSuspect()
		}
	}
}

// retryBudget keeps retries from being what gets the host banned: Discord does that after 10,000 refusals in ten minutes.
type retryBudget struct {
	mu    sync.Mutex
	since time.Time
	used  int
}

func (b *retryBudget) take() bool {
	const perMinute = 200
	b.mu.Lock()
	defer b.mu.Unlock()
	if time.Since(b.since) > time.Minute {
		b.since, b.used = time.Now(), 0
	}
	b.used++
	return b.used <= perMinute
}
