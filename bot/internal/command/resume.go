package command

import (
	"slices"

	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/view"
	"hanoi/game"
	"hanoi/store"
)

var resumeCommand = command{
	name: "resume", description: "command.resume",
	asButton: true,
	run:      (*request).resume,
}

func (r *request) resume() (dispatch.Reply, error) {
	boards, err := r.store.Unfinished(r.visit)
	if err != nil {
		return fail(err)
	}
	if len(boards) == 0 {
		return fail(view.NoGame)
	}
	board, _, err := r.store.Play(r.visit, toResume(boards).ID, func(b *store.Board) (game.Event, error) {
		b.Channel = r.visit.Channel
		b.NextCopy()
		return game.Event{}, nil
	})
	if err != nil {
		return fail(err)
	}
	secret, err := r.secretBoard(&board.Game)
	if err != nil {
		return fail(err)
	}
	// Only this copy is private, so the stored board is not told.
	board.Private = board.Private || secret || r.server.Channel != 0 && r.server.Channel != r.visit.Channel
	shown := view.Board{Board: board}
	if board.Game.Replaced != nil {
		// The board says again how to get back the game that was set aside.
		shown.Event.Kind = game.Restarted
	}
	m, err := r.draw(shown)
	return dispatch.Reply{Message: m}, err
}

// toResume takes the latest game under way, or else the latest. Today's daily gives way to an earlier day's that is
// as far along, as nothing else leads back to that one.
func toResume(boards []store.Board) store.Board {
	pick := boards[max(0, slices.IndexFunc(boards, func(b store.Board) bool { return b.Game.UnderWay() }))]
	for _, b := range boards {
		if b.Game.Mode == pick.Game.Mode && b.Contest.Day < pick.Contest.Day && b.Game.UnderWay() == pick.Game.UnderWay() {
			return b
		}
	}
	return pick
}
