package store

import (
	"fmt"
	"io"
	"os"

	bolt "go.etcd.io/bbolt"
)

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
	err := placeFile(path, os.Rename, func(draft *os.File) error {
		if err := write(draft); err != nil {
			return err
		}
		return Verify(draft.Name())
	})
	if err == nil {
		// The copy has the free pages too.
		err = scrub(path)
	}
	if err != nil {
		return fmt.Errorf("the backup to %s failed: %w", path, err)
	}
	return nil
}
