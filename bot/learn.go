package bot

import (
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/view"
)

func (r *request) help() (discord.Reply, error) { return post(view.Help()) }

// learn answers both the command and its buttons.
func (r *request) learn() (discord.Reply, error) {
	if r.action.Number > view.LastLesson {
		return fail(errUnknownInput)
	}
	return discord.Reply{Message: view.Learn(r.action.Number, r.look), Update: r.in.Command == ""}, nil
}
