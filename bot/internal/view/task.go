package view

import (
	"hanoi/bot/internal/customid"
	"hanoi/game"
	"hanoi/game/puzzle"
)

// Task is a tower or a puzzle, as screens show it.
type Task struct {
	puzzle.Task
	// Match shows the goal as a position to match. Without it, the goal is a tower and its peg is flagged.
	// The task alone cannot tell: a tower on B is a flagged peg in /solve, and a position to match in a puzzle's code.
	Match bool
}

// TowerTask is the task that a solution solves.
func TowerTask(s puzzle.Solution) Task {
	return Task{Task: puzzle.Task{Rules: s.Variant.Rules(), Start: s.Start, Goal: puzzle.Tower(s.Start.Discs(), s.Goal)}}
}

// GameTask is a game's task, from its start.
func GameTask(g *game.Game) Task { return Task{g.Task(), g.IsPuzzle()} }

// ActionTask is the task that a button names.
func ActionTask(a customid.Action) Task {
	if a.Solution.Variant != nil {
		return TowerTask(a.Solution)
	}
	return Task{a.Task, true}
}

// action names the task in a button. Released ids spell towers and puzzles differently, so each has its own verb.
func (t Task) action(forTower, forPuzzle customid.Verb) customid.Action {
	if t.Match {
		return customid.Action{Verb: forPuzzle, Task: t.Task}
	}
	return customid.Action{Verb: forTower, Solution: t.solution()}
}

// solution is for a task whose goal is a tower. Unlike a search, it can solve more than 8 discs.
func (t Task) solution() puzzle.Solution {
	return puzzle.Solution{Variant: t.Rules.Variant(), Start: t.Start, Goal: t.Goal.PegOf(1)}
}

// Len counts the moves of a shortest way.
func (t Task) Len() uint64 {
	if moves, searched := t.Distance(t.Start); searched {
		return uint64(moves)
	}
	return t.solution().Len()
}

// Watchable reports whether a task can be stepped through and animated.
func (t Task) Watchable() bool {
	return t.Start != t.Goal && (t.Match || t.Start.Discs() <= t.Rules.Variant().Playable().Max)
}
