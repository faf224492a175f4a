package game

import (
	"cmp"
	"slices"

	"hanoi/game/puzzle"
)

// Result is all that the records need to know of a game that is over.
type Result struct {
	Traits  Traits
	Contest Contest
	Task    puzzle.Task
	// Puzzle says that the goal was a position to match.
	Puzzle bool
	Won    bool
	Score  Score
	// Extra counts the moves over the fewest possible.
	Extra int
}

// Result is the game's, as an attempt at a contest or at none.
func (g *Game) Result(c Contest) Result {
	return Result{g.Traits(), c, g.Task(), g.IsPuzzle(), g.Won(), g.Score(), len(g.Moves) - g.Fewest()}
}

// Unaided reports whether the game was won without help.
func (r Result) Unaided() bool { return r.Won && !r.Score.Helped }

// Best is a player's best game from the tower at one size.
type Best struct {
	Variant *puzzle.Variant
	Discs   int
	Score   Score
}

// Record is what a player has done on boards of their own.
type Record struct {
	// Played counts games from their first move, and Dailies counts the daily towers and puzzles dealt.
	Played, Won, Dailies int
	// Bests are in the order of the variants' names, then by size.
	Bests         []Best
	DailyWins     Runs
	LongestStreak int
	// DailyServer is where they last played a daily game, or 0.
	DailyServer uint64
}

// AfterDeal is the record once a contest has been dealt.
func (r Record) AfterDeal(c Contest) Record {
	if c.Day != 0 {
		r.Dailies++
	}
	return r
}

// AfterPlayingIn is the record once a contest has been on show in a server, or with 0 in a DM.
func (r Record) AfterPlayingIn(server uint64, c Contest) Record {
	if server != 0 && c.Day != 0 {
		r.DailyServer = server
	}
	return r
}

// After is the record with a result in it, and whether that is a new best. A helped win keeps a streak too.
func (r Record) After(result Result, c Calendar) (_ Record, newBest bool) {
	if !result.Won {
		return r, false
	}
	r.Won++
	if result.Traits.KeepsStreak {
		r.DailyWins = r.DailyWins.With(result.Contest.Day, c)
		r.LongestStreak = max(r.LongestStreak, r.DailyWins.Longest())
	}
	if !result.Traits.SetsBests {
		return r, false
	}
	best := Best{result.Task.Rules.Variant(), result.Task.Start.Discs(), result.Score}
	at, found := slices.BinarySearchFunc(r.Bests, best, func(a, b Best) int {
		return cmp.Or(cmp.Compare(a.Variant.String(), b.Variant.String()), cmp.Compare(a.Discs, b.Discs))
	})
	switch r.Bests = slices.Clone(r.Bests); {
	case !found:
		r.Bests = slices.Insert(r.Bests, at, best)
	case best.Score.Compare(r.Bests[at].Score) < 0:
		r.Bests[at] = best
	default:
		return r, false
	}
	return r, true
}
