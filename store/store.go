// Package store keeps boards, bests, settings and rankings in one bbolt file. It loads a record, asks game what follows,
// and saves that. A method that changes anything returns only once the change is on disk.
package store

import (
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store/internal/dbfile"
	"hanoi/store/internal/table"
)

var (
	// ErrNotFound is returned for a board or race that was dropped, is damaged or never existed.
	ErrNotFound = errors.New("not found")
	// ErrNotSaved is returned when the disk refused a change. Nothing of it was kept, and it may be tried again.
	ErrNotSaved = table.ErrNotSaved
)

// Store is an open database, safe for concurrent use.
type Store struct {
	db *table.DB
	// flaws are those found at Open.
	flaws []table.Flaw
	// deletions counts the players forgotten since Open. Only the writer touches deletedAt, which has each one's number.
	deletions atomic.Uint64
	deletedAt map[uint64]uint64
}

// Visit is who is acting, where and when. Guild is 0 outside servers.
type Visit struct {
	User, Guild, Channel uint64
	Name                 string
	At                   time.Time

	// located is set by Locate. Without it, days turn in UTC.
	located *location
}

// location is what was true of a visit when it began.
type location struct {
	calendar  game.Calendar
	deletions uint64
}

type txn = table.Tx

// Open checks the file and opens it, creating it if it is absent. A file that it refuses is left untouched.
func Open(path string, log *slog.Logger) (*Store, error) {
	// Deciding a game must never build a table inside a transaction.
	puzzle.Prepare()
	file, flaws, err := care.Open(path, log)
	if err != nil {
		return nil, err
	}
	return &Store{db: table.Start(file), flaws: flaws, deletedAt: map[uint64]uint64{}}, nil
}

// Close finishes the writes in hand and releases the file.
func (s *Store) Close() error { return s.db.Close() }

// Broken is closed once the store can never read or write again, which is after bbolt has failed to map a growing file.
// The file is whole, so the owner should exit and be restarted.
func (s *Store) Broken() <-chan struct{} { return s.db.Broken }

// Probe commits a trivial change, to learn whether the disk takes writes.
// That much fits in the file's free pages, so after a failed commit it also asks whether the file could grow.
func (s *Store) Probe() error {
	if s.db.Failed.Load() {
		if err := dbfile.CheckRoom(s.db.Bolt.Path()); err != nil {
			return err
		}
		s.db.Failed.Store(false)
	}
	return s.db.Write(func(t *txn) error { return t.SetVersion(format) })
}

// read gives what look finds in the newest commit.
func read[Value any](s *Store, look func(*txn) (Value, error)) (value Value, err error) {
	err = s.db.Read(func(t *txn) (err error) {
		value, err = look(t)
		return err
	})
	return value, err
}

// write gives what change returns, once it is on disk.
func write[Value any](s *Store, change func(*txn) (Value, error)) (value Value, err error) {
	err = s.db.Write(func(t *txn) (err error) {
		value, err = change(t)
		return err
	})
	return value, err
}

// writeFor is write for a change that may store something about the visitor.
func writeFor[Value any](s *Store, v Visit, change func(*txn) (Value, error)) (Value, error) {
	return write(s, func(t *txn) (none Value, _ error) {
		if v.located != nil && v.located.deletions < s.deletedAt[v.User] {
			return none, ErrForgotten
		}
		return change(t)
	})
}
