package game

import (
	"time"

	"hanoi/game/puzzle"
)

// Shared is a game that a channel holds and several people press: a relay or a duel.
type Shared struct {
	Holder Holder
	Relay  *Relay
	Duel   *Duel
}

// Verdict is what came of a press on a shared game. Only Counted and Slipped change it.
type Verdict uint8

// The verdicts.
const (
	// Stale is a press for another turn, or one that says nothing new. Its message needs only a fresh drawing.
	Stale Verdict = iota
	Counted
	Slipped
	Illegal
	// Resting is a relay's last mover.
	Resting
	// Unseated is someone who has no part in a duel, and OutOfTurn a duelist whose opponent is proving.
	Unseated
	OutOfTurn
	OwnInvitation
	AlreadyAccepted
	BidNotOffered
	BidRaised
)

// Changed reports whether the press changed the game.
func (v Verdict) Changed() bool { return v == Counted || v == Slipped }

// Over reports whether the game has ended.
func (s Shared) Over() bool {
	if s.Relay != nil {
		return s.Relay.Over()
	}
	return s.Duel.Phase == Ended
}

// Deadline is when the game next changes by itself, or zero.
func (s Shared) Deadline() time.Time {
	if s.Relay != nil {
		return s.Relay.Deadline()
	}
	return s.Duel.Deadline
}

// Advance lets every deadline up to a moment pass, and reports whether there was one.
func (s Shared) Advance(now time.Time) (passed bool) {
	for deadline := s.Deadline(); !deadline.IsZero() && !now.Before(deadline); deadline = s.Deadline() {
		if passed = true; s.Relay != nil {
			s.Relay.Resting = 0
		} else {
			s.Duel.expire()
		}
	}
	return passed
}

// Resume is for a game that nobody could press for a while. No deadline of a relay costs anything.
func (s Shared) Resume(now time.Time) {
	if s.Duel != nil && !s.Duel.Deadline.IsZero() {
		s.Duel.Deadline = now.Add(s.Duel.allowedTime())
	}
}

// Forget takes every trace of a player out of the game. A duel cannot go on without them.
func (s Shared) Forget(player uint64) {
	if s.Relay != nil {
		s.Relay.forget(player)
	} else {
		s.Duel.forget(player)
	}
}

// Live gives the puzzle that is being played, if there is one.
func (s Shared) Live() (*Game, bool) {
	if s.Relay != nil {
		return &s.Relay.Board, !s.Over()
	}
	return &s.Duel.Board, s.Duel.Phase == Bidding || s.Duel.Phase == Proving
}

// GivenAwayBy reports whether a task shows the live puzzle, from its start or any position that it has been in.
func (s Shared) GivenAwayBy(task puzzle.Task) bool {
	g, live := s.Live()
	if !live {
		return false
	}
	now := g.Task()
	now.Start = g.Position()
	near := task.Start.Discs() == g.Start.Discs() && now.Near(task)
	return near || Stake{Task: g.Task(), Puzzle: true, Moves: g.Moves}.shownBy(task)
}

// Together is what a player has done in shared games.
type Together struct{ DuelsPlayed, DuelsWon, LongestChain int }

// After is the record with a game that the player took part in. A duel counts once, at its end.
func (t Together) After(s Shared, player uint64) Together {
	if s.Relay != nil {
		t.LongestChain = max(t.LongestChain, s.Relay.Chain)
	} else if s.Over() && s.Duel.Played > 0 {
		t.DuelsPlayed++
		if winner, decided := s.Duel.Winner(); decided && winner.Player == player {
			t.DuelsWon++
		}
	}
	return t
}

// puzzleBoard is a shared game's puzzle. Its budget never runs out by itself.
func puzzleBoard(task puzzle.Task) Game { return NewPuzzle(task, 0) }
