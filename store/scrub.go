package store

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"

	bolt "go.etcd.io/bbolt"
)

// scrub rewrites the file after a privacy deletion, as deleted records stay readable in free pages.
func scrub(path string) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	// The lock is held until the new file is in place, so that no other hanoi starts on the old one.
	db, err := openForWriting(path)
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
	return placeFile(path, os.Rename, func(draft *os.File) error {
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
		if runtime.GOOS == "windows" {
			// It cannot replace an open file, which also stops it replacing one that another hanoi has opened.
			return db.Close()
		}
		return nil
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
