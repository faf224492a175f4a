package command

import (
	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/samples"
	"hanoi/bot/internal/view"
	"hanoi/game"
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

		customid.TrickLesson: (*request).openTrick,
		customid.TrickPuzzle: (*request).practiseTrick,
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
	m, err := r.look.LearnCode(r.action.Sample)
	return dispatch.Reply{Message: m, Update: true}, err
}

func (r *request) openTrick() (dispatch.Reply, error) {
	if _, ok := view.TrickOn(r.action.Page); !ok {
		return fail(view.UnknownInput)
	}
	m, err := r.look.Learn(r.action.Page)
	return dispatch.Reply{Message: m}, err
}

// practiseTrick asks nothing of fair play, as no lesson's puzzle is like a dealt one.
func (r *request) practiseTrick() (dispatch.Reply, error) {
	trick, ok := view.TrickOn(r.action.Page)
	if !ok {
		return fail(view.UnknownInput)
	}
	return r.practise(game.NewPuzzle(game.TrickLesson(trick), r.allowance), 0)
}
