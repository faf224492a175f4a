package dispatch

import (
	"maps"
	"sync"
	"time"

	"hanoi/bot/internal/discord"
)

const (
	// tokenMargin is how long before its end a token stops being used, so that it cannot expire while a request is on its way.
	tokenMargin = 30 * time.Second
	// sweepEvery spaces the searches for expired tokens, each of which reads them all.
	sweepEvery = time.Minute
	// The wait between mendings keeps their retries inside a token's five requests in two seconds.
	mendings, mendAgainAfter = 3, 2 * time.Second
)

// Shared is a message that many players change. It is drawn afresh at each turn in one lane, so it never goes backwards.
type Shared struct {
	// Key is a Discord id that no message has.
	Key  uint64
	Draw func(now time.Time) (discord.Message, error)
	// Posted is told the id of the message when it is new, or 0 if Discord took the message and would not give its id.
	Posted func(message uint64)
}

// sharedTokens holds the interactions through which shared messages can still be edited. They stay in memory.
type sharedTokens struct {
	mu    sync.Mutex
	byKey map[uint64]*discord.Interaction
	swept time.Time
}

func expired(in *discord.Interaction, now time.Time) bool {
	return now.Sub(in.At()) > discord.TokenLife-tokenMargin
}

func (s *sharedTokens) keep(key uint64, in *discord.Interaction) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if in.At().Sub(s.swept) >= sweepEvery {
		s.swept = in.At()
		maps.DeleteFunc(s.byKey, func(_ uint64, old *discord.Interaction) bool { return expired(old, in.At()) })
	}
	// Answers finish in any order, and the newest token lives longest.
	if old := s.byKey[key]; old == nil || old.ID <= in.ID {
		s.byKey[key] = in
	}
}

func (s *sharedTokens) live(key uint64, now time.Time) *discord.Interaction {
	s.mu.Lock()
	defer s.mu.Unlock()
	if in := s.byKey[key]; in != nil && !expired(in, now) {
		return in
	}
	return nil
}

func (d *Dispatcher) sendShared(t *ticket, reply Reply) {
	shared := reply.Shared
	message := func() (discord.Message, error) { return shared.Draw(d.clock.Now()) }
	if reply.Update {
		d.draw(shared.Key, d.answering(t, message, func() {
			if t.held {
				d.shared.keep(shared.Key, t.Interaction)
			}
			go func() {
				defer t.done()
				if reply.Aside != nil {
					d.tell(t, *reply.Aside)
				}
				if t.undrawn {
					d.mend(shared.Key, message)
				}
			}()
		}))
		return
	}
	m, err := guarded(message)
	if err != nil {
		go d.post(t, d.handlers.Explain(t.Interaction, err))
		return
	}
	go func() {
		defer t.done()
		placed, stands := d.publish(t, m, reply.Hidden)
		if !stands || placed.Editor == nil {
			return
		}
		d.shared.keep(shared.Key, placed.Editor)
		if shared.Posted != nil {
			shared.Posted(placed.ID)
		}
	}()
}

// mend draws a shared message whose update was lost. The presses that the update outdated were only acknowledged,
// so their players would otherwise wait on a drawing that has moved on.
func (d *Dispatcher) mend(key uint64, message func() (discord.Message, error)) {
	for range mendings {
		var failed bool
		d.Redraw(key, func(byToken func(discord.Message) error) {
			if m, err := guarded(message); err == nil && byToken != nil {
				failed = discord.IsTransient(byToken(m))
			}
		})
		if !failed {
			return
		}
		select {
		case <-time.After(mendAgainAfter):
		case <-d.uploading.Done():
			return
		}
	}
}

// Redraw draws a shared message in its turn, with nobody's press to answer, and returns when that is over.
// Draw is given a way to edit through an interaction's token, or nil if none is alive. It is not called if a press gets ahead of it.
func (d *Dispatcher) Redraw(key uint64, draw func(byToken func(discord.Message) error)) {
	done := make(chan struct{})
	d.draw(key, &drawing{unasked: true, skip: func() {}, done: func() { close(done) }, draw: func() {
		if in := d.shared.live(key, d.clock.Now()); in != nil {
			draw(func(m discord.Message) error { return d.sender.Redraw(in, m) })
		} else {
			draw(nil)
		}
	}})
	<-done
}
