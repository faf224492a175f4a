package command

import (
	"errors"

	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/typed"
	"hanoi/bot/internal/view"
	"hanoi/game"
	"hanoi/store"
)

// firstPuzzleDay is 1 January 2026, where the calendar starts.
const firstPuzzleDay game.Day = 20454

func (r *request) askedDay() (game.Day, error) {
	date, err := typed.Date(r.option("date").Text, r.visit.Today().Start())
	switch {
	case errors.Is(err, typed.ErrAmbiguous):
		return 0, view.AmbiguousDate(r.visit.Today() - 1)
	case err != nil:
		return 0, view.UnreadableDate(r.visit.Today() - 1)
	case date.After(r.visit.Today().Start()):
		return 0, view.FutureDate
	case date.Before(firstPuzzleDay.Start()):
		return 0, view.EarlyDate(firstPuzzleDay)
	}
	return game.DayOf(date), nil
}

// reveal lets the player see a day's puzzle outside their attempt at it, or says why not.
func (r *request) reveal(day game.Day) error {
	entered, over, err := r.store.Attempt(r.visit.User, store.Contest{Day: day, Puzzle: true})
	if err != nil {
		return err
	}
	return r.obey(day.RuleOnPuzzle(game.StageOf(entered, over), r.visit.Today(), r.visit.At), day, view.AttemptOpen)
}

func (r *request) pastPuzzle() (dispatch.Reply, error) {
	day, err := r.askedDay()
	if err != nil {
		return fail(err)
	}
	return r.replayDay(day)
}

// replayDay returns to an attempt that is still open, as a replay beside it would be practice.
func (r *request) replayDay(day game.Day) (dispatch.Reply, error) {
	if err := r.reveal(day); errors.Is(err, view.AttemptOpen) {
		return r.postBoard(r.store.EnterPuzzleOf(r.visit, day, r.id, r.allowance))
	} else if err != nil {
		return fail(err)
	}
	task, err := r.store.PuzzleOf(day)
	if err != nil {
		return fail(err)
	}
	return r.practise(game.NewPuzzle(task, r.allowance), day)
}

// pastSolution answers the button of a daily post.
func (r *request) pastSolution() (dispatch.Reply, error) {
	day := game.Day(min(r.action.Day, uint64(r.visit.Today()+1)))
	if err := r.reveal(day); err != nil {
		return fail(err)
	}
	task, err := r.store.PuzzleOf(day)
	if err != nil {
		return fail(err)
	}
	return post(r.look.DaySolution(day, task))
}
