package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/game/puzzle"
)

func TestPerfectGamesOfEverySizeAndVariant(t *testing.T) {
	fewest := map[string][]int{
		"classic": {7, 15, 31, 63, 127, 255}, "four-pegs": {5, 9, 13, 17, 25, 33}, "adjacent": {26, 80, 242}, "cyclic": {21, 59, 163},
	}
	for key, counts := range fewest {
		t.Run(key, func(t *testing.T) {
			h, p := serve(t)
			v, presses := must(puzzle.ParseVariant(key)), 0
			for i, moves := range counts[:rounds(len(counts), 2)] {
				board := p.Command("hanoi", fmt.Sprint("discs:", i+3), "variant:"+key)
				says(t, board, "Moves 0", fmt.Sprint("Fewest possible ", moves), fmt.Sprint("Moves left ", moves+max(3, (moves+3)/4)))
				won := p.Pegs(board, shortest(v, puzzle.Tower(i+3, 0)))
				says(t, won, "Perfect", "new best", "Time: ")
				equal(t, "the message that shows the win", won.ID, board.ID)
				says(t, p.Command("stats"), key, fmt.Sprintf("%d discs: %d moves", i+3, moves), fmt.Sprintf("played: %d · won: %[1]d", i+1))
				presses += 2*moves + 2
			}
			requests := h.Counts().Requests
			equal(t, "the number of callbacks", requests[fakediscord.Callback], presses)
			privately(t, p.Command("hanoi", fmt.Sprint("discs:", len(counts)+3), "variant:"+key), fmt.Sprint("3 to ", len(counts)+2))
		})
	}
}

func TestLiftDropAndRefusals(t *testing.T) {
	_, p := serve(t)
	board := p.Command("hanoi")
	equal(t, "the buttons", labels(board), "A, B, C | Hint, Undo, New game | Number of discs")
	held := p.Press(board, "A")
	says(t, held, "A: 3 2 1", "Holding disc 1", "Moves 0")
	if rows(held)[0].Components[0].Style == rows(board)[0].Components[0].Style {
		t.Error("the held peg's button kept its colour")
	}
	says(t, p.Press(held, "A"), "back on A", "Moves 0")
	says(t, p.Pegs(board, "B"), "B is empty")
	says(t, p.Pegs(board, "AC AC"), "smaller", "Moves 1", "A: 3 2\n", "!Holding")
	says(t, p.Pegs(board, "C"), "Holding disc 1")
	says(t, p.Pegs(p.Command("hanoi"), "AB AC BC AB CA CB AB"), "The goal is C", "B: 3 2 1")
	says(t, p.Pegs(p.Command("hanoi", "variant:adjacent"), "AC"), "move only to a neighbour", "Moves 0")
	says(t, p.Pegs(p.Command("hanoi", "variant:cyclic"), "AB BA"), "move only A→B", "Moves 1")
}

func TestTheBudget(t *testing.T) {
	h, p := serve(t)
	board := p.Command("hanoi")
	says(t, p.Pegs(board, "AB BA"), "Moves left 8", "!few")
	says(t, p.Pegs(board, "AB BA"), "Too few moves left: Undo 1×")
	lost := p.Pegs(board, strings.Repeat("AB BA", 3))
	says(t, lost, "Out of moves", "Move discs 1–2 from A to B (3 moves)")
	equal(t, "the buttons", labels(lost), "(A), (B), (C) | Review, Replay, New game | Number of discs")
	for _, label := range []string{"A", "Undo", "Hint"} {
		equal(t, "the lost board after "+label, text(p.Press(board, label)), text(lost))
	}
	says(t, p.Command("stats"), "played: 1 · won: 0", "!3 discs")
	says(t, p.Pegs(p.Command("hanoi"), "AB BC CA"+perfectThree), "3 extra moves", "Moves left 0", "new best")
	says(t, p.Pegs(p.Command("hanoi"), "AB BC"+perfectThree[2:]), "1 extra move.", "new best")

	begun := p.Command("hanoi", "discs:4")
	h.config.AllowancePercent = 100
	h.start()
	says(t, p.Press(begun, "A"), "Moves left 19")
	says(t, p.Press(begun, "New game"), "Moves left 30")
}

func TestTheClockRunsFromFirstPressToLast(t *testing.T) {
	h, p := serve(t)
	board := p.Command("hanoi")
	h.Advance(time.Hour)
	p.Press(board, "A")
	h.Advance(10 * time.Minute)
	says(t, p.Pegs(board, perfectThree[1:]), "Time: 10:0")
}

func TestHelpMarksAGame(t *testing.T) {
	h, _ := serve(t)
	for i, help := range []func(player, message){
		func(p player, board message) { says(t, p.Press(board, "Hint"), "Move disc 1 from A to C") },
		func(p player, board message) { says(t, p.Press(board, "A", "B", "Undo"), "Moves 0", "Moves left 10") },
		func(p player, _ message) { privately(t, p.Command("hint"), "Move disc 1 from A to C", "7 moves") },
		func(p player, _ message) { privately(t, p.Command("solve"), "Move disc 1 from A to C") },
	} {
		p := h.player(i)
		board := p.Command("hanoi")
		help(p, board)
		says(t, p.Pegs(board, perfectThree), "!Perfect", "with help")
		says(t, p.Command("stats"), "3 discs: 7 moves", "helped")
		board = p.Command("hanoi")
		p.Command("solve", "discs:3")
		says(t, p.Pegs(board, "AB BA"+perfectThree), "new best", "!help")
		says(t, p.Command("stats"), "3 discs: 9 moves", "!helped", "!perfect")
	}
}

func TestUndoBringsBackAReplacedGame(t *testing.T) {
	_, p := serve(t)
	for _, replace := range []string{"New game", "5 discs"} {
		board := p.Pegs(p.Command("hanoi"), perfectThree[:5])
		says(t, p.Press(board, replace), "Moves 0", "B: empty")
		says(t, p.Press(board, "Undo"), "Moves 2", "B: 2")
		won := p.Pegs(board, perfectThree[5:])
		says(t, won, "Perfect", "!help")
		says(t, p.Press(won, replace, "Undo"), "Moves 0", "Nothing to undo")
	}
}

func TestResumeAndOlderCopies(t *testing.T) {
	h, p := serve(t)
	privately(t, p.Command("resume"), "/hanoi")
	privately(t, p.Command("hint"), "/hanoi")
	older := p.Pegs(p.Command("hanoi"), "AC")
	newer := p.Pegs(p.Command("resume"), "AB")
	says(t, h.current(older), "Moves 1")
	says(t, p.Press(older, "C"), "Moves 2", "Caught up", "!Holding")
	says(t, p.Pegs(older, "CB"), "Moves 3")
	says(t, p.Press(newer, "New game"), "Moves 3", "Caught up")
	privately(t, p.Pegs(p.Command("hanoi", "private:true", "discs:4"), "AB"), "4 discs")
	privately(t, p.Command("resume"), "4 discs")
}

func TestHintPrefersThisChannel(t *testing.T) {
	_, p := serve(t)
	elsewhere := p
	elsewhere.Channel = "77"
	p.Command("hanoi", "discs:4")
	elsewhere.Command("hanoi", "discs:5")
	says(t, p.Command("hint"), "Move disc 1 from A to B", "15 moves", "Disc 4 must reach C. So discs 1–3 go to B first")
	elsewhere.Channel = "78"
	p.Press(p.Command("hanoi", "discs:6"), "A")
	says(t, elsewhere.Command("hint"), "63 moves")
}

func TestDroppedBoardsOfferANewGame(t *testing.T) {
	h, p := serve(t)
	p.Pegs(p.Command("hanoi"), perfectThree)
	oldest := p.Command("hanoi")
	var newest message
	for range 50 {
		newest = p.Command("hanoi")
	}
	says(t, p.Press(p.Press(oldest, "A"), "New game"), "Moves 0")
	h.Advance(89 * 24 * time.Hour)
	says(t, p.Press(newest, "A"), "Holding")
	h.Advance(91 * 24 * time.Hour)
	privately(t, p.Press(newest, "A"), "no longer stored")
	says(t, p.Command("stats"), "3 discs: 7 moves")
}

func TestOneTapControls(t *testing.T) {
	h, p := serve(t)
	says(t, p.Command("settings", "controls:one-tap"), "one-tap", "Saved")
	h.start()
	for variant, want := range map[string]string{
		"classic": "A→B, B→A, C→A | A→C, B→C, C→B |", "adjacent": "A→B, B→C | B→A, C→B |", "cyclic": "A→B, B→C, C→A |", "four-pegs": "A, B, C, D |",
	} {
		if got := labels(p.Command("hanoi", "variant:"+variant)); !strings.HasPrefix(got, want) {
			t.Errorf("%s has the buttons %s", variant, got)
		}
	}
	board := p.Command("hanoi")
	says(t, p.Press(board, "A→C", "A→C"), "smaller", "Moves 1")
	says(t, p.Press(board, "A→B", "C→B", "A→C", "B→A", "B→C", "A→C"), "Perfect")
}

func TestScramblesAndCodesSetNoBest(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, _ *host, p player) {
		says(t, winDealt(p, p.Command("hanoi", "start:scrambled", "discs:4")), "Perfect", "!new best")
		board := p.Command("hanoi", "position: b a c-c a")
		says(t, board, "`BACCA`", "A: 5 2", "B: 1", "C: 4 3")
		won := winDealt(p, board)
		says(t, won, "Perfect", "!new best")
		says(t, p.Press(won, "New game"), "`BACCA`", "Moves 0")
		says(t, p.Command("stats"), "won: 2", "!discs:")
		says(t, p.Command("leaderboard", "discs:5"), "None yet")
	})
}

func TestStatsOfAnotherPlayer(t *testing.T) {
	h, p := serve(t)
	p.Pegs(p.Command("hanoi"), perfectThree)
	says(t, h.player(2).Command("stats", "player:@"+p.User.ID), "mentioned", "3 discs: 7 moves", "perfect")
	says(t, h.player(2).Command("stats"), "No bests yet", "Solve a `/puzzle`")
	says(t, p.Command("stats", "player:@5"), "This player has no bests", "!Solve a `/puzzle`")
}

func TestBadInputIsAnsweredPrivatelyAndChangesNothing(t *testing.T) {
	h, p := serve(t)
	board := p.Pegs(p.Command("hanoi"), "AC A")
	before := string(h.File(p.Command("privacy export").Attachments[0].ID))
	pegA, selector := rows(board)[0].Components[0].CustomID, rows(board)[2].Components[0].CustomID
	for _, id := range []string{
		"x", "h0" + pegA[2:], pegA + ":A", pegA[:len(pegA)-1] + "D", strings.Replace(pegA, ":0:A", ":9:A", 1), selector,
		"h1:learn:z:0", "h1:start:cyclic:8", "h1:page:classic:3:C:letters:5:0", "h1:step:classic:3:C:8:0", "h1:animate:classic:40:C", "h1:join:1",
		"h1:run:privacy delete", "h1:run:nothing", "h1:choose:board", "h1:choose:colour", strings.Replace(pegA, "peg", "pair", 1) + ":D",
	} {
		privately(t, p.Await(h.Press(p.Actor, board, id)))
	}
	for _, picked := range []string{"9", "three", "-1"} {
		privately(t, p.Await(h.Press(p.Actor, board, selector, picked)), "3 to 8")
	}
	for typed, want := range map[string]string{
		"nonsense": "/help", "privacy": "/help", "hanoi|colour:red": "/help", `hanoi|discs:"4"`: "/help", "hanoi|discs:2": "3 to 8",
		"hanoi|variant:five-pegs": "`cyclic`", "hanoi|position:BAXCA": "position", "hanoi|position:CCC": "solved already",
		"hanoi|position:AB": "3 to 8", "hanoi|position:ABD|variant:classic": "for four-pegs", "hanoi|position:cyclic-ABC|variant:adjacent": "for cyclic", "hanoi|position:ABC|discs:4": "has 3 discs", "hanoi|position:ABC|start:scrambled": "one or the other",
		"solve|discs:65": "1 to 64", "solve|discs:6|variant:cyclic": "to 5", "solve|to:D": "`to`", "solve|move:1.5": "whole number",
		`solve|move:"7"`: "from 1 to 6", "check|discs:3": "`moves`", "settings|board:fancy": "`drawn`", "race|discs:6|variant:adjacent": "3 to 5",
	} {
		words := strings.Split(typed, "|")
		privately(t, p.Command(words[0], words[1:]...), want)
	}
	equal(t, "the stored data", string(h.File(p.Command("privacy export").Attachments[0].ID)), before)
	equal(t, "the board", text(h.current(board)), text(board))
}
