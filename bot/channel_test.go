package bot_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
)

func (h *host) solveToday(number int) player {
	p := h.player(number)
	solvePuzzle(p, p.Command("puzzle", "daily:true"))
	return p
}

func (h *host) channelEdits() int { return h.Counts().Requests[fakediscord.EditMessage] }

func TestThePostNamesSolversWithinAMinuteAtTwoEditsAMinute(t *testing.T) {
	posting(t, func(t *testing.T, h *host, owner player) {
		owner.Command("puzzle", "daily:true")
		time.Sleep(2 * time.Hour)
		says(t, h.posts()[0], "!Solved by")
		equal(t, "the edits with no solver", h.channelEdits(), 0)
		began := h.Now()
		for number := 2; number <= 13; number++ {
			h.solveToday(number)
			time.Sleep(5 * time.Second)
		}
		time.Sleep(35 * time.Second)
		says(t, h.posts()[0], "Solved by", "And 2 more", "!Goal", "!Position", "!A: ")
		if most := 1 + int(h.Now().Sub(began)/(30*time.Second)); h.channelEdits() > most {
			t.Errorf("%d edits, want at most %d", h.channelEdits(), most)
		}
		settled := h.channelEdits()
		time.Sleep(time.Hour)
		equal(t, "the edits once nothing changes", h.channelEdits(), settled)
	})
}

func TestASolverIsShownAfterARestartAndTheNextPostKeepsItsTime(t *testing.T) {
	posting(t, func(t *testing.T, h *host, _ player) {
		h.Inject(fakediscord.EditMessage, fakediscord.Fault{Hangs: true})
		h.solveToday(2)
		time.Sleep(31 * time.Second)
		h.start()
		time.Sleep(time.Minute)
		says(t, h.posts()[0], "player2")
		h.skipTo("2026-01-15 09:00")
		h.solveToday(3)
		time.Sleep(time.Minute)
		h.hasPosted("01-14", "01-15")
		says(t, h.posts()[1], "Solved by\nplayer3")
	})
}

func TestAPostWhoseAnswerWasLostIsStillKeptUpToDate(t *testing.T) {
	posting(t, func(t *testing.T, h *host, _ player) {
		outage := slices.Repeat([]fakediscord.Fault{restFaults["502"]}, 40)
		h.Inject(fakediscord.PostMessage, append([]fakediscord.Fault{restFaults["a cut after applying"]}, outage...)...)
		h.skipTo("2026-01-15 09:00")
		h.solveToday(2)
		time.Sleep(10 * time.Minute)
		says(t, h.posts()[1], "Solved by\nplayer2")
	})
}

func TestANameLeavesThePost(t *testing.T) {
	for name, leave := range map[string]func(owner, p player){
		"deleted": func(_, p player) { ponder(p, p.Command("privacy delete"), "Delete") },
		"removed": func(owner, p player) { owner.Command("moderate remove", "player:@"+p.User.ID) },
		"barred":  func(owner, p player) { owner.Command("moderate bar", "player:@"+p.User.ID) },
		"reset":   func(owner, _ player) { ponder(owner, owner.Command("moderate reset"), "Reset") },
	} {
		t.Run(name, func(t *testing.T) {
			posting(t, func(t *testing.T, h *host, owner player) {
				h.solveToday(2)
				h.skipTo("2026-01-15 09:00")
				p := h.solveToday(2)
				time.Sleep(time.Minute)
				says(t, h.posts()[1], "Solved by\nplayer2", "1. player2")
				leave(owner, p)
				time.Sleep(time.Minute)
				says(t, h.posts()[1], "!player2")
			})
		})
	}
}

func TestARefusedEditBacksOffAndIsGivenUp(t *testing.T) {
	posting(t, func(t *testing.T, h *host, _ player) {
		h.SetAccess(home, fakediscord.Hidden)
		h.Inject(fakediscord.EditMessage, restFaults["429"])
		h.solveToday(2)
		time.Sleep(5 * time.Minute)
		equal(t, "the tries in five minutes", h.channelEdits(), 4)
		time.Sleep(time.Hour)
		h.solveToday(3)
		time.Sleep(5 * time.Hour)
		equal(t, "the tries in all", h.channelEdits(), 6)
		h.SetAccess(home, fakediscord.Open)
		h.skipTo("2026-01-15 09:00")
		h.hasPosted("01-14", "01-15")
	})
}

func TestASharedPuzzleIsTriedAndCompared(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, ann player) {
		bob, board := h.player(2), ann.Command("puzzle")
		task := shown(board)
		fewest := len(task.Way(task.Start))
		ended := follow(ann, withDetour(ann, board), task.Way(task.Start))
		slow := ponder(ann, ended, "Share")
		equal(t, "the share's privacy", slow.Private(), false)
		says(t, slow, "player1", fmt.Sprint(fewest+2, " moves"), "Goal A", "!perfect")
		privately(t, ponder(ann, ended, "Share"), "already")

		tried := bob.Press(slow, "Try it")
		equal(t, "the copy", shown(tried), task)
		h.start()
		won := solvePuzzle(bob, tried)
		privately(t, won, fmt.Sprintf("You beat the sharer's %d moves", fewest+2), "!Rating")
		if export := string(must(h.db.Export(must(strconv.ParseUint(bob.User.ID, 10, 64))))); strings.Contains(export, ann.User.ID) ||
			strings.Contains(export, "player1") || !strings.Contains(export, "sharer_moves") {
			t.Error("the export has more or less than the sharer's moves:", export)
		}
		perfect := ponder(bob, won, "Share")
		says(t, perfect, "perfect")
		says(t, solvePuzzle(ann, ann.Press(perfect, "Try it")), "You matched")
		says(t, follow(ann, withDetour(ann, ann.Press(perfect, "Try it")), task.Way(task.Start)), "The sharer did better")

		again := solvePuzzle(bob, ponder(bob, won, "Try again"))
		says(t, ponder(bob, again, "Share"), "Shared puzzle")
		privately(t, ponder(bob, again, "Share"), "already")
	})
}

func TestAnUnsolvedPuzzleIsSharedButNotByASecondTap(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, ann player) {
		bob, lost := h.player(2), ponder(ann, ann.Command("puzzle"), "Give up", "Give up")
		says(t, ann.Press(lost, "Share"), "You gave up")
		shared := ponder(ann, lost, "Share")
		says(t, shared, "player1 · gave up")
		says(t, solvePuzzle(bob, bob.Press(shared, "Try it")), "who did not solve it")
	})
}

func TestAPositionThatIsOpenToOthersIsNotShared(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, ann player) {
		daily := solvePuzzle(ann, ann.Command("puzzle", "daily:true"))
		practised := solvePuzzle(ann, ponder(ann, daily, "Try again"))
		raced := solvePuzzle(ann, ann.Press(ann.Command("race", "puzzle:true"), "Join"))
		bob := h.player(2)
		attempt := bob.Command("puzzle", "daily:true")
		for _, ending := range []message{practised, raced} {
			privately(t, ponder(ann, ending, "Share"), "stays private")
		}
		says(t, ponder(ann, daily, "Share"), "Each square", "!Goal")
		h.skipTo("2026-01-15 13:00")
		equal(t, "a closed race's share", labels(ponder(ann, raced, "Share")), "Try it")
		shared := ponder(ann, practised, "Share")
		privately(t, bob.Press(shared, "Try it"), "Finish it first")
		solvePuzzle(bob, attempt)
		privately(t, bob.Press(shared, "Try it"), "Moves left")
	})
}

func TestAPuzzleIsSharedOnlyInTheHomeChannel(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, _ *host, ann player) {
		ann.Command("setup", "channel:#"+home)
		says(t, ponder(ann, solvePuzzle(ann, ann.Command("puzzle")), "Share"), "Shared puzzle")
		ann.Channel = elsewhere
		privately(t, ponder(ann, solvePuzzle(ann, ann.Command("puzzle")), "Share"), "<#"+home+">")
	})
}

func TestHelpAndThePostLeadToBothGames(t *testing.T) {
	posting(t, func(t *testing.T, h *host, ann player) {
		together := ann.Press(ann.Command("help"), "Together")
		for _, from := range []message{together, h.posts()[0]} {
			relay, duel := ponder(ann, from, "Relay"), ponder(ann, from, "Duel")
			says(t, relay, "Chain", "Lives")
			equal(t, "the invitation's buttons", strings.Contains(labels(duel), "Accept"), true)
			equal(t, "either game's privacy", relay.Private() || duel.Private(), false)
		}
	})
}
