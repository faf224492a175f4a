package dbfile

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	bolt "go.etcd.io/bbolt"

	"hanoi/store/internal/table"
)

// WriteTo writes a consistent copy of the database while play goes on.
// However slow w is, the read transaction lasts only for a local copy: while it is open, no page can be reused.
func WriteTo(w io.Writer, db *table.DB) (written int64, err error) {
	return relay(w, db.Bolt.Path(), func(scratch io.Writer) error {
		return db.Read(func(tx *table.Tx) error {
			_, err := tx.Bolt.WriteTo(scratch)
			return err
		})
	})
}

// Copy writes a consistent copy of a database that no process has open. A slow w does not keep a bot from starting.
func (c Care) Copy(w io.Writer, path string) error {
	if err := c.CheckCopy(path); err != nil {
		return err
	}
	_, err := relay(w, path, func(scratch io.Writer) error {
		db, err := bolt.Open(path, 0o600, &bolt.Options{ReadOnly: true, Timeout: lockWait})
		if err != nil {
			return explain(path, err)
		}
		defer db.Close()
		return db.View(func(tx *bolt.Tx) error {
			_, err := tx.WriteTo(scratch)
			return err
		})
	})
	return err
}

// CheckCopy says why a file would not do as a backup. Records that do not read are no reason to lose the rest.
func (c Care) CheckCopy(path string) error {
	if err := c.Verify(path); !errors.Is(err, ErrUnreadableRecords) {
		return err
	}
	return nil
}

// withScratch gives use a place for a passing copy of a database: beside it, and if that fails, in the temporary
// folder, as a full disk is when a backup is most wanted.
func withScratch(database string, use func(near string) error) error {
	temporary := filepath.Join(os.TempDir(), filepath.Base(database))
	removeAbandonedDrafts(temporary)
	if use(database) == nil {
		return nil
	}
	return use(temporary)
}

// relay passes what fill writes to w by way of a scratch file.
func relay(w io.Writer, database string, fill func(io.Writer) error) (int64, error) {
	var scratch *os.File
	discard := func() {
		scratch.Close()
		os.Remove(scratch.Name())
	}
	err := withScratch(database, func(near string) (err error) {
		if scratch, err = createDraft(near); err != nil {
			return err
		}
		// Without a name, not even a kill leaves it behind. Windows refuses until it is closed.
		os.Remove(scratch.Name())
		if err = fill(scratch); err == nil {
			_, err = scratch.Seek(0, io.SeekStart)
		}
		if err != nil {
			discard()
		}
		return err
	})
	if err != nil {
		return 0, fmt.Errorf("cannot make a scratch copy beside %s or in the temporary folder: %w", database, err)
	}
	defer discard()
	return io.Copy(w, scratch)
}

// SaveCopy stores the database that write produces at path.
// It replaces an older copy only once the new one is whole, and cleared of deleted data.
func (c Care) SaveCopy(path string, write func(io.Writer) error) error {
	if err := c.makeCopy(path, write, os.Rename); err != nil {
		return fmt.Errorf("the backup to %s failed: %w", path, err)
	}
	return nil
}

// OpenCopy is SaveCopy to a scratch file, which it opens. Windows keeps the file's name until the caller removes it.
func (c Care) OpenCopy(database string, write func(io.Writer) error) (copied *os.File, err error) {
	err = withScratch(database, func(near string) error {
		return c.makeCopy(near, write, func(draft, _ string) (err error) {
			copied, err = os.Open(draft)
			return err
		})
	})
	if err != nil {
		return nil, fmt.Errorf("the backup failed: %w", err)
	}
	return copied, nil
}

// makeCopy writes a draft beside path, and hands it to finish once it is fit to be a backup.
func (c Care) makeCopy(path string, write func(io.Writer) error, finish func(draft, path string) error) error {
	checkFirst := func(draft, path string) error {
		if err := c.CheckCopy(draft); err != nil {
			return err
		}
		// The copy has the free pages too.
		if err := Scrub(draft); err != nil {
			return fmt.Errorf("cannot clear deleted data from the copy: %w", err)
		}
		return finish(draft, path)
	}
	err := placeFile(path, checkFirst, func(draft *os.File) error { return write(draft) })
	if failure, ok := errors.AsType[*os.PathError](err); ok && isDraftOf(path, filepath.Base(failure.Path)) {
		return fmt.Errorf("%w; check that %s has room and that uid %d may write there", failure.Err, filepath.Dir(path), os.Getuid())
	}
	return err
}
