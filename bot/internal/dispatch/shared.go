package dispatch

import (
	"maps"
	"sync"
	"time"

	"hanoi/bot/internal/discord"
)

// tokenMargin is how long before its end a token stops being used, so that it cannot expire while a request is on its way.
const tokenMargin = 30 * time.Second

// Shared is a message that many players change. It is drawn afresh at each turn in one lane, so it never goes backwards.
type Shared struct {
	// Key is a Discord id that no message has.
	Key  uint64
	Draw func(now time.Time) (discord.Message, error)
	// Posted is told the id of the message when it is new.
	Posted func(message uint64)
}

// sharedTokens holds the interactions through which shared messages can still be edited. They stay in memory.
type sharedTokens struct {
	mu    sync.Mutex
	byKey map[uint64]*discord.Interaction
}

func expired(in *discord.Interaction, now time.Time) bool {
	return now.Sub(in.At()) > discord.TokenLife-tokenMargin
}

func (s *sharedTokens) keep(key uint64, in *discord.Interaction) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.byKey[key] == nil {
		maps.DeleteFunc(s.byKey, func(_ uint64, old *discord.Interaction) bool { return expired(old, in.At()) })
	}
	s.byKey[key] = in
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
			d.shared.keep(shared.Key, t.Interaction)
			if reply.Aside == nil {
				t.done()
				return
			}
			go d.post(t, *reply.Aside)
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
		if !t.once(func() { d.sender.Post(t.Interaction, m) }) {
			// An acknowledged press posts by a follow-up, and its token would edit the pressed message and not that one.
			if err := d.deliver(t, m); err != nil || !t.thinking {
				return
			}
		}
		d.shared.keep(shared.Key, t.Interaction)
		shared.Posted(d.sender.MessageOf(t.Interaction))
	}()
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
