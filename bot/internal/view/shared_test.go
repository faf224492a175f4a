package view

import (
	"strings"
	"testing"
	"time"

	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/words"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

// eachSharedScreen draws a relay and a duel on a puzzle at their wordiest, with the longest names.
func eachSharedScreen(task puzzle.Task, visit func(store.SharedView)) {
	name, at := strings.Repeat("🎉", 6)+strings.Repeat("_", 26), time.Unix(2e9, 0)
	view := store.SharedView{Names: map[uint64]string{1: name, 2: name}, Record: 10_000, HoldsRecord: true, TopMover: 1, TopMoves: 10_000}
	view.Relay = game.NewRelay(task)
	view.Relay.Turn, view.Relay.Resting, view.Relay.Last = 1, 1, game.RelayPress{Player: 2, Slipped: true}
	visit(view)
	view.Relay.Lives = 0
	visit(view)

	d := game.NewDuel(1, 2)
	view.Shared = game.Shared{Duel: d}
	d.Accept(2, false, task, at)
	d.Bid(1, d.Turn(), game.HighestBid, at)
	d.Bid(2, d.Turn(), game.HighestBid, at)
	for d.Sides[0].Points, d.Played = 2, game.MostRounds-1; !view.Over(); view.Advance(d.Deadline) {
		visit(view)
	}
	visit(view)
}

func TestSharedBoardsKeepTheLimitsInEveryLanguage(t *testing.T) {
	for seed := range uint64(12) {
		for _, task := range []puzzle.Task{game.RelayPuzzle(40+int(seed), seed, puzzle.Task{}), game.DuelPuzzle(game.MostRounds-1, true, seed<<24)} {
			eachSharedScreen(task, func(view store.SharedView) {
				for _, locale := range words.Locales() {
					checkLimits(t, Look{Language: words.For(locale), Style: Drawn, Tiles: longestTiles}.Shared(view, 0))
				}
			})
		}
	}
}

func TestABidsLabelBeginsWithItsNumberInEveryLanguage(t *testing.T) {
	d := game.NewDuel(1, 0)
	d.Accept(1, true, game.DuelPuzzle(0, true, 1), time.Unix(2e9, 0))
	view := store.SharedView{SharedGame: store.SharedGame{Shared: game.Shared{Duel: d}}}
	for _, locale := range words.Locales() {
		for _, option := range (Look{Language: words.For(locale), Style: Text}).Shared(view, 0).Rows[0][0].Options {
			if !strings.HasPrefix(option.Label, option.Value+" ") {
				t.Errorf("%s labels a bid of %s as %q", locale, option.Value, option.Label)
			}
		}
	}
}

func TestTheButtonOfASlipTurnsRed(t *testing.T) {
	task, _ := puzzle.ParseCode("BBB-to-CCA", nil)
	relay := game.NewRelay(task)
	relay.Last = game.RelayPress{Slipped: true, Step: puzzle.Step{Move: puzzle.Move{From: 1, To: 0}}}
	view := store.SharedView{SharedGame: store.SharedGame{Shared: game.Shared{Relay: relay}}}
	for _, button := range (Look{Language: words.English(), Style: Text}).Shared(view, 0).Rows[0] {
		if (button.Style == discord.Red) != (button.Label == "A↔B") {
			t.Errorf("%s has the style %d", button.Label, button.Style)
		}
	}
}
