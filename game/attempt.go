package game

import (
	"slices"
	"time"
)

// Contest is a daily game or a race, which gives each player one attempt. The zero value is an ordinary game.
type Contest struct {
	Day  Day
	Race uint64
	// Puzzle tells the puzzle of a day from its tower.
	Puzzle bool
}

// Mode is that of an attempt at the contest, or empty for an ordinary game.
func (c Contest) Mode() Mode {
	switch {
	case c.Race != 0:
		return Race
	case c.Puzzle:
		return DailyPuzzle
	case c.Day != 0:
		return Daily
	}
	return ""
}

// Venue is where a player acts. Server is 0 outside servers, and Barred says that its moderators keep the player out.
type Venue struct {
	Server uint64
	Barred bool
}

// Ranks reports whether the player's results enter the tables there.
func (v Venue) Ranks() bool { return v.Server != 0 && !v.Barred }

// Attempt is a player's one go at a contest. It outlives its board, so that dropping the board gives no second one.
type Attempt struct {
	Contest
	Server, Board uint64
	Entered       time.Time
	Over          bool
	GaveUp        bool
	Win           *Score
	// Late marks a win that came after its race had closed.
	Late bool
	// Removed marks a racer whom a moderator keeps out of the standings.
	Removed bool
	// Opened lists the servers in which a daily game has been opened.
	Opened []Opening
}

// Opening is a daily game's showing in one server.
type Opening struct {
	Server uint64
	// Counted keeps a result that a moderator has removed from coming back when it is opened again.
	Counted bool
}

// Enter begins an attempt on a board.
func (c Contest) Enter(board uint64, here Venue, at time.Time) Attempt {
	return Attempt{Contest: c, Server: here.Server, Board: board, Entered: at, Removed: c.Race != 0 && here.Barred}
}

// Forgo is an attempt that is used up without being played.
func (c Contest) Forgo(at time.Time) Attempt { return Attempt{Contest: c, Entered: at, Over: true} }

// Finished is the attempt once its game is over.
func (a Attempt) Finished(g *Game) Attempt {
	if a.Over, a.GaveUp = true, g.GaveUp; g.Won() {
		a.Win, a.Late = new(g.Score()), g.ClosedAt(g.LastPress)
	}
	return a
}

// Readmitted is a finished attempt as its race's server now regards it. A removal takes only the results that stood,
// so a new one counts unless its player is barred.
func (a Attempt) Readmitted(there Venue) Attempt {
	a.Removed = a.Removed && there.Barred
	return a
}

// ShownIn notes that a daily game is on show in a server, and reports whether it is yet to be counted there.
// A result counts once in each server where its player opens or finishes it.
func (a Attempt) ShownIn(server uint64) (_ Attempt, uncounted bool) {
	if a.Day == 0 || server == 0 {
		return a, false
	}
	a.Opened = slices.Clone(a.Opened)
	at := slices.IndexFunc(a.Opened, func(o Opening) bool { return o.Server == server })
	if at < 0 {
		at, a.Opened = len(a.Opened), append(a.Opened, Opening{Server: server})
	}
	uncounted, a.Opened[at].Counted = !a.Opened[at].Counted, a.Over
	return a, uncounted
}

// ClosedAt reports whether the game's race takes no more racers or results.
func (g *Game) ClosedAt(at time.Time) bool { return !g.Closes.IsZero() && at.After(g.Closes) }

// RacerState is how far a racer has come, in the order that standings list them.
type RacerState uint8

// The racer states.
const (
	Finished RacerState = iota
	Racing
	OutOfMoves
	// TooLate is a win after the race had closed.
	TooLate
)

// Racer is a line of the standings. Score and Rank are set once they have Finished.
type Racer struct {
	Name  string
	State RacerState
	Score Score
	Rank  int
	// GaveUp tells those who did from the rest who are OutOfMoves.
	GaveUp bool
}

// Racer is the attempt's line, without a name or a rank.
func (a Attempt) Racer() Racer {
	switch {
	case a.Late:
		return Racer{State: TooLate}
	case a.Win != nil:
		return Racer{State: Finished, Score: *a.Win}
	case a.Over:
		return Racer{State: OutOfMoves, GaveUp: a.GaveUp}
	}
	return Racer{State: Racing}
}
