package bot

import (
	"errors"
	"strings"
	"unicode/utf8"

	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/view"
	"hanoi/game/puzzle"
	"hanoi/store"
)

func (r *request) help() (discord.Reply, error) { return post(view.Help()) }

// learn answers both the command and its buttons.
func (r *request) learn() (discord.Reply, error) {
	if r.action.Number > view.LastLesson {
		return fail(errUnknownInput)
	}
	return discord.Reply{Message: view.Learn(r.action.Number, r.look), Update: r.in.Command == ""}, nil
}

func (r *request) check() (discord.Reply, error) {
	v, discs, err := r.variantAndDiscs((*puzzle.Variant).Solvable, 0)
	if err != nil {
		return fail(err)
	}
	moves := r.option("moves").Text
	if utf8.RuneCountInString(moves) > view.LongestCheck {
		return post(view.CheckTooLong())
	}
	verdict, err := v.Check(discs, strings.NewReader(moves))
	if place, ok := errors.AsType[*puzzle.ReadError](err); ok {
		return post(view.Unreadable(place))
	} else if err != nil {
		return fail(err)
	}
	return post(view.Verdict(v, verdict, r.look))
}

// finishedBoard is the pressed board, unless New game has got there first.
func (r *request) finishedBoard() (store.Board, error) {
	board, err := r.store.Board(r.visit, r.action.Board)
	if err == nil && !board.Game.Over() {
		err = refusal{view.Replaced}
	}
	return board, err
}

func (r *request) review() (discord.Reply, error) {
	board, err := r.finishedBoard()
	if err != nil {
		return fail(err)
	}
	m := view.Review(board, 0)
	return r.later(view.WithoutFile(m), func() (charted discord.Message, err error) {
		charted = m
		charted.File, err = view.ReviewChart(&board.Game)
		return charted, err
	})
}

func (r *request) turnSlips() (discord.Reply, error) {
	board, err := r.finishedBoard()
	if err != nil {
		return fail(err)
	}
	if view.Ended(&board.Game) != r.action.Ended {
		return post(view.Replaced)
	}
	return update(view.Review(board, r.action.Number))
}

func (r *request) replay() (discord.Reply, error) {
	board, err := r.finishedBoard()
	if err != nil {
		return fail(err)
	}
	return r.later(view.NoPicture, func() (discord.Message, error) { return view.Replay(&board.Game) })
}
