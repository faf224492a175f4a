package dbfile

import (
	"errors"
	"os"
	"path/filepath"
	"slices"

	bolt "go.etcd.io/bbolt"

	"hanoi/store/internal/table"
)

// Scrub clears a closed file after a privacy deletion, as deleted records stay readable in free pages.
func Scrub(path string) error {
	db, err := openForWriting(path)
	if err != nil {
		return err
	}
	return errors.Join(scrubOpen(db), db.Close())
}

// scrubOpen works in place, so it needs no room and suits a file that is mounted by itself. Nothing else may be using db.
// A crash is harmless: the newest commit uses no free page, and the mark goes only once the zeros are on disk.
func scrubOpen(db *bolt.DB) error {
	var wanted bool
	if err := db.View(func(tx *bolt.Tx) error {
		wanted = table.Meta.Raw(&table.Tx{Bolt: tx}, table.ScrubKey) != nil
		return nil
	}); err != nil || !wanted {
		return err
	}
	path, err := filepath.EvalSymlinks(db.Path())
	if err != nil {
		return err
	}
	removeAbandonedDrafts(path)
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	if err := finishWriting(file, zeroUnusedPages(file)); err != nil {
		return err
	}
	return db.Update(func(tx *bolt.Tx) error { return (&table.Tx{Bolt: tx}).Set(table.Meta, table.ScrubKey, nil) })
}

func zeroUnusedPages(file *os.File) error {
	pages, err := readPages(file)
	if err != nil {
		return err
	}
	unused, ok := pages.claimFree()
	if !ok || len(pages.faults) > 0 {
		return errDamaged
	}
	info, err := file.Stat()
	if err != nil {
		return err
	}
	// A commit that failed may have written past the last page.
	for id := uint64(len(pages.claimed)); id < uint64(info.Size())/pages.pageSize; id++ {
		unused = append(unused, id)
	}
	page, zeros := make([]byte, pages.pageSize), make([]byte, pages.pageSize)
	for _, id := range unused {
		// Writing into a hole would take room.
		if _, err = file.ReadAt(page, int64(id*pages.pageSize)); err == nil && !slices.Equal(page, zeros) {
			_, err = file.WriteAt(zeros, int64(id*pages.pageSize))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
