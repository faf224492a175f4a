package store

import (
	"testing"

	"hanoi/game"
	"hanoi/game/puzzle"
)

func TestProgressIsBounded(t *testing.T) {
	const puzzlesRemembered, ratingsKept = 500, 100
	s, v := fresh(t), visit(1, 0)
	s.db.Bolt.NoSync = true
	first := taskOf(ratedPuzzle(1))
	must(s.AddRatedPuzzle(v, ratedPuzzle(1)))
	for id := range uint64(puzzlesRemembered) {
		if !must(s.Progress(1)).Had(first) {
			t.Fatal("a puzzle was forgotten after", id)
		}
		task := must(puzzle.ParseCode("ABC-to-CAB", nil))
		must(s.AddRatedPuzzle(v, Board{ID: id + 2, Game: game.NewPuzzle(task, 25).DealtAs(game.Rated, monday)}))
		_, _, err := s.Play(v, id+2, func(b *Board) (game.Event, error) {
			b.Game.GiveUp(v.At)
			return b.Game.GiveUp(v.At.Add(game.Glance)), nil
		})
		check(err)
	}
	if p := must(s.Progress(1)); p.Had(first) || len(p.History) != ratingsKept+1 || len(must(s.Boards(v))) > maxBoards+2 {
		t.Error(p.Had(first), len(p.History), len(must(s.Boards(v))))
	}
}

func TestADealtDayKeepsItsPuzzleThroughAnUpgrade(t *testing.T) {
	s, v, older := fresh(t), visit(1, 0), taskOf(ratedPuzzle(1))
	check(s.db.Write(func(t *txn) error { return keepPuzzle(t, v.Today(), older) }))
	if dealt := must(
		s.EnterPuzzleOf(v, v.Today(), 1, 25),
	); dealt.Game.Task() != older ||
		must(s.PuzzleOf(v.Today()+1)) != (v.Today()+1).PuzzleOfTheDay() {
		t.Error(dealt.Game.Task().Code())
	}
}

func TestPuzzlesPushOutNoTowerAndAnOpenOneNeverExpires(t *testing.T) {
	s, v := fresh(t), visit(1, 0)
	must(s.AddBoard(v, tower(1, 3)))
	must(s.AddRatedPuzzle(v, ratedPuzzle(2)))
	for id := range uint64(maxBoards + 5) {
		must(s.AddBoard(v, Board{ID: id + 3, Game: game.NewPuzzle(taskOf(ratedPuzzle(0)), 25)}))
	}
	must(s.Board(v, 1))
	v.At = monday.Add(400 * day)
	must(s.Sweep(t.Context(), v.At))
	if open := must(s.OpenPuzzle(v)); open.ID != 2 || len(must(s.Boards(v))) != 1 {
		t.Error(open.ID, must(s.Boards(v)))
	}
}

func taskOf(b Board) puzzle.Task { return b.Game.Task() }
