package command

import (
	"strconv"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/view"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

var duelCommand = command{
	name: "duel", description: "command.duel",
	options:  []discord.Command{option(discord.UserOption, "opponent", "command.duel_opponent")},
	public:   always,
	asButton: true,
	run:      (*request).duel,
	buttons: buttons{
		customid.Accept:   (*request).accept,
		customid.PlayBot:  (*request).accept,
		customid.Bid:      (*request).playDuel,
		customid.Pass:     (*request).playDuel,
		customid.DuelPair: (*request).playDuel,
		customid.DuelNext: (*request).nextRound,
		customid.Rematch:  (*request).rematch,
	},
}

func (r *request) duel() (dispatch.Reply, error) {
	opponent, inDM := r.option("opponent").User, r.visit.Guild == 0
	switch {
	case opponent.ID == r.visit.User:
		return fail(view.DuelWithSelf)
	case opponent.Bot && !inDM:
		return fail(view.DuelWithBot)
	case opponent.Left:
		return fail(view.OpponentLeft)
	case inDM && opponent.ID != 0 && !opponent.Bot:
		return fail(view.DuelNeedsServer)
	case inDM:
		return r.invite(game.NewDuel(r.visit.User, 0), true)
	}
	return r.invite(game.NewDuel(r.visit.User, opponent.ID), false)
}

// invite posts a duel. The bot needs no asking.
func (r *request) invite(d *game.Duel, againstBot bool) (dispatch.Reply, error) {
	if err := r.atHome(); err != nil {
		return fail(err)
	}
	if !againstBot {
		return r.postShared(r.addShared(game.Shared{Duel: d}))
	}
	return r.dealRound(0, true, func(first puzzle.Task) (dispatch.Reply, error) {
		d.Accept(r.visit.User, true, first, r.visit.At)
		return r.postShared(r.addShared(game.Shared{Duel: d}))
	})
}

// dealRound comes before the transaction, and only for a press that is likely to count.
func (r *request) dealRound(round int, againstBot bool, then func(puzzle.Task) (dispatch.Reply, error)) (dispatch.Reply, error) {
	return dealInPublic(func() puzzle.Task { return game.DuelPuzzle(round, againstBot, r.id) }, then)
}

func (r *request) pressedDuel() (*game.Duel, error) {
	g, err := r.pressed(func(s game.Shared) bool { return s.Duel != nil })
	return g.Duel, err
}

func (r *request) pressDuel(press func(*game.Duel) game.Verdict) (dispatch.Reply, error) {
	return r.pressShared(func(g *store.SharedGame, _ game.Venue) (game.Verdict, game.Event) { return press(g.Duel), game.Event{} })
}

func (r *request) accept() (dispatch.Reply, error) {
	seen, err := r.pressedDuel()
	if err != nil {
		return fail(err)
	}
	forBot := r.action.Verb == customid.PlayBot
	if verdict := seen.MayAccept(r.visit.User, forBot); verdict != game.Counted {
		refusal := r.look.SharedRefusal(game.Shared{Duel: seen}, verdict, game.Event{})
		if verdict == game.AlreadyAccepted && !r.where.botSeesChannel {
			// If the first Accept's drawing was lost, this is the only button left, and the only way to draw.
			return dispatch.Reply{Shared: r.sharedMessage(r.action.Board, r.action.Copy), Update: true, Aside: &refusal}, nil
		}
		return post(refusal)
	}
	return r.dealRound(0, forBot, func(first puzzle.Task) (dispatch.Reply, error) {
		return r.pressDuel(func(d *game.Duel) game.Verdict { return d.Accept(r.visit.User, forBot, first, r.visit.At) })
	})
}

func (r *request) playDuel() (dispatch.Reply, error) {
	seen, err := r.pressedDuel()
	if err != nil {
		return fail(err)
	}
	if seen.Round == 0 || r.action.Turn == seen.Turn() && max(r.action.Move.From, r.action.Move.To) > seen.Board.Variant.Goal() {
		return fail(view.UnknownInput)
	}
	player, turn, at := r.visit.User, r.action.Turn, r.visit.At
	return r.pressShared(func(g *store.SharedGame, _ game.Venue) (game.Verdict, game.Event) {
		switch r.action.Verb {
		case customid.Bid:
			moves, _ := strconv.Atoi(r.selected) // what is not a number reads as 0, which is not offered
			return g.Duel.Bid(player, turn, moves, at), game.Event{}
		case customid.Pass:
			return g.Duel.Pass(player, turn, at), game.Event{}
		default:
			return g.Duel.Move(player, turn, r.action.Move, at)
		}
	})
}

func (r *request) nextRound() (dispatch.Reply, error) {
	seen, err := r.pressedDuel()
	if err != nil {
		return fail(err)
	}
	if verdict := seen.May(r.visit.User, game.RoundOver, r.action.Turn); verdict != game.Counted {
		return r.pressDuel(func(*game.Duel) game.Verdict { return verdict })
	}
	return r.dealRound(seen.Round, seen.Sides[1].Bot, func(task puzzle.Task) (dispatch.Reply, error) {
		return r.pressDuel(func(d *game.Duel) game.Verdict { return d.Next(r.visit.User, r.action.Turn, task, r.visit.At) })
	})
}

// rematch leaves the result where it is, and posts a new duel.
func (r *request) rematch() (dispatch.Reply, error) {
	seen, err := r.pressedDuel()
	if err != nil {
		return fail(err)
	}
	if err := r.atHome(); err != nil {
		return fail(err)
	}
	var next *game.Duel
	reply, err := r.pressDuel(func(d *game.Duel) (verdict game.Verdict) {
		next, verdict = d.Rematch(r.visit.User)
		return verdict
	})
	if err != nil || next == nil {
		return reply, err
	}
	return r.invite(next, seen.Sides[1].Bot)
}
