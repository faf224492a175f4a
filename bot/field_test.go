package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
)

var forbidden = fakediscord.Fault{Status: 403, Body: `{"code":50013}`}

func TestARaceIsTriedAgainAfterARefusedEdit(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		race := p.Command("race", "minutes:30")
		says(t, race, fmt.Sprintf("<t:%d:f>", h.Now().Add(30*time.Minute).Unix()))
		board := p.Press(race, "Join")
		time.Sleep(16 * time.Minute)
		h.Inject(fakediscord.EditMessage, forbidden)
		winDealt(p, board)
		time.Sleep(2 * time.Minute)
		says(t, h.current(race), "1. player1")
		time.Sleep(13 * time.Minute)
		says(t, h.current(race), "Final standings")
	})
}

func TestARaceThatIsAlwaysRefusedBacksOff(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		p.Command("race", "minutes:20")
		h.Inject(fakediscord.EditMessage, slices.Repeat([]fakediscord.Fault{forbidden}, 50)...)
		time.Sleep(30 * time.Minute)
		equal(t, "the edits in ten minutes", h.Counts().Requests[fakediscord.EditMessage], 4)
	})
}

func TestARacesPodiumWakesAnArchivedThread(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		race := p.Command("race", "minutes:20")
		h.SetAccess(p.Channel, fakediscord.Archived)
		time.Sleep(21 * time.Minute)
		says(t, h.current(race), "Final standings")
	})
}

func TestAReplyForcedPrivateSpendsNoShareAndOpensNoRace(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		muted := p
		muted.UserInstall, muted.ExternalAppsOff = true, true
		for _, won := range []message{winDealt(p, p.Command("daily")), solvePuzzle(p, p.Command("puzzle"))} {
			hidden := ponder(muted, won, "Share")
			time.Sleep(time.Second)
			privately(t, h.current(hidden), "not spent")
			equal(t, "the privacy of a second Share", ponder(p, won, "Share").Private(), false)
		}
		race := muted.Command("race")
		time.Sleep(time.Second)
		privately(t, h.current(race), "cannot run here", "!Standings")
		equal(t, "the races due", len(must(h.db.Due(h.Now().Add(48*time.Hour), 9)).Races), 0)
	})
}

func TestADayInADMTurnsAsInTheServerLastPlayedIn(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		p.Command("setup", "timezone:America/Los_Angeles")
		for i, where := range []player{p, inDM(p), p} {
			// Seven in the evening there is tomorrow in UTC.
			h.skipTo(fmt.Sprintf("2026-01-%d 03:00", 16+i))
			won := winDealt(where, where.Command("daily"))
			says(t, won, fmt.Sprint("2026-01-", 15+i), fmt.Sprint("Streak: ", i+1))
		}
		export := string(h.File(p.Command("privacy export").Attachments[0].ID))
		equal(t, "the server in the export", strings.Contains(export, "daily_server"), true)
	})
}

func TestADuelIsTriedAgainAfterARefusedEdit(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		duel := p.Press(p.Command("duel"), "Play the bot")
		h.start()
		time.Sleep(time.Minute)
		h.Inject(fakediscord.EditMessage, forbidden)
		time.Sleep(3 * time.Minute)
		says(t, h.current(duel), "!Nobody bid")
		time.Sleep(4 * time.Minute)
		says(t, h.current(duel), "Nobody bid")
	})
}
