package dbfile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"

	bolt "go.etcd.io/bbolt"

	"hanoi/store/internal/table"
)

// repairBatch bounds the records in one commit, and so the memory.
const repairBatch = 2000

// Repaired is what Repair made: a new file, a count of its records, and what was left out or could not be read.
type Repaired struct {
	Path            string
	Kept            int
	Dropped, Damage []string
}

// Repair writes a new database beside a file from every record that still reads. It changes and replaces nothing.
func (c Care) Repair(path string) (Repaired, error) {
	r := Repaired{Path: path + ".repaired"}
	err := c.repair(&r, path)
	switch {
	case err == nil:
		return r, nil
	case errors.Is(err, errLocked):
		err = fmt.Errorf("the database %s %w; stop that one first", path, err)
	case errors.Is(err, fs.ErrExist):
		err = fmt.Errorf("%s already exists, and was left alone; move it away first", r.Path)
	case errors.Is(err, fs.ErrNotExist) && danglingLink(path) == nil:
		err = fmt.Errorf("%s does not exist; name the bot's database file", path)
	case errors.Is(err, errForeign), errors.Is(err, errNotAFile):
		err = fmt.Errorf("%s %w; name the bot's database file", path, err)
	case errors.Is(err, errDamaged), errors.Is(err, errEmpty):
		err = fmt.Errorf("the database %s %w, and nothing in it can be saved; %s", path, err, restoreAdvice)
	case errors.Is(err, errNewer), errors.Is(err, fs.ErrNotExist):
		err = explain(path, err)
	default:
		err = fmt.Errorf("%s was not repaired (%w); "+
			"copy it to a folder that has room and that you can write, and repair the copy", path, err)
	}
	return Repaired{}, err
}

func (c Care) repair(r *Repaired, path string) error {
	db, pages, err := openForReading(path)
	if err != nil {
		return err
	}
	defer db.Close()
	version, err := c.salvageableVersion(*pages)
	if err != nil {
		return err
	}
	if _, err := os.Lstat(r.Path); err == nil {
		return fs.ErrExist
	}
	return placeFile(r.Path, renameUnlessTaken, func(draft *os.File) error {
		repaired, err := bolt.Open(draft.Name(), 0o600, &bolt.Options{NoSync: true})
		if err != nil {
			return err
		}
		repaired.AllocSize = 0
		return errors.Join(c.salvage(r, repaired, pages, version), repaired.Close())
	})
}

// salvageableVersion reads the format on a walk of its own. It is 0 where damage may have taken it.
func (c Care) salvageableVersion(pages pageFile) (version int, err error) {
	pages.claimed, pages.faults = append([]bool{}, pages.claimed...), nil
	pages.walk(pages.root, "", func(in table.Name, k, value []byte) {
		if in == table.Meta && bytes.Equal(k, table.FormatKey) {
			version, _ = strconv.Atoi(string(value))
		}
	})
	if version == 0 && len(pages.faults) > 0 {
		return 0, nil
	}
	return version, c.checkVersion(version)
}

func (c Care) salvage(r *Repaired, db *bolt.DB, pages *pageFile, version int) (err error) {
	var batch []table.Raw
	flush := func() {
		if err == nil {
			err = saveRaw(db, batch)
		}
		r.Kept, batch = r.Kept+len(batch), nil
	}
	keep := func(in table.Name, k, value []byte) {
		if c.Derived(in) {
			return
		}
		record := table.Raw{In: in, Key: k, Value: value}
		if cause := c.Check(record); cause != nil {
			r.Dropped = append(r.Dropped, table.Flaw{In: in, Key: k, Cause: cause}.String())
		} else if batch = append(batch, record); len(batch) == repairBatch {
			flush()
		}
	}
	pages.walk(pages.root, "", keep)
	pages.walkStrays(func(k, value []byte) {
		if in, ok := c.OnlyBucketFor(k, value); ok {
			keep(in, k, value)
		}
	})
	if flush(); err != nil {
		return err
	}
	if r.Damage = pages.faults; r.Kept == 0 && len(r.Damage) > 0 {
		return fmt.Errorf("%w (%s)", errDamaged, r.Damage[0])
	}
	return db.Update(func(tx *bolt.Tx) error { return c.Migrate(&table.Tx{Bolt: tx}, version) })
}

func saveRaw(db *bolt.DB, records []table.Raw) error {
	return db.Update(func(tx *bolt.Tx) error {
		for _, r := range records {
			if err := (&table.Tx{Bolt: tx}).Set(r.In, r.Key, r.Value); err != nil {
				return err
			}
		}
		return nil
	})
}

// walkStrays visits the leaves that damage cut off from their bucket. It never reads a free page, which may hold deleted data.
func (f *pageFile) walkStrays(visit func(k, value []byte)) {
	if _, ok := f.claimFree(); !ok {
		f.fault("its list of free pages cannot be read")
		return
	}
	for id := range uint64(len(f.claimed)) {
		all, _ := f.elements(f.page(id))
		for _, e := range all {
			visit(e.key, e.value)
		}
	}
}
