package command

import (
	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/view"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

var relayCommand = command{
	name: "relay", description: "command.relay",
	public:   always,
	asButton: true,
	run:      (*request).relay,
	buttons:  buttons{customid.RelayPair: (*request).relayMove, customid.RelayAgain: (*request).relay},
}

// relay starts the channel's run, or brings the one under way to the foot of the channel.
func (r *request) relay() (dispatch.Reply, error) {
	if r.visit.Guild == 0 {
		return fail(view.RelayNeedsServer)
	}
	if err := r.atHome(); err != nil {
		return fail(err)
	}
	g, err := r.addShared(game.Shared{Relay: game.NewRelay(game.RelayPuzzle(0, r.id, puzzle.Task{}))})
	if err == nil && g.ID != r.id && r.action.Verb == customid.RelayAgain {
		return fail(view.RelayRunning)
	}
	return r.postShared(g, err)
}

func (r *request) relayMove() (dispatch.Reply, error) {
	seen, err := r.pressed(func(s game.Shared) bool { return s.Relay != nil })
	if err != nil {
		return fail(err)
	}
	if max(r.action.Move.From, r.action.Move.To) > seen.Relay.Board.Variant.Goal() && r.action.Turn == seen.Relay.Turn ||
		r.action.Turn > seen.Relay.Turn {
		return fail(view.UnknownInput)
	}
	if r.action.Turn < seen.Relay.Turn {
		// Most of a crowd is late, and need not wait for the writer.
		return dispatch.Reply{Shared: r.sharedMessage(seen.ID, r.action.Copy), Update: true}, nil
	}
	press := func(next puzzle.Task) (dispatch.Reply, error) {
		return r.pressShared(func(g *store.SharedGame, here game.Venue) (game.Verdict, game.Event) {
			return g.Relay.Press(r.visit.User, here, r.action.Turn, r.action.Move, r.visit.At, next)
		})
	}
	if !seen.Relay.Solves(r.action.Turn, r.action.Move) {
		return press(puzzle.Task{})
	}
	return dealInPublic(func() puzzle.Task { return game.RelayPuzzle(seen.Relay.Solved+1, r.id, seen.Relay.Board.Task()) }, press)
}
