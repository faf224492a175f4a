//go:build unix

package dbfile

import (
	"errors"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// holdShared marks a folder as having a live draft, until release or the end of the process. The draft's own lock is bbolt's.
// It waits out a sweep, but not a cron job's flock(1) on the same folder.
func holdShared(folder string) (release func()) {
	for began := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		release, err := lockFolder(folder, unix.LOCK_SH)
		if !errors.Is(err, unix.EWOULDBLOCK) || time.Since(began) > lockWait {
			return release
		}
	}
}

// holdAlone reports whether no draft in a folder is live, and keeps it so until release.
func holdAlone(folder string) (release func(), alone bool) {
	release, err := lockFolder(folder, unix.LOCK_EX)
	return release, err == nil
}

func lockFolder(folder string, how int) (release func(), err error) {
	opened, err := os.Open(folder)
	if err != nil {
		return func() {}, err
	}
	if err := unix.Flock(int(opened.Fd()), how|unix.LOCK_NB); err != nil {
		opened.Close()
		return func() {}, err
	}
	return func() { opened.Close() }, nil
}
