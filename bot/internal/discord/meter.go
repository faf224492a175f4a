package discord

import (
	"cmp"
	"fmt"
	"slices"
	"sync"
	"time"
)

const (
	// An answer is recent if it is among the last recentAnswers and within recentFor, so that a quiet bot recovers too.
	recentAnswers, recentFor = 20, 5 * time.Minute
	// A problem is reported from fewestFailures recent failures on. If they were only late, as a few are after any outage,
	// it takes fewestLate.
	fewestFailures, fewestLate = 3, 10
	// The problem is over once recoveredAfter answers in a row have arrived.
	recoveredAfter = 3
)

// meter counts answers, and keeps the latency and the outcome of the latest.
type meter struct {
	mu               sync.Mutex
	answered, failed uint64
	latest           [1024]time.Duration
	recent           [recentAnswers]outcome
	inARow           int
	lastFailure      error
	misses           misses
}

type outcome struct {
	at  time.Time
	err error
}

func (m *meter) record(took time.Duration, err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.recent[(m.answered+m.failed)%recentAnswers] = outcome{time.Now(), err}
	if err != nil {
		m.failed++
		m.misses.note()
		m.inARow, m.lastFailure = 0, err
		return
	}
	m.latest[m.answered%uint64(len(m.latest))] = took
	m.answered++
	m.inARow++
}

func (m *meter) problem() string {
	var all, failed, late int
	for _, o := range m.recent {
		if time.Since(o.at) > recentFor {
			continue
		}
		if all++; o.err != nil {
			failed++
		}
		if hasCode(o.err, unknownInteraction) {
			late++
		}
	}
	if 2*failed <= all || failed-late < fewestFailures && failed < fewestLate || m.inARow >= recoveredAfter {
		return ""
	}
	return fmt.Sprintf("%d of the last %d answers failed (the latest: %v)", failed, all, m.lastFailure)
}

// Traffic is what a Sender has done. Latency runs from an event's arrival until Discord accepts the answer.
type Traffic struct {
	Answered, Failed uint64
	Median, P99      time.Duration
	// Problem is empty unless most recent answers failed, or many have lately been missed.
	Problem string
}

// Traffic gives the counts since the start and the latency of the last 1,024 answers.
func (s *Sender) Traffic() Traffic {
	m := &s.meter
	m.mu.Lock()
	defer m.mu.Unlock()
	traffic := Traffic{Answered: m.answered, Failed: m.failed, Problem: cmp.Or(m.problem(), m.misses.problem())}
	if sorted := slices.Sorted(slices.Values(m.latest[:min(m.answered, uint64(len(m.latest)))])); len(sorted) > 0 {
		traffic.Median, traffic.P99 = sorted[len(sorted)/2], sorted[len(sorted)*99/100]
	}
	return traffic
}
