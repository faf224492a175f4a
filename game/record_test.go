package game

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"hanoi/game/puzzle"
)

// dealt is a game in a mode, at noon: a small puzzle if the mode is one of puzzles, and else a tower of three discs.
func dealt(mode Mode) *Game {
	g := classic(3)
	if mode == Practice || mode == Rated || mode == DailyPuzzle {
		task, _ := puzzle.ParseCode("BBB-to-CCA", nil)
		g = NewPuzzle(task, 25)
	}
	return new(g.DealtAs(mode, noon))
}

// solved plays a shortest way home, a move a second.
func solved(g *Game) *Game {
	for _, step := range g.Task().Way(g.Position()) {
		g.Move(step.Move, noon.Add(time.Duration(len(g.Moves)+1)*time.Second))
	}
	return g
}

// wasting moves the smallest disc away and back.
func wasting(g *Game) *Game {
	from := g.Position().PegOf(1)
	g.Move(puzzle.Move{From: from, To: (from + 1) % 3}, noon)
	g.Move(puzzle.Move{From: (from + 1) % 3, To: from}, noon)
	return g
}

func hinted(g *Game) *Game {
	g.Hint()
	return g
}

func spent(g *Game) *Game {
	for !g.Over() {
		wasting(g)
	}
	return g
}

func TestAResultSaysHowTheGameWent(t *testing.T) {
	for name, c := range map[string]struct {
		game         *Game
		won, unaided bool
		extra        int
	}{
		"perfect": {solved(dealt(Tower)), true, true, 0},
		"sloppy":  {solved(wasting(dealt(Tower))), true, true, 2},
		"helped":  {solved(hinted(dealt(Tower))), true, false, 0},
		"lost":    {spent(dealt(Tower)), false, false, 3},
	} {
		if r := c.game.Result(Contest{}); r.Won != c.won || r.Unaided() != c.unaided || r.Extra != c.extra {
			t.Errorf("%s: %+v", name, r)
		}
	}
}

func TestWhatEachModeAddsToARecord(t *testing.T) {
	for name, c := range map[string]struct {
		game               *Game
		won, bests, streak int
	}{
		"a tower":           {solved(dealt(Tower)), 1, 1, 0},
		"a helped tower":    {solved(hinted(dealt(Tower))), 1, 1, 0},
		"a lost tower":      {spent(dealt(Tower)), 0, 0, 0},
		"a scramble":        {solved(dealt(Scramble)), 1, 0, 0},
		"a code":            {solved(dealt(Code)), 1, 0, 0},
		"a race":            {solved(dealt(Race)), 1, 0, 0},
		"a rated puzzle":    {solved(dealt(Rated)), 1, 0, 0},
		"a daily tower":     {solved(dealt(Daily)), 1, 0, 1},
		"a helped daily":    {solved(hinted(dealt(Daily))), 1, 0, 1},
		"a lost daily":      {spent(dealt(Daily)), 0, 0, 0},
		"the day's puzzle":  {solved(dealt(DailyPuzzle)), 1, 0, 1},
		"a practice puzzle": {solved(dealt(Practice)), 1, 0, 0},
	} {
		r, newBest := Record{}.After(c.game.Result(Contest{Day: 10}), Calendar{})
		if r.Won != c.won || len(r.Bests) != c.bests || newBest != (c.bests > 0) || r.LongestStreak != c.streak ||
			r.DailyWins.AsOf(10) != c.streak {
			t.Errorf("%s: %+v, a new best: %v", name, r, newBest)
		}
	}
}

func TestTheLongestStreakOutlivesItsRun(t *testing.T) {
	var r Record
	for _, day := range []Day{10, 11, 12, 200} {
		r, _ = r.After(solved(dealt(Daily)).Result(Contest{Day: day}), Calendar{})
	}
	if r.LongestStreak != 3 || r.DailyWins.Longest() != 1 {
		t.Errorf("got %+v", r)
	}
}

func TestOnlyDailiesAreCountedAtTheDeal(t *testing.T) {
	for contest, want := range map[Contest]int{{}: 0, {Race: 7}: 0, {Day: 10}: 1, {Day: 10, Puzzle: true}: 1} {
		if got := (Record{}).AfterDeal(contest).Dailies; got != want {
			t.Errorf("%+v: %d", contest, got)
		}
	}
}

func TestBestsAreTheBestOfAllWinsInOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	variants, result := puzzle.Variants(), solved(dealt(Tower)).Result(Contest{})
	var record Record
	var want []Best
	for range 1000 {
		v, discs := variants[random.IntN(len(variants))], 3+random.IntN(3)
		result.Task = v.Task(puzzle.Tower(discs, 0))
		result.Score = Score{random.IntN(2) == 0, 31 + random.IntN(3), time.Duration(random.IntN(3)) * time.Second}
		before := slices.Clone(want)
		at := slices.IndexFunc(want, func(b Best) bool { return b.Variant == v && b.Discs == discs })
		if at < 0 {
			want = append(want, Best{v, discs, result.Score})
		} else if result.Score.Compare(want[at].Score) < 0 {
			want[at].Score = result.Score
		}
		slices.SortFunc(want, func(a, b Best) int {
			return cmp.Or(cmp.Compare(a.Variant.String(), b.Variant.String()), a.Discs-b.Discs)
		})
		after, newBest := record.After(result, Calendar{})
		if !slices.Equal(after.Bests, want) || newBest == slices.Equal(before, want) || !slices.Equal(record.Bests, before) {
			t.Fatalf("%v became %v (a new best: %v), want %v", record.Bests, after.Bests, newBest, want)
		}
		record = after
	}
}
