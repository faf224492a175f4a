package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/bot/internal/customid"
	"hanoi/game/puzzle"
)

// bestPair is the button of a move on a shortest way, on a shared text board.
func bestPair(board message) string {
	task := shown(board)
	return pairOf(task.Way(task.Start)[0])
}

// pairWith finds the button of a move that is legal but off every shortest way, or with legal false, of no move at all.
func pairWith(board message, legal bool) (label string, found bool) {
	task := shown(board)
	for _, pair := range task.Rules.Pairs() {
		moves := slices.DeleteFunc([]puzzle.Move{pair, {From: pair.To, To: pair.From}}, func(m puzzle.Move) bool {
			return task.Rules.Judge(task.Start, m) != puzzle.Legal
		})
		if legal == (len(moves) > 0) && (!legal || !slices.Contains(task.BestMoves(task.Start), moves[0])) {
			return pairOf(puzzle.Step{Move: pair}), true
		}
	}
	return "", false
}

// relayOn has players take turns at best moves.
func relayOn(board message, moves int, players ...player) message {
	for i := range moves {
		board = players[i%len(players)].Press(board, bestPair(board))
	}
	return board
}

func slip(p player, board message) message {
	label, _ := pairWith(board, true)
	return ponder(p, board, label)
}

func TestARelayOfThreeRunsThroughSeveralPuzzlesToItsEnd(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, ann player) {
		bob, cat := h.player(2), h.player(3)
		first := ann.Command("relay")
		says(t, first, "Chain 0", "Lives 3", "Record 0", "Anyone may move")
		board := relayOn(first, 31, ann, bob, cat)
		says(t, board, "Chain 31", "Record 31", "anyone but player1", "!Three pegs")
		privately(t, ann.Press(board, bestPair(board)), "someone else")
		says(t, bob.Press(first, bestPair(first)), "Chain 31", "Lives 3")

		board = slip(bob, board)
		says(t, board, "player2 slipped", "Lives 2", "Chain 31")
		ended := slip(cat, slip(cat, board))
		equal(t, "the message", ended.ID, first.ID)
		says(t, ended, "new record", "Chain 31", "Lives 0", "Record 31", "The best line", "Most moves: player1 (11)")
		says(t, bob.Command("stats"), "Longest chain: 31")

		says(t, bob.Press(ended, "Play again"), "Chain 0", "Lives 3", "Record 31")
		privately(t, cat.Press(ended, "Play again"), "started already")
	})
}

func TestAnIllegalRelayMoveCostsNothing(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, ann player) {
		board := ann.Command("relay")
		for number := 2; number < 60; number++ {
			if label, found := pairWith(board, false); found {
				privately(t, ann.Press(board, label), "cost nothing")
				says(t, ann.Press(board, bestPair(board)), "Lives 3")
				return
			}
			board = relayOn(board, 1, h.player(number))
		}
		t.Error("no board had a pair without a move")
	})
}

func TestTheLastMoverMayGoOnAfterTenIdleMinutes(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, ann player) {
		board := relayOn(ann.Command("relay"), 1, ann)
		time.Sleep(10*time.Minute + 2*time.Second)
		says(t, h.current(board), "Anyone may move")
		says(t, relayOn(board, 1, ann), "Chain 2")
	})
}

func TestRelayAgainBringsTheRunDown(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, ann player) {
		old := relayOn(ann.Command("relay"), 2, ann, h.player(2))
		h.start()
		moved := ann.Command("relay")
		says(t, relayOn(moved, 1, ann), "Chain 3")
		says(t, h.player(3).Press(old, bestPair(old)), "further down")
		says(t, h.current(moved), "Chain 3")
	})
}

func TestSharedGamesSayWhereToPlay(t *testing.T) {
	_, p := serve(t)
	privately(t, inDM(p).Command("relay"), "needs a server")
	p.Command("setup", "channel:#1100000000000000777")
	for _, command := range []string{"relay", "duel"} {
		privately(t, p.Command(command), "<#1100000000000000777>")
	}
}

func TestABarredPlayerSetsNoRecord(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, ann player) {
		bob := h.player(2)
		board := relayOn(ann.Command("relay"), 4, ann, bob)
		ann.Command("moderate bar", "player:@"+bob.User.ID)
		time.Sleep(2 * time.Second)
		says(t, h.current(board), "Record 0", "!player2")
		says(t, relayOn(board, 2, ann, bob), "Chain 6", "Record 0")

		ann.Channel, bob.Channel = "1100000000000000777", "1100000000000000777"
		says(t, relayOn(ann.Command("relay"), 3, ann, bob), "Chain 3", "Record 1")
	})
}

func TestNobodyLooksUpALiveSharedPuzzle(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, ann player) {
		watcher := h.player(3)
		for _, board := range []message{relayOn(ann.Command("relay"), 1, ann), ann.Press(ann.Command("duel"), "Play the bot")} {
			task := shown(board)
			reversed := puzzle.Task{Rules: task.Rules, Start: task.Goal, Goal: task.Start}
			for _, p := range []player{ann, watcher, inDM(watcher)} {
				privately(t, p.Command("hanoi", "position:"+task.Code()), "relay or a duel")
				privately(t, p.Command("hint"), "no unfinished game")
			}
			privately(t, watcher.Command("hanoi", "position:"+reversed.Code()), "relay or a duel")
		}
	})
}

func TestPrivacyCoversRelaysAndDuels(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, ann player) {
		bob := h.player(2)
		relay := relayOn(ann.Command("relay"), 1, ann)
		duel := bob.Press(ann.Command("duel"), "Accept")
		export := string(h.File(ann.Command("privacy export").Attachments[0].ID))
		equal(t, "both games in the export", strings.Contains(export, `"relay"`) && strings.Contains(export, `"duel"`), true)
		ann.Press(ann.Command("privacy delete"), "Delete")
		time.Sleep(2 * time.Second)
		says(t, h.current(relay), "!player1", "Chain 1")
		says(t, h.current(duel), "!player1", "duel is off")
		for _, board := range []message{relay, duel} {
			g := must(h.db.Shared(must(customid.Parse(rows(board)[0].Components[0].CustomID)).Board))
			equal(t, "the id in "+fmt.Sprint(g.Relay, g.Duel), strings.Contains(fmt.Sprint(g.Relay, g.Duel), ann.User.ID), false)
		}
	})
}
