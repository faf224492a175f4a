package view

import (
	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

// PostMark is the id of a button that only a day's post has.
func PostMark(day game.Day) string {
	return customid.Action{Verb: customid.Today, Day: uint64(day)}.String()
}

// DailyPost announces a day's puzzle, lists its solvers, and looks back on the day before. It names players and pings nobody.
func (l Look) DailyPost(day game.Day, today, yesterday puzzle.Task, recap store.Recap) discord.Message {
	fewest, _ := today.Distance(today.Start)
	lastFewest, _ := yesterday.Distance(yesterday.Start)
	looksBack := []string{l.Say("post.yesterday")}
	for _, place := range recap.Podium {
		looksBack = append(looksBack, medal(place.Rank)+l.placeLine(place, lastFewest))
	}
	champions := []string{l.Say("post.champions")}
	for _, place := range recap.Champions {
		champions = append(champions, "🏆 "+dotted(l.name(place.Name), l.counted("label.points", place.Points)))
	}
	m := card(l.Say("table.puzzle"),
		lines(dotted(l.date(day), bold(l.kind(today.Rules))), l.Fill("share.fewest", with{Fewest: fewest}), l.Say("post.invitation")),
		l.solvers(recap),
		when(recap.Played > 0, lines(lines(looksBack...), when(len(recap.Podium) == 0, l.Say("post.no_solver")),
			l.counted("post.played", recap.Played), when(recap.Run > 0, l.counted("post.run", recap.Run)))),
		when(len(recap.Champions) > 0, lines(lines(champions...), when(day == day.Monday(), l.Say("post.new_season")))))
	m.Rows = []discord.Row{
		{discord.Button(l.Say("button.todays_puzzle"), discord.Green, PostMark(day))},
		{l.button("button.past_solution", discord.Grey, customid.Action{Verb: customid.Solution, Day: uint64(day - 1)})},
		l.sharedGames(discord.Grey),
	}
	return public(m)
}

func (l Look) solvers(recap store.Recap) string {
	var names []string
	for _, place := range recap.Solvers {
		names = append(names, l.name(place.Name))
	}
	more := recap.Solved - len(names)
	return when(recap.Solved > 0,
		lines(l.Say("post.solvers"), dotted(names...), when(more > 0, l.Fill("race.more", with{Number: uint64(more)}))))
}

// DaySolution shows a past day's puzzle, and lists a shortest way.
func (l Look) DaySolution(day game.Day, dealt puzzle.Task) discord.Message {
	task, way := Task{dealt, true}, dealt.Way(dealt.Start)
	m := card(l.Say("title.solution"), dotted(l.date(day), l.Say("table.puzzle")),
		l.positionAndGoal(task), lines(l.counted("solve.to_goal", len(way)), l.listedWay(way, "", 0)))
	m.Rows = []discord.Row{l.watchRow(task, "")}
	return m
}
