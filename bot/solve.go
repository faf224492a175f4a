package bot

import (
	"cmp"
	"slices"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/view"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

// runningGame finds the player's latest unfinished board, this channel's first. It is nil if there is none.
func (r *request) runningGame() (*store.Board, error) {
	boards, err := r.store.Unfinished(r.visit)
	if len(boards) == 0 {
		return nil, err
	}
	return &boards[max(0, slices.IndexFunc(boards, func(b store.Board) bool { return b.Channel == r.visit.Channel }))], err
}

// markHelped leaves a held disc alone, as a command cannot redraw the board.
func (r *request) markHelped(board *store.Board) error {
	_, _, err := r.store.Play(r.visit, board.ID, func(b *store.Board) (game.Event, error) {
		b.Game.Helped = true
		return game.Event{}, nil
	})
	return err
}

func (r *request) hint() (discord.Reply, error) {
	board, err := r.runningGame()
	if board == nil {
		return discord.Reply{Message: view.NoGame}, err
	}
	return discord.Reply{Message: view.Hint(&board.Game)}, r.markHelped(board)
}

func (r *request) solve() (discord.Reply, error) {
	s, board, err := r.whatToSolve()
	if err != nil {
		return fail(err)
	}
	var m discord.Message
	if r.has("move") && s.Len() > 0 {
		number, err := s.ParseMoveNumber(r.option("move").Text)
		if err != nil {
			return fail(refusal{view.BadOption("move", err)})
		}
		m = s.Move(number, r.look)
	} else {
		m = s.Page(0)
	}
	if board != nil {
		if err := r.markHelped(board); err != nil {
			return fail(err)
		}
		m = view.OfRunningGame(m)
	}
	if r.has("move") || !s.HasFile() {
		return post(m)
	}
	attached := func() (whole discord.Message, err error) {
		whole = m
		whole.File, err = s.File()
		return whole, err
	}
	if s.Start.Discs() > s.Variant.Playable().Max {
		return r.later(view.WithoutFile(m), attached)
	}
	m, err = attached()
	return discord.Reply{Message: m}, err
}

// whatToSolve also gives the running board, if that is what the options ask about.
func (r *request) whatToSolve() (s view.Solution, board *store.Board, err error) {
	v, discs, err := r.variantAndDiscs((*puzzle.Variant).Solvable, puzzle.MinPlayable)
	if err != nil {
		return s, nil, err
	}
	s.Solution = puzzle.Solution{Variant: v, Start: puzzle.Tower(discs, 0), Goal: v.Goal()}
	s.Format = cmp.Or(puzzle.Format(r.option("format").Text), puzzle.Letters)
	if !r.has("discs") && !r.has("variant") {
		if board, err = r.runningGame(); board != nil {
			s.Solution = board.Game.Solution()
		}
	}
	if err == nil && r.has("to") {
		if s.Goal, err = s.Variant.ParsePeg(r.option("to").Text); err != nil {
			err = refusal{view.BadOption("to", err)}
		}
	}
	return s, board, err
}

func (r *request) turnPage() (discord.Reply, error) {
	s := view.Solution{Solution: r.action.Solution, Format: r.action.Format}
	if r.action.Number > s.LastPage() {
		return fail(errUnknownInput)
	}
	return update(s.Page(r.action.Number))
}

func (r *request) step() (discord.Reply, error) {
	s := r.action.Solution
	if !view.Watchable(s) || r.action.Number > s.Len() {
		return fail(errUnknownInput)
	}
	return discord.Reply{Message: view.Steps(s, r.action.Number, r.look), Update: r.action.Verb == customid.Step}, nil
}

func (r *request) animate() (discord.Reply, error) {
	if !view.Watchable(r.action.Solution) {
		return fail(errUnknownInput)
	}
	return r.later(view.NoPicture, func() (discord.Message, error) { return view.Animation(r.action.Solution) })
}
