package dispatch

import (
	"errors"
	"runtime"
	"sync/atomic"
)

// ErrStopping is given to Explain for an interaction whose search had not begun when the bot was told to stop.
var ErrStopping = errors.New("the bot is stopping")

// Search is work that keeps a core busy for a while, such as dealing a puzzle. Searches take turns, so that presses come first.
type Search struct {
	// Run only computes. Then gives the reply, and holds no core.
	Run  func()
	Then func() (Reply, error)
	// Public gives it a queue of its own, so that a channel never waits behind a crowd of single players.
	Public bool
}

// deferBehind is the length of queue from which a search will take long enough to say so at once.
// Left to their timers, a crowd's deferrals would all go out in one burst.
const deferBehind = 32

type searchQueue struct {
	cores   chan struct{}
	waiting atomic.Int64
}

func newSearchQueue() *searchQueue {
	return &searchQueue{cores: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2))}
}

// search waits on its player's queue, so their later presses stay in order.
func (d *Dispatcher) search(t *ticket, s *Search) (Reply, error) {
	queue := d.privateSearches
	if s.Public {
		queue = d.publicSearches
	}
	if err := d.runInTurn(t, queue, s.Run); err != nil {
		return Reply{}, err
	}
	return s.Then()
}

func (d *Dispatcher) runInTurn(t *ticket, queue *searchQueue, run func()) error {
	defer queue.waiting.Add(-1)
	if queue.waiting.Add(1) > deferBehind {
		d.hold(t)
	}
	select {
	case queue.cores <- struct{}{}:
	case <-d.uploading.Done():
		return ErrStopping
	}
	defer func() { <-queue.cores }()
	run()
	return nil
}
