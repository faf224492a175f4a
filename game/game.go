// Package game has the rules, as functions of values: one attempt with its budget, help and clock, who may act on it,
// what its result does to streaks, ratings and rankings, and fair play. It has no I/O, and is told the time.
package game

import (
	"cmp"
	"time"

	"hanoi/game/puzzle"
)

// Origin is where a game's starting position came from.
type Origin string

// The origins.
const (
	FromTower    Origin = "tower"
	FromScramble Origin = "scrambled"
	FromCode     Origin = "position"
	// FromPuzzle has a goal position of its own.
	FromPuzzle Origin = "puzzle"
)

// Game is a start and the moves made since.
type Game struct {
	Variant *puzzle.Variant
	Start   puzzle.Position
	// Goal is empty for a tower on the last peg.
	Goal   puzzle.Position
	Origin Origin
	Mode   Mode
	Budget int
	Moves  []puzzle.Move

	// Trick is set by NameTrick, for a puzzle that counts.
	Trick puzzle.Trick

	// While Holding, the top disc of HeldFrom is in the air but still counts as on that peg.
	Holding  bool
	HeldFrom puzzle.Peg
	Helped   bool
	GaveUp   bool
	// EndedIllegally says that a checked solution's next move, after Moves, broke a rule.
	EndedIllegally bool
	// Glimpsed says that the help came before this game or beside it: its position was practised or looked up.
	Glimpsed bool
	// LookedUp has the starts that were solved for the player on this board.
	LookedUp []puzzle.Position
	// Begun is set by the first move and survives Undo, so that a game counts as played once.
	Begun bool

	// FirstPress is when the clock started, which in some modes is at the deal.
	FirstPress, LastPress time.Time
	// Closes is when a race stops taking results.
	Closes time.Time

	// Warned is the help whose cost the player was told at WarnedAt, if they have not played since.
	Warned   Help
	WarnedAt time.Time
	// JustRestored is set from the Undo that brings a game back until the next press of a peg.
	JustRestored bool

	// Replaced is the game that Undo brings back until the first move of this one.
	Replaced *Game
}

// New starts a game whose budget exceeds the fewest moves by a percentage, and by three at least.
func New(v *puzzle.Variant, start puzzle.Position, origin Origin, allowancePercent int) Game {
	return Game{Variant: v, Start: start, Origin: origin, Mode: Mode(origin)}.budgeted(allowancePercent)
}

// NewPuzzle is New for any rules, start and goal that can be solved.
func NewPuzzle(task puzzle.Task, allowancePercent int) Game {
	g := Game{Variant: task.Rules.Variant(), Start: task.Start, Goal: task.Goal, Origin: FromPuzzle, Mode: Practice}
	return g.budgeted(allowancePercent)
}

// NewFromReport is every legal move of a written solution, even past the goal, as a game that is over.
func NewFromReport(v *puzzle.Variant, report puzzle.Report, at time.Time) Game {
	discs := report.End.Discs()
	return Game{
		Variant: v, Start: puzzle.Tower(discs, 0), Goal: puzzle.Tower(discs, report.Goal()), Origin: FromTower, Mode: Checked,
		Moves: report.Played, Budget: len(report.Played), EndedIllegally: report.Fault != puzzle.Legal, FirstPress: at, LastPress: at,
	}
}

func (g Game) budgeted(allowancePercent int) Game {
	g.Budget = g.Fewest() + max(3, (g.Fewest()*allowancePercent+99)/100)
	return g
}

// IsPuzzle reports whether the goal is a position to match, and not the tower on the last peg.
func (g *Game) IsPuzzle() bool { return g.Origin == FromPuzzle }

// Position is where the discs stand now.
func (g *Game) Position() puzzle.Position { return g.PositionAfter(len(g.Moves)) }

// PositionAfter is where the discs stood once some of the moves were made.
func (g *Game) PositionAfter(moves int) puzzle.Position {
	p := g.Start
	for _, m := range g.Moves[:moves] {
		p = p.After(m)
	}
	return p
}

// Task is the game's rules, start and goal.
func (g *Game) Task() puzzle.Task {
	task := g.Variant.Task(g.Start)
	task.Goal = cmp.Or(g.Goal, task.Goal)
	return task
}

// Solution is a shortest way from where the discs stand now to the goal, if that is a tower.
func (g *Game) Solution() puzzle.Solution {
	return puzzle.Solution{Variant: g.Variant, Start: g.Position(), Goal: g.Task().Goal.PegOf(1)}
}

func (g *Game) distance(p puzzle.Position) int {
	moves, _ := g.Task().Distance(p) // every legal move can be made good, so the goal stays in reach
	return moves
}

// bestStep starts a shortest way from a position that is not the goal.
func (g *Game) bestStep(p puzzle.Position) puzzle.Step {
	m := g.Task().BestMoves(p)[0]
	return puzzle.Step{Move: m, Disc: p.Top(m.From)}
}

// Fewest is the length of a perfect game.
func (g *Game) Fewest() int { return g.distance(g.Start) }

// MovesLeft is what remains of the budget.
func (g *Game) MovesLeft() int { return g.Budget - len(g.Moves) }

// Won reports whether the discs stand as the goal has them.
func (g *Game) Won() bool { return g.Position() == g.Task().Goal }

// Over reports whether the game is won, out of moves or given up.
func (g *Game) Over() bool { return g.GaveUp || g.MovesLeft() <= 0 || g.Won() }

// UnderWay reports whether the game is unfinished and has something to lose.
func (g *Game) UnderWay() bool { return !g.Over() && (g.Begun || g.Holding || g.Replaced != nil) }

// OutOfReach reports whether the shortest way home no longer fits the moves left.
func (g *Game) OutOfReach() bool { return g.distance(g.Position()) > g.MovesLeft() }

// NoneSpare reports whether only a shortest way still fits the moves left.
func (g *Game) NoneSpare() bool { return g.distance(g.Position()) == g.MovesLeft() }

// Score is how well a game went.
type Score struct {
	Helped bool
	Moves  int
	Time   time.Duration
}

// Score is the game's score so far.
func (g *Game) Score() Score {
	return Score{Helped: g.Helped, Moves: len(g.Moves), Time: g.LastPress.Sub(g.FirstPress)}
}

// Compare is negative if s is the better score: unaided before helped, then fewer moves, then less time.
func (s Score) Compare(other Score) int {
	switch {
	case s.Helped == other.Helped:
		return cmp.Or(cmp.Compare(s.Moves, other.Moves), cmp.Compare(s.Time, other.Time))
	case s.Helped:
		return 1
	}
	return -1
}

// PuzzleSizes gives the discs that a puzzle may have.
func PuzzleSizes() puzzle.Sizes { return puzzle.Sizes{Min: puzzle.MinPlayable, Max: 7} }

// AsShown cuts the time to what players see of it, tenths under a minute and then seconds. Scores that look equal share a rank.
func (s Score) AsShown() Score {
	if s.Time = s.Time.Truncate(time.Second / 10); s.Time >= time.Minute {
		s.Time = s.Time.Truncate(time.Second)
	}
	return s
}
