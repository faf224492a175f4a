package store

import (
	"testing"
	"time"

	"hanoi/game"
)

func solveDay(s *Store, user uint64, days int) {
	v := visit(user, time.Duration(days)*day)
	win(s, v, must(s.EnterPuzzleOf(v, v.Today(), uint64(days+1), 25)))
}

func wantRecap(t *testing.T, s *Store, days, played, run, solvers int) {
	t.Helper()
	got := must(s.Recap(7, game.DayOf(monday)+game.Day(days)))
	if got.Played != played || got.Run != run || len(got.Podium) != solvers {
		t.Errorf("got %+v, want %d played, a run of %d and %d solvers", got, played, run, solvers)
	}
}

func TestBarringTheOnlySolverEndsTheServersRun(t *testing.T) {
	s := fresh(t)
	solveDay(s, 2, 0)
	solveDay(s, 1, 1)
	must(s.EnterPuzzleOf(visit(2, day), visit(2, day).Today(), 2, 25))
	wantRecap(t, s, 2, 2, 2, 1)
	must(s.Remove(7, 1, true))
	wantRecap(t, s, 2, 1, 0, 0)
	if board := must(s.Leaderboard(visit(2, day), Table{Of: PuzzleTable, Day: visit(2, day).Today()})); board.Players != 0 {
		t.Errorf("taking part is ranked: %+v", board)
	}
}

func TestAWinAfterAResetOrAnUnbarIsRecapped(t *testing.T) {
	for name, meanwhile := range map[string]func(*Store){
		"reset":  func(s *Store) { check(s.ResetRankings(7)) },
		"remove": func(s *Store) { must(s.Remove(7, 1, false)) },
		"unbar": func(s *Store) {
			must(s.Remove(7, 1, true))
			must(s.Unbar(7, 1))
		},
	} {
		t.Run(name, func(t *testing.T) {
			s, v := fresh(t), visit(1, 0)
			check(s.AddRace(Race{ID: 99, Guild: 7, Opened: monday, Game: tower(0, 3).Game}))
			daily, raced := must(s.EnterPuzzleOf(v, v.Today(), 1, 25)), must(s.EnterRace(v, 2, 99))
			meanwhile(s)
			win(s, v, daily)
			wantRecap(t, s, 1, 1, 1, 1)
			must(s.Remove(7, 1, false))
			win(s, v, raced)
			if standings := must(s.RaceTable(99, 1, 5)); standings.Own.Rank != 1 || standings.Own.Name != v.Name {
				t.Errorf("%+v", standings)
			}
		})
	}
}

func TestABarredRacerIsCountedButNotListed(t *testing.T) {
	s, v := fresh(t), visit(1, 0)
	check(s.AddRace(Race{ID: 99, Guild: 7, Opened: monday, Game: tower(0, 3).Game}))
	raced := must(s.EnterRace(v, 2, 99))
	must(s.Remove(7, 1, true))
	win(s, v, raced)
	if standings := must(s.RaceTable(99, 1, 5)); standings.Racers != 0 || standings.Unlisted != 1 || standings.Joined {
		t.Errorf("%+v", standings)
	}
}

func TestAServersRunOutlivesItsTablesButNotAReset(t *testing.T) {
	s := fresh(t)
	for days := range 4 {
		solveDay(s, uint64(1+days%2), days)
	}
	must(s.Sweep(t.Context(), monday.Add(92*day)))
	wantRecap(t, s, 3, 0, 3, 0)
	wantRecap(t, s, 4, 1, 4, 1)
	check(s.ResetRankings(7))
	wantRecap(t, s, 3, 0, 0, 0)
}

func TestAVisitThatBeganBeforeADeletionStoresNothing(t *testing.T) {
	s := fresh(t)
	locate := func(user uint64) Visit {
		v, _, err := s.Locate(visit(user, 0))
		check(err)
		return v
	}
	early, bystander := locate(1), locate(2)
	must(s.Forget(1))
	if _, err := s.AddBoard(early, tower(1, 3)); err == nil || len(records(s)) != 0 {
		t.Error(err, records(s))
	}
	must(s.AddBoard(bystander, tower(1, 3)))
	must(s.AddBoard(locate(1), tower(1, 3)))
}
