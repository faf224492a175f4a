package view

import (
	"fmt"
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
	texts, _ := reasons(s)
	for _, text := range texts {
		why = append(why, "- "+text)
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

// reasons words each sub-problem of a solution that has a move. Main is the one for the largest disc that is not home.
func reasons(s puzzle.Solution) (all []string, main string) {
	for _, sub := range s.Plan() {
		isMain := main == "" && !sub.Placed
		text := reason(sub, when(isMain && sub.To != s.Goal, " on its way to "+s.Goal.String()))
		if all = append(all, text); isMain {
			main = text
		}
	}
	return all, main
}

func reason(sub puzzle.Subproblem, onwards string) string {
	if sub.Placed {
		return fmt.Sprintf("Disc %d is where it is needed, on %s.", sub.Disc, sub.To)
	}
	need := fmt.Sprintf("Disc %d must reach %s%s", sub.Disc, sub.To, onwards)
	if sub.Free {
		return need + ", and its way is clear."
	}
	verb := "go"
	if sub.Disc == 2 {
		verb = "goes"
	}
	return fmt.Sprintf("%s, so %s %s to %s first.", need, discsBelow(sub.Disc), verb, pegList(sub.Aside, " and "))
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
