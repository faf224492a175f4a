package bot_test

import (
	"strings"
	"testing"
	"time"
)

func TestHelpHasTheRuleAndOneFirstStep(t *testing.T) {
	h, p := serve(t)
	help := p.Command("help")
	privately(t, help, "never onto a smaller one", "Press Puzzle", "!Press a peg")
	var buttons, coloured int
	for _, row := range rows(help) {
		for _, c := range row.Components {
			const grey = 2
			if buttons++; c.Style != grey {
				coloured++
			}
		}
	}
	if words := len(strings.Fields(text(help))); buttons > 5 || coloured != 1 || words > 60 {
		t.Errorf("%d buttons, %d of them coloured, and %d words", buttons, coloured, words)
	}
	says(t, ponder(p, help, "Today's puzzle"), "Puzzle of the day", "Moves 0")
	for command, want := range map[string]string{
		"daily": "Daily tower", "race": "Standings", "learn": "Learn 1/", "resume": "Moves 0", "stats": "Games played",
		"leaderboard": "This week", "settings": "Controls",
	} {
		h.Advance(time.Second)
		says(t, p.Await(h.Press(p.Actor, help, "h1:run:"+command)), want)
	}
}

func TestResumePointsToAGameThatWasSetAside(t *testing.T) {
	_, p := serve(t)
	ponder(p, p.Pegs(p.Command("hanoi"), "AC AB"), "New game")
	resumed := p.Command("resume")
	says(t, resumed, "Undo restores the old game")
	says(t, ponder(p, resumed, "Undo"), "Moves 2")
	says(t, p.Command("resume"), "Moves 2", "!Undo restores")
}

func TestResumeIsPublicOnlyAtHome(t *testing.T) {
	_, p := serve(t)
	p.Command("setup", "channel:#"+p.Channel)
	p.Pegs(p.Command("hanoi"), "AC")
	away := p
	away.Channel = "1100000000000000002"
	privately(t, away.Command("resume"), "Moves 1")
	equal(t, "the privacy at home", p.Command("resume").Private(), false)
}

func TestHelpPrefersALiveBoardElsewhereToAFinishedOneHere(t *testing.T) {
	h, p := serve(t)
	elsewhere := inDM(p).Pegs(inDM(p).Command("hanoi", "discs:5"), "AC")
	h.Advance(time.Second)
	p.Pegs(p.Command("hanoi"), perfectThree)
	says(t, p.Command("hint"), "5 discs", "Move disc 2 from A to B")
	says(t, p.Command("solve"), "3 discs")
	h.Advance(time.Second)
	inDM(p).Pegs(elsewhere, "AB")
	says(t, p.Command("solve"), "5 discs")
}

func TestShareSaysWhatAResultIsWorth(t *testing.T) {
	h, owner := serve(t)
	barred, helped := h.player(2), h.player(3)
	owner.Command("moderate bar", "player:@"+barred.User.ID)
	share := func(p player, presses ...string) message {
		return ponder(p, winDealt(p, ponder(p, p.Command("daily"), presses...)), "Share")
	}
	says(t, share(owner), "perfect", "Fewest possible", "Each square is a move", "!Not ranked")
	says(t, share(barred), "Not ranked here", "!perfect", "!moderator", "!bar")
	says(t, share(helped, "Hint", "Hint"), "helped", "Not ranked here", "!perfect")
	quitter := h.player(5)
	says(t, ponder(quitter, quitter.Command("daily"), "Give up", "Give up", "Share"), "player5 · gave up", "!square", "!Streak")
	says(t, share(inDM(h.player(4)), "Hint", "Hint"), "helped", "!perfect")
}
