package view

import (
	"cmp"

	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/words"
	"hanoi/game"
	"hanoi/store"
)

// The values of the board and controls settings.
const (
	Drawn  = "drawn"
	Emoji  = "emoji"
	Text   = "text"
	Pegs   = "pegs"
	OneTap = "one-tap"
	Pairs  = "pairs"
	// Auto is the language setting that follows Discord.
	Auto = "auto"
)

// Styles lists the values of the board setting.
func Styles() []string { return []string{Drawn, Emoji, Text} }

// Controls lists the values of the controls setting.
func Controls() []string { return []string{Pegs, OneTap, Pairs} }

// Languages lists the values of the language setting.
func Languages() []string { return append([]string{Auto}, words.Locales()...) }

// Look is how one player sees the game. Its methods are the screens.
type Look struct {
	*words.Language
	// Controls is empty until the player chooses.
	Style, Controls string
	// Tiles is nil until Discord has them all.
	Tiles *Glyphs
	// Poster, if set, shows lessons and solutions to the channel, and alone turns their pages.
	Poster uint64
	// Locale is Discord's for the reader, and Chosen the value of their language setting, which overrides it.
	Locale, Chosen string
}

// shown makes a lesson or a solution public if it has a poster.
func (l Look) shown(m discord.Message) discord.Message {
	m.Private = l.Poster == 0
	return m
}

// With is the look once a player's choices are applied.
func (l Look) With(chosen store.Settings) Look {
	l.Style, l.Controls = cmp.Or(chosen.Board, l.Style), cmp.Or(chosen.Controls, l.Controls)
	l.Chosen = cmp.Or(chosen.Language, l.Chosen, Auto)
	l.Language = words.For(either(l.Chosen == Auto, l.Locale, l.Chosen))
	return l
}

// ControlsFor is the player's choice, or without one pairs for a puzzle and pegs for a tower. One-tap gives way to those
// where its moves would fill more than two rows.
func (l Look) ControlsFor(g *game.Game) string {
	if l.Controls == "" || l.Controls == OneTap && len(g.Variant.Moves()) > 6 {
		return either(g.IsPuzzle(), Pairs, Pegs)
	}
	return l.Controls
}
