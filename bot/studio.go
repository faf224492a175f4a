package bot

import (
	"runtime"
	"sync"

	"hanoi/bot/internal/discord"
)

const maxOrders, maxOrdersEach = 64, 4

// studio bounds the making of pictures and large files, so that presses always find a free core.
type studio struct {
	benches chan struct{}

	mu     sync.Mutex
	orders map[uint64]int
	total  int
}

func newStudio() studio {
	return studio{benches: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2)), orders: map[uint64]int{}}
}

func (s *studio) order(player uint64) (taken bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.total == maxOrders || s.orders[player] == maxOrdersEach {
		return false
	}
	s.total++
	s.orders[player]++
	return true
}

func (s *studio) finish(player uint64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.total--
	if s.orders[player]--; s.orders[player] == 0 {
		delete(s.orders, player)
	}
}

// later defers a private message that is slow to make. The fallback stands in if the studio is full or the upload fails.
func (r *request) later(fallback discord.Message, build func() (discord.Message, error)) (discord.Reply, error) {
	if !r.studio.order(r.visit.User) {
		return post(fallback)
	}
	return discord.Reply{Message: fallback, Later: func() discord.Message {
		defer r.studio.finish(r.visit.User)
		r.studio.benches <- struct{}{}
		defer func() { <-r.studio.benches }()
		if r.sending.Err() != nil {
			return fallback
		}
		m, err := guarded(build)
		if err != nil {
			return r.explain(r.in, err)
		}
		return m
	}}, nil
}
