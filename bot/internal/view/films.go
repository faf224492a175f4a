package view

import (
	"fmt"

	"hanoi/bot/internal/art"
	"hanoi/bot/internal/discord"
	"hanoi/game"
	"hanoi/game/puzzle"
)

// Animation is a solution as a GIF.
func Animation(s puzzle.Solution) (discord.Message, error) {
	film := art.Film{Pegs: s.Variant.Pegs(), Start: s.Start, Goal: s.Goal}
	for step := range s.Steps(0) {
		film.Moves = append(film.Moves, step.Move)
	}
	return animated(film, "solution.gif",
		fmt.Sprintf("A shortest way to peg %s for %s, in %s.", s.Goal, size(s.Variant, s.Start.Discs()), counted(s.Len(), "move")))
}

// Replay is a finished game as a GIF.
func Replay(g *game.Game) (discord.Message, error) {
	outcome := "out of moves after"
	if g.Won() {
		outcome = "solved in"
	}
	return animated(art.Film{Pegs: g.Variant.Pegs(), Start: g.Start, Goal: g.Variant.Goal(), Moves: g.Moves}, "replay.gif",
		fmt.Sprintf("Your game of %s, %s %s.", size(g.Variant, g.Start.Discs()), outcome, counted(len(g.Moves), "move")))
}

func animated(film art.Film, fileName, subject string) (discord.Message, error) {
	film.Caption = func(made int) string { return fmt.Sprintf("Move %d of %d", made, len(film.Moves)) }
	data, err := film.GIF()
	m := note(subject)
	m.File = &discord.File{Name: fileName, ContentType: "image/gif", Description: "Numbered discs moving between pegs. " + subject, Data: data}
	return m, err
}
