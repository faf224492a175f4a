package game

import (
	"math/rand/v2"
	"slices"
	"testing"

	"hanoi/game/puzzle"
)

func TestWhatEachModeAddsToProgress(t *testing.T) {
	racedPuzzle := dealt(Practice).DealtAs(Race, noon)
	for name, c := range map[string]struct {
		game           *Game
		counts         bool
		solved, played int
	}{
		"a tower":          {solved(dealt(Tower)), false, 0, 0},
		"a daily tower":    {solved(dealt(Daily)), false, 0, 0},
		"practice":         {solved(dealt(Practice)), false, 0, 0},
		"the day's puzzle": {solved(dealt(DailyPuzzle)), true, 1, 0},
		"a raced puzzle":   {solved(&racedPuzzle), true, 1, 0},
		"a rated win":      {solved(dealt(Rated)), true, 1, 1},
		"a rated loss":     {spent(dealt(Rated)), true, 0, 1},
	} {
		p, counts := Progress{Rating: NewRating()}.After(c.game.Result(Contest{}), 800)
		if counts != c.counts || p.Solved != [4]int{puzzle.ThreePegs: c.solved} || p.Played != c.played ||
			(p.Rating == NewRating()) != (c.played == 0) || p.IsNew(dealt(Rated)) != (c.solved == 0) || p.IsNew(dealt(Tower)) {
			t.Errorf("%s: %+v, counts: %v", name, p, counts)
		}
	}
}

func TestTheHistoryAndThePeakFollowTheRating(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	results := []Result{spent(dealt(Rated)).Result(Contest{}), solved(dealt(Rated)).Result(Contest{})}
	p, ratings := Progress{Rating: NewRating()}, []int{firstRating}
	for played := range 150 {
		// The first is lost, so that the peak is the rating that the player began with.
		p, _ = p.After(results[min(played, random.IntN(2))], 650+random.IntN(800))
		ratings = append(ratings, p.Rating.Points())
		if p.Played != played+1 || p.Peak != slices.Max(ratings) || !slices.Equal(p.History, ratings[max(0, len(ratings)-101):]) {
			t.Fatalf("after ratings %v: %+v", ratings, p)
		}
	}
}

func TestTheLast500PuzzlesDealtAreRemembered(t *testing.T) {
	first, other := dealt(Rated).Task(), dealt(Tower).Task()
	p := Progress{}.AfterDeal(first)
	if p.Had(other) {
		t.Error("it had a puzzle that was never dealt")
	}
	for range 499 {
		p = p.AfterDeal(other)
	}
	if !p.Had(first) || p.AfterDeal(other).Had(first) {
		t.Error("a puzzle must be remembered for 500 deals, and no longer")
	}
}
