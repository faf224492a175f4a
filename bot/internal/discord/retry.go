package discord

import (
	"context"
	"errors"
	"sync"
	"time"
)

const maxAttempts, alreadyAcknowledged = 3, 40060

// retry makes a request within a time. An attempt that outlasts suspectAfter may be hung or only slow, so it runs on beside the next.
func (s *Sender) retry(r request, within, suspectAfter time.Duration) error {
	ctx, cancel := context.WithTimeout(s.ctx, within)
	defer cancel()
	deadline, _ := ctx.Deadline()
	results := make(chan error, maxAttempts)
	var attempts, running int
	attempt := func() {
		attempts, running = attempts+1, running+1
		go func() {
			_, err := s.client.do(ctx, r)
			results <- err
		}()
	}
	mayRetry := func() bool { return attempts < maxAttempts && s.retries.take() }
	attempt()
	for hung := time.After(suspectAfter); ; {
		select {
		case <-hung:
			if mayRetry() {
				// What cut one connection has usually cut the idle ones too.
				s.client.Close()
				attempt()
			}
		case err := <-results:
			if failure, ok := errors.AsType[*restError](err); err == nil || ok && failure.code == alreadyAcknowledged && attempts > 1 {
				// An earlier attempt can arrive though its response is lost.
				return nil
			}
			if running--; running > 0 {
				continue
			}
			wait := max(retryAfter(err), backoff(150*time.Millisecond, attempts-1, time.Second))
			if !IsTransient(err) || wait >= time.Until(deadline) || !mayRetry() || !sleep(ctx, wait) {
				return err
			}
			attempt()
			hung = time.After(suspectAfter)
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
