package bot_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/game/puzzle"
)

func inDM(p player) player {
	p.Guild, p.Channel = "", "99"
	return p
}

// firstMove plays the first move of a shortest way on a classic text board.
func firstMove(p player, board message) message {
	return p.Pegs(board, shortest(puzzle.Classic(), dealt(puzzle.Classic(), board))[:2])
}

// inTurn gives a test a clock on which no two interactions share a millisecond.
func inTurn(t *testing.T, test func(*testing.T, *host, player)) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		h.Slow(5*time.Millisecond, 5*time.Millisecond)
		test(t, h, p)
	})
}

func TestUndoThatIsNoHelp(t *testing.T) {
	_, p := serve(t)
	board := p.Press(p.Pegs(p.Command("hanoi"), "AC A"), "Undo")
	says(t, board, "Moves 1", "back on A", "!helped", "!Holding")
	says(t, p.Press(board, "New game", "Undo", "Undo"), "Moves 1", "Undo again", "!helped")
	says(t, p.Pegs(board, perfectThree[2:]), "Perfect", "!help")
}

func TestSolveTakesTheBoardThatThePlayerMeans(t *testing.T) {
	inTurn(t, func(t *testing.T, _ *host, p player) {
		untouched := p.Command("hanoi", "discs:4")
		says(t, p.Command("solve", "to:A"), "0 moves", "!with help")
		says(t, p.Press(untouched, "A"), "!helped")
		daily := p.Command("daily")
		p.Pegs(p.Command("hanoi"), perfectThree)
		for _, asker := range []player{p, inDM(p)} {
			says(t, asker.Command("solve"), "Tower of Hanoi · 3 discs · 7 moves made", "7 moves from A to C", "which is over")
			says(t, asker.Command("solve", "format:rods"), "Move disk 1 from rod 1 to rod 3")
			says(t, asker.Command("solve", "to:A"), "Tower of Hanoi", "0 moves")
			says(t, asker.Command("hint"), "Tower of Hanoi", "is over")
		}
		says(t, winDealt(p, daily), "place here: 1 of 1", "!help")
	})
}

func TestHelpLeavesWhichGameIsTheLatest(t *testing.T) {
	inTurn(t, func(t *testing.T, _ *host, p player) {
		p.Pegs(p.Command("hanoi", "discs:4"), "AB")
		inDM(p).Pegs(inDM(p).Command("hanoi", "discs:5"), "AC")
		says(t, p.Command("hint"), "Tower of Hanoi · 4 discs · 1 move made")
		says(t, p.Command("solve"), "4 discs")
		says(t, p.Command("resume"), "5 discs")
	})
}

func TestResumeFindsTheGameWithMostToLose(t *testing.T) {
	inTurn(t, func(t *testing.T, h *host, p player) {
		yesterday := advanceToEvening(h)
		p.Command("daily")
		h.Advance(2 * time.Hour)
		today := p.Command("daily")
		says(t, p.Command("resume"), yesterday.String())
		firstMove(p, today)
		says(t, p.Command("resume"), (yesterday + 1).String())
		p.Pegs(p.Command("hanoi", "discs:7"), "AC")
		p.Command("hanoi", "discs:8")
		says(t, p.Command("resume"), "7 discs")
	})
}

func TestHelpOnAnAttemptWarnsFirst(t *testing.T) {
	h, _ := serve(t)
	race, players := h.player(0).Command("race"), 0
	for _, open := range []func(player) message{func(p player) message { return p.Command("daily") }, func(p player) message { return p.Press(race, "Join") }} {
		for _, ask := range []func(player, message) message{
			func(p player, board message) message { return ponder(p, board, "Hint") },
			func(p player, board message) message { return ponder(p, board, "Undo") },
			func(p player, _ message) message { return p.Command("hint") },
			func(p player, _ message) message { return p.Command("solve") },
		} {
			players += 2
			stray, meant := h.player(players), h.player(players+1)
			board := firstMove(stray, open(stray))
			says(t, ask(stray, board), "again", "!Move disc", "!helped")
			says(t, winDealt(stray, h.current(board)), "Perfect", "Your place", "!help")

			board = firstMove(meant, open(meant))
			ask(meant, board)
			says(t, ask(meant, board), "!again")
			says(t, winDealt(meant, h.current(board)), "with help")
		}
	}
}

func TestAHintThatCannotWinSaysSo(t *testing.T) {
	_, p := serve(t)
	board := p.Pegs(p.Command("hanoi"), "AB BA AB BA")
	says(t, p.Press(board, "Hint"), "Move disc 1 from A to C", "Too late to win: Undo 1×")
	says(t, p.Command("hint"), "no longer fits your budget")
}

func TestAnAttemptIsTimedFromTheDealAndHidesItsCode(t *testing.T) {
	h, p := serve(t)
	advanceToEvening(h)
	race := p.Command("race")
	for _, board := range []message{p.Command("daily"), p.Press(race, "Join")} {
		start := dealt(puzzle.Classic(), board).String()
		board = firstMove(p, board)
		passed := dealt(puzzle.Classic(), board).String()
		board = firstMove(p, board)
		says(t, board, "One attempt, timed", "!Position")
		for _, code := range []string{start, passed, dealt(puzzle.Classic(), board).String()} {
			privately(t, p.Command("hanoi", "position:"+code), "ranked attempt")
		}
		h.Advance(10 * time.Minute)
		says(t, winDealt(p, board), "Position `"+start+"`", "0:0")
		says(t, p.Command("hanoi", "position:"+start), "Moves 0")
	}
	says(t, p.Command("leaderboard", "daily:true"), "10:0")
	says(t, p.Press(race, "Standings"), "20:0")
}

func TestACodeIsTheWholeGame(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, _ *host, p player) {
		for _, variant := range []string{"classic", "cyclic", "adjacent", "four-pegs"} {
			board := p.Command("hanoi", "position:CCBA", "variant:"+variant)
			line := regexp.MustCompile("Position `(.*)`").FindStringSubmatch(text(board))
			for _, pasted := range []string{line[0], line[1], strings.ToLower("Position " + line[1]), text(board)} {
				equal(t, "the board for "+pasted, text(p.Command("hanoi", "position:"+pasted)), text(board))
			}
		}
		says(t, p.Command("hanoi", "position:cyclic-CCBA"), "Fewest possible 51")
		says(t, p.Command("hanoi", "position:CCBA"), "Fewest possible 11")
		says(t, p.Command("hanoi", "position:BACD"), "four-pegs")
		says(t, p.Pegs(p.Command("hanoi", "position:AAA"), perfectThree), "new best")
	})
}

func TestARankedBoardEndsWithAPlaceOrAReason(t *testing.T) { serveOnAClock(t, endRankedBoards) }

func endRankedBoards(t *testing.T, h *host, p player) {
	advanceToEvening(h)
	alone, helped, lost := inDM(h.player(2)), h.player(3), h.player(4)
	board := alone.Command("daily")
	says(t, board, "finish this in a server")
	says(t, winDealt(alone, board), "played in a DM")
	says(t, winDealt(helped, ponder(helped, helped.Command("daily"), "Hint", "Hint")), "Not ranked, as it was helped")
	says(t, winDealt(p, p.Command("daily")), "place here: 1 of 1")
	for board = lost.Command("daily"); !strings.Contains(text(board), "Out of moves"); {
		from := dealt(puzzle.Classic(), board).PegOf(1)
		board = lost.Press(board, from.String(), ((from + 1) % 3).String())
	}
	says(t, board, "Not ranked, as it was not solved")

	race := p.Command("race")
	prompt, late := p.Press(race, "Join"), helped.Press(race, "Join")
	says(t, winDealt(p, prompt), "place in the race: 1 of 2")
	time.Sleep(time.Minute)
	h.Advance(25 * time.Hour)
	says(t, winDealt(helped, late), "the race had closed")
	says(t, p.Press(race, "Standings"), "player3 · finished after the close", "!2. ")
}

func TestSharePostsOnce(t *testing.T) {
	h, p := serve(t)
	won := winDealt(p, p.Command("daily"))
	p.Server.Advance(time.Second)
	first, second := p.Tap(won, "Share"), p.Tap(won, "Share")
	equal(t, "the first is private", p.Await(first).Private(), false)
	privately(t, p.Await(second), "already")
	h.start()
	privately(t, p.Press(p.Command("daily"), "Share"), "already")
}

func TestAnOlderCopyClaimsNothingFalse(t *testing.T) {
	inTurn(t, func(t *testing.T, h *host, p player) {
		older := p.Command("hanoi")
		newer := p.Command("resume")
		finished := p.Pegs(p.Press(older, "A"), "AB BA"+perfectThree)
		says(t, finished, "new best")
		says(t, p.Pegs(p.Command("hanoi"), perfectThree), "new best")
		says(t, p.Press(newer, "A"), "2 extra moves", "beaten this game since", "!new best")
		says(t, p.Press(finished, "Review"), "2 extra moves")

		says(t, p.Pegs(p.Press(h.current(newer), "New game"), perfectThree), "Perfect")
		privately(t, p.Press(finished, "Review"), "new game has taken")
		privately(t, p.Press(finished, "Replay"), "new game has taken")
		released := strings.Replace(rows(older)[1].Components[0].CustomID, "hint", "review", 1)
		privately(t, p.Await(h.Press(p.Actor, finished, released)), "new game has taken")

		p.Press(p.Command("privacy delete"), "Delete")
		privately(t, p.Press(older, "A"), "no longer stored", "!best")
	})
}

func TestOtherControlsLeaveNoDiscInTheAir(t *testing.T) {
	h, _ := serve(t)
	for i, controls := range []string{"one-tap", "pairs"} {
		p := h.player(i)
		board := p.Pegs(p.Command("hanoi"), "AC A")
		p.Command("settings", "controls:"+controls)
		says(t, p.Command("resume"), "!Holding")
		says(t, p.Command("hint"), "!put back")
		says(t, p.Press(board, "Hint", "Hint"), "Move disc 2 from A to B", "!Press B")
		says(t, p.Press(h.current(board), "Undo"), "Moves 0")
	}
}

func TestPairControls(t *testing.T) {
	h, p := serve(t)
	says(t, p.Pegs(p.Command("hanoi", "discs:4"), shortest(puzzle.Classic(), puzzle.Tower(4, 0))), "!Pair buttons")
	won := winDealt(p, p.Command("hanoi", "discs:5"))
	says(t, won, "Pair buttons")
	equal(t, "the buttons", labels(p.Press(won, "Use pair buttons")), "(A↔B), (A↔C), (B↔C) | Review, Replay, New game | Number of discs")
	for variant, want := range map[string]string{"adjacent": "A↔B, B↔C |", "cyclic": "A↔B, A↔C, B↔C |", "four-pegs": "A↔B, A↔C, A↔D | B↔C, B↔D, C↔D |"} {
		if got := labels(p.Command("hanoi", "variant:"+variant)); !strings.HasPrefix(got, want) {
			t.Errorf("%s has the buttons %s", variant, got)
		}
	}
	says(t, p.Press(p.Command("hanoi", "variant:cyclic"), "A↔C"), "No disc may go from A to C", "Moves 0")
	board := p.Command("hanoi")
	says(t, p.Press(board, "B↔C"), "B and C are both empty", "Moves 0")
	before := h.Counts().Requests[fakediscord.Callback]
	says(t, p.Press(board, "A↔C", "A↔B", "B↔C", "A↔C", "A↔B", "B↔C", "A↔C"), "Perfect")
	equal(t, "the calls for seven moves", h.Counts().Requests[fakediscord.Callback]-before, 7)
}

func TestStandingsNeverGoBackwards(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		race := p.Command("race")
		h.Slow(10*time.Millisecond, 900*time.Millisecond)
		shown := 0
		for step := range 1500 {
			if step%20 == 0 && step < 400 {
				h.player(100+step).Tap(race, "Join")
				p.Tap(race, "Standings")
			}
			time.Sleep(10 * time.Millisecond)
			now := strings.Count(text(h.current(race)), "racing")
			if now < shown {
				t.Fatalf("the standings went from %d racers to %d", shown, now)
			}
			shown = now
		}
		equal(t, "the racers shown in the end", shown, 20)
	})
}
