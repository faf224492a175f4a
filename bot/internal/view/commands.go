package view

import (
	"hanoi/bot/internal/discord"
	"hanoi/game"
	"hanoi/game/puzzle"
)

func option(kind discord.OptionType, name, description string) discord.Command {
	return discord.Command{Type: kind, Name: name, Description: description}
}

func choice(name, description string, values ...string) discord.Command {
	o := option(discord.StringOption, name, description)
	for _, value := range values {
		o.Choices = append(o.Choices, discord.Choice{Name: value, Value: value})
	}
	return o
}

func discsOption(description string, sizes puzzle.Sizes) discord.Command {
	o := option(discord.IntegerOption, "discs", description)
	o.Min, o.Max = sizes.Min, sizes.Max
	return o
}

func textOption(name, description string, longest int) discord.Command {
	o := option(discord.StringOption, name, description)
	o.MaxLength = longest
	return o
}

func required(o discord.Command) discord.Command {
	o.Required = true
	return o
}

func command(name, description string, options ...discord.Command) discord.Command {
	return discord.Command{Name: name, Description: description, Options: options}
}

// Commands defines the slash commands. Their names and options are a lasting promise.
func Commands() []discord.Command {
	var keys []string
	for _, v := range puzzle.Variants() {
		keys = append(keys, v.String())
	}
	variant := choice("variant", "The rules (default: classic)", keys...)
	playable, solvable := puzzle.Classic().Playable(), puzzle.Classic().Solvable()
	return []discord.Command{
		command("hanoi", "Start a game",
			discsOption("How many discs (default: 3)", playable),
			option(discord.BooleanOption, "private", "Only you see the board"),
			variant,
			choice("start", "From the tower, or from a random position", string(game.FromTower), string(game.FromScramble)),
			textOption("position", "The peg of each disc, smallest first, like BACCA", 100)),
		command("resume", "Post your latest unfinished game again"),
		command("hint", "Get your best next move, and why (counts as help)"),
		command("solve", "List the moves for your game (which counts as help), or for any tower",
			discsOption("Solve a tower of this many discs instead of your game", solvable),
			choice("format", "How moves are written", string(puzzle.Letters), string(puzzle.Rods), string(puzzle.Short)),
			choice("to", "The goal peg (default: the last)", "A", "B", "C", "D"),
			textOption("move", "Show only the move with this number, like 1,000,000", 100),
			variant),
		command("check", "Judge a solution that you wrote",
			required(textOption("moves", "The moves, like AC AB CB or A to C, A to B", LongestCheck)),
			required(discsOption("How many discs it is for", solvable)),
			variant),
		command("learn", "Learn the method, in a few pages"),
		command("daily", "Play today's puzzle, in one attempt"),
		command("race", "Race others from one scrambled position", discsOption("How many discs (default: 4)", playable), variant),
		command("leaderboard", "See this server's best unaided wins",
			discsOption("How many discs (default: 3)", playable), variant,
			option(discord.BooleanOption, "daily", "Rank today's puzzle instead")),
		command("stats", "See bests and games played", option(discord.UserOption, "player", "Whose (default: yours)")),
		command("settings", "Choose your board and controls",
			choice("board", "drawn, emoji, or text for screen readers", Styles()...),
			choice("controls", "A button for each peg, or one for each move", Pegs, OneTap)),
		command("privacy", "Export or delete your data",
			option(discord.Subcommand, "export", "Get your data as a file"),
			option(discord.Subcommand, "delete", "Delete all your data")),
		command("help", "List the commands"),
	}
}

// Help lists the commands as they are registered.
func Help() discord.Message {
	var list []string
	for _, c := range Commands() {
		if len(c.Options) > 0 && c.Options[0].Type == discord.Subcommand {
			for _, sub := range c.Options {
				list = append(list, "`/"+c.Name+" "+sub.Name+"` "+sub.Description)
			}
			continue
		}
		usage := "/" + c.Name
		for _, o := range c.Options {
			usage += " " + when(!o.Required, "[") + o.Name + when(!o.Required, "]")
		}
		list = append(list, "`"+usage+"` "+c.Description)
	}
	m := card("Tower of Hanoi",
		"Move the tower to the last peg, one disc at a time and never onto a smaller one. Press a peg to lift its top disc, and another to drop it.",
		lines(list...))
	m.Rows = []discord.Row{{startButton("Play", puzzle.Classic(), puzzle.MinPlayable)}}
	return m
}
