package game

import (
	"maps"

	"hanoi/game/puzzle"
)

// Every peg of these is too short for all the discs. No dealt puzzle is like that, so fair play never takes one for a ranked position.
var trickLessons = map[puzzle.Trick]string{
	puzzle.StepAside:  "BDCC-to-BACD-room3333-viaABACBCCD",
	puzzle.LongWay:    "AAB-to-BBA-room222",
	puzzle.SmallFirst: "ADC-to-BBA-room2222",
	puzzle.ClearPeg:   "CAAC-to-BBBA-room3321",
	puzzle.Park:       "BADB-to-DDAA-room2222",
	puzzle.MoveEarly:  "BAAC-to-DCBA-room2222",
}

// TrickLesson is a tiny puzzle that needs one of puzzle.Tricks.
func TrickLesson(trick puzzle.Trick) puzzle.Task {
	task, _ := puzzle.ParseCode(trickLessons[trick], nil) // a test reads every code
	return task
}

// NameTrick sets a puzzle's Trick. It searches, so it is called at the deal and before any write begins.
func (g *Game) NameTrick() {
	if g.Trick != puzzle.NoTrick {
		return
	}
	if g.IsPuzzle() {
		trap, _ := g.Task().Trap(g.Start)
		g.Trick = trap.Trick
	}
}

// TrickCount is how often a player has Met a trick, and how often they Found it: won unaided in the fewest possible moves.
type TrickCount struct{ Met, Found int }

// AfterTrick is the progress with the trick of a result that counts. A loss has met it too.
func (p Progress) AfterTrick(trick puzzle.Trick, r Result) Progress {
	if trick == puzzle.NoTrick {
		return p
	}
	count := p.Tricks[trick]
	if count.Met++; r.Unaided() && r.Extra == 0 {
		count.Found++
	}
	tricks := map[puzzle.Trick]TrickCount{}
	maps.Copy(tricks, p.Tricks)
	tricks[trick], p.Tricks = count, tricks
	return p
}
