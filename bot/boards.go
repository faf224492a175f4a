package bot

import (
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/view"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

// deal starts a game from the tower, or from a scramble that the interaction's id seeds.
func (r *request) deal(v *puzzle.Variant, discs int, scrambled bool) game.Game {
	if scrambled {
		return game.New(v, v.Scramble(discs, r.in.ID), game.FromScramble, r.config.AllowancePercent)
	}
	return game.New(v, puzzle.Tower(discs, 0), game.FromTower, r.config.AllowancePercent)
}

func (r *request) newBoard() (discord.Reply, error) {
	v, discs, err := r.variantAndDiscs((*puzzle.Variant).Playable, puzzle.MinPlayable)
	if err != nil {
		return fail(err)
	}
	g := r.deal(v, discs, r.option("start").Text == string(game.FromScramble))
	if r.has("position") {
		if g, err = r.setUp(g); err != nil {
			return fail(err)
		}
	}
	return r.addBoard(g, r.option("private").Flag)
}

// setUp puts the position option in place of the game that the other options ask for, if they agree.
func (r *request) setUp(asked game.Game) (game.Game, error) {
	v := asked.Variant
	start, err := v.ParsePosition(r.option("position").Text)
	switch {
	case err != nil:
		return asked, refusal{view.BadOption("position", err)}
	case asked.Origin == game.FromScramble:
		return asked, refusal{view.PositionAndScrambled}
	case r.has("discs") && start.Discs() != asked.Start.Discs():
		return asked, refusal{view.PositionSize(start.Discs(), asked.Start.Discs())}
	case !v.Playable().Has(start.Discs()):
		return asked, refusal{view.SizeRange(v, v.Playable())}
	case start == puzzle.Tower(start.Discs(), v.Goal()):
		return asked, refusal{view.PositionSolved}
	}
	return game.New(v, start, game.FromCode, r.config.AllowancePercent), nil
}

// start answers the button that notes and lessons carry.
func (r *request) start() (discord.Reply, error) {
	v, discs := r.action.Solution.Variant, int(min(r.action.Number, puzzle.MaxDiscs))
	if !v.Playable().Has(discs) {
		return fail(errUnknownInput)
	}
	return r.addBoard(r.deal(v, discs, false), false)
}

func (r *request) addBoard(g game.Game, private bool) (discord.Reply, error) {
	return r.postBoard(r.store.AddBoard(r.visit, store.Board{ID: r.in.ID, Private: private, Game: g}))
}

func (r *request) resume() (discord.Reply, error) {
	boards, err := r.store.Unfinished(r.visit)
	if err != nil {
		return fail(err)
	}
	if len(boards) == 0 {
		return post(view.NoGame)
	}
	board, _, err := r.store.Play(r.visit, boards[0].ID, func(b *store.Board) (game.Event, error) {
		b.Channel = r.visit.Channel
		b.NextCopy()
		return game.Event{}, nil
	})
	return r.postBoard(board, err)
}

// postBoard takes what a store method returned.
func (r *request) postBoard(board store.Board, err error) (discord.Reply, error) {
	if err != nil {
		return fail(err)
	}
	m, err := r.draw(view.Board{Board: board})
	return discord.Reply{Message: m}, err
}

func (r *request) draw(board view.Board) (m discord.Message, err error) {
	board.Look = r.look
	board.Streak, err = r.streak(board.Board)
	return board.Message(), err
}

// streak is the owner's streak as of a won daily puzzle, and 0 for any other board.
func (r *request) streak(board store.Board) (int, error) {
	if board.Contest.Day == 0 || !board.Game.Won() {
		return 0, nil
	}
	stats, err := r.store.Stats(board.Owner, board.Contest.Day)
	return stats.Streak, err
}
