package store

import (
	"cmp"
	"os"
	"path/filepath"

	bolt "go.etcd.io/bbolt"
)

const draftSuffix = ".draft-"

// create builds the file under another name, so that a crash cannot leave an empty one that later starts refuse.
func create(path string) error {
	unlessCreated := func(draft, path string) error {
		if _, err := os.Stat(path); err == nil {
			return errLocked
		}
		return os.Rename(draft, path)
	}
	return placeFile(path, unlessCreated, func(draft *os.File) error {
		db, err := bolt.Open(draft.Name(), 0o600, nil)
		if err != nil {
			return err
		}
		err = db.Update(func(tx *bolt.Tx) error { return put(&txn{bolt: tx}, metaBucket, formatKey, format) })
		return cmp.Or(err, db.Close())
	})
}

func createDraft(path string) (*os.File, error) {
	return os.CreateTemp(filepath.Dir(path), filepath.Base(path)+draftSuffix+"*")
}

// placeFile fills a new owner-only file and moves it into place once it is on disk.
func placeFile(path string, move func(draft, path string) error, fill func(draft *os.File) error) error {
	draft, err := createDraft(path)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := cmp.Or(fill(draft), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := move(draft.Name(), path); err != nil {
		return err
	}
	// Not every system can sync a folder, and the file is in place either way.
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
	return nil
}

// checkRoom writes to a scratch file, where the database's next pages would go.
func checkRoom(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	draft, err := createDraft(path)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.WriteAt(make([]byte, 256<<10), info.Size())
	return cmp.Or(err, draft.Sync(), draft.Close())
}
