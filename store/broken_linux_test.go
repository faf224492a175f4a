package store

import (
	"errors"
	"strings"
	"syscall"
	"testing"

	bolt "go.etcd.io/bbolt"
)

func TestAFailedRemapIsToldToTheOwner(t *testing.T) {
	s := fresh(t)
	path := s.db.Bolt.Path()
	check(s.db.Bolt.Close())
	// The map is small, as on Windows, and Linux refuses to map an ordinary file in huge pages.
	s.db.Bolt = must(bolt.Open(path, 0o600, nil))
	s.db.Bolt.MmapFlags = syscall.MAP_HUGETLB
	broken := func() bool {
		select {
		case <-s.Broken():
			return true
		default:
			return false
		}
	}
	if s.db.Write(func(*txn) error { return ErrNotFound }) == nil || broken() {
		t.Fatal("a failed request broke the store")
	}
	for range 2 {
		if err := s.ChangeSettings(1, Settings{Board: strings.Repeat("x", 1<<20)}); !errors.Is(err, ErrNotSaved) || !broken() {
			t.Fatalf("broken: %t, after %v", broken(), err)
		}
	}
}
