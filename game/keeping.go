package game

import "time"

// keptFor is how long a board, a race or a day's results are kept once nobody touches them.
const keptFor = 90 * 24 * time.Hour

// Expired reports whether something that was last touched at a time is too old to keep.
func Expired(touched, now time.Time) bool { return now.Sub(touched) > keptFor }

// MayExpire is false for an open rated puzzle, or waiting would be a way to dodge a loss.
func (g *Game) MayExpire() bool { return !g.Traits().Rates || g.Over() }

// KeptWith names the sort of boards among which this one must find room. Each sort is limited by itself, so that no
// number of other games can cost a player their one attempt, nor a run of puzzles their tower.
func (g *Game) KeptWith() Mode {
	switch {
	case !g.Traits().MayRestart && !g.Over(), g.Mode == Checked:
		return g.Mode
	case g.IsPuzzle():
		return Practice
	}
	return Tower
}
