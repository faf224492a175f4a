package command

import (
	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/view"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

// longestPaste has room for a whole board, pasted for its code.
const longestPaste = 4000

var hanoiCommand = command{
	name: "hanoi", description: "command.hanoi",
	options: []discord.Command{
		discsOption("command.hanoi_discs", playable),
		option(discord.BooleanOption, "private", "command.hanoi_private"),
		variantOption(),
		choice("start", "command.hanoi_start", string(game.FromTower), string(game.FromScramble)),
		textOption("position", "command.hanoi_position", longestPaste),
	},
	public: func(given options) bool { return !given.option("private").Flag },
	run:    (*request).newBoard,
	buttons: buttons{
		customid.Start:      (*request).start,
		customid.Peg:        (*request).play,
		customid.Move:       (*request).play,
		customid.Pair:       (*request).play,
		customid.UsePairs:   (*request).usePairs,
		customid.ReviewGame: (*request).review,
		customid.ReplayGame: (*request).replay,
		customid.Hint:       (*request).play,
		customid.Undo:       (*request).play,
		customid.NewGame:    (*request).play,
		customid.Resize:     (*request).play,
		customid.Review:     (*request).review,
		customid.Slips:      (*request).turnSlips,
		customid.Replay:     (*request).replay,
	},
}

func (r *request) newBoard() (dispatch.Reply, error) {
	g, err := r.askedGame()
	if err != nil {
		return fail(err)
	}
	return r.addBoard(g)
}

func (r *request) askedGame() (game.Game, error) {
	scrambled := r.option("start").Text == string(game.FromScramble)
	if r.has("position") && scrambled {
		return game.Game{}, view.PositionAndScrambled
	}
	if r.has("position") {
		return r.codedGame()
	}
	v, discs, err := r.variantAndDiscs((*puzzle.Variant).Playable, puzzle.MinPlayable)
	if err != nil {
		return game.Game{}, err
	}
	if scrambled {
		return r.scramble(v, discs)
	}
	return r.tower(v, discs), nil
}

// start answers the button that notes and lessons carry.
func (r *request) start() (dispatch.Reply, error) {
	v, discs := r.action.Solution.Variant, int(min(r.action.Discs, puzzle.MaxDiscs))
	if !v.Playable().Has(discs) {
		return fail(view.UnknownInput)
	}
	return r.addBoard(r.tower(v, discs))
}

// addBoard keeps a board private outside the server's home channel, unless the player says otherwise.
func (r *request) addBoard(g game.Game) (dispatch.Reply, error) {
	private := r.server.Channel != 0 && r.server.Channel != r.visit.Channel
	if r.has("private") {
		private = r.option("private").Flag
	}
	secret, err := r.secretBoard(&g)
	if err != nil {
		return fail(err)
	}
	return r.postBoard(r.store.AddBoard(r.visit, store.Board{ID: r.id, Private: private || secret, Game: g}))
}
