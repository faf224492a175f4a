package view

import (
	"fmt"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/game/puzzle"
)

// watchRow offers to step through a task's shortest way, or to animate it.
func (l Look) watchRow(t Task, format puzzle.Format) discord.Row {
	open, animate := t.action(customid.WalkOpen, customid.LineOpen), t.action(customid.Animation, customid.LineAnimate)
	open.Format, open.Poster, animate.Poster = format, l.Poster, l.Poster
	return discord.Row{l.button("button.step_through", discord.Green, open), l.button("button.animate", discord.Green, animate)}
}

// StepThrough shows a Watchable task after some moves of its shortest way. Its height is the same at every step.
func (l Look) StepThrough(t Task, format puzzle.Format, made uint64) discord.Message {
	way, rest := t.Way(t.Start), t
	for _, step := range way[:made] {
		rest.Start = rest.Start.After(step.Move)
	}
	total, next, call := uint64(len(way)), l.Say("steps.solved"), l.Say("steps.returned")
	if made < total {
		step := way[made]
		next = l.Fill("steps.next", with{Text: l.wording(format)(step)})
		// Each move of a classic tower is the middle step of one recursive call, whose arguments are shown.
		call = l.Fill("steps.call", with{Code: fmt.Sprintf("hanoi(%d, %s, %s, %s)", step.Disc, step.From, step.To, 3-step.From-step.To)})
	}
	shown, stack := lines(l.Fill("steps.step", with{Number: made, Total: total}), l.withGoal(newScene(t, rest.Start)), next), ""
	if !t.Match {
		shown = lines(shown, when(t.Rules == puzzle.Classic().Rules() && t.Start.IsTower(), call))
		stack = lines(l.Say("steps.stack"), l.stack(rest.solution()))
	}
	turn := t.action(customid.Walk, customid.Line)
	turn.Owner, turn.Format = l.Poster, format
	m := card(dotted(l.Say("title.steps"), l.subject(t)), shown, stack)
	m.Rows = []discord.Row{l.pager(turn, made, total, true)}
	return l.shown(m)
}

// stack shows the sub-problems of a tower: one short line for each disc, largest first.
func (l Look) stack(s puzzle.Solution) string {
	plan, texts := s.Plan(), []string{}
	for disc := s.Start.Discs(); disc > 0; disc-- {
		text := l.Fill("steps.stays", with{Disc: disc, Peg: s.Start.PegOf(disc)})
		if len(plan) > 0 {
			switch sub := plan[0]; {
			case sub.Free:
				text = l.Fill("steps.now", with{Disc: disc, To: sub.To})
			case !sub.Placed:
				text = l.Fill("steps.waits",
					with{Disc: disc, To: sub.To, Text: either(disc > 2, fmt.Sprint("1–", disc-1), "1"), Code: pegList(sub.Aside, ", ")})
			}
			plan = plan[1:]
		}
		texts = append(texts, text)
	}
	return lines(texts...)
}
