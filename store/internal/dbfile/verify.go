package dbfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime/debug"
	"slices"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"hanoi/store/internal/table"
)

// Verify reads the whole file without changing it, and says what is wrong and how to mend it.
// If the error is ErrUnreadableRecords, the file is otherwise sound.
func (c Care) Verify(path string) error {
	flaws, err := c.findFlaws(path)
	if err != nil {
		return err
	}
	return explain(path, unreadable(flaws))
}

func (c Care) findFlaws(path string) (flaws []table.Flaw, err error) {
	err = c.Inspect(path, func(tx *bolt.Tx) error {
		flaws = c.Flaws(&table.Tx{Bolt: tx})
		return nil
	})
	return flaws, err
}

// Inspect verifies the file's pages and format, and then lets use read it.
func (c Care) Inspect(path string, use func(*bolt.Tx) error) (err error) {
	// A disk that fails under a mapped file gives a memory fault, not an error.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = fmt.Errorf("%w (a page cannot be read)", errDamaged)
		}
		err = explain(path, err)
	}()
	db, pages, err := openForReading(path)
	if err != nil {
		return err
	}
	defer db.Close()
	pages.walk(pages.root, "", func(table.Name, []byte, []byte) {})
	if len(pages.faults) > 0 {
		return fmt.Errorf("%w (%s)", errDamaged, pages.faults[0])
	}
	return db.View(func(tx *bolt.Tx) error {
		if err := c.checkVersion((&table.Tx{Bolt: tx}).Version()); err != nil {
			return err
		}
		// Without the list, whatever the walk did not reach is free.
		sound := true
		if pages.listsFreePages() {
			_, sound = pages.claimFree()
			sound = sound && !slices.Contains(pages.claimed, false)
		}
		if sound {
			// With every page accounted for, bbolt can safely check the order of the keys.
			for range tx.Check() {
				sound = false
			}
		}
		if !sound {
			return fmt.Errorf("%w (its pages do not add up)", errDamaged)
		}
		return use(tx)
	})
}

// openForReading locks the file against writers until db is closed. bbolt has then read only the meta pages.
func openForReading(path string) (db *bolt.DB, pages *pageFile, err error) {
	if info, err := os.Stat(path); err != nil {
		return nil, nil, err
	} else if !info.Mode().IsRegular() {
		return nil, nil, errNotAFile
	} else if info.Size() == 0 {
		return nil, nil, errEmpty
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, nil, err
	}
	start := make([]byte, headerSize+4)
	if _, err := file.ReadAt(start, 0); err != nil && !errors.Is(err, io.EOF) {
		return nil, nil, errors.Join(err, file.Close())
	}
	// bbolt takes the file over, and closes it if it fails.
	db, err = bolt.Open(path, 0o600, &bolt.Options{
		ReadOnly: true, Timeout: lockWait, OpenFile: func(string, int, os.FileMode) (*os.File, error) { return file, nil },
	})
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, nil, errLocked
	case err != nil && native.Uint32(start[headerSize:]) != boltMagic && len(bytes.Trim(start, "\x00")) > 0:
		return nil, nil, errForeign
	case err != nil:
		return nil, nil, fmt.Errorf("%w (%w)", errDamaged, err)
	}
	if pages, err = readPages(file); err != nil {
		return nil, nil, errors.Join(err, db.Close())
	}
	return db, pages, nil
}

func (c Care) checkVersion(version int) error {
	if version < 1 {
		return errForeign
	}
	if version > c.Format {
		return fmt.Errorf("%w (format %d; this one reads %d)", errNewer, version, c.Format)
	}
	return nil
}

// CheckWritable reports, without changing anything, why Open could not create or write the file.
func CheckWritable(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if errors.Is(err, fs.ErrNotExist) && danglingLink(path) == nil {
		if file, err = createDraft(path); err == nil {
			defer os.Remove(file.Name())
		}
	}
	if err != nil {
		return explain(path, err)
	}
	return file.Close()
}
