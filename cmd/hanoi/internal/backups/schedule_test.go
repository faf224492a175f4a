package backups

import (
	"context"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"hanoi/store"
)

// host has a clock that can be set wrong, and a database whose copies can be spoilt.
type host struct {
	*testing.T
	db     *store.Store
	folder string
	skew   atomic.Int64
	broken atomic.Bool
}

func onAClock(t *testing.T, test func(*host)) {
	synctest.Test(t, func(t *testing.T) {
		db, err := store.Open(filepath.Join(t.TempDir(), "hanoi.db"), slog.New(slog.DiscardHandler))
		if err != nil {
			t.Fatal(err)
		}
		defer db.Close()
		test(&host{T: t, db: db, folder: t.TempDir()})
	})
}

func (h *host) WriteTo(w io.Writer) (int64, error) {
	if h.broken.Load() {
		return strings.NewReader("not a database").WriteTo(w)
	}
	return h.db.WriteTo(w)
}

func (h *host) start() (*Schedule, context.CancelFunc) {
	now := func() time.Time { return time.Now().Add(time.Duration(h.skew.Load())) }
	s := &Schedule{Folder: h.folder, Database: "hanoi.db", Keep: 3, Source: h, Now: now, Log: slog.New(slog.DiscardHandler)}
	ctx, stop := context.WithCancel(h.Context())
	go s.Run(ctx)
	return s, stop
}

// after lets time pass, and checks which daily backups there are.
func (h *host) after(wait time.Duration, want ...int) {
	h.Helper()
	time.Sleep(wait)
	synctest.Wait()
	drafts, _ := filepath.Glob(filepath.Join(h.folder, "*draft*"))
	files, err := listDaily(h.folder, "hanoi.db")
	if err != nil || drafts != nil || !slices.EqualFunc(files, want, func(f dailyFile, serial int) bool { return f.serial == serial }) {
		h.Fatalf("got %v, drafts %v, error %v; want numbers %v", files, drafts, err, want)
	}
}

func TestOneADayAcrossRestarts(t *testing.T) {
	onAClock(t, func(h *host) {
		long := time.Now().Add(-99 * day)
		others := []string{"notes.txt", Name("hanoi.db", long), dailyName("other.db", long, 1), dailyName("hanoi.db", long, 1) + ".gz"}
		for _, name := range append(others, dailyName("hanoi.db", long, 1)+".draft-123") {
			if err := os.WriteFile(filepath.Join(h.folder, name), nil, 0o600); err != nil {
				h.Fatal(err)
			}
		}
		_, stop := h.start()
		h.after(10*time.Hour, 1)
		stop()
		s, _ := h.start()
		h.after(14*time.Hour-time.Second, 1)
		h.after(time.Second, 1, 2)
		h.after(3*day, 3, 4, 5)
		if status := s.Status(); !status.Last.Equal(time.Now()) || status.Problem != "" {
			h.Errorf("got %+v", status)
		}
		for _, name := range others {
			if _, err := os.Stat(filepath.Join(h.folder, name)); err != nil {
				h.Error(err)
			}
		}
	})
}

func TestAFailureDeletesNothingAndIsTriedAgain(t *testing.T) {
	onAClock(t, func(h *host) {
		s, _ := h.start()
		h.after(2*day, 1, 2, 3)
		last := time.Now()
		h.broken.Store(true)
		h.after(day+time.Hour, 1, 2, 3)
		if status := s.Status(); !status.Last.Equal(last) || !strings.Contains(status.Problem, "failed") {
			h.Errorf("got %+v", status)
		}
		h.broken.Store(false)
		h.after(retryAfter, 2, 3, 4)
		if problem := s.Status().Problem; problem != "" {
			h.Error(problem)
		}
	})
}

func TestAJumpingClockCostsNoBackups(t *testing.T) {
	for _, jump := range []time.Duration{3650 * day, -3650 * day} {
		onAClock(t, func(h *host) {
			_, stop := h.start()
			h.after(day, 1, 2)
			h.skew.Store(int64(jump))
			h.after(time.Hour, 1, 2)
			h.after(day, 1, 2, 3)
			stop()
			h.skew.Store(0)
			h.start()
			h.after(0, 2, 3, 4)
			h.after(2*day, 4, 5, 6)
		})
	}
}
