package bot

import (
	"sync"
	"sync/atomic"

	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/view"
)

const (
	// maxQueued holds a perfect game of eight discs, pressed all at once.
	maxQueued = 512
	// maxUnanswered leaves room to tell a player that presses were skipped. Past it, even that would feed the flood.
	maxUnanswered = maxQueued + 64
	// remembered is the least number of interactions whose repeats are noticed.
	remembered = 16384
)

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
	waiting    []job
	working    bool
	unanswered int
}

type job struct {
	in   *discord.Interaction
	done func()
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

// receive runs on a shard's reading goroutine, so it only enqueues.
func (b *Bot) receive(in *discord.Interaction) {
	box := &b.inbox
	box.mu.Lock()
	defer box.mu.Unlock()
	if box.closed || box.isRepeat(in.ID) {
		return
	}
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
	b.working.Add(1)
	stopClock := b.sender.Expect(in, !postsInPublic(in))
	done := func() {
		stopClock()
		box.answered(in.User.ID, q)
		b.working.Done()
	}
	if q.unanswered > maxQueued {
		box.skipped.Add(1)
		b.sender.Send(in, discord.Reply{Message: view.TooFast}, done)
		return
	}
	q.waiting = append(q.waiting, job{in, done})
	if !q.working {
		q.working = true
		go b.work(q)
	}
}

func (b *Bot) work(q *queue) {
	for {
		next, ok := b.inbox.take(q)
		if !ok {
			return
		}
		b.sender.Send(next.in, b.answer(next.in), next.done)
	}
}

func (box *inbox) take(q *queue) (next job, ok bool) {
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
