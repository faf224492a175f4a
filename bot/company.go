package bot

import (
	"errors"

	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/view"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

// raceDiscs is the default, because a scramble of three is over in a few moves.
const raceDiscs = 4

func (r *request) daily() (discord.Reply, error) {
	return r.postBoard(r.store.EnterDaily(r.visit, r.in.ID, r.config.AllowancePercent))
}

func (r *request) share() (discord.Reply, error) {
	board, err := r.finishedBoard()
	if err != nil {
		return fail(err)
	}
	if board.Contest.Day == 0 {
		return fail(errUnknownInput)
	}
	streak, err := r.streak(board)
	return discord.Reply{Message: view.Share(r.visit.Name, board, streak)}, err
}

func (r *request) race() (discord.Reply, error) {
	v, discs, err := r.variantAndDiscs((*puzzle.Variant).Playable, raceDiscs)
	if err != nil {
		return fail(err)
	}
	race := store.Race{ID: r.in.ID, Guild: r.visit.Guild, Opened: r.visit.At, Game: r.deal(v, discs, true)}
	if err := r.store.AddRace(race); err != nil {
		return fail(err)
	}
	r.races.watch(r.in)
	return post(view.Race(race, nil, r.visit.At))
}

func (r *request) join() (discord.Reply, error) {
	board, err := r.store.EnterRace(r.visit, r.in.ID, r.action.Number)
	if err == nil {
		r.refreshRace(r.action.Number, r.visit.At)
	}
	return r.postBoard(board, closedIfDropped(err))
}

func (r *request) standings() (discord.Reply, error) {
	race, racers, err := r.store.Standings(r.action.Number)
	if err != nil {
		return fail(closedIfDropped(err))
	}
	return update(view.Race(race, racers, r.visit.At))
}

func closedIfDropped(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return store.ErrRaceClosed
	}
	return err
}

func (r *request) leaderboard() (discord.Reply, error) {
	if r.visit.Guild == 0 {
		return post(view.NeedsServer)
	}
	v, discs, err := r.variantAndDiscs((*puzzle.Variant).Playable, puzzle.MinPlayable)
	if err != nil {
		return fail(err)
	}
	table := store.Table{Variant: v, Discs: discs}
	if r.option("daily").Flag {
		table.Day = game.DayOf(r.visit.At)
		if v != puzzle.Classic() || r.has("discs") && discs != table.Day.Puzzle().Discs() {
			return post(view.DailyHasOneSize)
		}
	}
	board, err := r.store.Leaderboard(r.visit, table)
	return discord.Reply{Message: view.Leaderboard(table, board, r.visit.Name)}, err
}
