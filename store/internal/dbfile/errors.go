package dbfile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"syscall"

	bolterrors "go.etcd.io/bbolt/errors"

	"hanoi/store/internal/table"
)

const restoreAdvice = "restore a backup, or move the file away to start afresh"

var (
	// ErrUnreadableRecords is for a file that opens and may be copied, but has records that do not read.
	ErrUnreadableRecords = errors.New("has unreadable records")

	errLocked   = errors.New("is locked: another hanoi is already running on it")
	errEmpty    = errors.New("is empty")
	errNotAFile = errors.New("is a directory or a device, not a file")
	errDangling = errors.New("is out of reach")
	errDamaged  = errors.New("is damaged")
	errForeign  = errors.New("is not a Hanoi database")
	errNewer    = errors.New("was written by a newer hanoi")
)

// explain puts the path and the remedy on one line with the cause.
func explain(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		err = cmp.Or(danglingLink(path), err)
	}
	switch {
	case err == nil:
		return nil
	case errors.Is(err, bolterrors.ErrTimeout), errors.Is(err, errLocked):
		return fmt.Errorf("the database %s %w; stop that one, or set database or HANOI_DB to another file", path, errLocked)
	case errors.Is(err, errDamaged):
		return fmt.Errorf("the database %s %w; run hanoi repair %[1]s to save what still reads, or %[3]s", path, err, restoreAdvice)
	case errors.Is(err, ErrUnreadableRecords):
		return fmt.Errorf("the database %s %w; the bot goes on without them; "+
			"to drop them, stop it and run hanoi repair %[1]s", path, err)
	case errors.Is(err, errEmpty):
		return fmt.Errorf("the database %s %w; for a new install, delete it (in a container, mount its folder and not the file); "+
			"if it held games, restore a backup", path, err)
	case errors.Is(err, errDangling):
		return fmt.Errorf("the database %s %w; "+
			"mount its disk, or for a new install set database or HANOI_DB to the real path", path, err)
	case errors.Is(err, errForeign):
		return fmt.Errorf("%s %w; set database or HANOI_DB to another file", path, err)
	case errors.Is(err, errNewer):
		return fmt.Errorf("the database %s %w; upgrade hanoi, or restore an older backup", path, err)
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return fmt.Errorf("the database %s is not writable by uid %d; "+
			"chown it and its folder to that uid, or set database or HANOI_DB to a writable place", path, os.Getuid())
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("the database %s or its folder does not exist; "+
			"create the folder, or set database or HANOI_DB to another file", path)
	}
	return fmt.Errorf("the database %s cannot be used (%w); check the disk, and that database or HANOI_DB names a file", path, err)
}

func unreadable(flaws []table.Flaw) error {
	if len(flaws) == 0 {
		return nil
	}
	var named []string
	for _, f := range flaws[:min(3, len(flaws))] {
		named = append(named, f.String())
	}
	return fmt.Errorf("%w (%d in all: %s)", ErrUnreadableRecords, len(flaws), strings.Join(named, "; "))
}
