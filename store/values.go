package store

import (
	"hanoi/game"
	"hanoi/game/puzzle"
)

// These were released as this package's own types, so they stay so. Each mirrors the value of that name in game, which has the rules.

// Best is a player's best game from the tower at one size.
type Best game.Best

// Contest is a daily game or a race, which gives each player one attempt. The zero value is an ordinary game.
type Contest game.Contest

// Place is a line of a leaderboard.
type Place game.Place

// Progress is how far a player has come with puzzles.
type Progress game.Progress

// Had reports whether a puzzle is among the last that the player was dealt.
func (p Progress) Had(task puzzle.Task) bool { return game.Progress(p).Had(task) }

// TableKind is what a leaderboard ranks.
type TableKind uint8

// The kinds of table.
const (
	TowerTable  = TableKind(game.TowerTable)
	PuzzleTable = TableKind(game.PuzzleTable)
	WeekTable   = TableKind(game.WeekTable)
	RatingTable = TableKind(game.RatingTable)
)

// Table names one of a server's leaderboards.
type Table struct {
	Variant *puzzle.Variant
	Discs   int
	Day     game.Day
	Of      TableKind
}

func (in Table) inGame() game.Table {
	return game.Table{Variant: in.Variant, Discs: in.Discs, Day: in.Day, Of: game.TableKind(in.Of)}
}

func tableOf(in game.Table) Table { return Table{in.Variant, in.Discs, in.Day, TableKind(in.Of)} }

// ByPoints reports whether the table's places have Points, and not a Score.
func (in Table) ByPoints() bool { return in.inGame().ByPoints() }

// RacerState is how far a racer has come, in the order that standings list them.
type RacerState uint8

// The racer states.
const (
	Finished   = RacerState(game.Finished)
	Racing     = RacerState(game.Racing)
	OutOfMoves = RacerState(game.OutOfMoves)
	TooLate    = RacerState(game.TooLate)
)

// Racer is a line of the standings. Score and Rank are set once they have Finished.
type Racer struct {
	Name   string
	State  RacerState
	Score  game.Score
	Rank   int
	GaveUp bool
}

func racerOf(r game.Racer) Racer {
	return Racer{r.Name, RacerState(r.State), r.Score, r.Rank, r.GaveUp}
}
