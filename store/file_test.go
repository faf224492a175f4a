package store

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"

	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store/internal/table"
)

func saved(t *testing.T, content []byte) string {
	path := filepath.Join(t.TempDir(), "hanoi.db")
	check(os.WriteFile(path, content, 0o600))
	return path
}

func edited(t *testing.T, content []byte, edit func(*txn) error) []byte {
	path := saved(t, content)
	db := must(bolt.Open(path, 0o600, nil))
	check(db.Update(func(tx *bolt.Tx) error { return edit(&txn{Bolt: tx}) }))
	check(db.Close())
	return must(os.ReadFile(path))
}

// fixture is a file of format 1, as populate wrote it for user 1. No format's may ever be written again.
func fixture() []byte { return unpacked("testdata/format1.db.gz") }

func unpacked(path string) []byte {
	return must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(must(os.ReadFile(path)))))))
}

// checkExport wants all that a release exported for player 1, as it was. A migration may add fields, but no record.
func checkExport(t *testing.T, s *Store, released string) {
	var got, want any
	check(json.Unmarshal(must(s.Export(1)), &got))
	check(json.Unmarshal(must(os.ReadFile(released)), &want))
	if !holds(got, want) {
		t.Errorf("export: %v", got)
	}
}

func holds(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		maps.DeleteFunc(want, func(name string, value any) bool { return holds(fields[name], value) })
		return len(want) == 0
	case []any:
		items, _ := got.([]any)
		return slices.EqualFunc(items, want, holds)
	}
	return got == want
}

func TestFormat1OpensWhole(t *testing.T) {
	s, v := open(t, saved(t, fixture())), visit(1, 0)
	checkExport(t, s, "testdata/format1.json")
	g := must(s.Unfinished(v))[0].Game
	if g.Undo().Kind != game.Restored || g.Position().String() != "BBAAA" || !g.Holding || g.Budget != 39 {
		t.Errorf("%+v", g)
	}
	if _, racers, err := s.Standings(99); err != nil || len(racers) != 1 || racers[0].Name != "player-1" || racers[0].State != Finished {
		t.Errorf("%+v, %v", racers, err)
	}
	for _, table := range []Table{{Day: game.DayOf(monday)}, {Variant: puzzle.Classic(), Discs: 3}} {
		if got := must(s.Leaderboard(v, table)); got.Own.Rank != 1 {
			t.Errorf("%+v", got)
		}
	}
}

func TestFormat2OpensWhole(t *testing.T) {
	s := open(t, saved(t, unpacked("testdata/format2.db.gz")))
	checkExport(t, s, "testdata/format2.json")
	v, server, err := s.Locate(visit(1, 0))
	if err != nil || server.In.String() != "Asia/Tokyo" || len(must(s.Due(monday, 1)).Posts) != 1 || len(s.Unreadable()) > 0 {
		t.Errorf("%+v, %v, %v", server, err, s.Unreadable())
	}
	if won := win(s, v, must(s.OpenPuzzle(v))); won.RatingChange <= 0 || must(s.Recap(7, v.Today()+1)).Podium[0].Name != "player-1" {
		t.Errorf("%+v", won)
	}
}

func TestAnOpenedFileIsMarkedSoThatAnOlderReleaseRefusesIt(t *testing.T) {
	var version int
	check(open(t, saved(t, fixture())).db.Read(func(t *txn) error {
		version = t.Version()
		return nil
	}))
	if version != 3 {
		t.Errorf("the format is %d", version)
	}
}

func TestAFileWithoutContestsOrRankingsOpensWhole(t *testing.T) {
	s := open(t, saved(t, edited(t, fixture(), func(t *txn) error {
		for _, name := range []table.Name{entriesBucket.Name, racesBucket.Name, racers, placingsBucket.Name, ranks, namesBucket.Name} {
			check(t.Bolt.DeleteBucket([]byte(name)))
		}
		return nil
	})))
	populate(s, 2)
	if stats := must(s.Stats(1, 0)); stats.Won != 3 || len(stats.Bests) != 1 || len(must(s.Unfinished(visit(1, 0)))) != 1 {
		t.Errorf("%+v", stats)
	}
}

func TestBadFilesAreRefusedUntouched(t *testing.T) {
	good := fixture()
	zeroed := func(from, to int) []byte {
		content := bytes.Clone(good)
		clear(content[from:to])
		return content
	}
	for name, c := range map[string]struct {
		content []byte
		want    string
	}{
		"empty":             {nil, "empty"},
		"cut in the header": {good[:100], "damaged"},
		"cut in half":       {good[:len(good)/2], "damaged"},
		"all zeros":         {zeroed(0, len(good)), "damaged"},
		"first page zeroed": {zeroed(0, 4096), "damaged"},
		"second page":       {zeroed(4096, 8192), "damaged"},
		"data zeroed":       {zeroed(8192, len(good)), "damaged"},
		"text":              {[]byte(strings.Repeat("a shopping list\n", 999)), "not a Hanoi database"},
		"another program's": {edited(t, nil, func(t *txn) error { return t.Set(table.Meta, []byte("format"), []byte("1")) }), "not a Hanoi database"},
		"newer":             {edited(t, good, func(t *txn) error { return t.SetVersion(format + 1) }), "newer"},
	} {
		path := saved(t, c.content)
		if _, err := Open(
			path,
			slog.New(slog.DiscardHandler),
		); err == nil || !strings.Contains(err.Error(), c.want) ||
			!strings.Contains(err.Error(), path) {
			t.Errorf("%s: %v", name, err)
		}
		if !bytes.Equal(must(os.ReadFile(path)), c.content) {
			t.Errorf("%s: the file was changed", name)
		}
	}
}

func TestAnyZeroedPageIsNoticedOrHarmless(t *testing.T) {
	s := fresh(t)
	for user := range uint64(12) {
		populate(s, user+1)
	}
	var good bytes.Buffer
	must(s.WriteTo(&good))
	for at := 0; at < good.Len(); at += 4096 {
		content := bytes.Clone(good.Bytes())
		clear(content[at : at+4096])
		path := saved(t, content)
		if err := Verify(path); err != nil {
			if !strings.Contains(err.Error(), "is damaged") {
				t.Errorf("page at %d: %v", at, err)
			}
			continue
		}
		reopened := open(t, path)
		for user := range uint64(12) {
			if !bytes.Equal(must(reopened.Export(user+1)), must(s.Export(user+1))) {
				t.Errorf("page at %d: data was lost unnoticed", at)
			}
		}
	}
}

func TestABrokenCopyNeverReplacesAGoodOne(t *testing.T) {
	path := saved(t, fixture())
	err := SaveCopy(path, func(w io.Writer) error {
		_, err := w.Write(fixture()[:9000])
		return err
	})
	if err == nil || !bytes.Equal(must(os.ReadFile(path)), fixture()) || len(must(os.ReadDir(filepath.Dir(path)))) != 1 {
		t.Errorf("error %v", err)
	}
}

func TestOfTwoStartsAtOnceOneRuns(t *testing.T) {
	for try := range 4 {
		path := filepath.Join(t.TempDir(), "hanoi.db")
		// A start after a deletion writes to the file, as a first start does.
		if try > 0 {
			s := open(t, path)
			populate(s, 1)
			must(s.Forget(1))
			check(s.Close())
		}
		opened := make(chan *Store)
		for range 2 {
			go func() {
				s, _ := Open(path, slog.New(slog.DiscardHandler))
				opened <- s
			}()
		}
		running := slices.DeleteFunc([]*Store{<-opened, <-opened}, func(s *Store) bool { return s == nil })
		for _, s := range running {
			check(s.Close())
		}
		if len(running) != 1 {
			t.Fatalf("%d are running", len(running))
		}
	}
}

func TestABackupHasNoDeletedBytes(t *testing.T) {
	s, path := fresh(t), filepath.Join(t.TempDir(), "copy.db")
	for user := range uint64(9) {
		populate(s, user+1)
	}
	must(s.Forget(7))
	check(SaveCopy(path, func(w io.Writer) error {
		_, err := s.WriteTo(w)
		return err
	}))
	if copied := must(os.ReadFile(path)); bytes.Contains(copied, []byte("player-7")) || !bytes.Contains(copied, []byte("player-8")) {
		t.Error("the copy has the deleted player, or lacks another")
	}
}
