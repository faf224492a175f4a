// Package command answers each slash command and button. A command's file holds its definition, its visibility,
// its handler and its buttons.
package command

import (
	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/view"
	"hanoi/bot/internal/words"
)

// table lists the commands in the order that /help shows them. Their names and options are a lasting promise.
var table = []command{
	puzzleCommand, relayCommand, duelCommand, hanoiCommand, resumeCommand, hintCommand, solveCommand, checkCommand, learnCommand,
	dailyCommand, raceCommand, leaderboardCommand, statsCommand, settingsCommand, privacyCommand, setupCommand, moderateCommand,
	helpCommand,
}

type command struct {
	name string
	// description is a key of the catalog, as is each option's.
	description string
	options     []discord.Command
	// public, if set, says when everyone sees the answer. It is asked before the store is read.
	public func(options) bool
	// asButton lets a button run the command, which Discord's own permissions for commands cannot stop.
	asButton bool
	// forManagers is for a server's own settings. Discord decides who may run it.
	forManagers bool
	// suggest gives the values for the options that have autocomplete.
	suggest func(typing discord.Option) []string
	// A command has either a handler or subcommands.
	run         handler
	subcommands []command
	buttons     buttons
}

type buttons map[customid.Verb]handler

func always(options) bool { return true }

// definition has describe word the command and each of its options.
func (c command) definition(describe func(defined *discord.Command, key string)) discord.Command {
	defined := discord.Command{Name: c.name}
	if describe(&defined, c.description); c.forManagers {
		defined = defined.ForManagers()
	}
	for _, option := range c.options {
		describe(&option, option.Description)
		defined.Options = append(defined.Options, option)
	}
	for _, sub := range c.subcommands {
		option := sub.definition(describe)
		option.Type = discord.Subcommand
		defined.Options = append(defined.Options, option)
	}
	return defined
}

// Definitions gives the commands as Discord must hold them, in every language.
func Definitions() []discord.Command {
	return definitions(table, func(defined *discord.Command, key string) {
		defined.Description, defined.Descriptions = words.English().Say(key), words.InEach(key)
		bare := defined.Choices
		defined.Choices = nil
		for _, choice := range bare {
			defined.Choices = append(defined.Choices, view.Choice(choice.Value))
		}
	})
}

func definitions(commands []command, describe func(*discord.Command, string)) (defined []discord.Command) {
	for _, c := range commands {
		defined = append(defined, c.definition(describe))
	}
	return defined
}

// routes finds a command by the name that is typed, and a handler by its verb.
type routes struct {
	listed   []command
	commands map[string]command
	buttons  buttons
}

// add panics if a name or a verb is taken, so that the mistake stops every test and start.
func (r routes) add(prefix string, commands []command) routes {
	for _, c := range commands {
		if _, taken := r.commands[prefix+c.name]; taken {
			panic("two commands are named " + prefix + c.name)
		}
		r.commands[prefix+c.name] = c
		for verb, handle := range c.buttons {
			if r.buttons[verb] != nil {
				panic("two commands handle the verb " + verb)
			}
			r.buttons[verb] = handle
		}
		r.add(prefix+c.name+" ", c.subcommands)
	}
	return r
}

func newRoutes(commands []command) routes {
	return routes{commands, map[string]command{}, buttons{}}.add("", commands)
}
