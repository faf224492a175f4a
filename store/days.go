package store

import (
	"sync"

	"hanoi/game"
	"hanoi/game/puzzle"
)

// dayRecord is a day's puzzle as it was first dealt, so that an upgrade cannot split the day.
type dayRecord struct {
	Code string `json:"code"`
}

func (r dayRecord) sound() error {
	_, err := puzzle.ParseCode(r.Code, nil)
	return err
}

// recentPuzzles spares the crowd at the turn of a day from each working out its puzzle.
var recentPuzzles struct {
	sync.Mutex
	days [4]game.Day
	// tasks has the puzzle of each of days, which are at their number modulo four.
	tasks [4]puzzle.Task
}

func computePuzzle(day game.Day) puzzle.Task {
	recentPuzzles.Lock()
	defer recentPuzzles.Unlock()
	slot := int(day) % len(recentPuzzles.days)
	if recentPuzzles.days[slot] != day {
		recentPuzzles.days[slot], recentPuzzles.tasks[slot] = day, day.PuzzleOfTheDay()
	}
	return recentPuzzles.tasks[slot]
}

// PuzzleOf gives a day's puzzle: the one that was dealt, or else the calendar's.
func (s *Store) PuzzleOf(day game.Day) (puzzle.Task, error) {
	var record dayRecord
	err := s.db.Read(func(t *txn) error {
		record, _ = daysBucket.Get(t, key(uint64(day)))
		return nil
	})
	// Reading a code takes a search, so that is left until the transaction is over.
	if task, unread := puzzle.ParseCode(record.Code, nil); unread == nil {
		return task, nil
	}
	return computePuzzle(day), err
}

func keepPuzzle(t *txn, day game.Day, task puzzle.Task) error {
	if daysBucket.Has(t, key(uint64(day))) {
		return nil
	}
	return daysBucket.Put(t, key(uint64(day)), dayRecord{task.Code()})
}

// EnterPuzzleOf is EnterDaily for a day's puzzle.
func (s *Store) EnterPuzzleOf(v Visit, day game.Day, boardID uint64, allowancePercent int) (Board, error) {
	task, err := s.PuzzleOf(day)
	if err != nil {
		return Board{}, err
	}
	g := game.NewPuzzle(task, allowancePercent)
	g.NameTrick()
	return writeFor(s, v, func(t *txn) (Board, error) {
		if err := keepPuzzle(t, day, task); err != nil {
			return Board{}, err
		}
		return enter(t, v, game.Contest{Day: day, Puzzle: true}, boardID, g)
	})
}

// ForgoPuzzle uses up the attempt at a past day's puzzle that the visitor is about to see, where game rules that it must.
func (s *Store) ForgoPuzzle(v Visit, day game.Day) error {
	contest := game.Contest{Day: day, Puzzle: true}
	return s.db.Write(func(t *txn) error {
		if entriesBucket.Has(t, entryKey(v.User, contest)) || day.RuleOnPuzzle(game.Unentered, v.Today(), v.At) == game.Allowed {
			return nil
		}
		return saveAttempt(t, v.User, contest.Forgo(v.At))
	})
}

// KeepPuzzleOf is PuzzleOf for a day that is about to be announced.
func (s *Store) KeepPuzzleOf(day game.Day) (puzzle.Task, error) {
	task, err := s.PuzzleOf(day)
	if err != nil {
		return task, err
	}
	return task, s.db.Write(func(t *txn) error { return keepPuzzle(t, day, task) })
}
