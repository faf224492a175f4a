package store

import (
	"bytes"
	"context"
	"slices"
	"time"
)

// sweepChunk keeps each transaction short, so that presses never wait behind a sweep.
const sweepChunk = 200

// Sweep drops the boards, races and daily results older than maxIdle, and names that nothing shows any more.
func (s *Store) Sweep(ctx context.Context, now time.Time) (dropped int, err error) {
	old := func(millis int64) bool { return expired(time.UnixMilli(millis), now) }
	for _, rule := range []sweepRule{
		dropWhen(boardsBucket, func(r boardRecord) bool { return old(r.Touched) }),
		dropWhen(racesBucket, func(r raceRecord) bool { return old(r.Opened) }),
		dropWhen(entriesBucket, func(r entryRecord) bool { return old(r.Entered) }),
		dropWhen(placingsBucket, func(r placingRecord) bool { return r.Day != 0 && expired(r.Day.Start(), now) }),
		{namesBucket, (*txn).nameUnused},
	} {
		for next := []byte{}; next != nil && err == nil; {
			var count int
			if err = ctx.Err(); err == nil {
				next, count, err = s.sweepFrom(rule, next)
			}
			dropped += count
		}
	}
	return dropped, err
}

type sweepRule struct {
	in    bucket
	stale func(t *txn, k []byte) (bool, error)
}

func dropWhen[Record any](in bucket, stale func(Record) bool) sweepRule {
	return sweepRule{in, func(t *txn, k []byte) (bool, error) {
		var record Record
		found, err := get(t, in, k, &record)
		return found && stale(record), err
	}}
}

func (t *txn) nameUnused(k []byte) (bool, error) {
	if len(t.keys(placingsBucket, k)) > 0 {
		return false, nil
	}
	races, err := list[entryRecord](t, entriesBucket, key(keyPart(k, 0), 0))
	return !slices.ContainsFunc(races, func(e entryRecord) bool { return e.Server == keyPart(k, 1) }), err
}

// sweepFrom sweeps one chunk and gives the key at which the next starts, or nil at the end.
func (s *Store) sweepFrom(rule sweepRule, start []byte) (next []byte, dropped int, err error) {
	var candidates [][]byte
	err = s.read(func(t *txn) error {
		seen := 0
		for k := range t.from(rule.in, start) {
			if seen++; seen > sweepChunk {
				next = bytes.Clone(k)
				break
			}
			if stale, err := rule.stale(t, k); err != nil {
				return err
			} else if stale {
				candidates = append(candidates, bytes.Clone(k))
			}
		}
		return nil
	})
	if err != nil || len(candidates) == 0 {
		return next, 0, err
	}
	err = s.write(func(t *txn) error {
		for _, k := range candidates {
			// A press may have come between the read and this write.
			stale, err := rule.stale(t, k)
			if stale && err == nil {
				dropped++
				err = t.drop(rule.in, k)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	return next, dropped, err
}
