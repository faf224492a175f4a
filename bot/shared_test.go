package bot_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

func callsSoFar(h *host) (calls int) {
	for _, count := range h.Counts().Requests {
		calls += count
	}
	return calls
}

func TestFiftyPressOneDrawingAndOneCounts(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, ann player) {
		const people = 50
		board, waves := ann.Command("relay"), rounds(14, 8)
		time.Sleep(time.Minute)
		h.Slow(20*time.Millisecond, 250*time.Millisecond)
		before, chain, lives := callsSoFar(h), 0, 3
		for wave := range waves {
			label := bestPair(board)
			if wrong, found := pairWith(board, true); found && wave%3 == 2 && lives > 1 {
				label, lives = wrong, lives-1
			} else {
				chain++
			}
			var presses []*fakediscord.Interaction
			for number := range people {
				presses = append(presses, h.player(1+(number+wave/2)%people).Tap(board, label))
			}
			for _, press := range presses {
				if _, err := press.Wait(); err != nil {
					t.Fatal(err)
				}
			}
			time.Sleep(time.Second)
			board = h.current(board)
			says(t, board, fmt.Sprintf("Chain %d · Lives %d", chain, lives))
		}
		equal(t, "the lives", lives, 1)
		if calls := callsSoFar(h) - before; calls*10 > waves*people*12 {
			t.Errorf("%d calls for %d presses", calls, waves*people)
		}
		equal(t, "the limits hit", h.Counts().RateLimited, 0)
	})
}

func TestBothGamesGoOnThroughARestartBeforeEveryPress(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, ann player) {
		bob := h.player(2)
		restarted := func(p player, board message, label string) message {
			h.start()
			time.Sleep(time.Second)
			return p.Press(h.current(board), label)
		}
		relay := ann.Command("relay")
		for i := range 8 {
			relay = restarted(h.player(1+i%2), relay, bestPair(relay))
		}
		privately(t, restarted(bob, relay, bestPair(relay)), "someone else")
		says(t, h.current(relay), "Chain 8", "Lives 3")

		duel := restarted(bob, ann.Command("duel"), "Accept")
		restarted(bob, duel, "3 moves")
		restarted(ann, duel, fmt.Sprint(fewestOn(duel), " moves"))
		duel = restarted(ann, duel, "Pass")
		for range 3 {
			duel = restarted(bob, duel, bestPair(duel))
		}
		for range fewestOn(duel) {
			duel = restarted(ann, duel, bestPair(duel))
		}
		says(t, duel, "player1 wins the point", "player1 · points 1", "player2 · points −1")
		says(t, restarted(bob, duel, "Next puzzle"), "Puzzle 2", "player1 · points 1")
	})
}

// pressUnseen leaves things as a kill between the commit and the drawing does, and starts the bot again.
func pressUnseen(h *host, p player, board message, label string) {
	refused := fakediscord.Fault{Status: http.StatusNotFound, Body: `{"code":10062,"message":"Unknown interaction"}`}
	h.Inject(fakediscord.Callback, refused)
	h.Inject(fakediscord.EditOriginal, slices.Repeat([]fakediscord.Fault{refused}, 5)...)
	p.Tap(board, label)
	time.Sleep(100 * time.Millisecond)
	h.stop()
	h.Inject(fakediscord.EditOriginal)
	equal(h, "the message", text(h.current(board)), text(board))
	h.start()
	time.Sleep(2 * time.Second)
}

func TestAPressThatWasSavedButNeverDrawnIsShownByTheNext(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, ann player) {
		bob := h.player(2)
		ann.UserInstall, bob.UserInstall = true, true
		relay := ann.Command("relay")
		pressUnseen(h, ann, relay, bestPair(relay))
		says(t, bob.Press(relay, bestPair(relay)), "Chain 1", "Lives 3")

		invitation := ann.Command("duel")
		pressUnseen(h, bob, invitation, "Accept")
		says(t, bob.Press(invitation, "Accept"), "Puzzle 1")
	})
}

func TestADeadlineIsDrawnByTheTokenAndAfterARestartByTheBot(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, ann player) {
		bob := h.player(2)
		board := bob.Press(ann.Command("duel"), "Accept")
		bid(bob, board, 21)
		bid(ann, board, 20)
		time.Sleep(31 * time.Second)
		says(t, h.current(board), "player1, prove it")
		equal(t, "the edits in the channel", h.Counts().Requests[fakediscord.EditMessage], 0)
		byToken := h.Counts().Requests[fakediscord.EditOriginal]
		h.start()
		time.Sleep(92 * time.Second)
		says(t, h.current(board), "player1 · points −1", "player2, prove it")
		equal(t, "the edits by token", h.Counts().Requests[fakediscord.EditOriginal], byToken)
	})
}

func TestWhereTheBotMayNotEditTheNamedButtonShowsTheTrueState(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, ann player) {
		bob := h.player(2)
		h.SetAccess(ann.Channel, fakediscord.Hidden)
		board := bid(ann, bob.Press(ann.Command("duel"), "Accept"), 20)
		h.start()
		time.Sleep(40 * time.Second)
		says(t, h.current(board), "press Pass", "!prove it")
		board = bob.Press(board, "Pass")
		says(t, board, "player1, prove it", "press any pair")

		h.stop()
		time.Sleep(5 * time.Minute)
		h.start()
		board = ann.Press(board, bestPair(board))
		says(t, board, "player1, prove it", "Moves left 20")
		says(t, solvePuzzle(ann, board), "player1 wins the point")
		equal(t, "the edits in the channel", h.Counts().Requests[fakediscord.EditMessage], 0)
	})
}

func TestARefusedEditIsTriedLessAndLessAndChangesNoResult(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, ann player) {
		bob := h.player(2)
		board := bid(ann, bob.Press(ann.Command("duel"), "Accept"), 20)
		h.SetAccess(ann.Channel, fakediscord.Hidden)
		h.start()
		time.Sleep(10 * time.Minute)
		equal(t, "the edits tried", h.Counts().Requests[fakediscord.EditMessage], 6)
		says(t, bob.Press(board, "Pass"), "player1 · points −1", "out of time")
	})
}

func TestANamedOpponentIsPingedOnce(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, ann player) {
		bob := h.player(2)
		invitation := ann.Command("duel", "opponent:@"+bob.User.ID)
		h.start()
		bid(ann, bob.Press(invitation, "Accept"), 20)
		time.Sleep(5 * time.Minute)
		ann.Command("duel")
		equal(t, "the pings", fmt.Sprint(h.Pings()), fmt.Sprint([]fakediscord.Ping{{User: bob.User.ID, Message: invitation.ID}}))
	})
}

func TestAnOpponentWhoCannotPlayStartsNoDuel(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		other := h.player(2).User.ID
		for opponent, why := range map[string]string{"@bot": "bot account", "@bot:" + other: "bot account", "@left:" + other: "not in this"} {
			privately(t, p.Command("duel", "opponent:"+opponent), why)
		}
		privately(t, inDM(p).Command("duel", "opponent:@"+other), "in a DM")
		equal(t, "a duel in the export", inExport(h, p, "duel"), false)
		equal(t, "the pings", len(h.Pings()), 0)
		says(t, inDM(p).Command("duel", "opponent:@bot"), "Puzzle 1", "The bot · points 0")
	})
}

func inExport(h *host, p player, kind string) bool {
	return strings.Contains(string(h.File(p.Command("privacy export").Attachments[0].ID)), `"`+kind+`"`)
}

func TestAReplyForcedPrivateStartsNoSharedGame(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, ann player) {
		muted := h.player(2)
		muted.UserInstall, muted.ExternalAppsOff = true, true
		refused := func(command string) {
			m := muted.Command(command)
			time.Sleep(time.Second)
			privately(t, h.current(m), "cannot run here", "!Chain")
			equal(t, "the buttons", labels(h.current(m)), "")
		}
		refused("duel")
		equal(t, "a duel in the export", inExport(h, h.player(2), "duel"), false)
		refused("relay")
		board := relayOn(ann.Command("relay"), 1, ann)
		refused("relay")
		says(t, relayOn(board, 1, h.player(3)), "Chain 2")
	})
}

func TestAResetClearsTheRelaysRecord(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, ann player) {
		relayOn(ann.Command("relay"), 4, ann, h.player(2))
		ponder(ann, ann.Command("moderate reset"), "Reset")
		ann.Channel = "1100000000000000777"
		says(t, ann.Command("relay"), "Record 0")
		says(t, ann.Command("stats"), "Longest chain: 4")
	})
}

func TestDoubledAndForeignPressesOnSharedGamesLoseNothing(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, ann player) {
		bob, away := h.player(2), h.player(3)
		relay := ann.Command("relay")
		wrong, _ := pairWith(relay, true)
		ann.Press(relay, wrong, wrong)
		says(t, ann.Press(relay, wrong), "Lives 2")
		away.Channel = "1100000000000000777"
		relay = h.current(relay)
		privately(t, away.Press(relay, bestPair(relay)))
		says(t, h.current(relay), "Chain 0")

		bidding := bob.Press(ann.Command("duel"), "Accept")
		task := shown(bidding)
		bid(ann, bidding, fewestOn(bidding))
		board := bob.Press(bidding, "Pass")
		says(t, bob.Press(bidding, "Pass"), "player1, prove it")
		says(t, bid(bob, bidding, 3), "player1, prove it", "!bid 3")
		privately(t, h.player(3).Press(board, bestPair(board)), "this duel's players")
		for _, step := range task.Way(task.Start) {
			ann.Press(board, pairOf(step))
			board = ann.Press(board, pairOf(step))
		}
		says(t, board, "player1 wins the point", "player1 · points 1")
		dealt := ann.Press(board, "Next puzzle")
		equal(t, "the board after a second Next puzzle", text(bob.Press(board, "Next puzzle")), text(dealt))
		says(t, bob.Press(bidding, "Pass"), "Puzzle 2", "!passed")
	})
}

// farFrom is a task's goal from the position that is furthest from its start.
func farFrom(task puzzle.Task) (far puzzle.Task, back []puzzle.Step) {
	for number := range 1 << (2 * task.Start.Discs()) {
		code := make([]byte, task.Start.Discs())
		for i := range code {
			code[i] = 'A' + byte(number>>(2*i)&3)
		}
		p, err := task.Rules.Variant().ParsePosition(string(code))
		if err != nil || len(task.Way(p)) < len(task.Way(task.Start)) {
			continue
		}
		if way := (puzzle.Task{Rules: task.Rules, Start: p, Goal: task.Start}).Way(p); len(way) > len(back) && len(way) <= 7 {
			far, back = puzzle.Task{Rules: task.Rules, Start: p, Goal: task.Goal}, way
		}
	}
	return far, back
}

func TestAPracticeBoardWalkedToALivePuzzleGivesNoHelp(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, ann player) {
		bob := h.player(2)
		duel := ann.Press(ann.Command("duel"), "Play the bot")
		far, back := farFrom(shown(duel))
		practice := bob.Command("hanoi", "position:"+far.Code())
		says(t, practice, "Goal A")
		practice = follow(bob, practice, back)
		privately(t, bob.Press(practice, "Hint"), "relay or a duel")
		privately(t, bob.Command("hint"), "relay or a duel")
		privately(t, bob.Command("solve"), "relay or a duel")

		for _, command := range []string{"hanoi", "puzzle"} {
			bob.Command(command)
			bob.Command("solve")
			says(t, bob.Press(bob.Command("solve"), "Step through"), "!relay or a duel")
		}
		ann.Press(duel, "Pass")
		says(t, bob.Press(practice, "Hint"), "Goal A")
	})
}

func TestAnOlderSolutionIsClosedWhileItsPuzzleIsLiveUnlessItWasDealt(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, rated player) {
		task, practising := shown(rated.Command("puzzle")), h.player(2)
		practising.Command("hanoi", "position:"+task.Code())
		solution := practising.Command("solve")
		relay := store.SharedGame{ID: 1, Copy: 1, Shared: game.Shared{Relay: game.NewRelay(task)}}
		must(h.db.AddShared(store.Visit{Guild: 5, Channel: 6, At: h.Now()}, relay))
		privately(t, practising.Press(solution, "Step through"), "relay or a duel")
		rated.Command("solve")
		says(t, rated.Press(rated.Command("solve"), "Step through"), "!relay or a duel")
	})
}
