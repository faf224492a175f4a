// Package table keeps typed JSON records in bbolt: buckets that look after their own indexes, commits shared by many
// requests, and the jobs that walk every bucket. It knows nothing of the game.
package table

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"iter"
	"slices"

	bolt "go.etcd.io/bbolt"
)

// Key joins numbers big-endian, so that keys sort by them and share prefixes.
func Key(parts ...uint64) []byte {
	k := make([]byte, 0, 8*len(parts))
	for _, part := range parts {
		k = binary.BigEndian.AppendUint64(k, part)
	}
	return k
}

// KeyPart reads back one of Key's numbers, counted from 0.
func KeyPart(k []byte, index int) uint64 { return binary.BigEndian.Uint64(k[8*index:]) }

// Name is a top-level bucket's. One that is absent reads as empty, and is made by its first write.
type Name string

// Described words the name for a host. The empty one is bbolt's root.
func (n Name) Described() string {
	if n == "" {
		return "the list of buckets"
	}
	return fmt.Sprintf("bucket %.40q", string(n))
}

// Tx is one request's use of a transaction that it may share with others.
type Tx struct {
	Bolt *bolt.Tx
	undo []Raw
	// movedDeadline says that something may now be due sooner.
	movedDeadline bool
	// skipsIndexes is set while they are about to be rebuilt anyway.
	skipsIndexes bool
}

// Raw is a record as it is stored.
type Raw struct {
	In         Name
	Key, Value []byte
}

// Raw gives a stored value, or nil.
func (n Name) Raw(tx *Tx, k []byte) []byte {
	if b := tx.Bolt.Bucket([]byte(n)); b != nil {
		return b.Get(k)
	}
	return nil
}

// Set stores a value as it is, or deletes the key if the value is nil. Only the care of the file may go past a Bucket so.
func (tx *Tx) Set(in Name, k, value []byte) error {
	b, err := tx.Bolt.CreateBucketIfNotExists([]byte(in))
	if err != nil {
		return err
	}
	tx.undo = append(tx.undo, Raw{in, k, b.Get(k)})
	if value == nil {
		return b.Delete(k)
	}
	return b.Put(k, value)
}

func (tx *Tx) revert() error {
	for _, prior := range slices.Backward(tx.undo) {
		if err := tx.Set(prior.In, prior.Key, prior.Value); err != nil {
			return err
		}
	}
	return nil
}

// From yields the keys and values from a key onwards. The bucket must not change meanwhile.
func (n Name) From(tx *Tx, start []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(k, value []byte) bool) {
		b := tx.Bolt.Bucket([]byte(n))
		if b == nil {
			return
		}
		cursor := b.Cursor()
		for k, value := cursor.Seek(start); k != nil && yield(k, value); {
			k, value = cursor.Next()
		}
	}
}

// Under yields the keys and values that share a prefix.
func (n Name) Under(tx *Tx, prefix []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(k, value []byte) bool) {
		for k, value := range n.From(tx, prefix) {
			if !bytes.HasPrefix(k, prefix) || !yield(k, value) {
				return
			}
		}
	}
}

// Keys lists those that share a prefix, so that the bucket may be changed while they are gone through.
func (n Name) Keys(tx *Tx, prefix []byte) (keys [][]byte) {
	for k := range n.Under(tx, prefix) {
		keys = append(keys, k)
	}
	return keys
}

// Has reports whether any key starts with a prefix.
func (n Name) Has(tx *Tx, prefix []byte) bool {
	for range n.Under(tx, prefix) {
		return true
	}
	return false
}
