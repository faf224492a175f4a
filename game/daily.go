package game

import (
	"time"

	"hanoi/game/puzzle"
)

const secondsPerDay = 24 * 60 * 60

// Day is a UTC date, counted from 1 January 1970.
type Day int

// DayOf is the UTC date of a moment.
func DayOf(t time.Time) Day { return Day(t.Unix() / secondsPerDay) }

// Start is the midnight at which the day begins.
func (d Day) Start() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

func (d Day) String() string { return d.Start().Format(time.DateOnly) }

var dailyDiscs = [7]int{
	time.Monday: 4, time.Tuesday: 4, time.Wednesday: 5, time.Thursday: 5, time.Friday: 5, time.Saturday: 6, time.Sunday: 6,
}

// Puzzle is the day's classic position, the same on every host and in every release.
func (d Day) Puzzle() puzzle.Position {
	return puzzle.Classic().Scramble(dailyDiscs[d.Start().Weekday()], uint64(d))
}
