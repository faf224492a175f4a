package store

import "hanoi/game"

// These are game's values, under the names that this package's methods have always used.
type (
	Best       = game.Best
	Contest    = game.Contest
	Place      = game.Place
	Progress   = game.Progress
	Racer      = game.Racer
	RacerState = game.RacerState
	Table      = game.Table
	TableKind  = game.TableKind
)

// The kinds of table, and the racer states.
const (
	TowerTable  = game.TowerTable
	PuzzleTable = game.PuzzleTable
	WeekTable   = game.WeekTable
	RatingTable = game.RatingTable

	Finished   = game.Finished
	Racing     = game.Racing
	OutOfMoves = game.OutOfMoves
	TooLate    = game.TooLate
)
