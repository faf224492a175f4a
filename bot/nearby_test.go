package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"hanoi/game"
	"hanoi/game/puzzle"
)

func TestACodeAMoveIntoTheDailyTowerIsRefused(t *testing.T) {
	h, p := serve(t)
	start := advanceToEvening(h).Tower()
	p.Command("daily")
	next := start.After(puzzle.Classic().Task(start).Way(start)[0].Move)
	privately(t, p.Command("hanoi", "position:"+next.String()), "too close", "!Moves left")
}

func TestACodeTwoMovesIntoARacedPuzzleIsNoticedHoweverItIsLabelled(t *testing.T) {
	h, p := serve(t)
	race := p.Command("race", "puzzle:true")
	task := shown(p.Press(race, "Join"))
	way := task.Way(task.Start)
	task.Start = task.Start.After(way[0].Move).After(way[1].Move)
	task.Start, task.Goal = task.Goal, task.Start
	friend := h.player(2)
	friend.Command("hanoi", "position:"+task.Code())
	says(t, friend.Press(race, "Join"), glimpsed)
}

func TestSolvingToAnotherPegDoesNotShowTheDailyTowerToTheChannel(t *testing.T) {
	h, p := serve(t)
	start := advanceToEvening(h).Tower()
	p.Command("hanoi", "position:"+strings.NewReplacer("B", "C", "C", "B").Replace(start.String()))
	privately(t, p.Command("solve", "to:B", "public:true"), "stays private")
}

func TestAHintOnASmallTowerCostsNoDaily(t *testing.T) {
	h, p := serve(t)
	start := advanceToEvening(h).Tower()
	way := strings.Fields(shortest(puzzle.Classic(), start))
	daily := p.Pegs(p.Command("daily"), strings.Join(way[:len(way)-2], ""))
	p.Press(p.Pegs(p.Command("hanoi"), "AB BC AB CB AC BA"), "Hint")
	says(t, p.Pegs(daily, strings.Join(way[len(way)-2:], "")), "Perfect", "!help")
}

func TestNewGameNeverDealsAnOpenRace(t *testing.T) {
	h, p := serve(t)
	classic := puzzle.Classic()
	raced := classic.Task(dealt(classic, p.Press(p.Command("race", "discs:3"), "Join")))
	board := p.Command("hanoi", "discs:3", fmt.Sprint("start:", game.FromScramble))
	for range 40 {
		if classic.Task(dealt(classic, board)).SameAs(raced) {
			t.Fatal("dealt the race's position")
		}
		h.Advance(time.Second)
		board = p.Press(board, "New game")
	}
}

func TestTryAgainOnTheRankedEndingKeepsALaterSolve(t *testing.T) {
	_, p := serve(t)
	won := solvePuzzle(p, p.Command("puzzle", "daily:true"))
	p.Press(won, "Try again")
	p.Command("solve")
	says(t, p.Press(won, "Try again"), glimpsed)
}
