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
	return l.animated(t, moves, "solution.gif", l.counted("solve.animation", len(moves)))
}

// Replay is a finished game as a GIF.
func (l Look) Replay(g *game.Game) (discord.Message, error) {
	caption := l.counted(replayCaption(g), len(g.Moves))
	if g.Mode == game.Checked {
		caption = sentences(l.counted("review.replay_checked", len(g.Moves)), l.checkedOutcome(g))
	}
	return l.animated(GameTask(g), g.Moves, "replay.gif", caption)
}

func replayCaption(g *game.Game) string {
	if g.Won() {
		return "review.replay_won"
	}
	return either(g.GaveUp, "review.replay_gave_up", "review.replay_lost")
}

func (l Look) animated(t Task, moves []puzzle.Move, fileName, caption string) (discord.Message, error) {
	data, err := art.Animation{Task: t.Task, ShowGoal: t.Match, Moves: moves}.GIF()
	m := note(lines(bold(l.subject(t)), caption))
	m.File = &discord.File{
		Name: fileName, ContentType: "image/gif", Description: sentences(l.Say("solve.animation_alt"), caption), Data: data,
	}
	return l.shown(m), err
}
