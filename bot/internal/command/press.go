package command

import (
	"strconv"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/view"
	"hanoi/game"
	"hanoi/store"
)

// play applies a press to the stored board, whatever the pressed message showed, and redraws it.
func (r *request) play() (dispatch.Reply, error) {
	stakes, err := r.stakesToAvoid()
	if err != nil {
		return fail(err)
	}
	if err := r.refuseLiveHint(); err != nil {
		return fail(err)
	}
	var caughtUp bool
	board, event, err := r.store.Play(r.visit, r.action.Board, func(b *store.Board) (game.Event, error) {
		if goal := b.Game.Variant.Goal(); r.action.Copy > uint64(b.NewestCopy) || max(r.action.Move.From, r.action.Move.To) > goal {
			return game.Event{}, view.UnknownInput
		}
		b.Channel = r.visit.Channel
		// An older copy shows an older position, so a press on it was not meant for this one.
		if caughtUp = int(r.action.Copy) != b.LiveCopy; caughtUp {
			b.LiveCopy = int(r.action.Copy)
			return game.Event{}, nil
		}
		return r.apply(b, stakes)
	})
	if err != nil {
		return fail(err)
	}
	if task, shown := board.Game.Shows(event); shown {
		if err := r.glimpse(task); err != nil {
			return fail(err)
		}
	}
	m, err := r.draw(view.Board{
		Board: board, Event: event, CaughtUp: caughtUp,
		ChosePairs: r.action.Verb == customid.UsePairs, PressedPeg: r.action.Verb == customid.Peg,
	})
	return dispatch.Reply{Message: m, Update: true}, err
}

func (r *request) apply(b *store.Board, stakes game.Stakes) (game.Event, error) {
	g, at := &b.Game, r.visit.At
	if r.action.Verb == customid.Peg {
		return g.Press(r.action.Move.From, at), nil
	}
	// Other controls show no disc in the air, so one lifted before the change is down.
	g.Holding = g.Holding && r.look.ControlsFor(g) == view.Pegs
	switch r.action.Verb {
	case customid.Move:
		return g.Move(r.action.Move, at), nil
	case customid.Pair:
		return g.MoveBetween(r.action.Move, at), nil
	case customid.Hint:
		return g.PressHint(at), nil
	case customid.Undo:
		return g.PressUndo(at), nil
	case customid.GiveUp:
		return g.GiveUp(at), nil
	case customid.KeepPlaying:
		return g.KeepPlaying(at), nil
	case customid.NewGame, customid.Resize:
		return r.restart(b, stakes)
	default:
		return game.Event{}, nil
	}
}

// usePairs takes up an ending's offer, and redraws the board.
func (r *request) usePairs() (dispatch.Reply, error) {
	change := store.Settings{Controls: view.Pairs}
	if _, err := r.store.Board(r.visit, r.action.Board); err != nil {
		return fail(err)
	}
	if err := r.store.ChangeSettings(r.visit.User, change); err != nil {
		return fail(err)
	}
	r.look = r.look.With(change)
	return r.play()
}

func (r *request) restart(b *store.Board, stakes game.Stakes) (game.Event, error) {
	if !b.Game.Traits().MayRestart {
		return game.Event{}, view.OneAttempt
	}
	g, discs := &b.Game, b.Game.Start.Discs()
	if r.action.Verb == customid.Resize && !g.IsPuzzle() {
		// What is not a number reads as 0, which no variant has.
		discs, _ = strconv.Atoi(r.selected)
		if err := checkSize(g.Variant, g.Variant.Playable(), discs); err != nil {
			return game.Event{}, err
		}
	}
	b.NewBest, b.Shared = false, false
	return g.Restart(g.Again(discs, r.id, stakes, r.allowance)), nil
}

// stakesToAvoid is empty unless the press may deal a scramble, as listing them takes a search.
func (r *request) stakesToAvoid() (game.Stakes, error) {
	if r.action.Verb != customid.NewGame && r.action.Verb != customid.Resize {
		return game.Stakes{}, nil
	}
	if b, err := r.store.Board(r.visit, r.action.Board); err != nil || b.Game.Origin != game.FromScramble {
		return game.Stakes{}, err
	}
	return r.store.Stakes(r.visit)
}
