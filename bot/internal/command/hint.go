package command

import (
	"slices"

	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/view"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

var hintCommand = command{
	name: "hint", description: "command.hint",
	run: (*request).hint,
}

func (r *request) hint() (dispatch.Reply, error) {
	board, err := r.boardToHint()
	switch {
	case err != nil:
		return fail(err)
	case board == nil:
		return fail(view.NoGame)
	case board.Game.Over():
		return post(r.look.NoHint(*board))
	}
	answer := func() (dispatch.Reply, error) { return post(r.look.Hint(*board)) }
	return r.giveHelp(board, game.HintHelp, board.Game.Task().Goal, answer)
}

// boardToHint is the latest board, but a finished one here gives way to a live one in another channel.
// A live one in this channel was left for the game that has just ended, so a hint must not mark it as helped.
func (r *request) boardToHint() (*store.Board, error) {
	latest, err := r.latestBoard()
	if latest == nil || !latest.Game.Over() || latest.Channel != r.visit.Channel {
		return latest, err
	}
	live, err := r.store.Unfinished(r.visit)
	if at := slices.IndexFunc(live, func(b store.Board) bool { return b.Channel != r.visit.Channel }); at >= 0 {
		return &live[at], err
	}
	return latest, err
}

// latestBoard is the one that the player last dealt or pressed, this channel's first, unless that is over and they have
// since moved on to a live one. It is nil if there is none.
func (r *request) latestBoard() (*store.Board, error) {
	boards, err := r.store.Boards(r.visit)
	if len(boards) == 0 {
		return nil, err
	}
	here := max(0, slices.IndexFunc(boards, func(b store.Board) bool { return b.Channel == r.visit.Channel }))
	if live := slices.IndexFunc(boards[:here], func(b store.Board) bool { return !b.Game.Over() }); live >= 0 && boards[here].Game.Over() {
		return &boards[live], err
	}
	return &boards[here], err
}

type answerer func() (dispatch.Reply, error)

// giveHelp marks a game as helped and answers with the way to a goal, unless the player must be warned first.
func (r *request) giveHelp(b *store.Board, help game.Help, goal puzzle.Position, answer answerer) (dispatch.Reply, error) {
	if err := r.refuseLiveHelp(&b.Game, goal); err != nil {
		return fail(err)
	}
	var given bool
	marked, err := r.store.Mark(r.visit, b.ID, func(b *store.Board) error {
		given = b.Game.AskHelp(help, r.visit.At)
		return nil
	})
	if err != nil {
		return fail(err)
	}
	if !given {
		return post(r.look.HelpWarning(marked))
	}
	if err := r.glimpse(marked.Game.AskedFor(goal)); err != nil {
		return fail(err)
	}
	return answer()
}
