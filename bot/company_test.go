package bot_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
	"hanoi/game"
	"hanoi/game/puzzle"
)

// advanceToEvening sets the stand-in's clock to 23:00 UTC tomorrow, and gives that day.
func advanceToEvening(h *host) game.Day {
	day := game.DayOf(h.Now()) + 1
	h.Advance(day.Start().Add(23 * time.Hour).Sub(h.Now()))
	return day
}

func TestTheDailyGivesOneAttempt(t *testing.T) {
	h, p := serve(t)
	day := advanceToEvening(h)
	first := p.Command("daily")
	privately(t, first, day.String(), "!Position")
	equal(t, "the position", dealt(puzzle.Classic(), first), day.Tower())
	equal(t, "the buttons", labels(first), "A, B, C | Hint, Undo | Give up")
	way := shortest(puzzle.Classic(), day.Tower())
	p.Pegs(first, way[:2])
	undo := rows(first)[1].Components[1].CustomID
	privately(t, p.Await(h.Press(p.Actor, first, strings.Replace(undo, "undo", "new", 1))), "one attempt")
	privately(t, p.Await(h.Press(p.Actor, first, strings.Replace(undo, "undo", "size", 1), "3")), "one attempt")
	second := p.Command("daily")
	says(t, second, "Moves 1")
	says(t, p.Pegs(second, way[2:]), "Perfect", "Streak: 1 day")
	says(t, p.Press(first, "A"), "Perfect")
	says(t, p.Command("daily"), "Perfect")
	says(t, p.Command("leaderboard", "daily:true"), "1. player1")
	says(t, p.Command("stats"), "won: 1", "!discs:")
}

func TestADailyCountsForTheDayItBegan(t *testing.T) {
	h, p := serve(t)
	day := advanceToEvening(h)
	late := p.Command("daily")
	h.Advance(2 * time.Hour)
	says(t, winDealt(p, late), day.String(), "Streak: 1 day")
	says(t, p.Command("leaderboard", "daily:true"), (day + 1).String(), "None yet")
	says(t, winDealt(p, p.Command("daily")), (day + 1).String(), "Streak: 2 days")
	h.Advance(48 * time.Hour)
	says(t, p.Command("stats"), "!Daily streak")
	says(t, winDealt(p, p.Command("daily")), "Streak: 1 day")
}

func TestShareGivesNothingAway(t *testing.T) {
	h, p := serve(t)
	start := advanceToEvening(h).Tower()
	way := shortest(puzzle.Classic(), start)
	shared := ponder(p, p.Pegs(p.Command("daily"), way[:2]+way[1:2]+way[:1]+way), "Share")
	equal(t, "the privacy", shared.Private(), false)
	says(t, shared, "player1", "🟩🟥🟩", "!"+start.String(), "!A: ", "!Move ")
	equal(t, "the gains", strings.Count(text(shared), "🟩"), len(strings.Fields(way))+1)
}

func TestARaceRefreshesItselfAndOutlivesARestart(t *testing.T) {
	h, ann := serve(t)
	bob, cat := h.player(2), h.player(3)
	race := ann.Command("race")
	joins := []*fakediscord.Interaction{ann.Tap(race, "Join"), bob.Tap(race, "Join"), ann.Tap(race, "Join")}
	annFirst, bobs, anns := ann.Await(joins[0]), bob.Await(joins[1]), ann.Await(joins[2])
	privately(t, bobs, "!Position")
	equal(t, "the second racer's position", dealt(puzzle.Classic(), bobs), dealt(puzzle.Classic(), anns))
	winDealt(ann, ponder(ann, anns, "Hint", "Hint"))
	says(t, ann.Press(annFirst, "A"), "Solved with help")
	discordtest.Eventually(t, "the refresh", func() bool { return strings.Contains(text(h.current(race)), "1. player1") })
	says(t, h.current(race), "player2 · racing")
	equal(t, "the entries of the player who joined twice", strings.Count(text(h.current(race)), "player1"), 1)

	h.start()
	winDealt(bob, bobs)
	says(t, cat.Press(race, "Standings"), "1. player2", "2. player1")
	h.Advance(25 * time.Hour)
	privately(t, cat.Press(race, "Join"), "closed")
	says(t, bob.Press(race, "Join"), "Perfect")
	says(t, cat.Press(race, "Standings"), "This race has closed")
}

func TestARaceLeavesAnOldTokenAlone(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		race := p.Command("race", "variant:cyclic", "discs:3")
		time.Sleep(16 * time.Minute)
		says(t, p.Press(race, "Join"), "cyclic")
		time.Sleep(time.Second)
		equal(t, "the edits", h.Counts().Requests[fakediscord.EditOriginal], 0)
	})
}

func TestLeaderboardRanksUnaidedWinsOfThisServer(t *testing.T) {
	h, ann := serve(t)
	ann.Pegs(ann.Command("hanoi"), "AB BA"+perfectThree)
	helped, abroad := h.player(2), h.player(3)
	abroad.Guild = "5"
	helped.Pegs(helped.Press(helped.Command("hanoi"), "Hint"), perfectThree)
	abroad.Pegs(abroad.Command("hanoi"), perfectThree)
	says(t, helped.Command("leaderboard"), "1. player1 · 9 moves", "!\n2. ", "!player3", "not ranked yet")
	says(t, abroad.Command("leaderboard"), "1. player3", "!player1")
	says(t, ann.Command("leaderboard", "variant:cyclic"), "None yet")
	ann.User.DisplayName = "Ann"
	ann.Command("help")
	says(t, helped.Command("leaderboard"), "1. Ann")
}

func TestFiveHundredLongNamesFit(t *testing.T) {
	h, last := serve(t)
	race := last.Command("race", "discs:3")
	last.Command("settings", "controls:one-tap")
	racers := rounds(500, 30)
	for batch := range racers / 10 {
		var presses []*fakediscord.Interaction
		for i := range 10 {
			p := h.player(100 + 10*batch + i)
			p.User.DisplayName = fmt.Sprintf("%03d%s", 10*batch+i, strings.Repeat([]string{"*", "😀"}[i%2], 29))
			board := p.Command("hanoi")
			presses = append(presses, p.Tap(race, "Join"))
			for _, peg := range strings.ReplaceAll(perfectThree, " ", "") {
				presses = append(presses, p.Tap(board, string(peg)))
			}
		}
		for _, press := range presses {
			must(press.Wait())
		}
	}
	last.Press(last.Command("hanoi"), "A→B", "B→C", "A→B", "C→B", "A→C", "B→A", "B→C", "A→C")
	table := last.Command("leaderboard")
	says(t, table, fmt.Sprintf("%d of %[1]d", racers+1))
	equal(t, "the lines", strings.Count(text(table), "7 moves"), 10)
	// On a busy machine the press is first acknowledged, and drawn afterwards.
	last.Press(race, "Standings")
	discordtest.Eventually(t, "the standings", func() bool {
		return strings.Contains(text(h.current(race)), fmt.Sprintf("And %d more", racers-20))
	})
}

func TestPrivacy(t *testing.T) {
	h, p := serve(t)
	p.User.DisplayName = "Zebedee"
	other := h.player(2)
	other.Pegs(other.Command("hanoi"), perfectThree)
	race := other.Command("race")
	p.Command("settings", "controls:pegs")
	p.Pegs(p.Command("hanoi"), perfectThree)
	winDealt(p, p.Command("daily"))
	winDealt(p, p.Press(race, "Join"))
	export := p.Command("privacy export")
	privately(t, export)
	data := h.File(export.Attachments[0].ID)
	equal(t, "the export is JSON", json.Valid(data), true)
	for part, want := range map[string]bool{"Zebedee": true, "pegs": true, "classic/3": true, "daily/": true, race.ID[:8]: true, "player2": false} {
		equal(t, "the export has "+part, bytes.Contains(data, []byte(part)), want)
	}

	entries := decoded[struct {
		Attempts []struct{ Board string } `json:"dailies_and_races"`
	}](data)
	equal(t, "the exported attempts", len(entries.Attempts), 2)

	question := p.Command("privacy delete")
	says(t, p.Command("stats"), "3 discs: 7 moves")
	privately(t, other.Press(question, "Delete"), "another player")
	privately(t, p.Press(question, "Delete"), "Deleted")
	discordtest.Eventually(t, "the refresh", func() bool { return strings.Contains(text(h.current(race)), "Nobody") })
	says(t, p.Command("stats"), "played: 0")
	says(t, other.Command("leaderboard"), "1 of 1", "!Zebedee")
	says(t, other.Command("leaderboard", "daily:true"), "None yet")
	h.start()
	equal(t, "the file has the name", bytes.Contains(must(os.ReadFile(h.path)), []byte("Zebedee")), false)
}
