package store

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"testing"

	"hanoi/game/puzzle"
	"hanoi/store/internal/table"
)

// twoPlayers is a file with one of every record for users 1 and 2.
func twoPlayers(t *testing.T) []byte {
	s := fresh(t)
	populate(s, 1)
	populate(s, 2)
	path := s.db.Bolt.Path()
	check(s.Close())
	return must(os.ReadFile(path))
}

type spoiling struct {
	in         table.Name
	key, value []byte
}

// spoilings are bad records of user 1's, of each kind and for each bucket.
func spoilings(t *testing.T, good []byte) (all []spoiling) {
	edited(t, good, func(t *txn) error {
		for _, d := range catalog.Declared {
			if d.Owner == table.Nobody || d.OutlivesForget {
				continue
			}
			k := bytes.Clone(d.Keys(t, key(1))[0])
			all = append(all, spoiling{d.Name, k, []byte(`[1]`)}, spoiling{d.Name, k, []byte(`{"cut`)},
				spoiling{d.Name, append(key(1, 0), 9), bytes.Clone(d.Raw(t, k))})
			if d.Owner == table.ManyPerPlayer {
				all = append(all, spoiling{d.Name, k, []byte(`{}`)})
			}
			if len(d.Indexes) > 0 {
				all = append(all, spoiling{d.Name, k, nil})
			}
		}
		return nil
	})
	return append(all,
		spoiling{boardsBucket.Name, key(1, 4), []byte(`{"id":"4","game":{"variant":"classic","start":"AAA","moves":"ZZ"}}`)},
		spoiling{racers, key(99, 1), []byte{}},
		spoiling{ranks, append(tablePrefix(7, "classic/3"), 1), []byte{}})
}

func (bad spoiling) savedIn(t *testing.T, good []byte) string {
	return saved(t, edited(t, good, func(t *txn) error { return t.Set(bad.in, bad.key, bad.value) }))
}

func TestABadRecordIsNamedAndBlocksNothing(t *testing.T) {
	good, onlyTheOther := twoPlayers(t), fresh(t)
	populate(onlyTheOther, 2)
	for _, bad := range spoilings(t, good) {
		t.Run(fmt.Sprintf("%s %x %.9s", bad.in, bad.key, bad.value), func(t *testing.T) {
			path, log := bad.savedIn(t, good), new(strings.Builder)
			err := Verify(path)
			if mentions(t, err, string(bad.in), "key ", "hanoi repair"); !errors.Is(err, ErrUnreadableRecords) {
				t.Error(err)
			}
			s, v := must(Open(path, slog.New(slog.NewTextHandler(log, nil)))), visit(1, 0)
			if !strings.Contains(log.String(), string(bad.in)) || len(s.Unreadable()) != min(1, len(bad.value)) {
				t.Errorf("known: %v, logged: %s", s.Unreadable(), log)
			}
			must(s.Unfinished(v))
			must(s.Stats(1, 0))
			must(s.Settings(1))
			must(s.Export(1))
			must(s.RaceTable(99, 1, 10))
			must(s.Leaderboard(v, Table{Variant: puzzle.Classic(), Discs: 3}))
			must(s.Sweep(t.Context(), monday))
			must(s.Forget(1))
			if got := fmt.Sprint(records(s), s.Unreadable()); got != fmt.Sprint(records(onlyTheOther), []string{}) {
				t.Error("the deletion left", got)
			}
			check(s.Close())
			check(Verify(path))
		})
	}
}

func TestPlayAndTheSweepGoAroundBadRecords(t *testing.T) {
	s := must(Open(saved(t, edited(t, twoPlayers(t), func(t *txn) error {
		check(t.Set(racesBucket.Name, key(99), []byte(`{}`)))
		return t.Set(boardsBucket.Name, key(1, 1), []byte(`{}`))
	})), slog.New(slog.DiscardHandler)))
	defer s.Close()
	if _, err := s.EnterRace(visit(3, 0), 1, 99); !errors.Is(err, ErrNotFound) || len(must(s.Boards(visit(1, 0)))) != 5 {
		t.Error(err)
	}
	must(s.Sweep(t.Context(), monday.Add(91*day)))
	if left := records(s); left[boardsBucket.Name] != 1 || left[entriesBucket.Name] != 0 || len(s.Unreadable()) != 2 {
		t.Error(left, s.Unreadable())
	}
}
