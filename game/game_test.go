package game

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/game/puzzle"
)

var noon = time.Date(2026, 1, 5, 12, 0, 0, 0, time.UTC)

func classic(discs int) Game { return New(puzzle.Classic(), puzzle.Tower(discs, 0), FromTower, 25) }

// press presses pegs a second apart and returns the last event.
func press(g *Game, pegs string) (last Event) {
	for i, peg := range strings.ReplaceAll(pegs, " ", "") {
		last = g.Press(puzzle.Peg(peg-'A'), noon.Add(time.Duration(i)*time.Second))
	}
	return last
}

func TestBudgets(t *testing.T) {
	for i, want := range []int{10, 19, 39, 79, 159, 319} {
		if got := classic(i + 3).Budget; got != want {
			t.Errorf("%d discs: %d", i+3, got)
		}
	}
}

func TestPressesThatCostNothing(t *testing.T) {
	for pegs, want := range map[string]Event{
		"AC B":  {Kind: Refused, Fault: puzzle.EmptyPeg},
		"AC AA": {Kind: PutBack},
		"AC AC": {Kind: Refused, Fault: puzzle.OntoSmaller},
	} {
		g := classic(3)
		if got := press(&g, pegs); got.Kind != want.Kind || got.Fault != want.Fault || len(g.Moves) != 1 || g.Holding {
			t.Errorf("%s: %+v, %+v", pegs, got, g)
		}
	}
}

func TestWinOnTheLastMoveIsFinal(t *testing.T) {
	g := classic(3)
	press(&g, "AB BA AB BC AB CB AC BA BC AC")
	want := Score{Moves: 10, Time: 19 * time.Second}
	if !g.Won() || g.MovesLeft() != 0 || g.Score() != want {
		t.Fatalf("%+v", g)
	}
	if press(&g, "CA") != (Event{}) || g.Undo() != (Event{}) || g.Hint() != (Event{}) || g.Score() != want {
		t.Errorf("a finished game changed: %+v", g)
	}
}

func TestOutOfReachThenUndo(t *testing.T) {
	g := classic(3)
	if press(&g, "AB BA AB"); g.OutOfReach() {
		t.Fatal("seven moves still fit")
	}
	if press(&g, "BA"); !g.OutOfReach() || g.Over() {
		t.Fatal("seven moves do not fit in six")
	}
	if g.Undo(); g.OutOfReach() || g.MovesLeft() != 7 || !g.Helped {
		t.Errorf("%+v", g)
	}
}

func TestUndoBringsBackAReplacedGame(t *testing.T) {
	g := classic(4)
	press(&g, "AB AC")
	g.Restart(classic(5))
	g.Restart(classic(3))
	if g.Undo().Kind != Restored || len(g.Moves) != 2 || g.Start.Discs() != 4 || g.Helped {
		t.Fatalf("%+v", g)
	}
	g.Restart(classic(3))
	press(&g, "AC")
	if g.Undo(); g.Undo().Kind != NothingToUndo {
		t.Error("the old game came back after a move of the new one")
	}
}

func TestScoreOrder(t *testing.T) {
	bestFirst := []Score{{false, 7, 9}, {false, 7, 10}, {false, 8, 1}, {true, 7, 1}}
	for i, a := range bestFirst {
		for j, b := range bestFirst {
			if a.Compare(b) != cmp.Compare(i, j) {
				t.Errorf("%v against %v", a, b)
			}
		}
	}
}

func TestSlipKinds(t *testing.T) {
	for moves, want := range map[string]SlipKind{
		"AB": SmallestWrongWay, "AC CA": StraightBack, "AC CB": SameDiscTwice, "AC AB CA BC": Detour,
		"AC AB CB AC BA BC AB CA": PileTakenApart,
	} {
		g := New(puzzle.Classic(), puzzle.Tower(3, 0), FromTower, 500)
		press(&g, moves)
		slips := g.Review().Slips
		if last := slips[len(slips)-1]; last.Kind != want || last.Number != len(g.Moves) {
			t.Errorf("%s: %+v", moves, last)
		}
	}
}

func TestSlipCostsAddUpToTheExtraMoves(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 400 {
		v := puzzle.Variants()[random.IntN(4)]
		g := New(v, v.Scramble(3+random.IntN(3), random.Uint64()), FromScramble, 1e6)
		for wander := random.IntN(12); !g.Won(); {
			m := g.Solution().Step(1).Move
			if wander > 0 && random.IntN(3) == 0 {
				m, wander = v.Moves()[random.IntN(len(v.Moves()))], wander-1
			}
			g.Move(m, noon)
		}
		cost := 0
		for _, slip := range g.Review().Slips {
			if cost += slip.Cost; slip.Played == slip.Better {
				t.Fatalf("%s %s %v: %+v", v, g.Start, g.Moves, slip)
			}
		}
		if cost != len(g.Moves)-g.Fewest() {
			t.Fatalf("%s %s %v: slips cost %d", v, g.Start, g.Moves, cost)
		}
	}
}

// Players on different hosts and releases compare results, so these must never change.
func TestDailyPuzzlesArePinned(t *testing.T) {
	var week []string
	for day := range Day(7) {
		week = append(week, (DayOf(noon) + day).Tower().String())
	}
	if want := []string{"CBCB", "CCCB", "BBCAB", "ACABB", "AAAAB", "AACBBA", "BBAACA"}; !slices.Equal(week, want) {
		t.Errorf("%#v", week)
	}
	if got := DayOf(time.Date(2026, 1, 5, 23, 30, 0, 0, time.FixedZone("", -3600))).String(); got != "2026-01-06" {
		t.Errorf("the day is not UTC's: %s", got)
	}
}

func TestUndoWithADiscHeldOnlyPutsItBack(t *testing.T) {
	g := classic(3)
	if press(&g, "AC A"); g.Undo().Kind != PutBack || g.Holding || g.Helped || len(g.Moves) != 1 {
		t.Errorf("%+v", g)
	}
}

func TestADoubleTapOnUndoAfterNewGameIsNoHelp(t *testing.T) {
	g := classic(3)
	press(&g, "AC AB")
	g.Restart(classic(3))
	if g.Undo().Kind != Restored || g.Undo().Kind != Warned || g.Helped || len(g.Moves) != 2 {
		t.Fatalf("%+v", g)
	}
	if g.Undo().Kind != Undone || !g.Helped {
		t.Errorf("%+v", g)
	}
}

func TestAWarningHoldsOnlyForTheSameHelpAtOnce(t *testing.T) {
	g := classic(3).DealtAs(Daily, noon)
	warns := func(help Help, after time.Duration, want bool) {
		t.Helper()
		if g.Warns(help, noon.Add(after)) != want {
			t.Errorf("%s after %v: warned is %t", help, after, !want)
		}
	}
	warns(UndoHelp, 0, false)
	warns(HintHelp, 0, true)
	warns(HintHelp, time.Second, false)
	warns(HintHelp, 2*time.Minute, true)
	press(&g, "AC")
	warns(HintHelp, 2*time.Minute, true)
	warns(UndoHelp, 2*time.Minute, true)
	g.Undo()
	warns(SolveHelp, 2*time.Minute, false)
	g = classic(3)
	warns(HintHelp, 0, false)
}

func TestAPairMakesItsOneLegalMove(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 2000 {
		v := puzzle.Variants()[random.IntN(4)]
		g, pairs := New(v, v.Scramble(3, random.Uint64()), FromScramble, 25), v.Rules().Pairs()
		pair := pairs[random.IntN(len(pairs))]
		legal := slices.DeleteFunc(
			[]puzzle.Move{pair, {From: pair.To, To: pair.From}},
			func(m puzzle.Move) bool { return v.Judge(g.Start, m) != puzzle.Legal },
		)
		if event := g.MoveBetween(pair, noon); !slices.Equal(g.Moves, legal) || (event.Kind == NoMove) != (len(legal) == 0) {
			t.Fatalf("%s %s, pair %s: %+v", v, g.Start, pair, event)
		}
	}
}
