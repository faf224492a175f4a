package view

import (
	"fmt"
	"strconv"
	"strings"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/game"
	"hanoi/game/puzzle"
)

func (b sharedBoard) duel() discord.Message {
	d := b.Duel
	if d.Round == 0 {
		return b.invitation()
	}
	title := dotted(b.Fill("duel.title_round", with{Number: uint64(d.Round)}), b.kind(d.Board.Variant.Rules()))
	switch d.Phase {
	case game.Bidding:
		return b.bidding(title)
	case game.Proving:
		return b.proving(title)
	default:
		return b.roundEnding(title)
	}
}

func (b sharedBoard) duelist(side game.Duelist) string {
	if side.Bot {
		return b.Say("duel.bot")
	}
	return b.player(side.Player)
}

func (b sharedBoard) invitation() discord.Message {
	d := b.Duel
	if d.Phase == game.Ended {
		return card(b.Say("duel.title"), b.Say("duel.left"))
	}
	challenger, invited := b.duelist(d.Sides[0]), d.Sides[1].Player
	call := b.Fill("duel.challenges_anyone", with{Name: challenger})
	row := discord.Row{b.tool("duel.accept", discord.Green, customid.Accept)}
	if invited != 0 {
		call = b.Fill("duel.challenges", with{Name: challenger, Text: fmt.Sprintf("<@%d>", invited)})
	} else {
		row = append(row, b.tool("duel.play_bot", discord.Grey, customid.PlayBot))
	}
	m := card(b.Say("duel.title"), call, b.Say("duel.rules"))
	m.Rows, m.Ping = []discord.Row{row}, invited
	return m
}

var proofWords = map[game.Proof]string{
	game.Proved: "duel.proved", game.RanOutOfMoves: "duel.out_of_moves", game.RanOutOfTime: "duel.out_of_time",
}

// score has a line for each side: its points, then what it has done in this round.
func (b sharedBoard) score() string {
	var rows []string
	for _, side := range b.Duel.Sides {
		points := strings.Replace(strconv.Itoa(side.Points), "-", "−", 1)
		done := when(side.Bid > 0, b.Fill("duel.bids", with{Moves: side.Bid}))
		if side.Proof != "" {
			done = dotted(done, b.Say(proofWords[side.Proof]))
		} else if side.Passed && !side.Bot {
			done = dotted(done, b.Say("duel.passed"))
		}
		rows = append(rows, dotted(b.Fill("duel.points", with{Name: b.duelist(side), Text: points}), done))
	}
	return lines(rows...)
}

func (b sharedBoard) bidding(title string) discord.Message {
	d := b.Duel
	ask, clock := b.Say("duel.how_few"), b.Fill("duel.bid_by", with{Time: clockTime(d.Deadline)})
	if d.HasBid() {
		ask = b.Fill("duel.beat_it", with{Name: b.duelist(d.Sides[1-d.Lowest]), Moves: d.Sides[d.Lowest].Bid})
		clock = b.Fill("duel.closes", with{Time: clockTime(d.Deadline)})
	}
	m := card(title, lines(when(d.Round == 1, b.Say("status.onto_smaller")), b.puzzleNow(&d.Board)), b.score(),
		lines(when(d.HasBid() && d.Sides[0].Bid == d.Sides[1].Bid, b.Say("duel.tie")), ask, clock,
			when(!b.Editable, small(b.Say("duel.stuck_pass")))))
	var bids []discord.SelectOption
	for moves := game.LowestBid; moves <= game.HighestBid; moves++ {
		bids = append(
			bids,
			discord.SelectOption{Label: fmt.Sprint(moves, " ", b.counted("duel.bid_unit", moves)), Value: strconv.Itoa(moves)},
		)
	}
	m.Rows = []discord.Row{
		{discord.Select(b.Say("duel.bid"), bids, b.id(customid.Bid, puzzle.Move{}))}, {b.tool("duel.pass", discord.Grey, customid.Pass)},
	}
	return m
}

func (b sharedBoard) proving(title string) discord.Message {
	d := b.Duel
	m := card(title, b.puzzleNow(&d.Board), b.score(), lines(
		b.Fill("duel.proves", with{Name: b.duelist(d.Sides[d.Lowest]), Time: clockTime(d.Deadline)}),
		b.Fill("status.moves_left", with{Moves: d.Board.MovesLeft()}), when(!b.Editable, small(b.Say("duel.stuck_pair")))))
	m.Rows = b.pairs(&d.Board, customid.DuelPair, false)
	return m
}

// roundEnding keeps the dead pairs at the foot after a proof, where the last move's second tap lands.
func (b sharedBoard) roundEnding(title string) discord.Message {
	d := b.Duel
	m := card(title, lines(b.duelResult(), b.score()),
		lines(b.Fill("share.fewest", with{Fewest: d.Board.Fewest()}), b.bestLine(&d.Board, d.Board.Start)))
	switch {
	case d.Phase == game.RoundOver:
		m.Rows = []discord.Row{{b.tool("button.next_puzzle", discord.Green, customid.DuelNext)}}
	case !d.Left && d.Sides[0].Player != 0 && (d.Sides[1].Bot || d.Sides[1].Player != 0):
		m.Color, m.Rows = green, []discord.Row{{b.tool("duel.rematch", discord.Green, customid.Rematch)}}
	}
	if len(d.Board.Moves) > 0 {
		m.Rows = append(m.Rows, b.pairs(&d.Board, customid.DuelPair, true)...)
	}
	return m
}

func (b sharedBoard) duelResult() string {
	d := b.Duel
	unbid := when(d.Unbid, b.Say("duel.unbid"))
	switch winner, decided := d.Winner(); {
	case d.Left:
		return b.Say("duel.left")
	case decided:
		return lines(unbid, b.Fill("duel.wins", with{Name: b.duelist(winner)}))
	case d.Phase == game.Ended:
		return lines(unbid, b.Say("duel.level"))
	case d.Sides[d.Lowest].Proof == game.Proved:
		return b.Fill("duel.scores", with{Name: b.duelist(d.Sides[d.Lowest])})
	}
	return b.Say("duel.nobody_scores")
}
