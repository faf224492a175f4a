package command

import (
	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/view"
)

var helpCommand = command{
	name: "help", description: "command.help",
	run:     (*request).help,
	buttons: buttons{customid.Help: (*request).help, customid.Run: (*request).runCommand},
}

// help answers the command with its first page, and turns to the others and back.
func (r *request) help() (dispatch.Reply, error) {
	if r.action.Page == view.TogetherPage {
		return update(r.look.HelpTogether())
	}
	if r.action.Page > 0 {
		describe := func(defined *discord.Command, key string) { defined.Description = r.look.Say(key) }
		return update(r.look.Commands(definitions(r.routes.listed, describe)))
	}
	return dispatch.Reply{Message: r.look.Help(), Update: r.action.Verb == customid.Help}, nil
}

// runCommand answers a button that stands for a command with no options.
func (r *request) runCommand() (dispatch.Reply, error) {
	c := r.routes.commands[r.action.Name]
	if !c.asButton {
		return fail(view.UnknownInput)
	}
	return c.run(r)
}
