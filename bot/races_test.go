package bot_test

import (
	"fmt"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
)

func TestARaceKeepsCurrentAndEndsByItself(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, ann player) {
		bob, cat := h.player(2), h.player(3)
		privately(t, ann.Command("race", "minutes:0"), "from 1 to 10,080")
		says(t, ann.Command("race", "variant:cyclic"), "only A→B")
		race := ann.Command("race", "minutes:30")
		says(t, race, fmt.Sprintf("<t:%d:R>", h.Now().Add(30*time.Minute).Unix()), "!Press Standings")
		anns, bobs, cats := ann.Press(race, "Join"), bob.Press(race, "Join"), cat.Press(race, "Join")
		time.Sleep(16 * time.Minute)
		winDealt(ann, anns)
		time.Sleep(10 * time.Second)
		says(t, h.current(race), "1. player1", "player2 · racing")
		h.start()
		winDealt(bob, bobs)
		time.Sleep(10 * time.Second)
		says(t, h.current(race), "2. player2")
		time.Sleep(14 * time.Minute)
		says(t, h.current(race), "Final standings", "🥇 1. player1", "player3 · did not finish", "!racing")
		says(t, winDealt(cat, cats), "the race had closed")

		again := bob.Press(h.current(race), "Race again")
		says(t, again, "4 discs", "Nobody has joined", fmt.Sprintf("<t:%d:R>", h.Now().Add(30*time.Minute).Unix()))
		privately(t, cat.Press(h.current(race), "Race again"), "already")
		time.Sleep(time.Second)
		h.start()
		time.Sleep(31 * time.Minute)
		says(t, h.current(again), "Nobody joined")
	})
}

func TestARaceThatCannotBeEditedSaysSo(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		p.UserInstall = true
		race := p.Command("race")
		says(t, race, "Press Standings")
		time.Sleep(16 * time.Minute)
		winDealt(p, p.Press(race, "Join"))
		time.Sleep(time.Minute)
		equal(t, "the edits", h.Counts().Requests[fakediscord.EditMessage]+h.Counts().Requests[fakediscord.EditOriginal], 0)
		says(t, p.Press(race, "Standings"), "1. player1")
	})
}

func TestADeletedRaceIsEditedOnceAtMost(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		race := p.Command("race", "minutes:20")
		board := p.Press(race, "Join")
		time.Sleep(16 * time.Minute)
		h.Delete(race.ID)
		// A Join that beats the answer to the race's post has been drawn in the channel already.
		before := h.Counts().Requests[fakediscord.EditMessage]
		winDealt(p, board)
		time.Sleep(10 * time.Minute)
		equal(t, "the edits", h.Counts().Requests[fakediscord.EditMessage]-before, 1)
	})
}

func TestEqualLookingTimesShareARankAndEveryRacerSeesTheirs(t *testing.T) {
	slow(t)
	serveOnAClock(t, func(t *testing.T, h *host, _ player) {
		race := h.player(1).Command("race", "discs:3")
		var last player
		for i := range 22 {
			last = h.player(i + 1)
			board := last.Press(race, "Join")
			time.Sleep(time.Duration(1020+30*min(i, 1)+100*max(i-1, 0)) * time.Millisecond)
			winDealt(last, board)
		}
		says(t, last.Press(race, "Standings"), "1. player1 ", "1. player2 ", "3. player3 ", "And 2 more")
		time.Sleep(time.Second)
		seen := h.Messages(last.Actor)
		privately(t, seen[len(seen)-1], "place in the race: 22 of 22")
	})
}
