package bot_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

var (
	boardLine = regexp.MustCompile(`(?m)^(Goal )?([A-D]): (.+)$`)
	ruleLine  = regexp.MustCompile(`(?m)^(Room|Links): (.+)$`)
	ratingIs  = regexp.MustCompile(`Rating (\d+)`)
)

// shown reads a puzzle off a text board, as it now stands.
func shown(board message) puzzle.Task {
	start, goal, code := make([]byte, 7), make([]byte, 7), ""
	for _, line := range boardLine.FindAllStringSubmatch(text(board), -1) {
		into := map[string][]byte{"": start, "Goal ": goal}[line[1]]
		for disc := range strings.FieldsSeq(strings.TrimSuffix(line[3], "empty")) {
			into[disc[0]-'1'] = line[2][0]
		}
	}
	for _, rule := range ruleLine.FindAllStringSubmatch(text(board), -1) {
		if rule[1] == "Room" {
			code += "-room" + regexp.MustCompile(`\D`).ReplaceAllString(rule[2], "")
		} else {
			code += "-via" + regexp.MustCompile(`[^A-D]`).ReplaceAllString(rule[2], "")
		}
	}
	code = strings.Trim(string(start), "\x00") + "-to-" + strings.Trim(string(goal), "\x00") + code
	if strings.Contains(text(board), "\nD: ") {
		code = "four-pegs-" + code
	}
	return must(puzzle.ParseCode(code, nil))
}

func follow(p player, board message, way []puzzle.Step) message {
	for _, step := range way {
		if strings.Contains(labels(board), "↔") {
			board = p.Press(board, pairOf(step))
		} else {
			board = p.Press(board, step.From.String(), step.To.String())
		}
	}
	return board
}

func solvePuzzle(p player, board message) message {
	task := shown(board)
	return follow(p, board, task.Way(task.Start))
}

func ratingOn(m message) int { return must(strconv.Atoi(ratingIs.FindStringSubmatch(text(m))[1])) }

func TestANewcomerMeetsEachKindAndTheirRatingRises(t *testing.T) {
	h, p := serve(t)
	board, rating := p.Command("puzzle"), 0
	equal(t, "the buttons", labels(board), "A↔B, A↔C, B↔C | Hint, Undo | Give up")
	for _, kind := range [][]string{{"Three pegs", "fewest moves"}, {"Three pegs", "!fewest moves"}, {"Four pegs", "fourth peg"}, {"Room: A ", "A full peg"}, {"Links: ", "linked pegs"}} {
		privately(t, board, append(kind, "Goal A: ", "Home: ", "!Position")...)
		won := solvePuzzle(p, board)
		says(t, won, "Perfect", "(+", "Position")
		equal(t, "a higher rating", ratingOn(won) > rating, true)
		rating, board = ratingOn(won), p.Press(won, "Next puzzle")
		equal(t, "the next puzzle's message", board.ID, won.ID)
	}
	h.start()
	says(t, solvePuzzle(p, board), "Perfect")
	stats := p.Command("stats")
	says(t, stats, "Rating ", "peak", "Three pegs: 2", "Four pegs: 2", "Short pegs: 1", "Links: 1", "!No bests")
	equal(t, "the charts", len(stats.Attachments), 1)
	export := p.Command("privacy export")
	equal(t, "the rating's history in the export", strings.Contains(string(h.File(export.Attachments[0].ID)), `"history"`), true)
	p.Press(p.Command("privacy delete"), "Delete")
	says(t, p.Command("stats"), "No bests", "!Rating")
}

func TestNothingDodgesALossOrFarmsAWin(t *testing.T) {
	h, p := serve(t)
	task := shown(p.Command("puzzle"))
	h.Advance(200 * 24 * time.Hour)
	board := p.Command("puzzle")
	equal(t, "the puzzle after leaving", shown(board), task)
	privately(t, p.Command("hanoi", "position:"+task.Code()), "attempt that you have open")
	privately(
		t,
		p.Command("hanoi", "position:"+puzzle.Task{Rules: task.Rules, Start: task.Goal, Goal: task.Start}.Code()),
		"attempt that you have open",
	)
	lost := ponder(p, board, "Give up", "Give up")
	says(t, lost, "gave up", "(−")
	says(t, p.Press(board, "Give up"), fmt.Sprint("Rating ", ratingOn(lost)))
	says(t, p.Press(lost, "Review"), "still on a shortest way", "Goal A: ", "The best line")

	again := ponder(p, lost, "Try again")
	equal(t, "the puzzle tried again", shown(again), task)
	practised := solvePuzzle(p, again)
	says(t, practised, "Perfect", "leaves your rating", "!Rating")
	equal(t, "the rating after practice", ratingOn(p.Command("stats")), ratingOn(lost))

	first, second := p.Tap(practised, "Next puzzle"), p.Tap(practised, "Next puzzle")
	p.Await(first)
	p.Await(second)
	next := p.Command("puzzle")
	equal(t, "a new puzzle", shown(next) != task, true)
	says(t, p.Press(next, "Hint"), "Help lowers your rating", "!helped")
	says(t, solvePuzzle(p, ponder(p, next, "Hint")), "!Perfect", "with help", "(−", "help counts as a loss")
}

func TestAPuzzleThatStartsAsATowerIsNotPractisedBackwards(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		visit := store.Visit{User: must(strconv.ParseUint(p.User.ID, 10, 64)), At: h.Now()}
		must(
			h.db.AddRatedPuzzle(
				visit,
				store.Board{ID: 1, Game: game.NewPuzzle(must(puzzle.ParseCode("CCC-to-BAC", nil)), 25).DealtAs(game.Rated, visit.At)},
			),
		)
		privately(t, p.Command("hanoi", "position:BAC"), "attempt that you have open")
		says(t, p.Command("hanoi", "position:ABA"), "Moves 0")
	})
}

func TestARefusalNamesThePuzzlesRule(t *testing.T) {
	_, p := serve(t)
	p.Command("settings", "controls:pegs")
	board := p.Command("hanoi", "position:ABCD-to-BCDA-room2122-viaABBCCDAD")
	says(t, board, "Room: A 2, B 1, C 2, D 2", "Links: A-B, A-D, B-C, C-D", "Goal A: 4")
	says(t, p.Pegs(board, "AC"), "A and C are not linked", "Moves 0")
	says(t, p.Pegs(board, "AB"), "B has room for only 1 disc", "Moves 0")
	p.Command("settings", "controls:pairs")
	board = p.Command("resume")
	equal(t, "the buttons", labels(board), "A↔B, A↔D | B↔C, C↔D | Hint, Undo | Try again")
	says(t, p.Press(board, "A↔B"), "B has room for only 1 disc")
}

func TestHelpAndPicturesWorkOnAPuzzle(t *testing.T) {
	_, p := serve(t)
	board := p.Command("puzzle")
	task := shown(board)
	way := task.Way(task.Start)
	says(t, p.Command("hint"), "lower your rating", "!Move disc")
	says(t, p.Command("hint"), puzzle.Letters.Line(way[0]), "Why")
	says(t, p.Command("solve", "to:A"), "own goal")
	says(t, p.Command("solve", `move:"2"`), "`2.` "+puzzle.Letters.Line(way[1]), "!`1.`")
	says(t, p.Command("solve", `move:"99"`), fmt.Sprint("from 1 to ", len(way)))
	solution := p.Command("solve", "format:rods")
	says(t, solution, puzzle.Rods.Line(way[len(way)-1]))
	steps := p.Press(solution, "Step through", "Next")
	equal(t, "the position after a step", shown(steps).Start, task.Start.After(way[0].Move))
	says(t, p.Press(steps, "Last"), "Solved")
	equal(t, "the animations", len(p.Press(solution, "Animate").Attachments), 1)
	says(t, p.Press(follow(p, board, way[:1]), "Undo"), "Moves 2")
	p.Server.Advance(time.Second)
	equal(t, "the replays", len(p.Press(solvePuzzle(p, p.Command("resume")), "Review", "Replay as GIF").Attachments), 1)
}

func TestReviewSaysWhereAndWhyATrapCostMoves(t *testing.T) {
	slow(t)
	serveOnAClock(t, func(t *testing.T, _ *host, p player) {
		twists := map[string]bool{}
		for seed := range uint64(24) {
			task := puzzle.Deal(puzzle.Kind(seed%4), 1400, seed, func(puzzle.Task) bool { return false })
			habit, par := task.HabitWay(task.Start), len(task.Way(task.Start))
			if len(habit) <= par || len(habit) > par+3 {
				continue
			}
			lostAt := 1
			for at := task.Start; slices.Contains(task.BestMoves(at), habit[lostAt-1].Move); lostAt++ {
				at = at.After(habit[lostAt-1].Move)
			}
			review := p.Press(follow(p, p.Command("hanoi", "position:"+task.Code()), habit), "Review")
			says(
				t,
				review,
				fmt.Sprint("You left the shortest way at move ", lostAt, ","),
				fmt.Sprintf("`%d.` ", par),
				fmt.Sprintf("!`%d.` ", par+1),
			)
			why := regexp.MustCompile(`The trick: .*|Largest disc first`).FindString(text(review))
			if twists[why] = true; why == "" {
				t.Error("the review gives no reason:\n", text(review))
			}
		}
		equal(t, "several kinds of reason", len(twists) >= 2, true)
	})
}

func TestReviewNamesTheDiscThatWasBlocked(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, _ *host, p player) {
		p.Command("settings", "controls:pegs")
		for first, want := range map[string]string{"AC": "Disc 2 needs to go from B to C soon, and with disc 1 there", "AB": "disc 1 is now on top of it"} {
			says(
				t,
				p.Press(solvePuzzle(p, p.Pegs(p.Command("hanoi", "position:ABB-to-CCB"), first)), "Review"),
				"You left the shortest way at move 1",
				want,
			)
		}
	})
}

func TestThePuzzleOfTheDayIsSharedWithoutGivingItAway(t *testing.T) {
	h, ann := serve(t)
	day, bob := advanceToEvening(h), h.player(2)
	board := ponder(ann, winDealt(ann, ann.Command("daily")), "Today's puzzle")
	equal(t, "the puzzle", shown(board), day.PuzzleOfTheDay())
	won := solvePuzzle(ann, board)
	says(t, won, day.String(), "place here: 1 of 1", "Streak: 1 day", "!Rating")
	shared := ponder(ann, won, "Share")
	says(
		t,
		shared,
		day.String(),
		fmt.Sprint("Fewest possible ", len(day.PuzzleOfTheDay().Way(day.PuzzleOfTheDay().Start))),
		"🟩",
		"Streak: 1 day",
		"!Position",
		"!A: ",
		"!disc",
	)
	equal(t, "the share's privacy", shared.Private(), false)
	says(t, ann.Command("puzzle", "daily:true"), "Perfect")

	near := day.PuzzleOfTheDay()
	near.Start = near.Start.After(near.Way(near.Start)[0].Move)
	privately(t, bob.Command("hanoi", "position:"+near.Code()), "today's puzzle")
	says(t, ann.Command("hanoi", "position:"+near.Code()), "Practice")
	bobs := bob.Press(shared, "Today's puzzle")
	equal(t, "the second player's puzzle", shown(bobs), day.PuzzleOfTheDay())
	says(t, bob.Press(bobs, "Give up"), "Really give up", "!gave up")
	says(t, ponder(bob, bobs, "Give up"), "gave up", "Not ranked")

	h.Advance(2 * time.Hour)
	says(t, solvePuzzle(ann, ann.Command("puzzle", "daily:true")), "Streak: 2 days")
	says(t, ann.Command("stats"), "Longest streak: 2 days", "Dailies played: 3", "!No bests")
}

func TestAPastDayIsReplayedUnranked(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		before := string(must(h.db.Export(1_200_000_000_000_000_001)))
		for date, want := range map[string]string{
			"today": "one attempt", "2026-01-14": "one attempt", "tomorrow": "not come yet", "3/1/2026": "two ways", "soon": "like `2026-01-13`", "1969-12-31": "2026-01-01",
		} {
			privately(t, p.Command("puzzle", `date:"`+date+`"`), want)
		}
		equal(t, "the data after the refusals", string(must(h.db.Export(1_200_000_000_000_000_001))), before)
		board := p.Command("puzzle", "date:Jan 5th")
		equal(t, "the puzzle", shown(board), game.Day(20458).PuzzleOfTheDay())
		says(t, solvePuzzle(p, board), "2026-01-05", "Perfect", "!Streak", "!place")
		p.Command("puzzle", "daily:true")
		h.Advance(24 * time.Hour)
		says(t, p.Command("puzzle", "date:yesterday"), "Puzzle of the day 2026-01-14", "One attempt")
	})
}

func TestARaceOnAPuzzle(t *testing.T) {
	h, ann := serve(t)
	privately(t, ann.Command("race", "puzzle:true", "discs:4"), "its own size")
	race, bob := ann.Command("race", "puzzle:true"), h.player(2)
	anns, bobs := ann.Press(race, "Join"), bob.Press(race, "Join")
	equal(t, "the second racer's puzzle", shown(bobs), shown(anns))
	says(t, solvePuzzle(bob, bobs), "place in the race: 1 of 2", "!Rating")
	says(t, ann.Press(race, "Standings"), "1. player2", "perfect")
}
