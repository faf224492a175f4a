package command

import (
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/view"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

// solvePuzzle is /solve for a board whose goal is a position.
func (r *request) solvePuzzle(board *store.Board, format puzzle.Format) (_ dispatch.Reply, err error) {
	if r.has("to") {
		return fail(view.PuzzleHasOwnGoal)
	}
	task := board.Game.Task()
	if !board.Game.Over() {
		task.Start = board.Game.Position()
	}
	var only uint64
	if r.has("move") {
		if only, err = r.moveNumber(uint64(len(task.Way(task.Start)))); err != nil {
			return fail(err)
		}
	}
	answer := func() (dispatch.Reply, error) { return post(r.look.PuzzleSolution(*board, task, format, int(only))) }
	if board.Game.Over() {
		return answer()
	}
	return r.giveHelp(board, game.SolveHelp, answer)
}

func (r *request) openLine() (dispatch.Reply, error) {
	r.publishIfPoster()
	return post(r.look.StepLine(r.action.Task, r.action.Format, 0))
}

func (r *request) stepLine() (dispatch.Reply, error) {
	task := r.action.Task
	par, _ := task.Distance(task.Start)
	if r.action.Page > uint64(par) {
		return fail(view.UnknownInput)
	}
	r.publishIfAsked()
	return update(r.look.StepLine(task, r.action.Format, int(r.turn(uint64(par), true))))
}

func (r *request) animateLine() (dispatch.Reply, error) {
	r.publishIfPoster()
	return r.animation(func() (discord.Message, error) { return r.look.LineAnimation(r.action.Task) })
}
