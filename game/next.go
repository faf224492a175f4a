package game

import "hanoi/game/puzzle"

// level is a kind of puzzle at a difficulty.
type level struct {
	kind       puzzle.Kind
	difficulty int
}

// lessons are a newcomer's first puzzles, each at its hardest.
var lessons = []level{
	{puzzle.ThreePegs, 650}, {puzzle.ThreePegs, 780}, {puzzle.FourPegs, 780}, {puzzle.ShortPegs, 820}, {puzzle.Links, 840},
}

// rotation has no kind twice running. Three pegs come least often, as they have the fewest traps.
var rotation = []puzzle.Kind{
	puzzle.FourPegs, puzzle.ShortPegs, puzzle.ThreePegs, puzzle.Links, puzzle.ShortPegs, puzzle.FourPegs, puzzle.Links,
	puzzle.FourPegs, puzzle.ThreePegs, puzzle.ShortPegs, puzzle.Links, puzzle.FourPegs, puzzle.Links, puzzle.ShortPegs,
	puzzle.ThreePegs, puzzle.FourPegs, puzzle.ShortPegs, puzzle.Links,
}

// The difficulties between which puzzles are plentiful.
const gentlest, hardest = 650, 1520

// NextPuzzle deals a puzzle near the rating, and not one that had reports, to a player who has finished that many.
func NextPuzzle(r Rating, played int, seed uint64, had func(puzzle.Task) bool) puzzle.Task {
	aim := min(max(r.Points(), gentlest), hardest)
	if played = max(played, 0); played < len(lessons) {
		return puzzle.Deal(lessons[played].kind, min(aim, lessons[played].difficulty), seed, had)
	}
	// From 110 below to 70 above, so that a run of puzzles has breathers and stretches.
	aim = max(aim-110+int(seed%181), gentlest)
	return puzzle.DealDeep(rotation[(played-len(lessons))%len(rotation)], aim, depthAt(aim), seed, had)
}

// depthAt is how many moves the habit must lose, so that length alone cannot make up a high difficulty.
func depthAt(difficulty int) int {
	const firstTraps, step = 1150, 175
	if difficulty < firstTraps {
		return 0
	}
	return 1 + (difficulty-firstTraps)/step
}

// RacePuzzle is one of any kind that most players can finish, and that takes some thought.
func RacePuzzle(seed uint64) puzzle.Task {
	const level = 1100
	return puzzle.Deal(puzzle.Kind(seed>>22%4), level, seed, func(puzzle.Task) bool { return false })
}
