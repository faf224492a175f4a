package command

import (
	"errors"
	"slices"

	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/view"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

func (r *request) tower(v *puzzle.Variant, discs int) game.Game {
	return game.New(v, puzzle.Tower(discs, 0), game.FromTower, r.allowance)
}

// scramble is seeded by the interaction's id.
func (r *request) scramble(v *puzzle.Variant, discs int) (game.Game, error) {
	stakes, err := r.store.Stakes(r.visit)
	return game.New(v, stakes.Scramble(v, discs, r.id), game.FromScramble, r.allowance), err
}

// postBoard takes what a store method returned.
func (r *request) postBoard(board store.Board, err error) (dispatch.Reply, error) {
	if err != nil {
		return fail(err)
	}
	m, err := r.draw(view.Board{Board: board})
	return dispatch.Reply{Message: m}, err
}

func (r *request) draw(board view.Board) (m discord.Message, err error) {
	board.Look, board.InDM, board.Lapsed = r.look, r.visit.Guild == 0, board.Game.ClosedAt(r.visit.At)
	if board.Game.Won() {
		board.Standing, err = r.standing(board.Board)
	}
	if err == nil && board.Game.Over() && board.Game.Traits().Rates {
		var entered bool
		entered, _, err = r.store.Attempt(board.Owner, store.Contest{Day: r.visit.Today(), Puzzle: true})
		board.Standing.DailyWaits = !entered
	}
	return board.Message(), err
}

// standing is read afresh at each drawing, so that an old copy claims nothing that has since been lost.
func (r *request) standing(b store.Board) (standing view.Standing, err error) {
	g := &b.Game
	stats, err := r.store.Stats(b.Owner, b.Contest.Day)
	if err != nil {
		return standing, err
	}
	if g.Traits().KeepsStreak {
		standing.Streak = stats.Streak
	}
	standing.StillBest = slices.Contains(stats.Bests, store.Best{Variant: g.Variant, Discs: g.Start.Discs(), Score: g.Score()})
	if table, ranked := b.Table(); ranked && !g.Helped && r.visit.Guild != 0 {
		board, err := r.store.Leaderboard(r.visit, table)
		standing.Rank, standing.Players, standing.Removed = board.Own.Rank, board.Players, board.Barred
		standing.ByAnother = board.Own.Score.AsShown() != g.Score().AsShown()
		return standing, err
	}
	if g.Traits().Ranking == game.InRace {
		table, err := r.store.RaceTable(b.Contest.Race, b.Owner, 0)
		standing.Rank, standing.Players, standing.Removed = table.Own.Rank, table.Racers, err == nil && !table.Joined
		if !errors.Is(err, store.ErrNotFound) {
			return standing, err
		}
	}
	return standing, nil
}
