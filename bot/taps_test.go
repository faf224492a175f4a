package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"hanoi/game/puzzle"
)

// doubleTap presses a button, and 150 ms later whatever then lies in its place, and then the same button as a slow
// phone would still show it. It gives the message once the player has had a second to look.
func doubleTap(h *host, p player, on message, label string) message {
	p.TB.Helper()
	var row, column int
	for r, components := range rows(on) {
		for c, component := range components.Components {
			if component.Label == label {
				row, column = r, c
			}
		}
	}
	p.Press(on, label)
	time.Sleep(150 * time.Millisecond)
	redrawn := h.current(on)
	equal(p.TB, "the rows after "+label, len(rows(redrawn)), len(rows(on)))
	if under := rows(redrawn)[row].Components; column < len(under) && !under[column].Disabled {
		p.Await(h.Press(p.Actor, redrawn, under[column].CustomID))
	}
	p.Press(on, label)
	time.Sleep(time.Second)
	return h.current(on)
}

func pairOf(step puzzle.Step) string {
	return min(step.From, step.To).String() + "↔" + max(step.From, step.To).String()
}

func TestDoublingEveryPressOfWholeGamesLosesNothing(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		p.Command("settings", "controls:pairs")
		race := p.Command("race")
		for _, deal := range []func() message{
			func() message { return p.Command("puzzle") },
			func() message { return p.Command("daily") },
			func() message { return p.Press(race, "Join") },
			func() message { return p.Command("hanoi") },
			func() message { return p.Command("puzzle", "daily:true") },
		} {
			board := deal()
			var task puzzle.Task
			if strings.Contains(text(board), "Goal A") {
				task = shown(board)
			} else {
				task = puzzle.Classic().Task(dealt(puzzle.Classic(), board))
			}
			if strings.Contains(labels(board), "Give up") {
				board = doubleTap(h, p, doubleTap(h, p, board, "Hint"), "Give up")
				says(t, board, "Really give up")
				board = doubleTap(h, p, board, "Keep playing")
			}
			posted := len(h.Messages(p.Actor))
			for _, step := range task.Way(task.Start) {
				board = doubleTap(h, p, board, pairOf(step))
			}
			says(t, board, "Perfect", "!help", "!Not ranked")
			equal(t, "the messages", len(h.Messages(p.Actor)), posted)
		}
	})
}

func TestASecondTapNeitherSharesNorStartsTheDaily(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		won := winDealt(p, p.Command("daily"))
		posted := len(h.Messages(p.Actor))
		for _, label := range []string{"Share", "Today's puzzle"} {
			time.Sleep(150 * time.Millisecond)
			p.Press(won, label)
		}
		equal(t, "the messages", len(h.Messages(p.Actor)), posted)
		says(t, p.Command("stats"), "Dailies played: 1")
		equal(t, "the privacy of a meant Share", ponder(p, won, "Share").Private(), false)
		says(t, ponder(p, won, "Today's puzzle"), "Puzzle of the day")
	})
}

func TestGiveUpAsksOnceAndItsSecondTapKeepsTheEnding(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		race := p.Command("race")
		boards := []message{p.Command("puzzle"), p.Command("puzzle", "daily:true"), p.Command("daily"), p.Press(race, "Join")}
		for _, board := range boards {
			asked := doubleTap(h, p, board, "Give up")
			equal(t, "the question's buttons", strings.HasSuffix(labels(asked), "| Keep playing, Give up"), true)
			says(t, doubleTap(h, p, asked, "Give up"), "You gave up")
		}
		says(t, p.Press(race, "Standings"), "gave up")
	})
}

func TestUndoOnAPuzzleIsAMoveBackThatCounts(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		board := p.Command("puzzle")
		task := shown(board)
		board = doubleTap(h, p, follow(p, board, task.Way(task.Start)[:1]), "Undo")
		says(t, board, "Moves 2", "That counts", "!help")
		says(t, p.Press(board, "Undo"), "Moves 2", "Nothing to undo")
		says(t, solvePuzzle(p, board), "2 extra moves", "Rating 800 (+0): the extra moves cancel the win", "!help")

		board = p.Command("hanoi", "position:AAAAA-to-BBBBA")
		board = ponder(p, board, "A↔C", "A↔B", "Undo", "Undo")
		says(t, board, "Moves 4", "A: 5 4 3 2 1")
		says(t, ponder(p, p.Command("hanoi", "position:cyclic-AAA-to-BCA"), "A↔B", "Undo"), "Moves 1", "No disc may go from B to A")
	})
}

func TestARefusalSaysWhyAndLooksLikeOne(t *testing.T) {
	_, p := serve(t)
	says(t, p.Pegs(p.Command("hanoi", "variant:cyclic"), "AC"), "No disc may go from A to C", "Not moved")
	p.Command("settings", "controls:pairs")
	board := p.Command("hanoi", "variant:cyclic")
	says(t, p.Press(board, "A↔C"), "No disc may go from A to C", "Not moved")
	says(t, p.Press(board, "B↔C"), "B and C are both empty", "Not moved")
}

func TestABoardWarnsWhenNoMoveIsSpare(t *testing.T) {
	_, p := serve(t)
	board := p.Pegs(p.Command("hanoi"), "AB BA")
	says(t, board, "!No spare")
	says(t, p.Pegs(board, "AB"), "No spare moves left")
}

func TestAnOlderCopyOfAFinishedGameSaysSo(t *testing.T) {
	_, p := serve(t)
	older := p.Command("hanoi")
	p.Pegs(p.Command("resume"), perfectThree)
	says(t, p.Press(older, "A"), "already ended", "Perfect")
}

func TestASlowerWinSaysWhichGameHoldsThePlace(t *testing.T) {
	_, p := serve(t)
	says(t, p.Pegs(p.Command("hanoi"), perfectThree), "Your place here: 1 of 1", "/leaderboard discs:3")
	says(t, p.Pegs(p.Command("hanoi"), "AB BA"+perfectThree), "by your best game")
}

func TestOnlyAPrivateBoardSpeaksOfABar(t *testing.T) {
	h, p := serve(t)
	h.player(2).Command("moderate bar", "player:@"+p.User.ID)
	says(t, p.Pegs(p.Command("hanoi"), perfectThree), "Not ranked", "!moderator")
	says(t, p.Pegs(p.Command("hanoi", "private:true"), perfectThree), "moderator")
}

func TestARacersBoardShowsTheDeadline(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		closes := h.Now().Add(time.Hour).Unix()
		says(t, p.Press(p.Command("race", "minutes:60"), "Join"), fmt.Sprintf("<t:%d:f>", closes))
	})
}

func TestAnOldPostsButtonGivesThePuzzleThatItNames(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		p.Command("setup", "channel:#"+home, "daily_post:9am")
		time.Sleep(time.Second)
		post := h.posts()[0]
		h.Advance(3 * 24 * time.Hour)
		says(t, p.Press(post, "Today's puzzle"), "Practice 2026-01-14", "!One attempt")
	})
}

func TestTheFirstPressAfterAChangeOfControlsCounts(t *testing.T) {
	_, p := serve(t)
	board := p.Command("hanoi")
	p.Command("settings", "controls:pairs")
	moved := p.Pegs(board, "AC")
	says(t, moved, "Moves 1")
	equal(t, "pair buttons", strings.HasPrefix(labels(moved), "A↔B"), true)
}

func TestTheDailyTowersEndingLeadsToItsTable(t *testing.T) {
	_, p := serve(t)
	privately(t, p.Press(winDealt(p, p.Command("daily")), "Table"), "Daily tower", "player1")
}
