package command

import (
	"slices"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/view"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

// obey carries out a ruling about a day's game or an attempt. It gives the refusal, if that is what the ruling is.
func (r *request) obey(ruling game.Ruling, day game.Day, inAttempt view.Refusal) error {
	switch ruling {
	case game.FinishFirst:
		return inAttempt
	case game.PuzzleFirst:
		return view.NoPreview
	case game.TowerFirst:
		return view.NoTowerPreview
	case game.Forgoes:
		return r.store.ForgoPuzzle(r.visit, day)
	case game.Allowed:
	}
	return nil
}

// admit lets the player have a free board for a task, or says why not.
func (r *request) admit(task puzzle.Task) error {
	if err := r.refuseLive(task); err != nil {
		return err
	}
	stakes, err := r.store.Stakes(r.visit)
	if err != nil {
		return err
	}
	ruling, day := stakes.Practise(task)
	if err := r.obey(ruling, day, view.PositionInAttempt); err != nil {
		return err
	}
	return r.glimpse(task)
}

// refuseLive keeps the puzzle of a relay or a duel from being looked up.
func (r *request) refuseLive(task puzzle.Task) error {
	if game.Plain(task) {
		return nil
	}
	live, err := r.store.LiveInShared(r.visit, task)
	if live {
		return view.LiveElsewhere
	}
	return err
}

// refuseLiveHelp is refuseLive for help with a board. One that the dice dealt is its player's own, whatever it resembles.
func (r *request) refuseLiveHelp(g *game.Game, goal puzzle.Position) error {
	if !g.Chosen() {
		return nil
	}
	return r.refuseLive(g.AskedFor(goal))
}

// refuseLiveHint is for a Hint button, whose board may have been dealt before the shared puzzle was, or walked to it since.
func (r *request) refuseLiveHint() error {
	if r.action.Verb != customid.Hint {
		return nil
	}
	b, err := r.store.Board(r.visit, r.action.Board)
	if err != nil {
		return err
	}
	return r.refuseLiveHelp(&b.Game, b.Game.Task().Goal)
}

// refuseLiveLine is for the buttons of a solution, which name no board.
func (r *request) refuseLiveLine(task puzzle.Task) error {
	refusal := r.refuseLive(task)
	if refusal == nil {
		return nil
	}
	boards, err := r.store.Boards(r.visit)
	if err != nil || slices.ContainsFunc(boards, func(b store.Board) bool {
		return !b.Game.Chosen() && b.Game.Task().Rules == task.Rules && b.Game.Task().Goal == task.Goal
	}) {
		return err
	}
	return refusal
}

// glimpse notes that the player is about to practise a task, or to be helped with it.
func (r *request) glimpse(task puzzle.Task) error {
	if game.Plain(task) {
		return nil
	}
	return r.store.NoteGlimpse(r.visit, task)
}

// secret reports whether any of some tasks must be kept out of the channel.
func (r *request) secret(tasks ...puzzle.Task) (bool, error) {
	if tasks = slices.DeleteFunc(tasks, game.Plain); len(tasks) == 0 {
		return false, nil
	}
	stakes, err := r.store.Stakes(r.visit)
	return stakes.Secret(tasks...), err
}

func (r *request) secretBoard(g *game.Game) (bool, error) {
	if !g.Chosen() {
		return false, nil
	}
	return r.secret(g.Task())
}
