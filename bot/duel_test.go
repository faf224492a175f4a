package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func fewestOn(board message) int {
	task := shown(board)
	return len(task.Way(task.Start))
}

func bid(p player, board message, moves int) message {
	return p.Press(board, fmt.Sprint(moves, " moves"))
}

func TestADuelIsWonAtThreePointsWithARoundClosedByTheClock(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, ann player) {
		bob, cat := h.player(2), h.player(3)
		invitation := ann.Command("duel", "opponent:@"+bob.User.ID)
		says(t, invitation, "<@"+bob.User.ID+">", "!Goal")
		equal(t, "the buttons", labels(invitation), "Accept")
		privately(t, cat.Press(invitation, "Accept"), "this duel's players")
		privately(t, ann.Press(invitation, "Accept"), "your own")
		board := bob.Press(invitation, "Accept")
		privately(t, bob.Press(invitation, "Accept"), "started already")

		for round := 1; round <= 3; round++ {
			says(t, board, "Goal A", "!Fewest possible")
			fewest := fewestOn(board)
			bid(ann, board, fewest)
			says(t, bid(bob, board, fewest), "30 seconds")
			privately(t, bid(bob, board, fewest+1), "only go down")
			privately(t, bid(cat, board, 3), "this duel's players")
			if round == 1 {
				time.Sleep(31 * time.Second)
			} else {
				bob.Press(board, "Pass")
			}
			board = h.current(board)
			says(t, board, "player1, prove it", "90 seconds", "!Fewest possible")
			privately(t, bob.Press(board, bestPair(board)), "Your opponent")
			board = solvePuzzle(ann, board)
			says(t, board, fmt.Sprint("Fewest possible ", fewest), "The best line", fmt.Sprint("player1 · points ", round))
			if round < 3 {
				board = bob.Press(board, "Next puzzle")
			}
		}
		says(t, board, "player1 wins the duel")
		says(t, ann.Command("stats"), "Duels won: 1 of 1", "!Rating")
		says(t, bob.Command("stats"), "Duels won: 0 of 1")
		says(t, bob.Press(board, "Rematch"), "player2 challenges <@"+ann.User.ID+">")
		privately(t, ann.Press(board, "Rematch"), "started already")
	})
}

func TestAFailedProofLosesAPointAndPassesTheBoardOn(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, ann player) {
		bob := h.player(2)
		board := bob.Press(ann.Command("duel"), "Accept")
		task := shown(board)
		bid(ann, board, 20)
		bid(bob, board, 3)
		board = follow(bob, ann.Press(board, "Pass"), task.Way(task.Start)[:3])
		says(t, board, "player2 · points −1", "out of moves", "player1, prove it", "Moves left 20")
		equal(t, "the second prover's puzzle", shown(board), task)
		time.Sleep(91 * time.Second)
		board = h.current(board)
		says(t, board, "player1 · points −1", "out of time", "Nobody wins the point")
		ann.Press(board, "Next puzzle")
		time.Sleep(181 * time.Second)
		says(t, h.current(board), "Nobody bid", "ends level")
	})
}

func TestTheTrickBeatsTheBotAndTheHabitDoesNot(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, _ *host, p player) {
		p = inDM(p)
		board := p.Command("duel")
		task := shown(board)
		board = p.Press(bid(p, board, len(task.HabitWay(task.Start))), "Pass")
		says(t, board, "The bot wins the point")
		for range 3 {
			board = p.Press(board, "Next puzzle")
			board = solvePuzzle(p, bid(p, board, fewestOn(board)))
		}
		says(t, board, "player1 wins the duel")
		says(t, p.Press(board, "Rematch"), "Puzzle 1", "The bot · points 0")
	})
}

func TestADeadlineThatPassedWhileTheBotWasDownCostsNothing(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		board := p.Press(p.Command("duel"), "Play the bot")
		board = bid(p, board, fewestOn(board))
		h.stop()
		time.Sleep(10 * time.Minute)
		h.start()
		time.Sleep(time.Minute)
		says(t, solvePuzzle(p, h.current(board)), "player1 wins the point")
	})
}

func TestADuelWithOneselfOrABidNeverOfferedChangesNothing(t *testing.T) {
	h, p := serve(t)
	privately(t, p.Command("duel", "opponent:@"+p.User.ID), "yourself")
	board := p.Press(p.Command("duel"), "Play the bot")
	for _, value := range []string{"2", "28", "many", ""} {
		privately(t, p.Await(h.Press(p.Actor, board, rows(board)[0].Components[0].CustomID, value)), "from the list")
	}
	equal(t, "a bid", strings.Contains(text(h.current(board)), "· bid"), false)
}
