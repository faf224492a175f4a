package command

import (
	"errors"
	"slices"
	"time"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/view"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

var raceCommand = command{
	name: "race", description: "command.race",
	options: []discord.Command{
		discsOption("command.race_discs", playable),
		variantOption(),
		option(discord.BooleanOption, "puzzle", "command.race_puzzle"),
		{Type: discord.IntegerOption, Name: "minutes", Description: "command.race_minutes", Min: 1, Max: longestRace},
	},
	public:   always,
	asButton: true,
	run:      (*request).race,
	buttons: buttons{
		customid.Join:      (*request).join,
		customid.Standings: (*request).standings,
		customid.RaceAgain: (*request).raceAgain,
	},
}

// raceDiscs is the default, because a scramble of three is over in a few moves.
const raceDiscs = 4

// longestRace is a week, in minutes.
const longestRace = 7 * 24 * 60

func (r *request) race() (dispatch.Reply, error) {
	minutes := r.option("minutes").Number
	if r.has("minutes") && (minutes < 1 || minutes > longestRace) {
		return fail(view.RaceLength(longestRace))
	}
	length := time.Duration(minutes) * time.Minute
	if r.option("puzzle").Flag {
		if r.has("discs") || r.has("variant") {
			return fail(view.PuzzleHasOwnRules)
		}
		return r.raceOnPuzzle(length)
	}
	v, discs, err := r.variantAndDiscs((*puzzle.Variant).Playable, raceDiscs)
	if err != nil {
		return fail(err)
	}
	return r.raceOnTower(v, discs, length)
}

func (r *request) raceOnPuzzle(length time.Duration) (dispatch.Reply, error) {
	return dealInPublic(func() puzzle.Task { return game.RacePuzzle(r.id) }, func(task puzzle.Task) (dispatch.Reply, error) {
		return r.openRace(game.NewPuzzle(task, r.allowance), length)
	})
}

func (r *request) raceOnTower(v *puzzle.Variant, discs int, length time.Duration) (dispatch.Reply, error) {
	g, err := r.scramble(v, discs)
	if err != nil {
		return fail(err)
	}
	return r.openRace(g, length)
}

func (r *request) openRace(g game.Game, length time.Duration) (dispatch.Reply, error) {
	race := store.Race{
		ID: r.id, Guild: r.visit.Guild, Opened: r.visit.At, Game: g, Length: length,
		Channel: r.visit.Channel, Editable: r.where.botSeesChannel, Locale: r.where.locale,
	}
	return dispatch.Reply{Shared: r.raceMessage(race.ID), Hidden: func() discord.Message {
		_ = r.store.WithdrawRace(race.ID, r.action.Race) // nobody can join it, so at worst it waits for the sweep
		return r.look.Refuse(view.CannotShareHere)
	}}, r.store.AddRace(race)
}

// raceAgain opens one race like the last, however many press it.
func (r *request) raceAgain() (dispatch.Reply, error) {
	last, first, err := r.store.ClaimRematch(r.action.Race)
	switch {
	case err != nil:
		return fail(closedIfDropped(err))
	case !first:
		return fail(view.Rematched)
	case last.Game.IsPuzzle():
		return r.raceOnPuzzle(last.Length)
	}
	return r.raceOnTower(last.Game.Variant, last.Game.Start.Discs(), last.Length)
}

// placeRace learns from a press where a race is shown, and whether the bot may still edit it there.
func (r *request) placeRace() error {
	return r.store.PlaceRace(r.action.Race, r.visit.Channel, r.where.message, r.where.botSeesChannel)
}

func (r *request) join() (dispatch.Reply, error) {
	if err := r.placeRace(); err != nil {
		return fail(err)
	}
	board, err := r.store.EnterRace(r.visit, r.id, r.action.Race)
	return r.postBoard(board, closedIfDropped(err))
}

// standings also tells a finisher who is too far down to be named where they stand.
func (r *request) standings() (dispatch.Reply, error) {
	table, err := r.store.RaceTable(r.action.Race, r.visit.User, view.RacersNamed)
	if err != nil {
		return fail(closedIfDropped(err))
	}
	reply := dispatch.Reply{Shared: r.raceMessage(r.action.Race), Update: true}
	if table.Own.Rank > 0 && !slices.Contains(table.Top, table.Own) {
		reply.Aside = new(r.look.PlaceInRace(table))
	}
	return reply, r.placeRace()
}

func (r *request) raceMessage(id uint64) *dispatch.Shared {
	return &dispatch.Shared{Key: id, Draw: func(now time.Time) (discord.Message, error) {
		table, err := r.store.RaceTable(id, 0, view.RacersNamed)
		if err != nil {
			return discord.Message{}, closedIfDropped(err)
		}
		return r.serverLook.Race(table, now), nil
	}, Posted: func(message uint64) {
		_ = r.store.PlaceRace(id, r.visit.Channel, message, r.where.botSeesChannel) // the first press tells it too
	}}
}

func closedIfDropped(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return store.ErrRaceClosed
	}
	return err
}
