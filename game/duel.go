package game

import (
	"time"

	"hanoi/game/puzzle"
)

// The terms of a duel. The bids are as many as a select holds.
const (
	LowestBid, HighestBid   = 3, 27
	PointsToWin, MostRounds = 3, 7

	FirstBidWithin = 3 * time.Minute
	BiddingTime    = 30 * time.Second
	ProvingTime    = 90 * time.Second
)

// Phase is where a duel stands.
type Phase string

// The phases.
const (
	Invited   Phase = "invited"
	Bidding   Phase = "bidding"
	Proving   Phase = "proving"
	RoundOver Phase = "round-over"
	Ended     Phase = "ended"
)

// Proof is how a duelist's try at their bid went.
type Proof string

// The proofs. The zero value is none so far.
const (
	Proved        Proof = "proved"
	RanOutOfMoves Proof = "out-of-moves"
	RanOutOfTime  Proof = "out-of-time"
)

// Duelist is one side. Bid, Passed and Proof are the present round's.
type Duelist struct {
	// Player is 0 for the bot, an open seat, or someone whose data is deleted.
	Player      uint64
	Bot         bool
	Points, Bid int
	Passed      bool
	Proof       Proof
}

// Duel is two players who bid on a puzzle, and then prove the lowest bid.
type Duel struct {
	// Sides has the challenger first.
	Sides [2]Duelist
	Phase Phase
	// Round counts the puzzles dealt, and Played those that have ended.
	Round, Played int
	Board         Game
	// Lowest is the side with the lowest bid, or the one that is proving.
	Lowest   int
	Deadline time.Time
	// Lapses counts the proofs whose time ran out while the bot was down, and was given again.
	Lapses int
	// Unbid says that the duel ended as nobody bid, and Left that a player deleted their data.
	Unbid, Left bool
	Rematched   bool
}

// NewDuel invites an opponent, or with 0 anyone.
func NewDuel(challenger, opponent uint64) *Duel {
	return &Duel{Sides: [2]Duelist{{Player: challenger}, {Player: opponent}}, Phase: Invited}
}

// DuelPuzzle is a round's. Two in three are traps, and all are against the bot, which could not be beaten otherwise.
func DuelPuzzle(round int, againstBot bool, seed uint64) puzzle.Task {
	const first, harderBy = 1020, 25
	difficulty, depth := first+harderBy*round, 1
	if !againstBot && seed>>22%3 == 0 {
		difficulty, depth = difficulty-150, 0
	}
	kind := puzzle.FourPegs + puzzle.Kind((seed>>24+uint64(round))%3)
	beyondTheHabit := func(task puzzle.Task) bool { return len(task.HabitWay(task.Start)) == 0 }
	return puzzle.DealDeep(kind, difficulty, depth, seed, beyondTheHabit)
}

// Turn changes whenever the buttons do. It stays through a round's bidding, as both may bid on one drawing, and through
// a proof, as its one player may press faster than it is drawn.
func (d *Duel) Turn() uint64 {
	const perRound = 4
	step := 0
	if d.Phase == Proving {
		step = 1
		if d.other().Proof != "" {
			step = 2
		}
	} else if d.Phase != Bidding {
		step = 3
	}
	return uint64((d.Lapses*(MostRounds+1)+d.Round)*perRound + step)
}

// Seats are the prover's alone during a proof, and otherwise both players'.
func (d *Duel) Seats() Seats {
	if d.Phase == Proving {
		return Seats{Players: []uint64{d.Sides[d.Lowest].Player}}
	}
	return Seats{Players: []uint64{d.Sides[0].Player, d.Sides[1].Player}}
}

// SideOf finds a player's side.
func (d *Duel) SideOf(player uint64) (side int, seated bool) {
	if d.Sides[0].Player == player {
		return 0, true
	}
	return 1, d.Sides[1].Player == player
}

func (d *Duel) other() *Duelist { return &d.Sides[1-d.Lowest] }

// HasBid reports whether anyone has bid in this round.
func (d *Duel) HasBid() bool { return d.Sides[d.Lowest].Bid > 0 }

// Winner is the leader of a duel that has ended, unless it is level or a player left.
func (d *Duel) Winner() (winner Duelist, decided bool) {
	a, b := d.Sides[0], d.Sides[1]
	if b.Points > a.Points {
		a, b = b, a
	}
	return a, d.Phase == Ended && !d.Left && a.Points > b.Points
}

// MayAccept says whether a player may take the second seat, or give it to the bot.
func (d *Duel) MayAccept(player uint64, forBot bool) Verdict {
	invited := d.Sides[1].Player
	switch own := player == d.Sides[0].Player; {
	case d.Phase != Invited:
		return AlreadyAccepted
	case own && !forBot:
		return OwnInvitation
	case forBot && (!own || invited != 0), !forBot && invited != 0 && invited != player:
		return Unseated
	}
	return Counted
}

// Accept starts the duel on a puzzle.
func (d *Duel) Accept(player uint64, forBot bool, first puzzle.Task, at time.Time) Verdict {
	if verdict := d.MayAccept(player, forBot); verdict != Counted {
		return verdict
	}
	if d.Sides[1].Bot = forBot; !forBot {
		d.Sides[1].Player = player
	}
	d.deal(first, at)
	return Counted
}

// May says whether a player may act in a phase, by a press for some turn. A stale press comes first, whoever made it,
// so that anyone can bring an outdated message up to date.
func (d *Duel) May(player uint64, phase Phase, turn uint64) Verdict {
	switch _, seated := d.SideOf(player); {
	case d.Phase != phase || turn != d.Turn():
		return Stale
	case !seated:
		return Unseated
	case !d.Seats().Admit(player):
		return OutOfTurn
	}
	return Counted
}

// Next deals the next round.
func (d *Duel) Next(player, turn uint64, task puzzle.Task, at time.Time) Verdict {
	verdict := d.May(player, RoundOver, turn)
	if verdict == Counted {
		d.deal(task, at)
	}
	return verdict
}

func (d *Duel) deal(task puzzle.Task, at time.Time) {
	for i, side := range d.Sides {
		d.Sides[i] = Duelist{Player: side.Player, Bot: side.Bot, Points: side.Points}
	}
	d.Round, d.Board, d.Lowest = d.Round+1, puzzleBoard(task), 0
	d.enter(Bidding, at)
}

func (d *Duel) enter(phase Phase, at time.Time) {
	if d.Phase, d.Deadline = phase, (time.Time{}); phase == Bidding || phase == Proving {
		d.Deadline = at.Add(d.allowedTime())
	}
}

func (d *Duel) allowedTime() time.Duration {
	switch {
	case d.Phase == Proving:
		return ProvingTime
	case d.HasBid():
		return BiddingTime
	}
	return FirstBidWithin
}

// resume gives a proof its whole time again, as any of it may have been lost. Bidding keeps a deadline that is still ahead.
func (d *Duel) resume(now time.Time) {
	lapsed := !now.Before(d.Deadline)
	if d.Phase == Proving && lapsed {
		// Its message may still say that the time is up, and the press that brings it up to date must not be a move.
		d.Lapses++
	}
	if d.Phase == Proving || d.Phase == Bidding && lapsed {
		d.enter(d.Phase, now)
	}
}

func (d *Duel) forget(player uint64) {
	if side, seated := d.SideOf(player); seated {
		d.Sides[side].Player, d.Left = 0, d.Left || d.Phase != Ended
		d.Phase, d.Deadline, d.Rematched = Ended, time.Time{}, true
	}
}
