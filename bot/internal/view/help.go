package view

import (
	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/game"
)

// Help is the first screen: the rule, the budget of a sample game, and a button for each thing to do.
func (l Look) Help(sample game.Game) discord.Message {
	m := card(l.Say("title.tower"), lines(l.Say("help.rule"), l.after(GameTask(&sample).solution(), 0)),
		l.Say("help.ways"), l.Fill("help.budget", with{Fewest: sample.Fewest(), Moves: sample.Budget}))
	m.Rows = []discord.Row{
		{l.button("button.puzzle", discord.Green, run("puzzle")), l.todaysPuzzle()},
		{l.button("button.play", discord.Blue, startTower), l.button("button.daily", discord.Blue, run("daily")),
			l.button("button.race", discord.Blue, run("race"))},
		{l.button("button.learn", discord.Grey, run("learn")), l.button("button.resume", discord.Grey, run("resume")),
			l.button("button.stats", discord.Grey, run("stats"))},
		{l.button("button.leaderboard", discord.Grey, run("leaderboard")), l.button("button.settings", discord.Grey, run("settings"))},
		{l.button("button.commands", discord.Grey, customid.Action{Verb: customid.Help, Page: 1})},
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
