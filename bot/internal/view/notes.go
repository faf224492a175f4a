package view

import (
	"fmt"

	"hanoi/bot/internal/discord"
	"hanoi/game/puzzle"
)

// note is a short private message.
func note(text string, buttons ...discord.Component) discord.Message {
	m := discord.Message{Content: text, Private: true}
	if len(buttons) > 0 {
		m.Rows = []discord.Row{buttons}
	}
	return m
}

func offerGame(text, label string) discord.Message {
	return note(text, startButton(label, puzzle.Classic(), puzzle.MinPlayable))
}

// The notes that never vary.
var (
	NotYours    = offerGame("That belongs to another player. Start your own game with `/hanoi`, or here:", "Start my own game")
	BoardGone   = offerGame("That board is no longer stored: old boards are dropped, and bests stay. Play a new one with `/hanoi`, or here:", "New game")
	NoGame      = offerGame("You have no unfinished game. Start one with `/hanoi`, or here:", "New game")
	OneAttempt  = offerGame("A daily puzzle or a race gives one attempt. For a game that you can restart, use `/hanoi`, or:", "Start a game")
	AttemptUsed = offerGame("You have used your one attempt, and that board is no longer stored. There is always `/hanoi`:", "Start a game")

	Replaced     = note("A new game has taken that one's place. Its board offers Review and Replay once it ends.")
	RaceClosed   = note("That race has closed. Start another with `/race`.")
	NeedsServer  = note("Leaderboards belong to a server, so ask in one. `/stats` shows your own bests anywhere.")
	UnknownInput = note("I don't know that button or option, so nothing changed. `/help` lists the commands, and `/resume` brings back your game.")
	NotSaved     = note("That was not saved, because the bot's disk is full or failing. Your game stands as it was. Try again soon, and tell the bot's host.")
	Apology      = note("Sorry, something went wrong on my side. Your game is safe: try again, or use `/resume`.")
	TooFast      = note("That is more presses than I can keep up with, so this one was skipped. Wait for the board to catch up.")
	NoPicture    = note("I could not send that picture just now. Try again in a few seconds.")

	PositionSolved       = note("That position is solved already. Put some discs on other pegs, like `BACCA`.")
	PositionAndScrambled = note("`position` sets the start and so does `start:scrambled`. Give one or the other.")
	DailyHasOneSize      = note("The daily puzzle has its own size and rules. Ask again without `discs` and `variant`.")
)

// WithoutFile is a message whose attachment could not be sent.
func WithoutFile(m discord.Message) discord.Message {
	m.Content = lines(m.Content, "I could not attach the file just now. Ask again in a few seconds to get it.")
	return m
}

// SizeRange names the sizes that a variant has.
func SizeRange(v *puzzle.Variant, sizes puzzle.Sizes) discord.Message {
	return note(fmt.Sprintf("Here, %s takes %d to %d discs. Try again with that many.", v, sizes.Min, sizes.Max))
}

// BadOption says why an option's value cannot be used.
func BadOption(option string, cause error) discord.Message {
	return note(fmt.Sprintf("Check the `%s` option: %s.", option, literal(cause.Error())))
}

// NoSuchChoice lists what an option takes.
func NoSuchChoice(option discord.Command) discord.Message {
	var values []string
	for _, choice := range option.Choices {
		values = append(values, "`"+choice.Value+"`")
	}
	return note(fmt.Sprintf("`%s` takes one of %s.", option.Name, join(", ", values...)))
}

// MissingOption asks for a required option.
func MissingOption(option discord.Command) discord.Message {
	return note(fmt.Sprintf("That command needs `%s`. %s.", option.Name, option.Description))
}

// PositionSize says that a code and a disc count disagree.
func PositionSize(position, discs int) discord.Message {
	return note(fmt.Sprintf("That `position` has %s, but `discs` says %d. Leave `discs` out.", counted(position, "disc"), discs))
}
