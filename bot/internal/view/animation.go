package view

import (
	"hanoi/bot/internal/art"
	"hanoi/bot/internal/discord"
	"hanoi/game"
	"hanoi/game/puzzle"
)

// Animation is a Watchable task's shortest way as a GIF.
func (l Look) Animation(t Task) (discord.Message, error) {
	var moves []puzzle.Move
	for _, step := range t.Way(t.Start) {
		moves = append(moves, step.Move)
	}
	return l.animated(t, moves, "solution.gif", "solve.animation")
}

// Replay is a finished game as a GIF.
func (l Look) Replay(g *game.Game) (discord.Message, error) {
	return l.animated(GameTask(g), g.Moves, "replay.gif", replayCaption(g))
}

func replayCaption(g *game.Game) string {
	switch {
	case g.Mode == game.Checked:
		return "review.replay_checked"
	case g.Won():
		return "review.replay_won"
	}
	return either(g.GaveUp, "review.replay_gave_up", "review.replay_lost")
}

func (l Look) animated(t Task, moves []puzzle.Move, fileName, captionKey string) (discord.Message, error) {
	data, err := art.Animation{Task: t.Task, ShowGoal: t.Match, Moves: moves}.GIF()
	caption := l.counted(captionKey, len(moves))
	m := note(lines(bold(l.subject(t)), caption))
	m.File = &discord.File{
		Name: fileName, ContentType: "image/gif", Description: sentences(l.Say("solve.animation_alt"), caption), Data: data,
	}
	return l.shown(m), err
}
