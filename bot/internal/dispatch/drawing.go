package dispatch

import (
	"sync"

	"hanoi/bot/internal/discord"
)

// drawing is an update of a message. Either draw or skip is called, and then done.
type drawing struct {
	draw, skip, done func()
	// unasked marks a drawing that answers no press. It is dropped if another is waiting, which will show the same state.
	unasked bool
}

// answering is the drawing that answers a press. Its message is asked for only when its turn comes.
func (d *Dispatcher) answering(t *ticket, message func() (discord.Message, error), done func()) *drawing {
	return &drawing{skip: func() { d.acknowledge(t) }, done: done, draw: func() {
		if m, err := guarded(message); err != nil {
			d.tell(t, d.handlers.Explain(t.Interaction, err))
		} else {
			t.undrawn = !d.update(t, m)
		}
	}}
}

func (d *Dispatcher) update(t *ticket, m discord.Message) (drawn bool) {
	if t.once(func() { t.held = d.sender.Update(t.Interaction, m) }) {
		return t.held
	}
	return d.sender.Redraw(t.Interaction, m) == nil
}

// lanes keeps one drawing of a message in flight. Of those that queue behind it, only the last is drawn.
type lanes struct {
	mu sync.Mutex
	// waiting has a key for each message being drawn, and as its value the drawing to follow, if any.
	waiting map[uint64]*drawing
}

func (d *Dispatcher) draw(lane uint64, next *drawing) {
	d.lanes.mu.Lock()
	defer d.lanes.mu.Unlock()
	outdated, busy := d.lanes.waiting[lane]
	if !busy {
		d.lanes.waiting[lane] = nil
		go d.drawInTurn(lane, next)
		return
	}
	if outdated != nil && next.unasked {
		done := outdated.done
		outdated.done = func() { done(); next.done() }
		return
	}
	d.lanes.waiting[lane] = next
	if outdated != nil {
		go func() {
			outdated.skip()
			outdated.done()
		}()
	}
}

func (d *Dispatcher) drawInTurn(lane uint64, current *drawing) {
	for current != nil {
		current.draw()
		next := d.lanes.next(lane)
		current.done()
		current = next
	}
}

func (l *lanes) next(lane uint64) *drawing {
	l.mu.Lock()
	defer l.mu.Unlock()
	next := l.waiting[lane]
	if next == nil {
		delete(l.waiting, lane)
		return nil
	}
	l.waiting[lane] = nil
	return next
}
