package game

import (
	"slices"
	"time"

	"hanoi/game/puzzle"
)

const (
	// RelayLives is how many slips end a run.
	RelayLives = 3
	// RelayRest is how long the last mover waits for someone else.
	RelayRest = 10 * time.Minute
)

// Relay is a channel's run through harder and harder puzzles. It holds only the present one, so it never grows.
type Relay struct {
	Board                Game
	Chain, Lives, Solved int
	// Turn counts the moves and slips. A press names the turn that it was drawn for.
	Turn uint64
	// Resting made the last move, at MovedAt.
	Resting uint64
	MovedAt time.Time
	// Last is the latest move or slip.
	Last RelayPress
	// Unranked says that a barred player has moved, so that the chain sets no record from then on.
	Unranked bool
}

// RelayPress is a press that changed a relay.
type RelayPress struct {
	Player  uint64
	Step    puzzle.Step
	At      time.Time
	Slipped bool
}

// NewRelay starts a run on a puzzle.
func NewRelay(first puzzle.Task) *Relay { return &Relay{Board: puzzleBoard(first), Lives: RelayLives} }

// relayOpening is short, and meets each kind.
var relayOpening = []level{
	{puzzle.ThreePegs, 600}, {puzzle.ThreePegs, 680}, {puzzle.FourPegs, 720}, {puzzle.ShortPegs, 770}, {puzzle.Links, 810},
}

// RelayPuzzle is the one for a run that has solved some. It is not the one just played.
func RelayPuzzle(solved int, seed uint64, previous puzzle.Task) puzzle.Task {
	const harderBy = 45
	next := relayOpening[min(solved, len(relayOpening)-1)]
	if beyond := solved - len(relayOpening); beyond >= 0 {
		next = level{rotation[beyond%len(rotation)], min(next.difficulty+harderBy*(beyond+1), hardest)}
	}
	return puzzle.Deal(next.kind, next.difficulty, seed, previous.SameAs)
}

// Over reports whether the lives are spent.
func (r *Relay) Over() bool { return r.Lives <= 0 }

// Seats let in anyone but the last mover.
func (r *Relay) Seats() Seats { return Seats{Open: true, Resting: r.Resting} }

// Deadline is when the last mover may move again.
func (r *Relay) Deadline() time.Time {
	if r.Resting == 0 || r.Over() {
		return time.Time{}
	}
	return r.MovedAt.Add(RelayRest)
}

// ToGo is how many moves the present puzzle still takes.
func (r *Relay) ToGo() int { return r.Board.distance(r.Board.Position()) }

// Solves reports whether a press would finish the puzzle. The next takes a search, so it is dealt before such a press.
func (r *Relay) Solves(turn uint64, pair puzzle.Move) bool {
	p := r.Board.Position()
	return turn == r.Turn && r.ToGo() == 1 && r.Board.Task().BestMoves(p)[0] == Between(p, pair)
}

// Press tries the move between two pegs. Next is used if that solves the puzzle. The event says what is wrong with an Illegal one.
func (r *Relay) Press(player uint64, here Venue, turn uint64, pair puzzle.Move, at time.Time, next puzzle.Task) (Verdict, Event) {
	p := r.Board.Position()
	m := Between(p, pair)
	step := puzzle.Step{Move: m, Disc: p.Top(m.From)}
	secondTap := r.Last.Slipped && r.Last.Player == player && r.Last.Step == step && Hasty(r.Last.At, at)
	switch fault := r.Board.Variant.Judge(p, m); {
	case turn != r.Turn, r.Over(), secondTap:
		return Stale, Event{}
	case !r.Seats().Admit(player):
		return Resting, Event{}
	case fault != puzzle.Legal:
		return Illegal, Event{Kind: NoMove, Step: step, Fault: fault}
	}
	r.Turn++
	r.Last = RelayPress{player, step, at, !slices.Contains(r.Board.Task().BestMoves(p), m)}
	if r.Last.Slipped {
		r.Lives--
		return Slipped, Event{}
	}
	r.Chain, r.Resting, r.MovedAt, r.Unranked = r.Chain+1, player, at, r.Unranked || !here.Ranks()
	if r.Board.Move(m, at); r.Board.Won() {
		r.Board, r.Solved = puzzleBoard(next), r.Solved+1
	}
	return Counted, Event{}
}

// Beats reports whether the chain is a new record for its server.
func (r *Relay) Beats(record int) bool { return !r.Unranked && r.Chain > record }

func (r *Relay) forget(player uint64) {
	r.Resting = r.Seats().Without(player).Resting
	if r.Last.Player == player {
		r.Last.Player = 0
	}
}
