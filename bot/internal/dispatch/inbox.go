package dispatch

import (
	"errors"
	"sync"
	"sync/atomic"

	"hanoi/bot/internal/discord"
)

const (
	// maxQueued holds a perfect game of eight discs, pressed all at once.
	maxQueued = 512
	// Past maxQueued a press is refused with a note, and past maxUnanswered it is ignored, as the notes would be a flood too.
	maxUnanswered = maxQueued + 64
	// remembered is the least number of interactions whose repeats are noticed.
	remembered = 16384
)

// ErrTooFast is given to Explain for a press past a player's queue.
var ErrTooFast = errors.New("too many presses at once")

// inbox keeps each player's interactions in order, and players apart.
type inbox struct {
	mu      sync.Mutex
	closed  bool
	players map[uint64]*queue
	// Ids are remembered in two generations, so that forgetting the old ones costs nothing.
	recent, older map[uint64]struct{}
	skipped       atomic.Uint64
}

type queue struct {
	waiting    []*ticket
	working    bool
	unanswered int
}

func newInbox() inbox { return inbox{players: map[uint64]*queue{}, recent: map[uint64]struct{}{}} }

func (box *inbox) isRepeat(id uint64) bool {
	_, inRecent := box.recent[id]
	_, inOlder := box.older[id]
	if len(box.recent) >= remembered {
		box.older, box.recent = box.recent, map[uint64]struct{}{}
	}
	box.recent[id] = struct{}{}
	return inRecent || inOlder
}

// Receive runs on a shard's reading goroutine, so it only enqueues.
func (d *Dispatcher) Receive(in *discord.Interaction) {
	box := &d.inbox
	box.mu.Lock()
	defer box.mu.Unlock()
	if box.closed || box.isRepeat(in.ID) {
		return
	}
	d.clock.Arrived(in)
	q := box.players[in.User.ID]
	if q == nil {
		q = &queue{}
		box.players[in.User.ID] = q
	}
	if q.unanswered >= maxUnanswered {
		box.skipped.Add(1)
		return
	}
	q.unanswered++
	d.working.Add(1)
	if in.Typing != nil {
		go func() {
			defer d.working.Done()
			defer box.answered(in.User.ID, q)
			values, _ := guarded(func() ([]string, error) { return d.handlers.Suggest(in), nil }) // a panic gives no suggestions
			d.sender.Suggest(in, values)
		}()
		return
	}
	t := newTicket(in)
	stopClock := d.deferIfSlow(t)
	t.done = func() {
		stopClock()
		box.answered(in.User.ID, q)
		d.working.Done()
	}
	if q.unanswered > maxQueued {
		box.skipped.Add(1)
		go func() { d.post(t, d.handlers.Explain(in, ErrTooFast)) }()
		return
	}
	q.waiting = append(q.waiting, t)
	if !q.working {
		q.working = true
		go d.work(q)
	}
}

func (d *Dispatcher) work(q *queue) {
	for {
		next, ok := d.inbox.take(q)
		if !ok {
			return
		}
		if d.tooLate(next) {
			d.inbox.skipped.Add(1)
			d.sender.NoteMissed()
			next.done()
			continue
		}
		d.send(next, d.answer(next))
	}
}

func (box *inbox) take(q *queue) (next *ticket, ok bool) {
	box.mu.Lock()
	defer box.mu.Unlock()
	if q.working = len(q.waiting) > 0; q.working {
		next, q.waiting = q.waiting[0], q.waiting[1:]
	}
	return next, q.working
}

func (box *inbox) answered(player uint64, q *queue) {
	box.mu.Lock()
	defer box.mu.Unlock()
	if q.unanswered--; q.unanswered == 0 {
		delete(box.players, player)
	}
}

// close shuts out an event that discordgo was still decoding when its connection ended.
func (box *inbox) close() {
	box.mu.Lock()
	defer box.mu.Unlock()
	box.closed = true
}
