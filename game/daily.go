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

// Tower is the day's classic position, the same on every host and in every release.
func (d Day) Tower() puzzle.Position {
	return puzzle.Classic().Scramble(dailyDiscs[d.Start().Weekday()], uint64(d))
}

// DayIn is the date of a moment in a zone.
func DayIn(t time.Time, zone *time.Location) Day {
	_, offset := t.In(zone).Zone()
	return DayOf(t.Add(time.Duration(offset) * time.Second))
}

// DaysAt gives the earliest and the latest date that a moment has in any zone.
func DaysAt(t time.Time) (earliest, latest Day) {
	return DayOf(t.Add(-12 * time.Hour)), DayOf(t.Add(14 * time.Hour))
}

// Monday is the first day of the day's week.
func (d Day) Monday() Day { return d - Day(d.Start().Weekday()+6)%7 }

// SeasonPoints is what an unaided win of a puzzle of the day adds to its week.
func SeasonPoints(perfect bool) int {
	if perfect {
		return 3
	}
	return 1
}
