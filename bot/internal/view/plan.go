package view

import (
	"cmp"

	"hanoi/game"
	"hanoi/game/puzzle"
)

func isClassicTower(g *game.Game) bool {
	return g.Variant == puzzle.Classic() && g.Origin == game.FromTower && g.Solution().Goal == g.Variant.Goal()
}

// toSparePeg aims a classic tower's solution at the peg that is neither its start nor its goal.
func toSparePeg(s puzzle.Solution) puzzle.Solution {
	s.Goal = s.Plan()[0].Aside[0]
	return s
}

// method explains the recursion for a game's own start.
func (l Look) method(g *game.Game) string {
	s := GameTask(g).solution()
	if isClassicTower(g) {
		return lines(l.Fill("ending.method", with{Discs: g.Start.Discs()}), l.threeSteps(s),
			l.Fill("ending.method_repeats", with{To: s.Step(1).To}))
	}
	_, main := l.reasons(s)
	return sentences(l.Say("ending.largest_first"), main, l.Say("ending.and_repeat"))
}

// threeSteps splits the solution for a classic tower.
func (l Look) threeSteps(s puzzle.Solution) string {
	largest, from := s.Plan()[0], s.Start.PegOf(1)
	pile := func(from, to puzzle.Peg) string {
		return l.Fill("plan.pile_step", with{Smaller: largest.Disc - 1, From: from, To: to, Count: s.Len() / 2})
	}
	return lines(
		"1. "+pile(from, largest.Aside[0]),
		"2. "+l.Fill("plan.disc_step", with{Disc: largest.Disc, From: from, To: s.Goal}),
		"3. "+pile(largest.Aside[0], s.Goal),
	)
}

// reasons words each sub-problem of a solution that has a move. Main is the one for the largest disc that is not home.
func (l Look) reasons(s puzzle.Solution) (all []string, main string) {
	for _, sub := range s.Plan() {
		values := with{Disc: sub.Disc, To: sub.To, Goal: s.Goal}
		if sub.Placed {
			all = append(all, l.Fill("plan.placed", values))
			continue
		}
		text := sentences(l.Fill(either(main == "" && sub.To != s.Goal, "plan.must_pass", "plan.must_reach"), values), l.clearing(sub))
		all, main = append(all, text), cmp.Or(main, text)
	}
	return all, main
}

func (l Look) clearing(sub puzzle.Subproblem) string {
	switch {
	case sub.Free:
		return l.Say("plan.clear")
	case sub.Disc == 2:
		return l.Fill("plan.clear_disc", with{Peg: sub.Aside[0]})
	case len(sub.Aside) == 1:
		return l.Fill("plan.clear_pile", with{Smaller: sub.Disc - 1, Peg: sub.Aside[0]})
	}
	return l.Fill("plan.clear_piles", with{Smaller: sub.Disc - 1, Peg: sub.Aside[0], To: sub.Aside[1]})
}
