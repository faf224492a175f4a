package view

import (
	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/game/puzzle"
)

// Help is the first screen: the rule, and one step to take. Everything else is behind Commands.
func (l Look) Help() discord.Message {
	m := card(l.Say("title.tower"), lines(l.Say("help.rule"), l.after(classicTower(puzzle.MinPlayable), 0)),
		l.Say("help.first_step"), l.Say("help.then"))
	m.Rows = []discord.Row{
		{l.button("button.puzzle", discord.Green, run("puzzle")), l.button("button.todays_puzzle", discord.Grey, today)},
		{l.button("button.play", discord.Grey, startTower),
			l.button("button.commands", discord.Grey, customid.Action{Verb: customid.Help, Page: 1})},
	}
	return m
}

// Commands lists the commands as they are registered.
func (l Look) Commands(commands []discord.Command) discord.Message {
	var list []string
	for _, c := range commands {
		if len(c.Options) > 0 && c.Options[0].Type == discord.Subcommand {
			for _, sub := range c.Options {
				list = append(list, "`/"+c.Name+" "+sub.Name+"`", small(sub.Description))
			}
			continue
		}
		usage := "/" + c.Name
		for _, o := range c.Options {
			usage += " " + either(o.Required, o.Name, "["+o.Name+"]")
		}
		list = append(list, "`"+usage+"`", small(c.Description))
	}
	m := card(l.Say("title.commands"), lines(list...))
	m.Rows = []discord.Row{{l.button("button.back", discord.Grey, customid.Action{Verb: customid.Help})}}
	return m
}
