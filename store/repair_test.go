package store

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func TestRepairDropsABadRecordAlone(t *testing.T) {
	good := twoPlayers(t)
	for _, bad := range spoilings(t, good) {
		path := bad.savedIn(t, good)
		before, repaired := must(os.ReadFile(path)), must(Repair(path))
		check(Verify(repaired.Path))
		want := saved(t, edited(t, good, func(t *txn) error {
			check(t.Set(bad.in, bad.key, nil))
			return catalog.RebuildIndexes(t)
		}))
		if digest(repaired.Path) != digest(want) || len(repaired.Dropped) != min(1, len(bad.value)) ||
			!bytes.Equal(before, must(os.ReadFile(path))) {
			t.Errorf("%s %x: %+v", bad.in, bad.key, repaired)
		}
	}
}

func TestRepairLosesAtMostTheDamagedPageAndRevivesNobody(t *testing.T) {
	s := fresh(t)
	aYear(s, 2, 20)
	must(s.Forget(9))
	check(s.Probe())
	path, size := s.db.Bolt.Path(), os.Getpagesize()
	check(s.Close())
	good, whole := must(os.ReadFile(path)), must(Repair(path))
	for at := 0; at < len(good); at += size {
		content := bytes.Clone(good)
		clear(content[at : at+size])
		repaired := must(Repair(saved(t, content)))
		check(Verify(repaired.Path))
		mayLose := bytes.Count(good[at:at+size], []byte("{"))
		if lost := whole.Kept - repaired.Kept; lost < 0 || lost > mayLose || lost > 0 && len(repaired.Damage) == 0 {
			t.Errorf("page %d: lost %d: %+v", at/size, lost, repaired)
		}
		if bytes.Contains(must(os.ReadFile(repaired.Path)), []byte("player-9")) {
			t.Errorf("page %d: a deleted player is back", at/size)
		}
	}
}

func TestRepairRefusesAndTouchesNothing(t *testing.T) {
	taken := saved(t, fixture())
	check(os.WriteFile(taken+".repaired", []byte("mine"), 0o600))
	for path, want := range map[string]string{
		saved(t, edited(t, fixture(), func(t *txn) error { return t.SetVersion(format + 1) })):      "upgrade hanoi",
		saved(t, edited(t, nil, func(t *txn) error { return t.Set("other", key(1), []byte("1")) })): "not a Hanoi database",

		saved(t, []byte("a shopping list")):   "not a Hanoi database",
		saved(t, nil):                         "is empty",
		saved(t, fixture()[:8192]):            "restore a backup",
		t.TempDir():                           "is a directory",
		filepath.Join(t.TempDir(), "typo.db"): "does not exist",
		fresh(t).db.Bolt.Path():               "stop that one",
		taken:                                 "move it away",
	} {
		before := len(must(os.ReadDir(filepath.Dir(path))))
		_, err := Repair(path)
		if mentions(t, err, path, want); len(must(os.ReadDir(filepath.Dir(path)))) != before {
			t.Errorf("%s: a file was made", want)
		}
	}
	if string(must(os.ReadFile(taken+".repaired"))) != "mine" {
		t.Error("a file was overwritten")
	}
}
