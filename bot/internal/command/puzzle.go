package command

import (
	"errors"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/view"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

var puzzleCommand = command{
	name: "puzzle", description: "command.puzzle",
	options: []discord.Command{
		option(discord.BooleanOption, "daily", "command.puzzle_daily"),
		textOption("date", "command.puzzle_date", 100),
	},
	asButton: true,
	run:      (*request).puzzle,
	buttons: buttons{
		customid.GiveUp:      (*request).play,
		customid.KeepPlaying: (*request).play,
		customid.NextPuzzle:  (*request).ratedPuzzle,
		customid.TryAgain:    (*request).tryAgain,
		customid.TryIt:       (*request).tryIt,
		customid.Today:       (*request).todaysPuzzle,
		customid.Solution:    (*request).pastSolution,
	},
}

func (r *request) puzzle() (dispatch.Reply, error) {
	switch {
	case r.has("date"):
		return r.pastPuzzle()
	case r.option("daily").Flag:
		return r.todaysPuzzle()
	}
	return r.ratedPuzzle()
}

// ratedPuzzle is the one that the player has open, so that asking again dodges nothing, or else a new one.
func (r *request) ratedPuzzle() (dispatch.Reply, error) {
	show := func(board store.Board, err error) (dispatch.Reply, error) {
		reply, err := r.postBoard(board, err)
		reply.Update = r.action.Verb == customid.NextPuzzle
		return reply, err
	}
	if board, err := r.store.OpenPuzzle(r.visit); !errors.Is(err, store.ErrNotFound) {
		return show(board, err)
	}
	progress, err := r.store.Progress(r.visit.User)
	if err != nil {
		return fail(err)
	}
	board := store.Board{ID: r.id, Private: true}
	return dispatch.Reply{Search: &dispatch.Search{
		Run: func() {
			task := game.NextPuzzle(progress.Rating, progress.Played, r.id, progress.Had)
			board.Difficulty, board.Game = task.Difficulty(), game.NewPuzzle(task, r.allowance).DealtAs(game.Rated, r.visit.At)
			board.Game.NameTrick()
		},
		Then: func() (dispatch.Reply, error) { return show(r.store.AddRatedPuzzle(r.visit, board)) },
	}}, nil
}

// todaysPuzzle gives the puzzle that an older post names, so that its button starts no clock unasked.
func (r *request) todaysPuzzle() (dispatch.Reply, error) {
	if posted := game.Day(min(r.action.Day, uint64(r.visit.Today()))); posted >= firstPuzzleDay && posted < r.visit.Today() {
		return r.replayDay(posted)
	}
	return r.postBoard(r.store.EnterPuzzleOf(r.visit, r.visit.Today(), r.id, r.allowance))
}

func (r *request) practise(g game.Game, day game.Day) (dispatch.Reply, error) {
	return r.postBoard(r.store.AddBoard(r.visit, store.Board{ID: r.id, Private: true, PastDay: day, Game: g}))
}

// tryAgain leaves a ranked result where it is.
func (r *request) tryAgain() (dispatch.Reply, error) {
	board, err := r.store.Board(r.visit, r.action.Board)
	if err != nil {
		return fail(err)
	}
	if !board.Game.IsPuzzle() || !board.Game.Over() {
		return fail(view.UnknownInput)
	}
	again, err := r.practiceOf(board.Game.Task())
	if err != nil {
		return fail(err)
	}
	reply, err := r.practise(again, board.Contest.Day)
	reply.Update = board.Game.Traits().Ranking == game.Unranked
	return reply, err
}

// practiceOf is a fresh game that keeps any help that the player has had with the same start.
func (r *request) practiceOf(task puzzle.Task) (game.Game, error) {
	boards, err := r.store.Boards(r.visit)
	g := game.NewPuzzle(task, r.allowance)
	for _, earlier := range boards {
		if earlier.Game.Task() == g.Task() && !g.Helped {
			g = g.Following(&earlier.Game)
		}
	}
	return g, err
}
