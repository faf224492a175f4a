package command

import (
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/view"
)

func (r *request) turnPage() (dispatch.Reply, error) {
	r.publishIfAsked()
	s := view.Solution{Solution: r.action.Solution, Look: r.look, Format: r.action.Format}
	if r.action.Page > s.LastPage() {
		return fail(view.UnknownInput)
	}
	return update(s.Page(r.turn(s.LastPage(), s.LastPage() > 1)))
}

func (r *request) openSteps() (dispatch.Reply, error) {
	if !view.Watchable(r.action.Solution) {
		return fail(view.UnknownInput)
	}
	r.publishIfPoster()
	return post(r.look.StepThrough(r.action.Solution, r.action.Format, 0))
}

func (r *request) step() (dispatch.Reply, error) {
	s := r.action.Solution
	if !view.Watchable(s) || r.action.Page > s.Len() {
		return fail(view.UnknownInput)
	}
	r.publishIfAsked()
	return update(r.look.StepThrough(s, r.action.Format, r.turn(s.Len(), true)))
}

func (r *request) animate() (dispatch.Reply, error) {
	if !view.Watchable(r.action.Solution) {
		return fail(view.UnknownInput)
	}
	r.publishIfPoster()
	return r.animation(func() (discord.Message, error) { return r.look.Animation(r.action.Solution) })
}

func (r *request) animation(build func() (discord.Message, error)) (dispatch.Reply, error) {
	fallback := r.look.Refuse(view.NoPicture)
	fallback.Private = r.look.Poster == 0
	return later(fallback, build)
}
