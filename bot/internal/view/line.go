package view

import (
	"fmt"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/game/puzzle"
	"hanoi/store"
)

// listed numbers the moves of a line, from first. Only a code's can be too long to list whole.
func (l Look) listed(way []puzzle.Step, first int, word func(puzzle.Step) string, stressed int) string {
	var moves []string
	for i, step := range way[:min(len(way), movesPerPage)] {
		moves = append(moves, fmt.Sprintf("`%d.` %s", first+i, either(first+i == stressed, bold(word(step)), word(step))))
	}
	return lines(lines(moves...), when(len(way) > movesPerPage, l.Say("solve.step_for_rest")))
}

func (l Look) watchLine(task puzzle.Task, format puzzle.Format) []discord.Row {
	return []discord.Row{{
		l.button("button.step_through", discord.Green, customid.Action{Verb: customid.LineOpen, Task: task, Format: format, Poster: l.Poster}),
		l.button("button.animate", discord.Green, customid.Action{Verb: customid.LineAnimate, Task: task, Poster: l.Poster}),
	}}
}

// PuzzleSolution lists a shortest way for a board's puzzle, or only one move of it if a number is given.
func (l Look) PuzzleSolution(b store.Board, task puzzle.Task, format puzzle.Format, only int) discord.Message {
	way := task.Way(task.Start)
	list := l.listed(way, 1, l.wording(format), 0)
	if only > 0 {
		list = l.listed(way[only-1:only], only, l.wording(format), only)
	}
	m := card(dotted(l.Say("title.solution"), l.kind(task.Rules)),
		lines(l.boardName(b), l.Say(either(b.Game.Over(), "solve.of_finished", "solve.of_running"))), lines(l.counted("solve.to_goal", len(way)), list))
	m.Rows = l.watchLine(task, format)
	return l.shown(m)
}

// StepLine shows a puzzle's shortest way after some of its moves. Its height is the same at every step.
func (l Look) StepLine(task puzzle.Task, format puzzle.Format, made int) discord.Message {
	way, p := task.Way(task.Start), task.Start
	for _, step := range way[:made] {
		p = p.After(step.Move)
	}
	next := l.Say("steps.solved")
	if made < len(way) {
		next = l.nextMove(way[made], format)
	}
	m := card(dotted(l.Say("title.steps"), l.kind(task.Rules)),
		lines(l.Fill("steps.step", with{Number: uint64(made), Total: uint64(len(way))}), l.withGoal(newScene(task, p)), next))
	m.Rows = []discord.Row{l.pager(customid.Action{Verb: customid.Line, Owner: l.Poster, Task: task, Format: format}, uint64(made), uint64(len(way)), true)}
	return l.shown(m)
}
