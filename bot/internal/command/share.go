package command

import (
	"math"

	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/view"
	"hanoi/game"
	"hanoi/store"
)

// share posts a day's result as squares, and any other puzzle with its position.
func (r *request) share() (dispatch.Reply, error) {
	board, err := r.store.Board(r.visit, r.action.Board)
	if err != nil {
		return fail(err)
	}
	if board.Game.Traits().Ranking == game.ByDay {
		return r.shareDay()
	}
	if home := r.server.Channel; home != 0 && home != r.visit.Channel {
		return fail(view.SharedAtHome(home))
	}
	secret, err := r.secret(board.Game.Task())
	if err != nil {
		return fail(err)
	}
	if secret {
		return fail(view.StillContested)
	}
	if board, err = r.claimShare(); err != nil {
		return fail(err)
	}
	return r.shared(r.serverLook.SharePuzzle(r.visit.Name, &board.Game)), nil
}

// shared posts a result. If Discord shows it only to its player, the one Share is not spent.
func (r *request) shared(m discord.Message) dispatch.Reply {
	return dispatch.Reply{Message: m, Hidden: func() discord.Message {
		_, err := r.store.Mark(r.visit, r.action.Board, func(b *store.Board) error {
			b.Shared = false
			return nil
		})
		if err != nil {
			return r.look.Refuse(view.NotSaved)
		}
		return r.look.Refuse(view.ShareHidden)
	}}
}

// claimShare succeeds once for each finished game.
func (r *request) claimShare() (store.Board, error) {
	return r.store.Mark(r.visit, r.action.Board, func(b *store.Board) error {
		switch {
		case !b.Game.MayShare():
			return view.UnknownInput
		case !b.Game.Over():
			return view.FinishToShare
		case b.Shared:
			return view.SharedAlready
		}
		b.Shared = true
		return nil
	})
}

func (r *request) shareDay() (dispatch.Reply, error) {
	board, err := r.claimShare()
	if err != nil {
		return fail(err)
	}
	stats, err := r.store.Stats(board.Owner, board.Contest.Day)
	if err != nil {
		return fail(err)
	}
	table, _ := board.Table()
	standings, err := r.store.Leaderboard(r.visit, table)
	unranked := r.visit.Guild != 0 && standings.Own.Rank == 0
	return r.shared(r.serverLook.Share(r.visit.Name, board, stats.Streak, unranked)), err
}

// tryIt deals a shared puzzle as practice.
func (r *request) tryIt() (dispatch.Reply, error) {
	task := r.action.Task
	if !game.PuzzleSizes().Has(task.Start.Discs()) || r.action.Moves > math.MaxInt16 {
		return fail(view.UnknownInput)
	}
	if err := r.admit(task); err != nil {
		return fail(err)
	}
	g, err := r.practiceOf(task)
	if err != nil {
		return fail(err)
	}
	return r.postBoard(r.store.AddBoard(r.visit, store.Board{ID: r.id, Private: true, SharerMoves: new(int(r.action.Moves)), Game: g}))
}
