package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// winEverything gives a player a place in each table, and in a race.
func winEverything(p player, race message) {
	p.Pegs(p.Command("hanoi"), perfectThree)
	winDealt(p, p.Command("daily"))
	solvePuzzle(p, p.Command("puzzle", "daily:true"))
	solvePuzzle(p, p.Command("puzzle"))
	winDealt(p, p.Press(race, "Join"))
}

// everyTable turns one message through all the tables.
func everyTable(t *testing.T, p player, phrases ...string) {
	t.Helper()
	first := p.Command("leaderboard")
	for _, table := range []string{"Daily tower", "Puzzle of the day", "Week", "Rating", "Towers"} {
		switched := p.Press(first, table)
		equal(t, "the message of "+table, switched.ID, first.ID)
		says(t, switched, phrases...)
	}
}

func TestEqualResultsShareARank(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, ann player) {
		for _, p := range []player{ann, h.player(2)} {
			p.Pegs(p.Command("hanoi"), perfectThree)
			solvePuzzle(p, p.Command("puzzle", "daily:true"))
		}
		cat := h.player(3)
		says(t, solvePuzzle(cat, withDetour(cat, cat.Command("puzzle", "daily:true"))), "place here: 3 of 3")
		says(t, cat.Command("leaderboard"), "1. player1", "1. player2")
		says(t, cat.Command("leaderboard", "table:week"), "1. player1 · 3 points", "1. player2 · 3 points", "3. player3 · 1 point")
		privately(t, cat.Command("leaderboard", "table:week", "discs:4"), "Only the towers")
	})
}

func TestADailyWonAfterMidnightIsOnYesterdaysTable(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		board := p.Command("daily")
		h.skipTo("2026-01-15 00:05")
		winDealt(p, board)
		yesterday := p.Press(p.Command("leaderboard", "table:daily"), "Yesterday")
		says(t, yesterday, "2026-01-14", "1. player1")
		says(t, p.Press(yesterday, "Today"), "2026-01-15", "None yet")
	})
}

func TestAResultFromElsewhereCountsOnceItIsOpenedHere(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		alone := inDM(p)
		solvePuzzle(alone, alone.Command("puzzle", "daily:true"))
		solvePuzzle(alone, alone.Command("puzzle"))
		says(t, p.Command("leaderboard", "table:puzzle"), "None yet")
		says(t, p.Command("puzzle", "daily:true"), "place here: 1 of 1")
		p.Command("puzzle", "daily:true")
		says(t, p.Command("leaderboard", "table:week"), "1. player1 · 3 points")
		p.Command("puzzle")
		rating := ratingOn(solvePuzzle(alone, alone.Command("puzzle")))
		says(t, h.player(2).Command("leaderboard", "table:rating"), fmt.Sprint("1. player1 · ", rating))
	})
}

func TestABarredPlayerLeavesEveryTableAndKeepsTheirBests(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, owner player) {
		cheat, abroad, race := h.player(2), h.player(2), owner.Command("race")
		abroad.Guild = "5"
		winEverything(cheat, race)
		abroad.Pegs(abroad.Command("hanoi"), perfectThree)
		everyTable(t, owner, "1. player2")
		privately(t, owner.Command("moderate bar", "player:@"+cheat.User.ID), "until `/moderate unbar`")
		time.Sleep(time.Second)
		says(t, h.current(race), "!player2")
		says(t, cheat.Command("stats"), "3 discs: 7 moves", "Rating")
		says(t, abroad.Command("leaderboard"), "1. player2")

		export := cheat.Command("privacy export")
		equal(t, "the bars exported", len(decoded[struct{ Bars []struct{} }](h.File(export.Attachments[0].ID)).Bars), 1)
		says(t, cheat.Press(cheat.Command("privacy delete"), "Delete"), "bare user id")
		winEverything(cheat, race)
		says(t, cheat.Command("daily"), "by a moderator's decision")
		everyTable(t, owner, "None yet")
		says(t, owner.Press(race, "Standings"), "!player2")

		privately(t, owner.Command("moderate unbar", "player:@"+cheat.User.ID), "count here again")
		privately(t, owner.Command("moderate unbar", "player:@"+cheat.User.ID), "not barred")
		says(t, cheat.Command("daily"), "Not ranked")
		says(t, cheat.Pegs(cheat.Command("hanoi"), perfectThree), "place here: 1 of 1")
	})
}

func TestRemoveAndResetStayDoneWhenAResultIsOpenedAgain(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, owner player) {
		cheat, race := h.player(2), owner.Command("race")
		winEverything(cheat, race)
		winEverything(owner, race)
		privately(t, owner.Command("moderate remove", "player:@"+cheat.User.ID), "New results will count")
		privately(t, owner.Command("moderate remove", "player:@"+cheat.User.ID), "nothing changed")
		cheat.Command("daily")
		cheat.Command("puzzle", "daily:true")
		everyTable(t, owner, "1 of 1", "!player2")

		question := owner.Command("moderate reset")
		privately(t, cheat.Press(question, "Reset"), "another player")
		everyTable(t, owner, "1 of 1")
		says(t, owner.Press(question, "Reset"), "cleared")
		owner.Command("puzzle", "daily:true")
		everyTable(t, owner, "None yet")
		says(t, owner.Command("stats"), "3 discs: 7 moves", "streak: 1 day")
	})
}

func TestTheLeaderboardLeadsWithTheWeekAndTodaysPuzzle(t *testing.T) {
	h, p := serve(t)
	for number := 2; number <= 4; number++ {
		solvePuzzle(h.player(number), h.player(number).Command("puzzle", "daily:true"))
	}
	says(t, p.Command("leaderboard"), "Solve `/puzzle daily:true`")
	solvePuzzle(p, withDetour(p, p.Command("puzzle", "daily:true")))
	p.Pegs(p.Command("hanoi"), perfectThree)
	sections := strings.Split(text(p.Command("leaderboard")), "\n\n")
	for i, phrases := range [][]string{
		{"This week", "3 points", "4 of 4 · 1 point"}, {"Today's puzzle", "perfect", "4 of 4"}, {"3 discs", "1. player1 · 7 moves", "1 of 1"},
	} {
		says(t, message{Content: sections[i]}, phrases...)
	}
	says(t, p.Command("leaderboard", "discs:3"), "1. player1 · 7 moves", "!This week")
}

func TestTheDailyTowersTablePointsToThePuzzles(t *testing.T) {
	_, p := serve(t)
	says(t, p.Command("leaderboard", "daily:true"), "!its own table")
	solvePuzzle(p, p.Command("puzzle", "daily:true"))
	tower := p.Command("leaderboard", "daily:true")
	says(t, tower, "Daily tower\n2027-03-03\n", "None yet", "its own table")
	button := rows(tower)[1].Components[1]
	says(t, p.Await(p.Server.Press(p.Actor, tower, button.CustomID)), "Puzzle of the day\n2027-03-03\n", "1. player1")
}

func TestATableOffersOnlyAWayInThatIsOpen(t *testing.T) {
	h, quitter := serve(t)
	helped, abroad, playing := h.player(2), h.player(3), h.player(4)
	ponder(quitter, quitter.Command("puzzle", "daily:true"), "Give up", "Give up")
	ponder(helped, helped.Command("puzzle", "daily:true"), "Hint", "Hint")
	solvePuzzle(inDM(abroad), inDM(abroad).Command("puzzle", "daily:true"))
	playing.Command("puzzle", "daily:true")
	for _, options := range [][]string{nil, {"table:puzzle"}, {"table:week"}} {
		says(t, quitter.Command("leaderboard", options...), "attempt is used", "!Solve")
		says(t, helped.Command("leaderboard", options...), "attempt is used", "!Solve")
		says(t, abroad.Command("leaderboard", options...), "win from elsewhere", "!Solve")
		says(t, playing.Command("leaderboard", options...), "Solve `/puzzle daily:true`")
	}
	says(t, quitter.Command("leaderboard", "daily:true"), "Win `/daily`")
	h.Advance(24 * time.Hour)
	says(t, quitter.Command("leaderboard", "table:puzzle"), "Solve `/puzzle daily:true`")
}

func TestAnotherPlayersPressLeavesTheOpenersTable(t *testing.T) {
	h, ann := serve(t)
	bob, table := h.player(2), ann.Command("leaderboard", "table:week")
	for _, label := range []string{"Rating", "Last week"} {
		own := bob.Press(table, label)
		privately(t, own, "!player1")
		switched := bob.Press(own, "Towers")
		says(t, switched, "player2")
		equal(t, "the message that his own table switches", switched.ID, own.ID)
		equal(t, "the opener's table", text(h.current(table)), text(table))
	}
}
