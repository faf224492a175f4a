package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store/internal/table"
)

const day = 24 * time.Hour

var monday = time.Date(2026, 1, 5, 12, 0, 0, 0, time.UTC)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func open(t testing.TB, path string) *Store {
	s := must(Open(path, slog.New(slog.DiscardHandler)))
	t.Cleanup(func() {
		check(s.Close())
		if err := Verify(path); err != nil {
			t.Error(err)
		}
	})
	return s
}

func fresh(t testing.TB) *Store { return open(t, filepath.Join(t.TempDir(), "hanoi.db")) }

func visit(user uint64, after time.Duration) Visit {
	return Visit{User: user, Guild: 7, Channel: 8, Name: fmt.Sprint("player-", user), At: monday.Add(after)}
}

func tower(id uint64, discs int) Board {
	return Board{ID: id, Game: game.New(puzzle.Classic(), puzzle.Tower(discs, 0), game.FromTower, 25)}
}

// advance makes up to limit best moves, a pace apart.
func advance(s *Store, v Visit, b Board, limit int, pace time.Duration) Board {
	for ; limit > 0 && !b.Game.Over(); limit-- {
		var err error
		b, _, err = s.Play(v, b.ID, func(b *Board) (game.Event, error) {
			return b.Game.Move(b.Game.Task().BestMoves(b.Game.Position())[0], v.At), nil
		})
		check(err)
		v.At = v.At.Add(pace)
	}
	return b
}

func win(s *Store, v Visit, b Board) Board { return advance(s, v, b, 999, time.Second) }

// populate writes one of every kind of record for a user.
func populate(s *Store, user uint64) {
	v := visit(user, 0)
	check(s.ChangeSettings(user, Settings{Board: "text", Controls: "one-tap"}))
	win(s, v, must(s.AddBoard(v, tower(1, 3))))
	win(s, v, must(s.EnterDaily(v, 2, 25)))
	check(
		s.AddRace(
			Race{
				ID:     99,
				Guild:  v.Guild,
				Opened: monday,
				Game:   game.New(puzzle.Classic(), puzzle.Classic().Scramble(3, 1), game.FromScramble, 25),
			},
		),
	)
	win(s, v, must(s.EnterRace(v, 3, 99)))
	advance(s, v, must(s.AddBoard(v, tower(4, 5))), 3, time.Second)
	_, _, err := s.Play(v, 4, func(b *Board) (game.Event, error) {
		b.Game.Press(0, v.At.Add(time.Minute))
		return b.Game.Restart(tower(0, 4).Game), nil
	})
	check(err)
	win(s, v, must(s.EnterPuzzleOf(v, v.Today(), 5, 25)))
	win(s, v, must(s.AddRatedPuzzle(v, ratedPuzzle(6))))
	check(s.NoteGlimpse(v, must(puzzle.ParseCode("ABC-to-BCD-room1233", nil))))
	passRelay(s, v, addRelay(s, v, 98).ID)
	// Only the duel's tally stays, so that deleting this player changes no count of another's.
	winDuel(s, v, 97)
	check(s.DropShared(97))
}

func ratedPuzzle(id uint64) Board {
	task := must(puzzle.ParseCode("ABCD-to-BCDA-room2222-viaABBCCD", nil))
	return Board{ID: id, Difficulty: 900, Game: game.NewPuzzle(task, 25).DealtAs(game.Rated, monday)}
}

func records(s *Store) map[table.Name]int {
	counts := map[table.Name]int{}
	check(s.db.Bolt.View(func(tx *bolt.Tx) error {
		return tx.ForEach(func(name []byte, b *bolt.Bucket) error {
			if n := b.Stats().KeyN; n > 0 && table.Name(name) != table.Meta {
				counts[table.Name(name)] = n
			}
			return nil
		})
	}))
	return counts
}

func TestOnlyABetterGameIsANewBest(t *testing.T) {
	s, v := fresh(t), visit(1, 0)
	for i, c := range []struct {
		pace         time.Duration
		helped, best bool
	}{{time.Second, true, true}, {3 * time.Second, false, true}, {4 * time.Second, false, false}, {time.Second, true, false}, {2 * time.Second, false, true}} {
		b := tower(uint64(i), 3)
		b.Game.Helped = c.helped
		if got := advance(s, v, must(s.AddBoard(v, b)), 7, c.pace); got.NewBest != c.best {
			t.Errorf("game %d: new best %t", i, got.NewBest)
		}
	}
	want := game.Score{Moves: 7, Time: 12 * time.Second}
	if stats := must(s.Stats(1, 0)); stats.Played != 5 || stats.Won != 5 || len(stats.Bests) != 1 || stats.Bests[0].Score != want {
		t.Errorf("%+v", stats)
	}
	if board := must(s.Leaderboard(v, Table{Variant: puzzle.Classic(), Discs: 3})); board.Players != 1 || board.Own.Score != want {
		t.Errorf("%+v", board)
	}
}

func TestAFailedRequestSparesItsNeighbours(t *testing.T) {
	s := fresh(t)
	var group sync.WaitGroup
	for user := range uint64(90) {
		group.Go(func() {
			err := s.db.Write(func(t *txn) error {
				check(settingsBucket.Put(t, key(user), settingsRecord{Board: "text"}))
				if user%3 == 1 {
					panic("a bug")
				}
				return []error{nil, nil, errors.New("refused")}[user%3]
			})
			if saved := must(s.Settings(user)).Board == "text"; saved != (user%3 == 0) || saved != (err == nil) {
				t.Errorf("user %d: saved %t, error %v", user, saved, err)
			}
		})
	}
	group.Wait()
}

func TestTheLongestIdleBoardMakesRoom(t *testing.T) {
	s := fresh(t)
	for id := range uint64(maxBoards) {
		must(s.AddBoard(visit(1, time.Duration(id)*time.Minute), tower(id, 3)))
	}
	advance(s, visit(1, day), tower(0, 3), 1, 0)
	must(s.AddBoard(visit(1, 2*day), tower(100, 3)))
	boards := must(s.Unfinished(visit(1, 2*day)))
	if len(boards) != maxBoards || boards[0].ID != 100 || boards[1].ID != 0 || boards[maxBoards-1].ID != 2 {
		t.Errorf("%d boards, from %d to %d", len(boards), boards[0].ID, boards[len(boards)-1].ID)
	}
}

func TestADroppedBoardGivesNoSecondAttempt(t *testing.T) {
	s := fresh(t)
	win(s, visit(1, 0), must(s.EnterDaily(visit(1, 0), 1, 25)))
	for id := range uint64(maxBoards) {
		must(s.AddBoard(visit(1, time.Minute), tower(id+2, 3)))
	}
	if _, err := s.EnterDaily(visit(1, time.Hour), 100, 25); !errors.Is(err, ErrAttemptUsed) {
		t.Error(err)
	}
}

func TestNoNumberOfOtherBoardsDropsAnOpenDaily(t *testing.T) {
	s, later := fresh(t), visit(1, time.Minute)
	must(s.EnterDaily(visit(1, 0), 1, 25))
	for id := range uint64(maxBoards + 5) {
		must(s.AddBoard(later, tower(id+100, 3)))
		check(s.AddRace(Race{ID: id + 200, Opened: monday, Game: tower(0, 3).Game}))
		must(s.EnterRace(later, id+300, id+200))
	}
	if b := must(s.EnterDaily(visit(1, time.Hour), 2, 25)); b.ID != 1 || records(s)[boardsBucket.Name] != 2*maxBoards+1 {
		t.Errorf("board %d, of %d", b.ID, records(s)[boardsBucket.Name])
	}
}

func TestStreakJoinsDaysFinishedOutOfOrder(t *testing.T) {
	s, today := fresh(t), game.DayOf(monday)
	win(s, visit(1, 0), must(s.EnterDaily(visit(1, 0), 1, 25)))
	tuesday := must(s.EnterDaily(visit(1, day), 2, 25))
	win(s, visit(1, 2*day), must(s.EnterDaily(visit(1, 2*day), 3, 25)))
	if got := must(s.Stats(1, today+2)).Streak; got != 1 {
		t.Errorf("with Tuesday open: %d", got)
	}
	win(s, visit(1, 2*day), tuesday)
	for after, want := range []int{1, 2, 3, 3, 0} {
		if got := must(s.Stats(1, today+game.Day(after))).Streak; got != want {
			t.Errorf("day %d: streak %d", after, got)
		}
	}
}

func TestSweepKeepsOnlyBestsAndWhatIsRecent(t *testing.T) {
	s := fresh(t)
	populate(s, 1)
	check(s.db.Write(func(t *txn) error {
		for user := range uint64(3 * table.Chunk) {
			must(addBoard(t, visit(user+10, 0), tower(1, 3)))
		}
		return nil
	}))
	must(s.EnterRace(visit(2, 0), 1, 99))
	must(s.AddBoard(visit(2, 30*day), tower(2, 3)))
	// Only the glimpse goes early, once it has outlasted the longest race.
	for _, c := range []struct{ days, dropped int }{{7, 0}, {9, 1}, {89, 0}} {
		if dropped := must(s.Sweep(t.Context(), monday.Add(time.Duration(c.days)*day))); dropped != c.dropped {
			t.Errorf("dropped %d after %d days", dropped, c.days)
		}
	}
	must(s.Sweep(t.Context(), monday.Add(91*day)))
	if got := fmt.Sprint(
		records(s),
	); got != "map[boards:1 chains:1 names:1 placings:2 puzzles:1 ranks:2 runs:1 settings:1 stats:1 together:1]" {
		t.Error(got)
	}
}

func TestForgetLeavesNoBytes(t *testing.T) {
	const leaver = 0x1122334455667788
	path := filepath.Join(t.TempDir(), "hanoi.db")
	s := open(t, path)
	populate(s, 1)
	before, kept := fmt.Sprint(records(s)), must(s.Export(1))
	populate(s, leaver)
	if races := must(s.Forget(leaver)); fmt.Sprint(races) != "[99]" || fmt.Sprint(records(s)) != before {
		t.Errorf("races %v, records %v, want %s", races, records(s), before)
	}
	check(s.Close())
	if !bytes.Contains(must(os.ReadFile(path)), key(leaver)) {
		t.Fatal("the test proves nothing unless free pages hold the data")
	}
	s = open(t, path)
	if file := must(os.ReadFile(path)); bytes.Contains(file, key(leaver)) || bytes.Contains(file, []byte(visit(leaver, 0).Name)) {
		t.Error("the file still holds the player")
	}
	if !bytes.Equal(must(s.Export(1)), kept) {
		t.Error("another player's data changed")
	}
}

func TestLeaderboardIsPerServer(t *testing.T) {
	s, table := fresh(t), Table{Variant: puzzle.Classic(), Discs: 3}
	for user := range uint64(13) {
		v := visit(user+1, 0)
		if user == 12 {
			v.Guild++
		}
		advance(s, v, must(s.AddBoard(v, tower(1, 3))), 7, time.Duration(20-user)*time.Second)
	}
	renamed := visit(12, 0)
	renamed.Name = "renamed"
	check(s.RefreshName(renamed))
	board := must(s.Leaderboard(visit(1, 0), table))
	if board.Players != 12 || len(board.Top) != 10 || board.Top[0].Name != "renamed" || board.Own.Rank != 12 {
		t.Errorf("%+v", board)
	}
	check(s.RefreshName(visit(50, 0)))
	if strings.Contains(string(must(s.Export(50))), "player-50") {
		t.Error("a name was stored that nothing shows")
	}
}

func TestEveryBucketIsDeclaredAndEveryPersonalOneExported(t *testing.T) {
	s := fresh(t)
	populate(s, 1)
	// These two outlive a deletion and a sweep, so the other tests do without them.
	must(s.Remove(8, 1, true))
	check(s.ChangeSetup(visit(1, 0), func(setup *Setup) error {
		setup.Channel, setup.Posts = 8, true
		return nil
	}))
	stored := records(s)
	var exported map[string]json.RawMessage
	check(json.Unmarshal(must(s.Export(1)), &exported))
	for _, d := range catalog.Declared {
		if stored[d.Name] == 0 && d.Owner != table.Nobody {
			t.Errorf("populate writes nothing to %s, so no test shows that Forget covers it", d.Name)
		}
		if d.Owner != table.Nobody && len(exported[d.ExportAs]) <= len(d.Blank)/2 {
			t.Errorf("%s is not exported", d.Name)
		}
		for _, name := range append(d.Indexes, d.Name) {
			delete(stored, name)
		}
	}
	if len(stored) > 0 {
		t.Errorf("not declared: %v", stored)
	}
}
