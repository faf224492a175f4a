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

var solveCommand = command{
	name: "solve", description: "command.solve",
	options: []discord.Command{
		discsOption("command.solve_discs", solvable),
		choice("format", "command.solve_format", string(puzzle.Letters), string(puzzle.Rods), string(puzzle.Short)),
		choice("to", "command.solve_to", "A", "B", "C", "D"),
		textOption("move", "command.solve_move", 100),
		variantOption(),
		option(discord.BooleanOption, "public", "command.public"),
	},
	public: ifAskedPublic,
	run:    (*request).solve,
	buttons: buttons{
		customid.Page:      (*request).turnPage,
		customid.Moves:     (*request).turnPage,
		customid.StepOpen:  (*request).openSteps,
		customid.WalkOpen:  (*request).openSteps,
		customid.Step:      (*request).step,
		customid.Walk:      (*request).step,
		customid.Animate:   (*request).animate,
		customid.Animation: (*request).animate,

		customid.LineOpen:    (*request).openSteps,
		customid.Line:        (*request).step,
		customid.LineAnimate: (*request).animate,
	},
}

func (r *request) solve() (dispatch.Reply, error) {
	r.publishIfAsked()
	s, err := r.whatToSolve()
	if err != nil {
		return fail(err)
	}
	if err := r.refuseSpoiler(s.Of, s.Goal); err != nil {
		return fail(err)
	}
	if s.Match && r.has("to") {
		return fail(view.PuzzleHasOwnGoal)
	}
	answer := func() (dispatch.Reply, error) { return r.listMoves(s) }
	if r.has("move") && s.Len() > 0 {
		number, err := r.moveNumber(s.Len())
		if err != nil {
			return fail(err)
		}
		answer = func() (dispatch.Reply, error) { return post(s.Move(number)) }
	}
	if s.Of == nil || s.Len() == 0 {
		return answer()
	}
	return r.giveHelp(s.Of, game.SolveHelp, s.Goal, answer)
}

// refuseSpoiler keeps the solution of a daily game or a race out of the channel, even by way of a practice board.
func (r *request) refuseSpoiler(solved *store.Board, goal puzzle.Position) error {
	if r.look.Poster == 0 || solved == nil {
		return nil
	}
	secret, err := r.secret(solved.Game.Task(), solved.Game.AskedFor(goal))
	if secret {
		return view.NoSpoilers
	}
	return err
}

func (r *request) moveNumber(last uint64) (uint64, error) {
	tallest := puzzle.Solution{Variant: puzzle.Classic(), Start: puzzle.Tower(puzzle.MaxDiscs, 0), Goal: 2}
	number, err := tallest.ParseMoveNumber(r.option("move").Text)
	if errors.Is(err, puzzle.ErrNotANumber) {
		return 0, view.NotAMoveNumber
	} else if err != nil || number > last {
		return 0, view.NoSuchMove(last)
	}
	return number, nil
}

func (r *request) listMoves(s view.Solution) (dispatch.Reply, error) {
	m := s.Page(0)
	if m.File == nil {
		return post(m)
	}
	reply, err := r.attachLater(m, s.Listing)
	reply.Bytes = s.ListingBytes()
	return reply, err
}

// whatToSolve is the player's latest game, unless the options ask for a tower.
func (r *request) whatToSolve() (s view.Solution, err error) {
	v, discs, err := r.variantAndDiscs((*puzzle.Variant).Solvable, puzzle.MinPlayable)
	if err != nil {
		return s, err
	}
	s.Task = view.Task{Task: v.Task(puzzle.Tower(discs, 0))}
	s.Look, s.Format = r.look, puzzle.Format(r.option("format").Text)
	if !r.has("discs") && !r.has("variant") {
		if s.Of, err = r.latestBoard(); err != nil {
			return s, err
		}
	}
	if s.Of != nil {
		if s.Task = view.GameTask(&s.Of.Game); !s.Of.Game.Over() {
			s.Start = s.Of.Game.Position()
		}
	}
	if r.has("to") {
		peg, err := s.Rules.Variant().ParsePeg(r.option("to").Text)
		if err != nil {
			return s, view.NoSuchPeg(s.Rules.Variant())
		}
		s.Goal = puzzle.Tower(s.Start.Discs(), peg)
	}
	return s, nil
}
