package command

import (
	"errors"

	"hanoi/bot/internal/view"
	"hanoi/game"
	"hanoi/game/puzzle"
)

// codedGame is the position option's game, if the other options agree with it.
func (r *request) codedGame() (game.Game, error) {
	asked, _ := puzzle.ParseVariant(r.option("variant").Text) // nil if it was left out
	task, err := puzzle.ParseCode(r.option("position").Text, asked)
	if cause, ok := errors.AsType[*puzzle.CodeError](err); ok {
		return game.Game{}, view.BadCode(cause)
	}
	v, discs := task.Rules.Variant(), task.Start.Discs()
	switch {
	case r.has("discs") && discs != r.option("discs").Number:
		return game.Game{}, view.PositionSize(discs, r.option("discs").Number)
	case game.NeedsMatching(task) && !game.PuzzleSizes().Has(discs):
		cause := puzzle.CodeError{Problem: puzzle.CodeWrongSize, Variant: new(puzzle.Variant), Sizes: game.PuzzleSizes()}
		return game.Game{}, view.BadCode(&cause)
	case game.NeedsMatching(task):
		return game.NewPuzzle(task, r.allowance), r.admit(task)
	case task.Start == puzzle.Tower(discs, 0):
		return r.tower(v, discs), nil
	}
	return game.New(v, task.Start, game.FromCode, r.allowance), r.admit(task)
}
