package bot_test

import (
	"fmt"
	"testing"
	"time"

	"hanoi/game"
	"hanoi/game/puzzle"
)

// followSlowly waits after each move, so that a move back is not taken for a double tap.
func followSlowly(p player, board message, way []puzzle.Step) message {
	for _, step := range way {
		board = follow(p, board, []puzzle.Step{step})
		time.Sleep(2 * time.Second)
	}
	return board
}

func TestEachTrickIsTaughtOnAPuzzleThatReviewNames(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, _ *host, p player) {
		page := p.Press(p.Command("learn"), "Puzzle tricks")
		for i, name := range []string{"Small disc first", "The long way", "The right parking spot", "Leave early", "Clear a peg", "Step aside"} {
			if i > 0 {
				page = p.Press(page, "Next")
			}
			privately(t, page, name, "Largest disc first takes")
			board := p.Press(page, "Play this puzzle")
			privately(t, board, "Fewest possible")
			review := p.Press(solvePuzzle(p, board), "Review")
			says(t, review, "Perfect", "The trick: "+name, "!start at move")
			privately(t, p.Press(review, "Learn the trick"), name, fmt.Sprint(10+i))
		}
		equal(t, "the last page's buttons", labels(page), "Back, (Next), Play this puzzle")
		says(t, p.Command("stats"), "!Tricks found")
	})
}

func TestReviewOfATrapGivesOneAccount(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, _ *host, p player) {
		task := game.DayOf(time.Date(2026, time.May, 6, 0, 0, 0, 0, time.UTC)).PuzzleOfTheDay()
		board := followSlowly(p, p.Command("hanoi", "position:"+task.Code()), []puzzle.Step{{Move: puzzle.Move{From: 0, To: 1}}})
		review := p.Press(solvePuzzle(p, board), "Review")
		says(
			t,
			review,
			"You left the shortest way at move 1",
			"gets disc 4 to A quickly",
			"The trick: Small disc first",
			"Have disc 3 on its goal peg, C, before disc 4",
			"takes 9 moves here. Fewest possible: 7",
			"!no hurry",
			"!Undo",
			"!start at move",
		)
		equal(t, "the replays", len(p.Press(review, "Replay as GIF").Attachments), 1)
	})
}

func TestReviewSaysWhenStepThroughStartsPartWay(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, _ *host, p player) {
		task := game.TrickLesson(puzzle.LongWay)
		first := task.Way(task.Start)[0]
		back := puzzle.Step{Move: puzzle.Move{From: first.To, To: first.From}}
		board := followSlowly(p, p.Command("hanoi", "position:"+task.Code()), []puzzle.Step{first, back})
		says(t, p.Press(solvePuzzle(p, board), "Review"), "Step through and Animate start at move 2")
	})
}

func TestAPuzzlesHintGivesTheTrueReason(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, _ *host, p player) {
		task := game.TrickLesson(puzzle.SmallFirst)
		board := p.Command("hanoi", "position:"+task.Code())
		says(t, p.Command("hint"), "Move disc 2 from D to B", "Disc 2 can then stay on B", "The trick: Small disc first", "!largest")
		wander := []puzzle.Step{{Move: puzzle.Move{From: 0, To: 1}}, {Move: puzzle.Move{From: 1, To: 0}}}
		followSlowly(p, followSlowly(p, board, wander), wander)
		says(t, p.Command("hint"), "cannot be won", "!Undo")
	})
}

func TestStatsCountTheTricksOfPuzzlesThatCount(t *testing.T) {
	slow(t)
	serveOnAClock(t, func(t *testing.T, _ *host, p player) {
		met := map[puzzle.Trick]int{}
		play := func(board message) {
			task := shown(board)
			trap, _ := task.Trap(task.Start)
			met[trap.Trick]++
			solvePuzzle(p, board)
		}
		play(p.Command("puzzle", "daily:true"))
		for range 9 {
			play(p.Command("puzzle"))
		}
		stats := p.Command("stats")
		says(t, stats, "Tricks found", fmt.Sprintf("Small disc first: %d of %[1]d", met[puzzle.SmallFirst]))
	})
}
