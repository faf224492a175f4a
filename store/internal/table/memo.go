package table

import (
	"bytes"
	"sync"
)

// memo holds records as they were last decoded. Each is given out only for the very bytes that it came from,
// so neither a rollback nor an older transaction can get a wrong one.
type memo[Record any] struct {
	limit int

	mu    sync.Mutex
	byKey map[string]decoded[Record]
}

type decoded[Record any] struct {
	value  []byte
	record Record
}

// Remember spares Get from decoding again up to limit records that have not changed. Callers then share what a record
// points to, and must not change that. Call it from init.
func (b *Bucket[Record]) Remember(limit int) {
	b.memo = &memo[Record]{limit: limit, byKey: map[string]decoded[Record]{}}
}

func (m *memo[Record]) get(k, value []byte, decode func(k, value []byte) (Record, error)) (Record, error) {
	if m == nil {
		return decode(k, value)
	}
	m.mu.Lock()
	known, found := m.byKey[string(k)]
	m.mu.Unlock()
	if found && bytes.Equal(known.value, value) {
		return known.record, nil
	}
	record, err := decode(k, value)
	if err != nil {
		return record, err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if !found && len(m.byKey) >= m.limit {
		clear(m.byKey)
	}
	m.byKey[string(k)] = decoded[Record]{bytes.Clone(value), record}
	return record, nil
}
