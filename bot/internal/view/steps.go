package view

import (
	"fmt"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/game/puzzle"
)

// Steps shows a solution after some of its moves, with the stack of sub-problems. Its height is the same at every step.
func Steps(s puzzle.Solution, made uint64, look Look) discord.Message {
	rest := s
	rest.Start = s.After(made)
	next := "Solved. Press First to watch again."
	if made < s.Len() {
		next = "Next: **" + puzzle.Letters.Line(rest.Step(1)) + "**"
	}
	m := card(dotted("Step through", size(s.Variant, s.Start.Discs())),
		lines(fmt.Sprintf("Step **%d** of %d", made, s.Len()), look.after(s, made), next),
		lines("**The stack of sub-problems**", stack(rest)))
	m.Rows = []discord.Row{pager(customid.Action{Verb: customid.Step, Solution: s}, made, s.Len(), true)}
	return m
}

// stack has one short line for each disc, largest first.
func stack(s puzzle.Solution) string {
	plan, texts := s.Plan(), []string{}
	for disc := s.Start.Discs(); disc > 0; disc-- {
		text := fmt.Sprintf("Disc %d stays on %s", disc, s.Start.PegOf(disc))
		if len(plan) > 0 {
			switch sub := plan[0]; {
			case sub.Free:
				text = fmt.Sprintf("**Disc %d to %s: now**", disc, sub.To)
			case !sub.Placed:
				text = fmt.Sprintf("Disc %d to %s: first %s to %s", disc, sub.To, "1"+when(disc > 2, fmt.Sprint("–", disc-1)), pegList(sub.Aside, ", "))
			}
			plan = plan[1:]
		}
		texts = append(texts, text)
	}
	return lines(texts...)
}
