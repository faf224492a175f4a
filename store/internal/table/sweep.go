package table

import (
	"bytes"
	"context"
	"errors"
	"strconv"
	"time"
)

// Chunk is the most records that a long job changes in one transaction, so that presses never wait behind it.
const Chunk = 1000

// sweepingKey holds the time that a sweep goes by, while records that were stale then may lack their key in an index.
var sweepingKey = []byte("sweeping")

// pass is one walk of a sweep, in the order of a bucket's keys, so that each commit rewrites only neighbouring pages.
type pass struct {
	Name
	stale func(tx *Tx, k []byte, now time.Time) bool
	// drop asks again whether the key is stale, as a press or a deletion may have come since it was read.
	drop func(tx *Tx, k []byte, now time.Time) (dropped bool, err error)
}

// Sweep drops the records that their schemas call stale.
func (c *Catalog) Sweep(ctx context.Context, db *DB, now time.Time) (dropped int, err error) {
	defer func() { err = errors.Join(err, db.Write(c.listFreePagesAgain)) }()
	for _, d := range c.Declared {
		for _, p := range d.passes {
			count, err := p.run(ctx, db, now)
			if p.Name == d.Name {
				dropped += count
			}
			if err != nil {
				return dropped, err
			}
		}
	}
	return dropped, db.Write(func(tx *Tx) error {
		if _, marked := tx.sweeping(); !marked {
			return nil
		}
		return tx.Set(Meta, sweepingKey, nil)
	})
}

// listFreePagesAgain ends what a sweep's first commit began. It must change something, or nothing would be committed.
func (c *Catalog) listFreePagesAgain(tx *Tx) error {
	if !tx.Bolt.DB().NoFreelistSync {
		return nil
	}
	tx.Bolt.DB().NoFreelistSync = false
	return tx.SetVersion(c.Format)
}

func (p pass) run(ctx context.Context, db *DB, now time.Time) (dropped int, err error) {
	for next := []byte{}; next != nil && err == nil; {
		var count int
		if err = ctx.Err(); err == nil {
			next, count, err = p.sweepFrom(db, next, now)
		}
		dropped += count
	}
	return dropped, err
}

// sweepFrom sweeps one chunk and gives the key at which the next starts, or nil at the end.
func (p pass) sweepFrom(db *DB, start []byte, now time.Time) (next []byte, dropped int, err error) {
	var candidates [][]byte
	err = db.Read(func(tx *Tx) error {
		seen := 0
		for k := range p.From(tx, start) {
			if seen++; len(candidates) >= Chunk || seen > 10*Chunk {
				next = bytes.Clone(k)
				break
			}
			if p.stale(tx, k, now) {
				candidates = append(candidates, bytes.Clone(k))
			}
		}
		return nil
	})
	if err != nil || len(candidates) == 0 {
		return next, 0, err
	}
	err = db.Write(func(tx *Tx) error {
		// bbolt would write its whole list of free pages at each commit, and a sweep makes both the list and the commits many.
		// After a crash it works the list out again.
		tx.Bolt.DB().NoFreelistSync = true
		for _, k := range candidates {
			if gone, err := p.drop(tx, k, now); err != nil {
				return err
			} else if gone {
				dropped++
			}
		}
		return nil
	})
	return next, dropped, err
}

func (tx *Tx) sweeping() (now time.Time, marked bool) {
	millis, err := strconv.ParseInt(string(Meta.Raw(tx, sweepingKey)), 10, 64)
	return time.UnixMilli(millis), err == nil
}

func (tx *Tx) markSweeping(now time.Time) error {
	if held, marked := tx.sweeping(); marked && held.UnixMilli() >= now.UnixMilli() {
		return nil
	}
	return tx.Set(Meta, sweepingKey, strconv.AppendInt(nil, now.UnixMilli(), 10))
}

// passes walks the index that is swept first, if there is one, and then the records.
func (b *Bucket[Record]) passes() (passes []pass) {
	if b.schema.Stale == nil {
		return nil
	}
	for _, index := range b.schema.Indexes {
		if index.SweptFirst != nil {
			passes = append(passes, b.indexPass(index))
		}
	}
	return append(passes, pass{Name: b.Name, stale: b.stale, drop: b.sweep})
}

func (b *Bucket[Record]) indexPass(index Index[Record]) pass {
	return pass{
		Name:  index.In,
		stale: func(tx *Tx, k []byte, now time.Time) bool { return b.stale(tx, index.SweptFirst(k), now) },
		drop: func(tx *Tx, k []byte, now time.Time) (bool, error) {
			record, stale := b.ifStale(tx, index.SweptFirst(k), now)
			if !stale {
				return false, nil
			}
			if err := tx.markSweeping(now); err != nil {
				return false, err
			}
			if err := b.tellSwept(tx, record); err != nil {
				return false, err
			}
			return true, tx.Set(index.In, k, nil)
		},
	}
}

func (b *Bucket[Record]) ifStale(tx *Tx, k []byte, now time.Time) (record Record, stale bool) {
	record, err := b.decode(k, b.Raw(tx, k))
	return record, err == nil && b.schema.Stale(tx, k, record, now) && b.sound(record) == nil
}

func (b *Bucket[Record]) stale(tx *Tx, k []byte, now time.Time) bool {
	_, stale := b.ifStale(tx, k, now)
	return stale
}

func (b *Bucket[Record]) tellSwept(tx *Tx, record Record) error {
	if b.schema.Swept == nil {
		return nil
	}
	return b.schema.Swept(tx, record)
}

func (b *Bucket[Record]) sweep(tx *Tx, k []byte, now time.Time) (dropped bool, err error) {
	record, stale := b.ifStale(tx, k, now)
	if !stale {
		return false, nil
	}
	if !b.leftItsIndex(tx, k, record) {
		if err := b.tellSwept(tx, record); err != nil {
			return false, err
		}
	}
	return true, b.drop(tx, k, &record)
}

func (b *Bucket[Record]) leftItsIndex(tx *Tx, k []byte, record Record) bool {
	for _, index := range b.schema.Indexes {
		if index.SweptFirst != nil && index.In.Raw(tx, index.Key(record, KeyPart(k, 0))) == nil {
			return true
		}
	}
	return false
}

// mayLack reports whether an unfinished sweep accounts for a key that is missing from an index.
func (b *Bucket[Record]) mayLack(tx *Tx, in Name, k []byte) bool {
	now, marked := tx.sweeping()
	for _, index := range b.schema.Indexes {
		if marked && index.In == in && index.SweptFirst != nil {
			return b.stale(tx, index.SweptFirst(k), now)
		}
	}
	return false
}
