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
	for _, sub := range s.Plan() {
		why = append(why, "- "+reason(sub))
	}
	return card(dotted("Hint", size(g.Variant, g.Start.Discs())),
		lines(
			"**"+puzzle.Letters.Line(step)+"**",
			"The shortest way has "+counted(s.Len(), "move")+" to go.",
			when(g.Holding && g.HeldFrom != step.From, fmt.Sprintf("First press %s to put back the disc you hold.", g.HeldFrom)),
			when(g.OutOfReach(), fmt.Sprintf("You have only %d left, so take some back with Undo.", g.MovesLeft())),
		),
		lines(why...), markedAsHelped)
}

const markedAsHelped = "This game now counts as played with help."

func reason(sub puzzle.Subproblem) string {
	switch {
	case sub.Placed:
		return fmt.Sprintf("Disc %d is where it is needed, on %s.", sub.Disc, sub.To)
	case sub.Free:
		return fmt.Sprintf("Disc %d must reach %s, and its way is clear.", sub.Disc, sub.To)
	}
	verb := "go"
	if sub.Disc == 2 {
		verb = "goes"
	}
	return fmt.Sprintf("Disc %d must reach %s, so %s %s to %s first.", sub.Disc, sub.To, discsBelow(sub.Disc), verb, pegList(sub.Aside, " and "))
}

// discsBelow names all the discs smaller than one.
func discsBelow(disc int) string {
	if disc == 2 {
		return "disc 1"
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
