package view

import (
	"fmt"
	"slices"
	"time"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

// The refusals of relays and duels.
var (
	CannotShareHere  = Refusal{key: "together.forced_private"}
	ShareHidden      = Refusal{key: "together.share_hidden"}
	Restarting       = Refusal{key: "together.restarting"}
	SharedGone       = Refusal{key: "together.gone"}
	LiveElsewhere    = Refusal{key: "together.live"}
	RelayNeedsServer = Refusal{key: "relay.needs_server"}
	RelayRunning     = Refusal{key: "relay.running"}
	DuelWithSelf     = Refusal{key: "duel.with_self"}
	DuelWithBot      = Refusal{key: "duel.with_bot"}
	OpponentLeft     = Refusal{key: "duel.opponent_left"}
	DuelNeedsServer  = Refusal{key: "duel.needs_server"}
)

// PlayAtHome names the channel where shared games are played.
func PlayAtHome(channel uint64) Refusal {
	return Refusal{key: "together.at_home", values: with{Text: fmt.Sprintf("<#%d>", channel)}}
}

// sharedBoard draws one copy of a relay or a duel.
type sharedBoard struct {
	Look
	store.SharedView
	copyID uint64
}

// Shared is the message of a relay or a duel. A copy that a later one has replaced only points to it.
func (l Look) Shared(g store.SharedView, copyID uint64) discord.Message {
	b := sharedBoard{l, g, copyID}
	switch {
	case copyID < g.Copy:
		return public(card(l.Say("relay.title"), l.Say("relay.moved_down")))
	case g.Relay != nil:
		return public(b.relay())
	}
	return public(b.duel())
}

func (b sharedBoard) player(id uint64) string { return b.name(b.Names[id]) }

func (b sharedBoard) id(verb customid.Verb, m puzzle.Move) string {
	action := customid.Action{Verb: verb, Board: b.ID, Copy: b.copyID, Move: m}
	if b.Relay != nil {
		action.Turn = b.Relay.Turn
	} else {
		action.Turn = b.Duel.Turn()
	}
	return action.String()
}

func (b sharedBoard) tool(label string, style discord.Style, verb customid.Verb) discord.Component {
	return discord.Button(b.Say(label), style, b.id(verb, puzzle.Move{}))
}

// pairs are grey where no disc can move.
func (b sharedBoard) pairs(g *game.Game, verb customid.Verb, dead bool) []discord.Row {
	var buttons discord.Row
	p := g.Position()
	for _, pair := range g.Variant.Rules().Pairs() {
		button := discord.Button(pair.From.String()+"↔"+pair.To.String(), discord.Blue, b.id(verb, pair))
		if button.Disabled = dead; g.Variant.Judge(p, game.Between(p, pair)) != puzzle.Legal {
			button.Style = discord.Grey
		}
		buttons = append(buttons, button)
	}
	if len(buttons) == 4 {
		return slices.Collect(slices.Chunk(buttons, 2))
	}
	return slices.Collect(slices.Chunk(buttons, 3))
}

// puzzleNow is a live puzzle, under the one rule that is special to it.
func (b sharedBoard) puzzleNow(g *game.Game) string {
	return lines(b.Say(kindWords[g.Variant.Rules().Kind()].about), b.withGoal(newScene(GameTask(g), g.Position())))
}

// bestLine shows a position, and a shortest way from there on one line.
func (b sharedBoard) bestLine(g *game.Game, from puzzle.Position) string {
	task := GameTask(g)
	task.Start = from
	var moves []string
	for _, step := range task.Way(from) {
		moves = append(moves, step.From.String()+"→"+step.To.String())
	}
	return lines(b.withGoal(newScene(task, from).snug()), b.Say("review.best_line"), join(", ", moves...))
}

// clockTime is a moment to the second. Unlike a countdown, it is true on a phone that does not tick.
func clockTime(at time.Time) string { return fmt.Sprintf("<t:%d:T>", at.Unix()) }

var verdictNotes = map[game.Verdict]string{
	game.Resting: "relay.resting", game.Unseated: "duel.unseated", game.OutOfTurn: "duel.out_of_turn",
	game.OwnInvitation: "duel.own_invitation", game.AlreadyAccepted: "duel.started",
	game.BidNotOffered: "duel.bid_not_offered", game.BidRaised: "duel.bid_raised",
}

// SharedRefusal tells a presser why their press changed nothing.
func (l Look) SharedRefusal(s game.Shared, verdict game.Verdict, event game.Event) discord.Message {
	if verdict != game.Illegal {
		return note(l.Say(verdictNotes[verdict]))
	}
	board, _ := s.Live()
	return note(sentences(l.refusal(board.Variant, event), l.Say("together.costs_nothing")))
}

// Together is a player's duels and longest chain, for their stats.
func (l Look) Together(t game.Together) string {
	return lines(
		when(t.DuelsPlayed > 0, l.Fill("together.duels", with{Number: uint64(t.DuelsWon), Total: uint64(t.DuelsPlayed)})),
		when(t.LongestChain > 0, l.Fill("together.longest_chain", with{Number: uint64(t.LongestChain)})))
}
