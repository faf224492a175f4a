package game

import (
	"time"

	"hanoi/game/puzzle"
)

// Help is a kind of aid that marks a game.
type Help string

// The kinds of help.
const (
	HintHelp  Help = "hint"
	UndoHelp  Help = "undo"
	SolveHelp Help = "solve"
	// GivingUp is no help, but is warned of in the same way.
	GivingUp Help = "give-up"
)

// warningLife is how soon a player must ask again for that to be their answer to the warning.
const warningLife = time.Minute

// Warns reports whether the player must first be told what some help will cost. Asking again at once goes ahead.
func (g *Game) Warns(help Help, at time.Time) bool {
	free := g.Helped || !g.AtStake(at) || help == UndoHelp && (g.Holding || len(g.Moves) == 0)
	return !free && !g.confirms(help, at)
}

// confirms reports whether the player is repeating what they were just warned of. If not, they now have been.
func (g *Game) confirms(help Help, at time.Time) bool {
	if g.Warned == help && at.Sub(g.WarnedAt) <= warningLife {
		return true
	}
	g.Warned, g.WarnedAt = help, at
	return false
}

// Hint gives the best move and marks the game as helped. A held disc goes back unless it is the one to move.
func (g *Game) Hint() Event {
	if g.Over() {
		return Event{}
	}
	step := g.bestStep(g.Position())
	g.Helped = true
	g.Holding = g.Holding && g.HeldFrom == step.From
	return Event{Kind: Hinted, Step: step}
}

// Undo takes back the last move and marks the game as helped, or brings back a game that was just replaced.
// With a disc held it only puts that back.
func (g *Game) Undo() Event {
	if g.Over() {
		return Event{}
	}
	switch {
	case g.Holding:
		g.Holding = false
		return Event{Kind: PutBack, Step: g.inPlace(g.HeldFrom)}
	case g.Replaced != nil:
		*g = g.Replaced.Following(g)
		g.JustRestored = true
		return Event{Kind: Restored}
	case len(g.Moves) == 0:
		return Event{Kind: NothingToUndo}
	case g.JustRestored && !g.Helped:
		// The second tap of a double one meant no more than the first.
		g.JustRestored, g.Warned = false, UndoHelp
		return Event{Kind: Warned}
	}
	last := g.Moves[len(g.Moves)-1]
	step := puzzle.Step{Move: last, Disc: g.Position().Top(last.To)}
	g.Moves = g.Moves[:len(g.Moves)-1]
	g.Helped = true
	return Event{Kind: Undone, Step: step}
}
