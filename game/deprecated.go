package game

import (
	"time"

	"hanoi/game/puzzle"
)

// Puzzle is the day's tower.
//
// Deprecated: Use Tower. The day's puzzle is PuzzleOfTheDay.
func (d Day) Puzzle() puzzle.Position { return d.Tower() }

// After is the rating once a puzzle is finished.
//
// Deprecated: Use Progress.After, which also keeps the peak and the history.
func (r Rating) After(difficulty int, g *Game) Rating {
	return r.after(difficulty, g.Result(Contest{}))
}

// NewChecked is a written solution's legal moves from the tower, as a game that is over. It ends where it first reaches its goal.
//
// Deprecated: Use NewFromReport, which keeps the moves after that, and so agrees with the verdict.
func NewChecked(v *puzzle.Variant, discs int, goal puzzle.Peg, moves []puzzle.Move, at time.Time) Game {
	for made, p := 0, puzzle.Tower(discs, 0); made < len(moves); made++ {
		if p = p.After(moves[made]); p == puzzle.Tower(discs, goal) {
			moves = moves[:made+1]
		}
	}
	return Game{
		Variant: v, Start: puzzle.Tower(discs, 0), Goal: puzzle.Tower(discs, goal), Origin: FromTower, Mode: Checked,
		Moves: moves, Budget: len(moves), FirstPress: at, LastPress: at,
	}
}
