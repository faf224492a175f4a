package game

import (
	"testing"
	"time"
)

func TestAContestsMode(t *testing.T) {
	for contest, want := range map[Contest]Mode{{}: "", {Day: 10}: Daily, {Day: 10, Puzzle: true}: DailyPuzzle, {Race: 1}: Race} {
		if got := contest.Mode(); got != want {
			t.Errorf("%+v: %q, want %q", contest, got, want)
		}
	}
}

func TestABarKeepsOnlyARacerOut(t *testing.T) {
	race, daily, barred := Contest{Race: 7}, Contest{Day: 10}, Venue{Server: 1, Barred: true}
	if a := race.Enter(5, barred, noon); !a.Removed || a.Contest != race || a.Server != 1 || a.Board != 5 || a.Entered != noon || a.Over {
		t.Errorf("a barred racer: %+v", a)
	}
	// A daily may go on to count in another server.
	if race.Enter(5, Venue{Server: 1}, noon).Removed || daily.Enter(5, barred, noon).Removed {
		t.Error("a racer with no bar, or a daily, is removed")
	}
}

func TestAForgoneAttemptIsUsedUp(t *testing.T) {
	if a := (Contest{Day: 10}).Forgo(noon); !a.Over || a.Win != nil || a.Board != 0 || a.Day != 10 {
		t.Errorf("got %+v", a)
	}
}

func TestHowARaceEnds(t *testing.T) {
	entered := Contest{Race: 7}.Enter(5, Venue{Server: 1}, noon)
	if got := entered.Racer(); got != (Racer{State: Racing}) {
		t.Errorf("under way: %+v", got)
	}
	for name, c := range map[string]struct {
		game   *Game
		closes time.Duration
		want   Racer
	}{
		"in time":      {solved(dealt(Race)), time.Hour, Racer{State: Finished, Score: Score{Moves: 7, Time: 7 * time.Second}}},
		"helped":       {solved(hinted(dealt(Race))), time.Hour, Racer{State: Finished, Score: Score{true, 7, 7 * time.Second}}},
		"at the close": {solved(dealt(Race)), 7 * time.Second, Racer{State: Finished, Score: Score{Moves: 7, Time: 7 * time.Second}}},
		"late":         {solved(dealt(Race)), 6 * time.Second, Racer{State: TooLate}},
		"out of moves": {spent(dealt(Race)), time.Hour, Racer{State: OutOfMoves}},
		"lost late":    {spent(dealt(Race)), -time.Second, Racer{State: OutOfMoves}},
	} {
		c.game.Closes = noon.Add(c.closes)
		if a := entered.Finished(c.game); !a.Over || a.Racer() != c.want {
			t.Errorf("%s: %+v, want %+v", name, a.Racer(), c.want)
		}
	}
}

func TestADailyCountsOnceInEachServerWhereItIsShown(t *testing.T) {
	a := Contest{Day: 10}.Enter(5, Venue{Server: 1}, noon)
	show := func(server uint64, want bool) {
		t.Helper()
		var uncounted bool
		if a, uncounted = a.ShownIn(server); uncounted != want {
			t.Errorf("in server %d it is uncounted: %v, with %+v", server, uncounted, a)
		}
	}
	show(1, true)
	show(1, true)
	show(0, false)
	unfinished := a
	a = a.Finished(solved(dealt(Daily)))
	show(1, true)
	show(1, false)
	show(2, true)
	show(2, false)
	if a.Late || len(a.Opened) != 2 || unfinished.Opened[0].Counted {
		t.Errorf("it ends as %+v, and its earlier value as %+v", a, unfinished)
	}
	a = Contest{Race: 7}.Enter(5, Venue{Server: 1}, noon)
	show(1, false)
}

func TestARemovedRacersNewResultCountsUnlessTheyAreBarred(t *testing.T) {
	for _, c := range []struct{ removed, barred, want bool }{{true, false, false}, {true, true, true}, {false, false, false}} {
		if got := (Attempt{Removed: c.removed}).Readmitted(Venue{Server: 1, Barred: c.barred}).Removed; got != c.want {
			t.Errorf("%+v: removed is %v", c, got)
		}
	}
}
