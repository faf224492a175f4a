package store

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	bolt "go.etcd.io/bbolt"
)

const draftSuffix = ".draft-"

// create builds the file under another name, so that a crash cannot leave an empty one that later starts refuse.
func create(path string) error {
	return replaceFile(path, func(draft *os.File) error {
		db, err := bolt.Open(draft.Name(), 0o600, nil)
		if err != nil {
			return err
		}
		err = db.Update(func(tx *bolt.Tx) error { return put(&txn{bolt: tx}, metaBucket, formatKey, format) })
		if _, statErr := os.Stat(path); statErr == nil {
			err = ErrLocked
		}
		return cmp.Or(err, db.Close())
	})
}

func createDraft(path string) (*os.File, error) {
	return os.CreateTemp(filepath.Dir(path), filepath.Base(path)+draftSuffix+"*")
}

// replaceFile fills a new owner-only file and moves it into place once it is on disk.
func replaceFile(path string, fill func(draft *os.File) error) error {
	draft, err := createDraft(path)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := cmp.Or(fill(draft), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := os.Rename(draft.Name(), path); err != nil {
		return err
	}
	// Not every system can sync a folder, and the file is in place either way.
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
	return nil
}

// scrub rewrites the file after a privacy deletion, as deleted records stay readable in free pages.
func scrub(path string) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	// A read lock keeps other hanoi processes from writing while the copy is made.
	db, err := bolt.Open(path, 0o600, &bolt.Options{ReadOnly: true, Timeout: lockWait})
	if err != nil {
		return err
	}
	defer db.Close()
	var wanted bool
	if err := db.View(func(tx *bolt.Tx) error {
		wanted = (&txn{bolt: tx}).raw(metaBucket, scrubKey) != nil
		return nil
	}); err != nil || !wanted {
		return err
	}
	removeDrafts(path)
	return replaceFile(path, func(draft *os.File) error {
		compacted, err := bolt.Open(draft.Name(), 0o600, nil)
		if err != nil {
			return err
		}
		defer compacted.Close()
		if err := bolt.Compact(compacted, db, 4<<20); err != nil {
			return err
		}
		if err := compacted.Update(func(tx *bolt.Tx) error { return (&txn{bolt: tx}).remove(metaBucket, scrubKey) }); err != nil {
			return err
		}
		// Windows cannot replace an open file.
		return db.Close()
	})
}

// removeDrafts clears what a crash during an earlier scrub left behind.
func removeDrafts(path string) {
	files, _ := os.ReadDir(filepath.Dir(path))
	for _, file := range files {
		if strings.HasPrefix(file.Name(), filepath.Base(path)+draftSuffix) {
			os.Remove(filepath.Join(filepath.Dir(path), file.Name()))
		}
	}
}

// WriteTo writes a consistent copy of the database while play goes on.
func (s *Store) WriteTo(w io.Writer) (written int64, err error) {
	err = s.read(func(t *txn) error {
		written, err = t.bolt.WriteTo(w)
		return err
	})
	return written, err
}

// Copy writes a consistent copy of a database that no process has open.
func Copy(w io.Writer, path string) error {
	return inspect(path, func(tx *bolt.Tx) error {
		_, err := tx.WriteTo(w)
		return err
	})
}

// SaveCopy stores the database that write produces at path, replacing an older copy only if the new one is whole.
func SaveCopy(path string, write func(io.Writer) error) error {
	err := replaceFile(path, func(draft *os.File) error {
		if err := write(draft); err != nil {
			return err
		}
		return Verify(draft.Name())
	})
	if err != nil {
		return fmt.Errorf("no backup was written to %s: %w", path, err)
	}
	return nil
}
