package table

import (
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

const maxBatch = 1024

// ErrNotSaved is returned when the disk refused a change. Nothing of it was kept.
var ErrNotSaved = errors.New("the change was not saved")

// DB is an open file with one writer, safe for concurrent use.
type DB struct {
	Bolt *bolt.DB
	// Commit is replaced by benchmarks to imitate a slow disk.
	Commit func(*bolt.Tx) error
	// Broken is closed once bbolt has lost its map of the file.
	Broken chan struct{}
	// Rescheduled gets a value when a commit has changed an index of deadlines.
	Rescheduled chan struct{}
	// Failed is set by a commit that fails.
	Failed atomic.Bool

	closing  sync.RWMutex
	closed   bool
	requests chan request
	stopped  chan struct{}
}

type request struct {
	change func(*Tx) error
	done   chan error
}

// Start takes over an open file.
func Start(file *bolt.DB) *DB {
	db := &DB{
		Bolt: file, Commit: (*bolt.Tx).Commit, Broken: make(chan struct{}), Rescheduled: make(chan struct{}, 1),
		requests: make(chan request, maxBatch), stopped: make(chan struct{}),
	}
	go db.writeLoop()
	return db
}

// Close finishes the writes in hand and releases the file.
func (db *DB) Close() error {
	db.closing.Lock()
	if !db.closed {
		db.closed = true
		close(db.requests)
	}
	db.closing.Unlock()
	<-db.stopped
	return db.Bolt.Close()
}

// Read runs look on the newest commit.
func (db *DB) Read(look func(*Tx) error) error {
	if err := db.Bolt.View(func(tx *bolt.Tx) error { return look(&Tx{Bolt: tx}) }); err != nil {
		return fmt.Errorf("reading the database: %w", err)
	}
	return nil
}

// Write runs change once, on the writer's goroutine, and waits until it is on disk. If it fails, nothing of it is kept.
func (db *DB) Write(change func(*Tx) error) error {
	r := request{change, make(chan error, 1)}
	db.closing.RLock()
	if db.closed {
		db.closing.RUnlock()
		return fmt.Errorf("%w: the database is closed", ErrNotSaved)
	}
	db.requests <- r
	db.closing.RUnlock()
	return <-r.done
}

// writeLoop commits whatever has queued, with no timer: a lone press waits for nobody, and a crowd shares one sync.
func (db *DB) writeLoop() {
	defer close(db.stopped)
	markBroken := sync.OnceFunc(func() { close(db.Broken) })
	for first := range db.requests {
		batch := []request{first}
		for len(batch) < maxBatch && len(db.requests) > 0 {
			batch = append(batch, <-db.requests)
		}
		results := make([]error, len(batch))
		err := db.commitBatch(batch, results)
		if err != nil && db.unmapped() {
			markBroken()
		}
		for i, r := range batch {
			if err != nil {
				db.Failed.Store(true)
				results[i] = fmt.Errorf("%w: %w", ErrNotSaved, err)
			}
			r.done <- results[i]
		}
	}
}

// unmapped asks afresh, as the commit that loses the map reports only the system's error.
func (db *DB) unmapped() bool {
	return errors.Is(db.Read(func(*Tx) error { return nil }), bolterrors.ErrInvalidMapping)
}

func (db *DB) commitBatch(batch []request, results []error) error {
	shared, err := db.Bolt.Begin(true)
	if err != nil {
		return err
	}
	defer func() { _ = shared.Rollback() }()
	changed, rescheduled := false, false
	for i, r := range batch {
		tx := Tx{Bolt: shared}
		if results[i] = tx.attempt(r.change); results[i] != nil {
			// One request's failure must not fail its neighbours.
			if err := tx.revert(); err != nil {
				return err
			}
		} else if len(tx.undo) > 0 {
			changed, rescheduled = true, rescheduled || tx.movedDeadline
		}
	}
	if !changed {
		return nil
	}
	if rescheduled {
		defer db.signalRescheduled()
	}
	return db.Commit(shared)
}

func (db *DB) signalRescheduled() {
	select {
	case db.Rescheduled <- struct{}{}:
	default:
	}
}

func (tx *Tx) attempt(change func(*Tx) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic in a transaction: %v\n%s", cause, debug.Stack())
		}
	}()
	return change(tx)
}
