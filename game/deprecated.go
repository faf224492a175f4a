package game

import "hanoi/game/puzzle"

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
