package command

import (
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/view"
	"hanoi/store"
)

// finishedGame is the board of the game that a button names. It fails if a new game has since replaced that one.
func (r *request) finishedGame() (store.Board, error) {
	board, err := r.store.Board(r.visit, r.action.Board)
	if err != nil {
		return board, err
	}
	same := view.Ended(&board.Game) == r.action.Ended
	if r.action.Ended == 0 {
		// An older button names the board's message, not the game. Any message but the latest may show an earlier game.
		same = int(r.action.Copy) == board.LiveCopy || !board.Game.Traits().MayRestart
	}
	if !same || !board.Game.Over() {
		return board, view.Replaced
	}
	return board, nil
}

func (r *request) review() (dispatch.Reply, error) {
	board, err := r.finishedGame()
	if err != nil {
		return fail(err)
	}
	if board.Game.IsPuzzle() {
		return post(r.look.PuzzleReview(board))
	}
	return r.attachLater(r.look.Review(board, 0), func() ([]byte, error) { return view.ReviewChart(&board.Game) })
}

func (r *request) turnSlips() (dispatch.Reply, error) {
	board, err := r.finishedGame()
	if err != nil {
		return fail(err)
	}
	last := view.LastSlipsPage(&board.Game)
	m := r.look.Review(board, r.turn(last, last > 1))
	m.File.Data, err = view.ReviewChart(&board.Game)
	return dispatch.Reply{Message: m, Update: true}, err
}

func (r *request) replay() (dispatch.Reply, error) {
	board, err := r.finishedGame()
	if err != nil {
		return fail(err)
	}
	return later(r.look.Refuse(view.NoPicture), func() (discord.Message, error) { return r.look.Replay(&board.Game) })
}
