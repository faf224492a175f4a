package discord

import (
	"slices"
	"sync"
	"time"
)

// meter counts answers and keeps the latency of the latest.
type meter struct {
	mu               sync.Mutex
	answered, failed uint64
	latest           [1024]time.Duration
}

func (m *meter) record(took time.Duration, err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if err != nil {
		m.failed++
		return
	}
	m.latest[m.answered%uint64(len(m.latest))] = took
	m.answered++
}

// Traffic is what a Sender has done. Latency runs from an event's arrival until Discord accepts the answer.
type Traffic struct {
	Answered, Failed uint64
	Median, P99      time.Duration
}

// Traffic gives the counts since the start and the latency of the last 1,024 answers.
func (s *Sender) Traffic() Traffic {
	m := &s.meter
	m.mu.Lock()
	defer m.mu.Unlock()
	traffic := Traffic{Answered: m.answered, Failed: m.failed}
	if sorted := slices.Sorted(slices.Values(m.latest[:min(m.answered, uint64(len(m.latest)))])); len(sorted) > 0 {
		traffic.Median, traffic.P99 = sorted[len(sorted)/2], sorted[len(sorted)*99/100]
	}
	return traffic
}
