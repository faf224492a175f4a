package view

import (
	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/game/puzzle"
)

// The pages of /help after the first.
const (
	CommandsPage = iota + 1
	TogetherPage
)

// Help is the first screen: the rule, and one step to take. Everything else is behind Together and Commands.
func (l Look) Help() discord.Message {
	m := card(l.Say("title.tower"), lines(l.Say("help.rule"), l.after(classicTower(puzzle.MinPlayable), 0)),
		l.Say("help.first_step"), l.Say("help.then"), l.Say("help.together"))
	m.Rows = []discord.Row{
		{l.button("button.puzzle", discord.Green, run("puzzle")), l.button("button.todays_puzzle", discord.Grey, today)},
		{l.button("button.play", discord.Grey, startTower),
			l.button("button.together", discord.Grey, customid.Action{Verb: customid.Help, Page: TogetherPage}),
			l.button("button.commands", discord.Grey, customid.Action{Verb: customid.Help, Page: CommandsPage})},
	}
	return m
}

// HelpTogether offers the games for several players. They are off the last row, where a second tap on Together lands.
func (l Look) HelpTogether() discord.Message {
	m := card(l.Say("help.together_title"), l.Say("help.relay"), l.Say("help.duel"))
	m.Rows = []discord.Row{l.sharedGames(discord.Green), {l.button("button.back", discord.Grey, customid.Action{Verb: customid.Help})}}
	return m
}

func (l Look) sharedGames(style discord.Style) discord.Row {
	return discord.Row{l.button("button.relay", style, run("relay")), l.button("button.duel", style, run("duel"))}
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
