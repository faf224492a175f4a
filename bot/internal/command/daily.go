package command

import (
	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/view"
	"hanoi/store"
)

var dailyCommand = command{
	name: "daily", description: "command.daily",
	asButton: true,
	run:      (*request).daily,
	buttons: buttons{
		customid.Share: (*request).share,
	},
}

func (r *request) daily() (dispatch.Reply, error) {
	return r.postBoard(r.store.EnterDaily(r.visit, r.id, r.allowance))
}

func (r *request) share() (dispatch.Reply, error) {
	board, err := r.store.Mark(r.visit, r.action.Board, func(b *store.Board) error {
		switch {
		case !b.Game.Traits().Shares || !b.Game.Over():
			return view.UnknownInput
		case b.Shared:
			return view.SharedAlready
		}
		b.Shared = true
		return nil
	})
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
	return dispatch.Reply{Message: r.serverLook.Share(r.visit.Name, board, stats.Streak, unranked)}, err
}
