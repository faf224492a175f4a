package view

import (
	"fmt"

	"hanoi/bot/internal/discord"
	"hanoi/game/puzzle"
)

// LongestCheck is the most characters that Discord lets an option hold.
const LongestCheck = 6000

// Verdict judges a written solution, and shows where it got to if that is not the goal.
func Verdict(v *puzzle.Variant, verdict puzzle.Verdict, look Look) discord.Message {
	m := card(dotted("Check", size(v, verdict.End.Discs())), verdict.String())
	m.Embed.Color = green
	if !verdict.Solved() {
		m.Embed.Color = red
		m.Embed.Description += "\n\nThe position by then:\n" + look.picture(tableau{variant: v, position: verdict.End, goal: v.Goal()})
	}
	return m
}

// Unreadable names the place where written moves stop making sense.
func Unreadable(place *puzzle.ReadError) discord.Message {
	return note(fmt.Sprintf("I can't read move %d%s: %s.", place.Move, when(place.Word != "", ", at “"+literal(place.Word)+"”"), place.Problem))
}

// CheckTooLong names the limit.
func CheckTooLong() discord.Message {
	return note("That is over the limit of " + puzzle.Count(LongestCheck) + " characters. Write the moves short, like `AC AB CB`.")
}
