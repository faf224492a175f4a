package view

import (
	"fmt"
	"slices"
	"strings"

	"hanoi/bot/internal/discord"
	"hanoi/game"
	"hanoi/game/puzzle"
)

// Hint gives the next move of a game under way, and the sub-problems that call for it.
func Hint(g *game.Game) discord.Message {
	s := g.Solution()
	step := s.Step(1)
	why := []string{"**Why**"}
	for _, sub := range s.Plan() {
		why = append(why, "- "+reason(s, sub))
	}
	return card(dotted("Hint", size(g.Variant, g.Start.Discs())),
		lines(
			"**"+puzzle.Letters.Line(step)+"**",
			"The shortest way has "+counted(s.Len(), "move")+" to go.",
			when(g.Holding && g.HeldFrom != step.From, fmt.Sprintf("First press %s to put back the disc you hold.", g.HeldFrom)),
			when(g.OutOfReach(), fmt.Sprintf("You have only %d left. To win, first take back %s with Undo.", g.MovesLeft(), counted(undosNeeded(g), "move"))),
		),
		lines(why...), markedAsHelped)
}

const markedAsHelped = "This game now counts as played with help."

func reason(s puzzle.Solution, sub puzzle.Subproblem) string {
	if sub.Placed {
		return fmt.Sprintf("Disc %d is where it is needed, on %s.", sub.Disc, sub.To)
	}
	need := fmt.Sprintf("Disc %d must reach %s", sub.Disc, sub.To)
	if sub.Disc == firstToPlace(s).Disc && sub.To != s.Goal {
		need += " on its way to " + s.Goal.String()
	}
	if sub.Free {
		return need + ", and its way is clear."
	}
	verb := "go"
	if sub.Disc == 2 {
		verb = "goes"
	}
	return fmt.Sprintf("%s, so %s %s to %s first.", need, discsBelow(sub.Disc), verb, pegList(sub.Aside, " and "))
}

// firstToPlace is the largest disc that is not home. The solution must have a move.
func firstToPlace(s puzzle.Solution) puzzle.Subproblem {
	plan := s.Plan()
	return plan[slices.IndexFunc(plan, func(sub puzzle.Subproblem) bool { return !sub.Placed })]
}

// discsBelow names all the discs smaller than one.
func discsBelow(disc int) string {
	switch disc {
	case 2:
		return "disc 1"
	case 3:
		return "discs 1 and 2"
	}
	return fmt.Sprintf("discs 1 to %d", disc-1)
}

func pegList(pegs []puzzle.Peg, separator string) string {
	names := make([]string, len(pegs))
	for i, peg := range pegs {
		names[i] = peg.String()
	}
	return strings.Join(names, separator)
}
