package store

import (
	"bytes"
	"context"
	"os"
	"testing"

	bolt "go.etcd.io/bbolt"

	"hanoi/store/internal/table"
)

func keysIn(s *Store, in table.Name) int {
	return len(must(read(s, func(t *txn) ([][]byte, error) { return in.Keys(t, nil), nil })))
}

func flawsIn(s *Store) int {
	return must(read(s, func(t *txn) (int, error) { return len(catalog.Flaws(t)), nil }))
}

func TestAFileLeftInTheMiddleOfASweepOpensAndIsScrubbed(t *testing.T) {
	s := fresh(t)
	aYear(s, 2, 40)
	must(s.Forget(9))
	var left []string
	s.db.Commit = func(tx *bolt.Tx) error {
		err := tx.Commit()
		left = append(left, saved(t, must(os.ReadFile(s.db.Bolt.Path()))))
		return err
	}
	must(s.Sweep(t.Context(), monday.Add(365*day)))
	for _, path := range left {
		check(Verify(path))
		check(Verify(must(Repair(path)).Path))
		check(open(t, path).Close())
		if bytes.Contains(must(os.ReadFile(path)), []byte("player-9")) {
			t.Error("a deleted player is still in the file")
		}
	}
	if s.db.Bolt.NoFreelistSync {
		t.Error("the free pages are still not listed")
	}
}

func TestASweepCutShortAtAnyCommitLeavesASoundFile(t *testing.T) {
	s := fresh(t)
	aYear(s, 2, 40)
	var stop context.CancelFunc
	s.db.Commit = func(tx *bolt.Tx) error {
		stop()
		return tx.Commit()
	}
	ranksWentFirst := false
	for finished := false; !finished; {
		var ctx context.Context
		ctx, stop = context.WithCancel(t.Context())
		_, err := s.Sweep(ctx, monday.Add(365*day))
		stop()
		finished = err == nil
		ranksWentFirst = ranksWentFirst || keysIn(s, ranks) < keysIn(s, placingsBucket.Name)
		if flaws := flawsIn(s); flaws > 0 {
			t.Fatal("flaws:", flaws)
		}
		// The mark of a sweep excuses no key of a placing that is still in use.
		check(s.db.Write(func(tx *txn) error {
			for _, rank := range ranks.Keys(tx, nil) {
				if r, _ := placingsBucket.Get(tx, placingKeyOf(rank)); r.Day == 0 {
					check(tx.Set(ranks, rank, nil))
					if len(catalog.Flaws(tx)) != 1 {
						t.Error("a missing rank went unnoticed")
					}
					return tx.Set(ranks, rank, []byte{})
				}
			}
			t.Error("no lasting placing to try")
			return nil
		}))
	}
	if !ranksWentFirst || keysIn(s, ranks) != keysIn(s, placingsBucket.Name) {
		t.Errorf("ranks went first: %v; %d are left for %d placings", ranksWentFirst, keysIn(s, ranks), keysIn(s, placingsBucket.Name))
	}
}

func TestAScrubLeavesAFileThatOnlyLooksLikeADraft(t *testing.T) {
	s := fresh(t)
	populate(s, 1)
	must(s.Forget(1))
	path := s.db.Bolt.Path()
	check(s.Close())
	check(os.WriteFile(path+".draft-notes.txt", nil, 0o600))
	open(t, path)
	if _, err := os.Stat(path + ".draft-notes.txt"); err != nil {
		t.Error(err)
	}
}
