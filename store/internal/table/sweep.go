package table

import (
	"bytes"
	"context"
	"time"
)

// Chunk is the most records that a long job changes in one transaction, so that presses never wait behind it.
const Chunk = 1000

// Sweep drops the records that their schemas call stale.
func (c *Catalog) Sweep(ctx context.Context, db *DB, now time.Time) (dropped int, err error) {
	for _, d := range c.Declared {
		for next := []byte{}; d.expires && next != nil && err == nil; {
			var count int
			if err = ctx.Err(); err == nil {
				next, count, err = d.sweepFrom(db, next, now)
			}
			dropped += count
		}
	}
	return dropped, err
}

// sweepFrom sweeps one chunk and gives the key at which the next starts, or nil at the end.
func (d Declared) sweepFrom(db *DB, start []byte, now time.Time) (next []byte, dropped int, err error) {
	var candidates [][]byte
	err = db.Read(func(tx *Tx) error {
		seen := 0
		for k, value := range d.From(tx, start) {
			if seen++; len(candidates) >= Chunk || seen > 10*Chunk {
				next = bytes.Clone(k)
				break
			}
			if d.records.stale(tx, k, value, now) {
				candidates = append(candidates, bytes.Clone(k))
			}
		}
		return nil
	})
	if err != nil || len(candidates) == 0 {
		return next, 0, err
	}
	err = db.Write(func(tx *Tx) error {
		for _, k := range candidates {
			// A press or a deletion may have come between the read and this write.
			if !d.records.stale(tx, k, d.Raw(tx, k), now) {
				continue
			}
			dropped++
			if err := d.records.sweep(tx, k); err != nil {
				return err
			}
		}
		return nil
	})
	return next, dropped, err
}
