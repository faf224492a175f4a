package game

import (
	"time"

	"hanoi/game/puzzle"
)

// Glance is how long a player needs to see what a press did. A press that comes sooner may be the same thumb's second tap.
const Glance = 800 * time.Millisecond

// Hasty reports whether a press came too soon after another to be an answer to it.
func Hasty(previous, at time.Time) bool { return at.Sub(previous) < Glance }

// WarnsOfPress is Warns for a button, whose second tap is no answer to the warning.
func (g *Game) WarnsOfPress(help Help, at time.Time) bool {
	return g.justWarned(help, at) && g.AtStake(at) || g.Warns(help, at)
}

func (g *Game) justWarned(help Help, at time.Time) bool {
	return g.Warned == help && Hasty(g.WarnedAt, at)
}

// repeats reports whether a press may be the second tap of the one that made the last move.
// No shortest way moves between the same two pegs twice running, so nothing is lost by ignoring it.
func (g *Game) repeats(pair puzzle.Move, at time.Time) bool {
	if len(g.Moves) == 0 || g.Over() || !Hasty(g.LastPress, at) {
		return false
	}
	last := g.Moves[len(g.Moves)-1]
	return last == pair || last == reverse(pair)
}

// doubled is the event of a second tap, which shows the first one's move again.
func (g *Game) doubled() Event {
	last := g.Moves[len(g.Moves)-1]
	return Event{Kind: Doubled, Step: puzzle.Step{Move: last, Disc: g.Position().Top(last.To)}}
}

func reverse(m puzzle.Move) puzzle.Move { return puzzle.Move{From: m.To, To: m.From} }

// PressHint gives a hint, unless the player must first be told its cost.
func (g *Game) PressHint(at time.Time) Event {
	if g.WarnsOfPress(HintHelp, at) {
		return Event{Kind: Warned}
	}
	return g.Hint()
}

// PressUndo takes a tower's move back, as help. On a puzzle it makes a move back, which counts like any other and is no help.
func (g *Game) PressUndo(at time.Time) Event {
	switch trail := g.trail(); {
	case !g.IsPuzzle() && g.WarnsOfPress(UndoHelp, at):
		return Event{Kind: Warned}
	case !g.IsPuzzle(), g.Over(), g.Holding, g.Replaced != nil:
		return g.Undo()
	case g.JustRestored:
		g.JustRestored = false
		return Event{Kind: Restored}
	case g.justWentBack(trail, at):
		event := g.doubled()
		event.Back = true
		return event
	case len(trail) == 0:
		return Event{Kind: NothingToUndo}
	default:
		event := g.Move(reverse(trail[len(trail)-1]), at)
		event.Back = true
		return event
	}
}

// trail is the moves that no later one has taken back, so that each Undo goes further.
func (g *Game) trail() (trail []puzzle.Move) {
	for _, m := range g.Moves {
		if last := len(trail) - 1; last >= 0 && trail[last] == reverse(m) {
			trail = trail[:last]
		} else {
			trail = append(trail, m)
		}
	}
	return trail
}

func (g *Game) justWentBack(trail []puzzle.Move, at time.Time) bool {
	if len(g.Moves) == 0 || !Hasty(g.LastPress, at) {
		return false
	}
	before := Game{Moves: g.Moves[:len(g.Moves)-1]}
	return len(trail) < len(before.trail())
}

// GiveUp ends the game as a loss, once it has been asked for twice.
func (g *Game) GiveUp(at time.Time) Event {
	if g.Over() || !g.Traits().MayGiveUp {
		return Event{}
	}
	if g.justWarned(GivingUp, at) || !g.confirms(GivingUp, at) {
		return Event{Kind: Warned}
	}
	g.tick(at)
	g.GaveUp, g.Holding = true, false
	return Event{Kind: GaveUp}
}

// KeepPlaying answers no to the question that GiveUp asks.
func (g *Game) KeepPlaying(at time.Time) Event {
	if g.justWarned(GivingUp, at) {
		return Event{Kind: Warned}
	}
	g.Warned, g.WarnedAt = "", time.Time{}
	return Event{}
}
