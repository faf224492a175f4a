package game

import (
	"slices"
	"time"

	"hanoi/game/puzzle"
)

// Glimpse is a task that a player had on a free board from a code, or was helped with.
type Glimpse struct {
	Task puzzle.Task
	At   time.Time
}

// GlimpseLife outlasts the longest race.
const GlimpseLife = 8 * 24 * time.Hour

// Opens is when the day begins in the earliest zone.
func (d Day) Opens() time.Time { return d.Start().Add(-14 * time.Hour) }

// Reached is the task that is left after some moves. On a plain tower's shortest way, which anyone may look up, it is that tower.
func Reached(task puzzle.Task, p puzzle.Position, moves int) puzzle.Task {
	fewest, _ := task.Distance(task.Start)
	if left, searched := task.Distance(p); !Plain(task) || searched && moves+left != fewest {
		task.Start = p
	}
	return task
}

// Asked is the task that help with the game answers: what is left of it, or all of it once it is over.
func (g *Game) Asked() puzzle.Task { return g.AskedFor(g.Task().Goal) }

// AskedFor is Asked, for the way to any goal.
func (g *Game) AskedFor(goal puzzle.Position) puzzle.Task {
	task := g.Task()
	if task.Goal = goal; g.Over() {
		return task
	}
	return Reached(task, g.Position(), len(g.Moves))
}

// Shows gives the task that an event let the player practise or look up, if there is one.
func (g *Game) Shows(event Event) (puzzle.Task, bool) {
	if event.Kind == Hinted || event.Kind == Restarted && g.Mode == Code {
		return g.Asked(), true
	}
	return puzzle.Task{}, false
}

// Notice marks an attempt as helped if a glimpse shows it, and reports whether that changed the game.
func (g *Game) Notice(seen Glimpse) bool {
	stake := Stake{Task: g.Task(), Puzzle: g.IsPuzzle(), Moves: g.Moves}
	if g.Helped || !g.AtStake(seen.At) || !stake.shownBy(seen.Task) {
		return false
	}
	g.Helped, g.Glimpsed = true, true
	return true
}

// Recall is Notice for an attempt that is being dealt, at a contest that opened at some time.
// A tower that was seen before then was met by chance, and does not count.
func (g *Game) Recall(glimpses []Glimpse, opened time.Time) {
	for _, seen := range glimpses {
		if g.IsPuzzle() || !seen.At.Before(opened) {
			g.Notice(seen)
		}
	}
}

// mostLookedUp is enough for a tower of every size and a code.
const mostLookedUp = 8

// AskHelp answers a command that asks for help, and reports false if the player must be warned first.
// It leaves a held disc alone, as a command cannot redraw the board.
func (g *Game) AskHelp(help Help, at time.Time) bool {
	if g.Warns(help, at) {
		return false
	}
	g.Helped = g.Helped || !g.Over()
	if help == SolveHelp && !slices.Contains(g.LookedUp, g.Start) {
		g.LookedUp = append(slices.Clone(g.LookedUp[max(0, len(g.LookedUp)+1-mostLookedUp):]), g.Start)
	}
	return true
}

// Following is the game as it takes another's place. It is helped if its start was solved for the player there.
func (g Game) Following(earlier *Game) Game {
	if g.LookedUp = earlier.LookedUp; !g.Helped && slices.Contains(g.LookedUp, g.Start) {
		g.Helped, g.Glimpsed = true, true
	}
	return g
}

// Again is the game that New game or Try again gives, at a size. It keeps the kind of start: a scramble gives way to
// another, and a puzzle or a position code is played again.
func (g *Game) Again(discs int, seed uint64, stakes Stakes, allowancePercent int) Game {
	switch {
	case g.IsPuzzle():
		return NewPuzzle(g.Task(), allowancePercent)
	case g.Origin == FromCode && discs == g.Start.Discs():
		return New(g.Variant, g.Start, FromCode, allowancePercent)
	case g.Origin == FromScramble:
		return New(g.Variant, stakes.Scramble(g.Variant, discs, seed), FromScramble, allowancePercent)
	}
	return New(g.Variant, puzzle.Tower(discs, 0), FromTower, allowancePercent)
}
