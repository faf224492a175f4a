package game

import (
	"time"

	"hanoi/game/puzzle"
)

// EventKind is what a press did.
type EventKind uint8

// The kinds of event. The zero value means that nothing happened.
const (
	Unchanged EventKind = iota
	Lifted
	PutBack
	Moved
	Refused
	Hinted
	Undone
	NothingToUndo
	Restarted
	Restored
	// Warned is help that was held back until it is asked for again.
	Warned
	// NoMove is a pair of pegs between which no disc can go.
	NoMove
	GaveUp
	// Doubled is a second tap that was ignored. Its Step is the first one's.
	Doubled
)

// Event is what a press did, with the move it concerned and, if that was refused, why.
type Event struct {
	Kind  EventKind
	Step  puzzle.Step
	Fault puzzle.Fault
	// Back marks a move that Undo asked for.
	Back bool
}

// Press lifts the top disc of a peg, or drops the held disc on it.
func (g *Game) Press(peg puzzle.Peg, at time.Time) Event {
	if g.Over() {
		return Event{}
	}
	if g.Holding && peg != g.HeldFrom {
		return g.Move(puzzle.Move{From: g.HeldFrom, To: peg}, at)
	}
	g.tick(at)
	step := g.inPlace(peg)
	switch {
	case g.Holding:
		g.Holding = false
		return Event{Kind: PutBack, Step: step}
	case step.Disc == 0:
		return Event{Kind: Refused, Step: step, Fault: puzzle.EmptyPeg}
	}
	g.Holding, g.HeldFrom = true, peg
	return Event{Kind: Lifted, Step: step}
}

// inPlace is the step of a peg's top disc that is only lifted or put back.
func (g *Game) inPlace(peg puzzle.Peg) puzzle.Step {
	return puzzle.Step{Move: puzzle.Move{From: peg, To: peg}, Disc: g.Position().Top(peg)}
}

// Move lifts and drops at once. A refused move costs nothing and leaves no disc held.
func (g *Game) Move(m puzzle.Move, at time.Time) Event {
	if g.Over() {
		return Event{}
	}
	g.tick(at)
	g.Holding = false
	p := g.Position()
	step := puzzle.Step{Move: m, Disc: p.Top(m.From)}
	if fault := g.Variant.Judge(p, m); fault != puzzle.Legal {
		return Event{Kind: Refused, Step: step, Fault: fault}
	}
	g.Moves = append(g.Moves, m)
	g.Begun, g.Replaced = true, nil
	return Event{Kind: Moved, Step: step}
}

// Between is the move that a pair of pegs stands for. Only the smaller of the two top discs could move.
func Between(p puzzle.Position, pair puzzle.Move) puzzle.Move {
	if p.Top(pair.From) == 0 || p.Top(pair.To) != 0 && p.Top(pair.To) < p.Top(pair.From) {
		return reverse(pair)
	}
	return pair
}

// MoveBetween makes the one legal move between two pegs, in whichever direction that is.
func (g *Game) MoveBetween(pair puzzle.Move, at time.Time) Event {
	if g.repeats(pair, at) {
		return g.doubled()
	}
	event := g.Move(Between(g.Position(), pair), at)
	if event.Kind == Refused {
		event.Kind = NoMove
	}
	return event
}

func (g *Game) tick(at time.Time) {
	g.Warned, g.WarnedAt, g.JustRestored = "", time.Time{}, false
	if g.FirstPress.IsZero() {
		g.FirstPress = at
	}
	if at.After(g.LastPress) {
		g.LastPress = at
	}
}

// Restart puts another game in this one's place, keeping a game under way for Undo.
func (g *Game) Restart(next Game) Event {
	// A double tap on New game must not lose the game that the first tap set aside.
	next.Replaced = g.Replaced
	if g.Replaced == nil && !g.Over() && !g.FirstPress.IsZero() {
		underWay := *g
		next.Replaced = &underWay
	}
	*g = next.Following(g)
	return Event{Kind: Restarted}
}
