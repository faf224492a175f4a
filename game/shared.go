package game

import (
	"slices"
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
	if s.Duel != nil {
		s.Duel.resume(now)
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
	// Near its end any puzzle is the same as some smaller one, which is met by chance.
	near := task.Start.Discs() >= g.Start.Discs() && Stake{Task: now, Puzzle: true}.shownBy(task)
	return near || Stake{Task: g.Task(), Puzzle: true, Moves: g.Moves}.shownBy(task)
}

// AimsNear lists the Aim of every puzzle that may be GivenAwayBy a task. Either end of it may stop a few moves short of their goal.
func AimsNear(task puzzle.Task) (aims []uint64) {
	const mostShort = 3
	for _, end := range [...]puzzle.Position{task.Start, task.Goal} {
		for _, p := range around(task.Rules, end, mostShort) {
			moved := task
			if end == task.Start {
				moved.Start = p
			} else {
				moved.Goal = p
			}
			aims = append(aims, moved.Aims()...)
		}
	}
	slices.Sort(aims)
	return slices.Compact(aims)
}

// around lists the positions within some moves of one.
func around(rules puzzle.Rules, centre puzzle.Position, moves int) []puzzle.Position {
	found := []puzzle.Position{centre}
	for done := 0; moves > 0; moves-- {
		edge := found[done:]
		done = len(found)
		for _, p := range edge {
			for _, pair := range rules.Pairs() {
				if m := Between(p, pair); rules.Judge(p, m) == puzzle.Legal && !slices.Contains(found, p.After(m)) {
					found = append(found, p.After(m))
				}
			}
		}
	}
	return found
}

// KeptFromStrangers reports whether a live puzzle is refused even outside its server, to someone who has not played in it.
// A code can be taken to a DM, but towers are met by chance, and abandoned runs would soon hold every small puzzle.
func KeptFromStrangers(task puzzle.Task, idle time.Duration) bool {
	return NeedsMatching(task) && idle < 24*time.Hour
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

// puzzleBoard is a shared game's puzzle. A relay makes only shortest moves, and a proof sets its own budget.
func puzzleBoard(task puzzle.Task) Game { return NewPuzzle(task, 0) }
