package store

import (
	"time"

	"hanoi/store/internal/table"
)

// atOnce is a due time that comes before any other.
const atOnce = 1

// Due is the work whose time has come.
type Due struct {
	// Posts are servers, and Races those whose message is out of date.
	Posts, Races []uint64
	// Shared are the relays and duels whose deadline has come, or whose message is out of date.
	Shared []uint64
	// Next is when more falls due, or zero.
	Next time.Time
}

// Due lists at most limit of each kind, the most overdue first. Its cost does not depend on how much is due later.
func (s *Store) Due(now time.Time, limit int) (due Due, err error) {
	err = s.db.Read(func(t *txn) error {
		for index, ids := range map[table.Name]*[]uint64{postsDue: &due.Posts, racesDue: &due.Races, sharedDue: &due.Shared} {
			for k := range index.From(t, nil) {
				if at := time.UnixMilli(int64(table.KeyPart(k, 0))); at.After(now) {
					if due.Next.IsZero() || at.Before(due.Next) {
						due.Next = at
					}
					break
				}
				if *ids = append(*ids, table.KeyPart(k, 1)); len(*ids) == limit {
					break
				}
			}
		}
		return nil
	})
	return due, err
}

// Rescheduled gets a value when a commit may have made something due sooner. It has one reader.
func (s *Store) Rescheduled() <-chan struct{} { return s.db.Rescheduled }
