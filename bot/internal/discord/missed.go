package discord

import (
	"fmt"
	"sync"
	"time"
)

// A few answers are missed in any outage. This many in this long are a fault, however well the latest ones went.
const tooManyMissed, missedWithin = 20, 5 * time.Minute

// misses keeps when the latest interactions went without an answer.
type misses struct {
	mu     sync.Mutex
	count  int
	latest [tooManyMissed]time.Time
}

func (m *misses) note() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.latest[m.count%tooManyMissed] = time.Now()
	m.count++
}

func (m *misses) problem() string {
	m.mu.Lock()
	defer m.mu.Unlock()
	if oldest := m.latest[m.count%tooManyMissed]; time.Since(oldest) > missedWithin {
		return ""
	}
	return fmt.Sprintf("at least %d interactions got no answer in the last %v (%d since the start)", tooManyMissed, missedWithin, m.count)
}

// NoteMissed counts an interaction that was given no answer at all.
func (s *Sender) NoteMissed() { s.meter.misses.note() }
