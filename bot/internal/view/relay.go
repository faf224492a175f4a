package view

import (
	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/game/puzzle"
)

func (b sharedBoard) relay() discord.Message {
	r := b.Relay
	title := dotted(b.Say("relay.title"), b.kind(r.Board.Variant.Rules()))
	counts := b.Fill("relay.counts", with{Moves: r.Chain, Least: r.Lives, Most: b.Record})
	if r.Over() {
		return b.relayEnding(title, counts)
	}
	next := b.Say("relay.anyone")
	if r.Resting != 0 {
		next = b.Fill("relay.anyone_but", with{Name: b.player(r.Resting)})
	}
	m := card(title,
		lines(when(r.Solved == 0, sentences(b.Say("relay.rules"), b.Say("status.onto_smaller"))), b.puzzleNow(&r.Board)),
		lines(counts, b.counted("relay.to_go", r.ToGo()), b.relayNews(), next))
	m.Rows = b.pairs(&r.Board, customid.RelayPair, false)
	if r.Last.Slipped {
		// Red keeps the next player from paying for the same slip.
		tried := puzzle.Move{From: min(r.Last.Step.From, r.Last.Step.To), To: max(r.Last.Step.From, r.Last.Step.To)}
		for _, row := range m.Rows {
			for i := range row {
				if row[i].CustomID == b.id(customid.RelayPair, tried) {
					row[i].Style = discord.Red
				}
			}
		}
	}
	return m
}

func (b sharedBoard) relayNews() string {
	r := b.Relay
	name, step := b.player(r.Last.Player), r.Last.Step
	switch {
	case r.Turn == 0:
		return b.Say("status.pick_pair")
	case r.Last.Slipped:
		return b.Fill("relay.slipped", with{Name: name, From: step.From, To: step.To})
	case len(r.Board.Moves) == 0:
		return b.Fill("relay.solved", with{Name: name, Number: uint64(r.Solved)})
	}
	return b.Fill("relay.moved", with{Name: name, Disc: step.Disc, To: step.To})
}

// relayEnding keeps the dead pairs at the foot, where the last slip's second tap lands.
func (b sharedBoard) relayEnding(title, counts string) discord.Message {
	r := b.Relay
	m := card(title,
		lines(b.Say(either(b.HoldsRecord, "relay.new_record", "relay.over")), counts, b.relayNews(),
			when(r.Solved > 0, b.Fill("relay.puzzles", with{Number: uint64(r.Solved)})),
			when(b.TopMoves > 0, b.Fill("relay.top_mover", with{Name: b.player(b.TopMover), Number: uint64(b.TopMoves)}))),
		b.bestLine(&r.Board, r.Board.Position()))
	if m.Color = red; b.HoldsRecord {
		m.Color = green
	}
	again := discord.Row{b.tool("relay.play_again", discord.Green, customid.RelayAgain)}
	m.Rows = append([]discord.Row{again}, b.pairs(&r.Board, customid.RelayPair, true)...)
	return m
}
