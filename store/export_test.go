package store

import (
	"time"

	bolt "go.etcd.io/bbolt"
)

// SlowDown adds a delay to every commit. Call it before the first write.
func (s *Store) SlowDown(delay time.Duration) {
	s.db.Commit = func(tx *bolt.Tx) error {
		time.Sleep(delay)
		return tx.Commit()
	}
}
