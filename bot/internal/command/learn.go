package command

import (
	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/samples"
	"hanoi/bot/internal/view"
)

var learnCommand = command{
	name: "learn", description: "command.learn",
	options:  []discord.Command{option(discord.BooleanOption, "public", "command.public")},
	public:   ifAskedPublic,
	asButton: true,
	run:      (*request).learn,
	buttons: buttons{
		customid.Learn:  (*request).turnLesson,
		customid.Lesson: (*request).turnLesson,
		customid.Sample: (*request).showSample,
	},
}

func (r *request) learn() (dispatch.Reply, error) {
	r.publishIfAsked()
	m, err := r.look.Learn(0)
	return dispatch.Reply{Message: m}, err
}

func (r *request) turnLesson() (dispatch.Reply, error) {
	if r.action.Page > view.LastLesson {
		return fail(view.UnknownInput)
	}
	r.publishIfAsked()
	m, err := r.look.Learn(r.turn(view.LastLesson, false))
	return dispatch.Reply{Message: m, Update: true}, err
}

func (r *request) showSample() (dispatch.Reply, error) {
	if r.action.Sample >= uint64(len(samples.All())) {
		return fail(view.UnknownInput)
	}
	r.publishIfAsked()
	return update(r.look.LearnCode(r.action.Sample))
}
