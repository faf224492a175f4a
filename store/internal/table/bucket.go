package table

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"time"
)

// Owner says whose records are. A player's have keys that start with the player, and are exported and deleted with them.
type Owner uint8

// The owners.
const (
	Nobody Owner = iota
	OnePerPlayer
	ManyPerPlayer
)

// Schema describes a bucket of records.
type Schema[Record any] struct {
	Owner Owner
	// ExportAs names a player's records in their export.
	ExportAs string
	// OutlivesForget keeps a player's record through their deletion. The privacy policy must say so.
	OutlivesForget bool
	// KeyParts is how many numbers make a key. Without it, a key has one and may go on.
	KeyParts int
	// Valid says why a record that decodes makes no sense under its key. Such a record is unreadable: it reads as
	// absent, is named at start, exported and deleted with its player, left by the sweep and dropped by a repair.
	Valid func(r Record, k []byte) error
	// Sound is the part of Valid that costs as much as using the record. Get skips it, so its caller must look out.
	Sound func(Record) error
	// Stale says when the sweep drops a record. Without it, records are kept. Swept, if set, then sees the record go.
	Stale   func(tx *Tx, k []byte, r Record, now time.Time) bool
	Swept   func(tx *Tx, r Record) error
	Indexes []Index[Record]
}

// Index is a bucket of bare keys, each of which comes and goes with a record.
type Index[Record any] struct {
	In Name
	// Key gives a record its key, or nil for none, from the first number of its own.
	Key func(r Record, first uint64) []byte
	// SweptFirst, if set, gives a record's key from its key here, and has the sweep clear this index in its own order before
	// the records. Otherwise each key of an index that sorts unlike its records costs a page. Swept sees a record as it leaves
	// the index. It suits one index of a bucket, in which every record has a key and a stale one stays stale.
	SweptFirst func(k []byte) []byte
	// deadlines says that a new key wakes whoever waits on DB.Rescheduled.
	deadlines bool
}

// Deadlines indexes records by when they are next due, in Unix milliseconds, which is 0 for never.
func Deadlines[Record any](in Name, due func(Record) int64) Index[Record] {
	return Index[Record]{In: in, deadlines: true, Key: func(r Record, id uint64) []byte {
		if due(r) == 0 {
			return nil
		}
		return Key(uint64(due(r)), id)
	}}
}

// Bucket holds records of one type.
type Bucket[Record any] struct {
	Name
	schema Schema[Record]
	onDrop func(*Tx, Record) error
	memo   *memo[Record]
}

// OnDrop has a function see each readable record that is about to be dropped, for whatever reason. Call it from init.
func (b *Bucket[Record]) OnDrop(see func(*Tx, Record) error) { b.onDrop = see }

func (b *Bucket[Record]) decode(k, value []byte) (record Record, err error) {
	if len(k) < 8 || b.schema.KeyParts > 0 && len(k) != 8*b.schema.KeyParts {
		return record, fmt.Errorf("its key has %d bytes", len(k))
	}
	if !bytes.HasPrefix(value, []byte("{")) {
		return record, errors.New("it is not a JSON object")
	}
	if err = json.Unmarshal(value, &record); err == nil && b.schema.Valid != nil {
		err = b.schema.Valid(record, k)
	}
	return record, err
}

func (b *Bucket[Record]) sound(record Record) error {
	if b.schema.Sound == nil {
		return nil
	}
	return b.schema.Sound(record)
}

// Get gives a record, or the zero one and false if there is none that reads.
func (b *Bucket[Record]) Get(tx *Tx, k []byte) (record Record, found bool) {
	if value := b.Raw(tx, k); value != nil {
		if record, err := b.memo.get(k, value, b.decode); err == nil {
			return record, true
		}
	}
	return record, false
}

// List gives the records under a prefix that read.
func (b *Bucket[Record]) List(tx *Tx, prefix []byte) (records []Record) {
	for k, value := range b.Under(tx, prefix) {
		if record, err := b.decode(k, value); err == nil {
			records = append(records, record)
		}
	}
	return records
}

// Put stores a record, and moves its keys in the indexes.
func (b *Bucket[Record]) Put(tx *Tx, k []byte, record Record) error {
	value, err := json.Marshal(record)
	if err != nil {
		return err
	}
	if err := b.moveIndexKeys(tx, k, b.outgoing(tx, k), &record); err != nil {
		return err
	}
	return tx.Set(b.Name, k, value)
}

// Drop removes a record together with its keys in the indexes.
func (b *Bucket[Record]) Drop(tx *Tx, k []byte) error {
	return b.drop(tx, k, b.outgoing(tx, k))
}

// outgoing gives the record that a change replaces, or nil if there is none or nothing depends on it.
func (b *Bucket[Record]) outgoing(tx *Tx, k []byte) *Record {
	if b.onDrop == nil && len(b.schema.Indexes) == 0 {
		return nil
	}
	if old, found := b.Get(tx, k); found {
		return &old
	}
	return nil
}

func (b *Bucket[Record]) drop(tx *Tx, k []byte, old *Record) error {
	if b.onDrop != nil && old != nil {
		if err := b.onDrop(tx, *old); err != nil {
			return err
		}
	}
	if err := b.moveIndexKeys(tx, k, old, nil); err != nil {
		return err
	}
	return tx.Set(b.Name, k, nil)
}

// DropAll removes the records under a prefix.
func (b *Bucket[Record]) DropAll(tx *Tx, prefix []byte) error {
	for _, k := range b.Keys(tx, prefix) {
		if err := b.Drop(tx, k); err != nil {
			return err
		}
	}
	return nil
}

// moveIndexKeys changes the keys of the stored record into those of the next, which is nil for none. Keys that stay are
// not written, as each would dirty a page. An unreadable record's went when the file was opened.
func (b *Bucket[Record]) moveIndexKeys(tx *Tx, k []byte, old, next *Record) error {
	if tx.skipsIndexes {
		return nil
	}
	for _, index := range b.schema.Indexes {
		var from, to []byte
		if old != nil {
			from = index.Key(*old, KeyPart(k, 0))
		}
		if next != nil {
			to = index.Key(*next, KeyPart(k, 0))
		}
		if bytes.Equal(from, to) {
			continue
		}
		tx.movedDeadline = tx.movedDeadline || index.deadlines
		for _, change := range [...]Raw{{Key: from}, {Key: to, Value: []byte{}}} {
			if change.Key == nil {
				continue
			}
			if err := tx.Set(index.In, change.Key, change.Value); err != nil {
				return err
			}
		}
	}
	return nil
}

func (b *Bucket[Record]) check(k, value []byte) (indexed []Raw, err error) {
	record, err := b.decode(k, value)
	if err == nil {
		err = b.sound(record)
	}
	if err != nil {
		return nil, err
	}
	for _, index := range b.schema.Indexes {
		if indexKey := index.Key(record, KeyPart(k, 0)); indexKey != nil {
			indexed = append(indexed, Raw{In: index.In, Key: indexKey})
		}
	}
	return indexed, nil
}

func (b *Bucket[Record]) fits(k, value []byte) bool {
	strict := json.NewDecoder(bytes.NewReader(value))
	strict.DisallowUnknownFields()
	_, err := b.check(k, value)
	return err == nil && strict.Decode(new(Record)) == nil
}
