package store

import (
	"context"
	"io"
	"os"
	"time"

	"hanoi/store/internal/dbfile"
)

var care = dbfile.Care{Catalog: catalog}

// ErrUnreadableRecords is in the error that Verify gives for a file that opens and may be copied, but has records that do not read.
var ErrUnreadableRecords = dbfile.ErrUnreadableRecords

// Verify reads the whole file without changing it, and says what is wrong and how to mend it.
// If the error is ErrUnreadableRecords, the file is otherwise sound.
func Verify(path string) error { return care.Verify(path) }

// CheckWritable reports, without changing anything, why Open could not create or write the file.
func CheckWritable(path string) error { return dbfile.CheckWritable(path) }

// InUse reports whether a process holds the database open for writing.
func InUse(path string) bool { return dbfile.InUse(path) }

// WriteTo writes a consistent copy of the database while play goes on, however slow w is.
func (s *Store) WriteTo(w io.Writer) (written int64, err error) { return dbfile.WriteTo(w, s.db) }

// Copy writes a consistent copy of a database that no process has open. A slow w does not keep a bot from starting.
func Copy(w io.Writer, path string) error { return care.Copy(w, path) }

// CheckCopy says why a file would not do as a backup. Records that do not read are no reason to lose the rest.
func CheckCopy(path string) error { return care.CheckCopy(path) }

// SaveCopy stores the database that write produces at path.
// It replaces an older copy only once the new one is whole, and cleared of deleted data.
func SaveCopy(path string, write func(io.Writer) error) error { return care.SaveCopy(path, write) }

// OpenCopy is SaveCopy to a scratch file, which it opens. Windows keeps the file's name until the caller removes it.
func OpenCopy(database string, write func(io.Writer) error) (copied *os.File, err error) {
	return care.OpenCopy(database, write)
}

// Repaired is what Repair made.
type Repaired struct {
	// Path is the new file.
	Path string
	// Kept counts its records.
	Kept int
	// Dropped describes each record that was left out, and Damage each part of the file that could not be read.
	Dropped, Damage []string
}

// Repair writes a new database beside a file from every record that still reads. It changes and replaces nothing.
func Repair(path string) (Repaired, error) {
	repaired, err := care.Repair(path)
	return Repaired(repaired), err
}

// Unreadable describes the records that did not read at Open, and have been neither deleted nor replaced since.
func (s *Store) Unreadable() (records []string) {
	// A store that cannot be read at all says so through Probe.
	_ = s.db.Read(func(t *txn) error {
		for _, flaw := range s.flaws {
			if catalog.Remains(t, flaw) {
				records = append(records, flaw.String())
			}
		}
		return nil
	})
	return records
}

// Sweep drops the boards, races and daily results that have expired, and names that nothing shows any more.
func (s *Store) Sweep(ctx context.Context, now time.Time) (dropped int, err error) {
	return catalog.Sweep(ctx, s.db, now)
}
