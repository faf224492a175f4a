// Package dbfile looks after the database as a file: it makes, checks, migrates, copies, scrubs and repairs it.
package dbfile

import (
	"errors"
	"log/slog"
	"os"
	"runtime"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"hanoi/store/internal/table"
)

const lockWait = 500 * time.Millisecond

// Care is for files that hold one catalog's buckets.
type Care struct{ *table.Catalog }

// Open checks a file and opens it, creating it if it is absent, and gives its unreadable records.
// A file that it refuses is left untouched.
func (c Care) Open(path string, log *slog.Logger) (*bolt.DB, []table.Flaw, error) {
	if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
		if err := c.create(path); err != nil {
			return nil, nil, explain(path, err)
		}
	}
	flaws, err := c.findFlaws(path)
	if err != nil {
		return nil, nil, err
	}
	db, err := openForWriting(path)
	if err != nil {
		return nil, nil, explain(path, err)
	}
	if err := c.migrate(db); err != nil {
		db.Close()
		return nil, nil, explain(path, err)
	}
	if len(flaws) > 0 {
		log.Warn("the database has unreadable records", "error", explain(path, unreadable(flaws)))
	}
	if flaws, err = c.mendIndexes(db, flaws); err != nil {
		log.Warn("could not rebuild the database's indexes; check the disk's free space", "error", err)
	}
	removeAbandonedDrafts(path)
	if err := scrubOpen(db); err != nil {
		log.Warn("deleted data stays in the file's free pages until a start that can overwrite them", "error", err)
	}
	if err := os.Chmod(path, 0o600); err != nil {
		log.Warn("could not make the database private to its owner", "error", err)
	}
	return db, flaws, nil
}

func openForWriting(path string) (*bolt.DB, error) {
	opened, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	// Every commit writes the list of free pages, which is long after a sweep. The map type would sort it each time.
	options := bolt.Options{Timeout: lockWait, FreelistType: bolt.FreelistArrayType}
	if runtime.GOOS != "windows" {
		// Remapping waits for every reader, so a backup would stall presses. Windows would grow the file to this size.
		options.InitialMmapSize = 256 << 20
	}
	db, err := bolt.Open(path, 0o600, &options)
	if err != nil {
		return nil, err
	}
	// While this waited for the lock, its holder may have put another file in this one's place.
	if current, err := os.Stat(path); err != nil || !os.SameFile(opened, current) {
		db.Close()
		return nil, errLocked
	}
	// With so large a map, the default would grow even a new file to 16 MB.
	db.AllocSize = 0
	return db, nil
}

// migrate brings an older file up to this format in one transaction, so a crash leaves it in one format or the other.
// It keeps no copy of the old file, which /privacy delete could not reach.
func (c Care) migrate(db *bolt.DB) error {
	var version int
	err := db.View(func(tx *bolt.Tx) error {
		version = (&table.Tx{Bolt: tx}).Version()
		return nil
	})
	if err != nil || version == c.Format {
		return err
	}
	return db.Update(func(tx *bolt.Tx) error { return c.Migrate(&table.Tx{Bolt: tx}, version) })
}

// mendIndexes rebuilds the indexes if a flaw is in one, so that no ranking or deletion meets a key without a record.
// It gives the flaws that remain.
func (c Care) mendIndexes(db *bolt.DB, flaws []table.Flaw) ([]table.Flaw, error) {
	remaining := slices.DeleteFunc(slices.Clone(flaws), func(f table.Flaw) bool { return c.Derived(f.In) })
	if len(remaining) == len(flaws) {
		return flaws, nil
	}
	if err := db.Update(func(opened *bolt.Tx) error {
		tx := &table.Tx{Bolt: opened}
		if err := c.RebuildIndexes(tx); err != nil {
			return err
		}
		// A stray key may be the last trace of a deleted player.
		return tx.AskForScrub()
	}); err != nil {
		return flaws, err
	}
	return remaining, nil
}

// InUse reports whether a process holds the database open for writing.
func InUse(path string) bool {
	db, err := bolt.Open(path, 0o600, &bolt.Options{ReadOnly: true, Timeout: time.Millisecond})
	if err == nil {
		db.Close()
	}
	return errors.Is(err, bolterrors.ErrTimeout)
}
