package command

import (
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/view"
)

func (r *request) turnPage() (dispatch.Reply, error) {
	r.publishIfAsked()
	s := view.Solution{Task: view.ActionTask(r.action), Look: r.look, Format: r.action.Format}
	if r.action.Page > s.LastPage() {
		return fail(view.UnknownInput)
	}
	if err := r.refuseLiveLine(s.Task.Task); err != nil {
		return fail(err)
	}
	return update(s.Page(r.turn(s.LastPage(), s.LastPage() > 1)))
}

func (r *request) openSteps() (dispatch.Reply, error) {
	task := view.ActionTask(r.action)
	if !task.Watchable() {
		return fail(view.UnknownInput)
	}
	if err := r.watch(task); err != nil {
		return fail(err)
	}
	return post(r.look.StepThrough(task, r.action.Format, 0))
}

func (r *request) step() (dispatch.Reply, error) {
	task := view.ActionTask(r.action)
	if !task.Watchable() || r.action.Page > task.Len() {
		return fail(view.UnknownInput)
	}
	if err := r.refuseLiveLine(task.Task); err != nil {
		return fail(err)
	}
	if err := r.glimpse(task.Task); err != nil {
		return fail(err)
	}
	r.publishIfAsked()
	return update(r.look.StepThrough(task, r.action.Format, r.turn(task.Len(), true)))
}

func (r *request) animate() (dispatch.Reply, error) {
	task := view.ActionTask(r.action)
	if !task.Watchable() {
		return fail(view.UnknownInput)
	}
	if err := r.watch(task); err != nil {
		return fail(err)
	}
	fallback := r.look.Refuse(view.NoPicture)
	fallback.Private = r.look.Poster == 0
	return later(fallback, func() (discord.Message, error) { return r.look.Animation(task) })
}

// watch lets the poster of a public solution show the channel more of it. Anyone else gets a private answer,
// as does the poster once others may rank on it.
func (r *request) watch(task view.Task) error {
	if err := r.refuseLiveLine(task.Task); err != nil {
		return err
	}
	if r.action.Poster == r.visit.User {
		if secret, err := r.secret(task.Task); err != nil {
			return err
		} else if !secret {
			r.look.Poster = r.visit.User
		}
	}
	return r.glimpse(task.Task)
}
