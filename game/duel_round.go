package game

import (
	"time"

	"hanoi/game/puzzle"
)

// Bid claims that the player can solve the puzzle in so many moves. A bid can be lowered, and never raised.
func (d *Duel) Bid(player, turn uint64, moves int, at time.Time) Verdict {
	side, _ := d.SideOf(player)
	own := &d.Sides[side]
	switch verdict := d.May(player, Bidding, turn); {
	case verdict != Counted:
		return verdict
	case moves < LowestBid || moves > HighestBid:
		return BidNotOffered
	case moves == own.Bid:
		return Stale
	case own.Bid > 0 && moves > own.Bid:
		return BidRaised
	}
	first := !d.HasBid()
	d.showBotsBid()
	if !d.HasBid() || moves < d.Sides[d.Lowest].Bid {
		d.Lowest = side
	}
	if own.Bid, own.Passed = moves, false; first {
		d.enter(Bidding, at)
	}
	d.closeIfSettled(at)
	return Counted
}

// Pass says that the player will not bid lower. If both pass with no bid, nobody scores.
func (d *Duel) Pass(player, turn uint64, at time.Time) Verdict {
	side, _ := d.SideOf(player)
	if verdict := d.May(player, Bidding, turn); verdict != Counted {
		return verdict
	}
	if d.Sides[side].Passed || d.HasBid() && d.Lowest == side {
		return Stale
	}
	d.Sides[side].Passed = true
	d.showBotsBid()
	d.closeIfSettled(at)
	return Counted
}

// showBotsBid is the habit's count. It is made at the deal, so it wins a tie, but is shown only once the player has
// acted, so that it neither starts the clock nor gives a number away.
func (d *Duel) showBotsBid() {
	if bot := &d.Sides[1]; bot.Bot && bot.Bid == 0 {
		bot.Bid, bot.Passed, d.Lowest = len(d.Board.Task().HabitWay(d.Board.Start)), true, 1
	}
}

func (d *Duel) closeIfSettled(at time.Time) {
	switch {
	case d.HasBid() && d.other().Passed:
		d.prove(d.Lowest, at)
	case d.Sides[0].Passed && d.Sides[1].Passed:
		d.endRound(at)
	}
}

// prove hands a side the puzzle from its start. The bot's line is the habit's, which always meets its bid.
func (d *Duel) prove(side int, at time.Time) {
	d.Lowest, d.Board = side, puzzleBoard(d.Board.Task())
	d.Board.Budget = d.Sides[side].Bid
	if d.enter(Proving, at); d.Sides[side].Bot {
		d.settle(Proved, at)
	}
}

// Move makes the prover's move between two pegs. The event says what is wrong with an Illegal one.
func (d *Duel) Move(player, turn uint64, pair puzzle.Move, at time.Time) (Verdict, Event) {
	if verdict := d.May(player, Proving, turn); verdict != Counted {
		return verdict, Event{}
	}
	board := d.Board
	switch event := board.MoveBetween(pair, at); event.Kind {
	case Moved:
		d.Board = board
	case NoMove:
		return Illegal, event
	default:
		return Stale, Event{}
	}
	if d.Board.Won() {
		d.settle(Proved, at)
	} else if d.Board.Over() {
		d.settle(RanOutOfMoves, at)
	}
	return Counted, Event{}
}

// expire is what the deadline does. What follows is timed from the deadline, however late that is noticed.
func (d *Duel) expire() {
	switch {
	case d.Phase == Proving:
		d.settle(RanOutOfTime, d.Deadline)
	case d.HasBid():
		d.prove(d.Lowest, d.Deadline)
	default:
		d.Unbid = true
		d.enter(Ended, d.Deadline)
	}
}

func (d *Duel) settle(proof Proof, at time.Time) {
	prover := &d.Sides[d.Lowest]
	if prover.Proof = proof; proof == Proved {
		prover.Points++
	} else if prover.Points--; d.other().Bid > 0 && d.other().Proof == "" {
		d.prove(1-d.Lowest, at)
		return
	}
	d.endRound(at)
}

func (d *Duel) endRound(at time.Time) {
	if d.Played++; d.Played >= MostRounds || max(d.Sides[0].Points, d.Sides[1].Points) >= PointsToWin {
		d.enter(Ended, at)
	} else {
		d.enter(RoundOver, at)
	}
}

// Rematch gives the invitation that follows a duel, once, from the player who asks to their opponent.
func (d *Duel) Rematch(player uint64) (*Duel, Verdict) {
	side, seated := d.SideOf(player)
	switch {
	case !seated:
		return nil, Unseated
	case d.Phase != Ended || d.Rematched:
		return nil, AlreadyAccepted
	}
	d.Rematched = true
	return NewDuel(player, d.Sides[1-side].Player), Counted
}
