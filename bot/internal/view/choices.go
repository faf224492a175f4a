package view

import (
	"cmp"

	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/words"
	"hanoi/game"
)

var otherChoices = map[string]string{
	string(game.FromTower):    "choice.tower",
	string(game.FromScramble): "choice.scrambled",
	Auto:                      "settings.auto",
}

// Choice is a value of a command's option, with its name in each language. Peg letters and formats have only the one.
func Choice(value string) discord.Choice {
	choice := discord.Choice{Name: value, Value: value}
	if key := cmp.Or(settingWords[value].name, variantWords[value].name, tables[value].name, otherChoices[value]); key != "" {
		choice.Names = words.InEach(key)
	} else if name := words.NameOf(value); name != "" {
		choice.Name = name + " (" + value + ")"
	}
	return choice
}
