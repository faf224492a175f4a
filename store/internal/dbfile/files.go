package dbfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	bolt "go.etcd.io/bbolt"

	"hanoi/store/internal/table"
)

// create builds the file under another name, so that a crash cannot leave an empty one that later starts refuse.
func (c Care) create(path string) error {
	if err := danglingLink(path); err != nil {
		return err
	}
	err := placeFile(path, renameUnlessTaken, func(draft *os.File) error {
		db, err := bolt.Open(draft.Name(), 0o600, nil)
		if err != nil {
			return err
		}
		err = db.Update(func(tx *bolt.Tx) error { return (&table.Tx{Bolt: tx}).SetVersion(c.Format) })
		return errors.Join(err, db.Close())
	})
	if errors.Is(err, fs.ErrExist) {
		return errLocked
	}
	return err
}

func renameUnlessTaken(draft, path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fs.ErrExist
	}
	return os.Rename(draft, path)
}

// danglingLink names a link on the path that leads nowhere, as one to an unmounted disk does.
func danglingLink(path string) error {
	for ; path != filepath.Dir(path); path = filepath.Dir(path) {
		if target, err := os.Readlink(path); err == nil {
			if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
				return fmt.Errorf("%w: the link %s points to %s, which does not exist", errDangling, path, target)
			}
		}
	}
	return nil
}

// placeFile fills a new owner-only file and moves it into place once it is on disk.
func placeFile(path string, move func(draft, path string) error, fill func(draft *os.File) error) error {
	removeAbandonedDrafts(path)
	release := holdShared(filepath.Dir(path))
	defer release()
	draft, err := createDraft(path)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := finishWriting(draft, fill(draft)); err != nil {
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

// CheckRoom writes to a scratch file, where the database's next pages would go.
func CheckRoom(path string) error {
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
	return finishWriting(draft, err)
}

// finishWriting syncs and closes a file whose writing ended with err, and gives the first failure.
func finishWriting(file *os.File, err error) error {
	if err == nil {
		err = file.Sync()
	}
	if err != nil {
		file.Close()
		return err
	}
	return file.Close()
}
