package store

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"testing"
	"time"

	"hanoi/game"
	"hanoi/game/puzzle"
)

var sharedTask = game.DuelPuzzle(0, true, 1)

func addRelay(s *Store, v Visit, id uint64) SharedGame {
	return must(s.AddShared(v, SharedGame{ID: id, Copy: id, Shared: game.Shared{Relay: game.NewRelay(sharedTask)}}))
}

// passRelay makes a relay's next best move.
func passRelay(s *Store, v Visit, id uint64) game.Verdict {
	return must(s.PlayShared(v, id, func(g *SharedGame, here game.Venue) game.Verdict {
		board := &g.Relay.Board
		verdict, _ := g.Relay.Press(v.User, here, g.Relay.Turn, board.Task().BestMoves(board.Position())[0], v.At, sharedTask)
		return verdict
	}))
}

// addDuel starts one against the bot.
func addDuel(s *Store, v Visit, id uint64) {
	d := game.NewDuel(v.User, 0)
	d.Accept(v.User, true, sharedTask, v.At)
	must(s.AddShared(v, SharedGame{ID: id, Copy: id, Shared: game.Shared{Duel: d}}))
}

func winDuel(s *Store, v Visit, id uint64) {
	addDuel(s, v, id)
	must(s.PlayShared(v, id, func(g *SharedGame, _ game.Venue) game.Verdict {
		d, way := g.Duel, sharedTask.Way(sharedTask.Start)
		for range game.PointsToWin {
			d.Bid(v.User, d.Turn(), len(way), v.At)
			for _, step := range way {
				d.Move(v.User, d.Turn(), step.Move, v.At)
			}
			d.Next(v.User, d.Turn(), sharedTask, v.At)
		}
		return game.Counted
	}))
}

func TestASweptRelayLeavesOnlyItsChain(t *testing.T) {
	s := fresh(t)
	addRelay(s, visit(1, 0), 1)
	for i := range uint64(5) {
		passRelay(s, visit(1+i%2, 0), 1)
	}
	winDuel(s, visit(1, 0), 2)
	want := []game.Together{{DuelsPlayed: 1, DuelsWon: 1, LongestChain: 5}, {LongestChain: 5}, {}}
	for _, c := range []struct {
		days int
		left string
	}{
		{89, "map[chains:1 members:3 movers:3 relays:1 shared:2 shared-aims:1 shared-due:1 together:1]"},
		{91, "map[chains:1 together:2]"},
	} {
		must(s.Sweep(t.Context(), monday.Add(time.Duration(c.days)*day)))
		if got := fmt.Sprint(records(s)); got != c.left {
			t.Errorf("after %d days: %s", c.days, got)
		}
		for i, want := range want {
			if got := must(s.Together(uint64(i + 1))); got != want {
				t.Errorf("after %d days player %d has %+v", c.days, i+1, got)
			}
		}
	}
}

func TestAChannelHasOneRunWhichAskingForKeeps(t *testing.T) {
	s := fresh(t)
	passRelay(s, visit(1, 0), addRelay(s, visit(1, 0), 1).ID)
	for _, days := range []time.Duration{60, 120} {
		if g := addRelay(s, visit(2, days*day), 2); g.ID != 1 {
			t.Fatalf("a new run after %d days", days)
		}
	}
	if g := addRelay(s, visit(2, 220*day), 3); g.ID != 3 || records(s)[runningRelays] != 1 || must(s.Together(1)).LongestChain != 1 {
		t.Errorf("run %d, among %v", g.ID, records(s))
	}
}

func TestAResetClearsTheRecordOfOneServerAndNobodysStats(t *testing.T) {
	s, here, there := fresh(t), visit(1, 0), visit(1, 0)
	there.Guild, there.Channel = 70, 80
	passRelay(s, here, addRelay(s, here, 1).ID)
	passRelay(s, there, addRelay(s, there, 2).ID)
	check(s.ResetRankings(here.Guild))
	if a, b := must(s.SharedView(1)), must(s.SharedView(2)); a.Record != 0 || b.Record != 1 || must(s.Together(1)).LongestChain != 1 {
		t.Errorf("records %d and %d", a.Record, b.Record)
	}
}

func TestADamagedSharedGameIsNamedAndBlocksNothing(t *testing.T) {
	s := fresh(t)
	passRelay(s, visit(1, 0), addRelay(s, visit(1, 0), 1).ID)
	addDuel(s, visit(1, 0), 2)
	path := s.db.Bolt.Path()
	check(s.Close())
	good := must(os.ReadFile(path))
	for _, c := range []struct {
		id       uint64
		from, to string
	}{
		{1, `"relay":`, `"other":`}, {1, `"id":"1"`, `"id":"3"`}, {1, `"moves":"`, `"moves":"ZZ`}, {1, `"lives":3`, `"lives":4`},
		{2, `"bidding"`, `"dancing"`}, {2, `"round":1`, `"round":0`}, {2, `"round":1`, `"round":1,"lowest":2`},
		{2, `"deadline":`, `"other":`},
	} {
		t.Run(c.to, func(t *testing.T) {
			path := saved(t, edited(t, good, func(tx *txn) error {
				record := string(sharedBucket.Raw(tx, key(c.id)))
				return tx.Set(sharedBucket.Name, key(c.id), []byte(strings.Replace(record, c.from, c.to, 1)))
			}))
			if err := Verify(path); !errors.Is(err, ErrUnreadableRecords) {
				t.Fatal(err)
			}
			s := must(Open(path, slog.New(slog.DiscardHandler)))
			defer s.Close()
			if _, err := s.SharedView(c.id); !errors.Is(err, ErrNotFound) {
				t.Error(err)
			}
			check(s.ResumeShared(monday))
			if due := must(s.Due(monday.Add(day), 10)).Shared; len(due) != 1 || due[0] == c.id {
				t.Errorf("due: %v", due)
			}
			if g := addRelay(s, visit(2, 0), 5); (g.ID == 5) != (c.id == 1) {
				t.Errorf("the channel's run is %d", g.ID)
			}
			must(s.Together(1))
			must(s.LiveInShared(visit(1, 0), sharedTask))
			must(s.Remove(7, 1, false))
			must(s.Forget(1))
			must(s.Sweep(t.Context(), monday.Add(91*day)))
		})
	}
}

func TestAnIdleRunHoldsItsPuzzleOnlyAgainstItsServerAndItsPlayers(t *testing.T) {
	s := fresh(t)
	passRelay(s, visit(1, 0), addRelay(s, visit(1, 0), 1).ID)
	way := sharedTask.Way(sharedTask.Start)
	last, short := way[len(way)-1], sharedTask
	short.Goal = short.Goal.After(puzzle.Move{From: last.To, To: last.From})
	for _, c := range []struct {
		user, guild uint64
		after       time.Duration
		live        bool
	}{{2, 0, time.Hour, true}, {2, 0, 2 * day, false}, {2, 70, 2 * day, false}, {2, 7, 2 * day, true}, {1, 0, 2 * day, true}} {
		v := visit(c.user, c.after)
		v.Guild = c.guild
		for _, task := range []puzzle.Task{sharedTask, short} {
			if must(s.LiveInShared(v, task)) != c.live {
				t.Errorf("%+v: %s", c, task.Code())
			}
		}
	}
}
