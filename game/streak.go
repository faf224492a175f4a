package game

import (
	"cmp"
	"slices"
	"time"
)

// Calendar is how days turn in one place. The zero value is UTC's.
type Calendar struct {
	Zone *time.Location
	// Pardoned are the days that a change of zone skipped or cut short. Missing them breaks no streak.
	Pardoned []Day
}

// Today is the date of a moment.
func (c Calendar) Today(at time.Time) Day { return DayIn(at, cmp.Or(c.Zone, time.UTC)) }

// follows reports whether no day was missed between two, apart from pardoned ones.
func (c Calendar) follows(earlier, later Day) bool {
	for day := earlier + 1; day < later; day++ {
		if !slices.Contains(c.Pardoned, day) {
			return false
		}
	}
	return true
}

// MovedTo is the calendar after a change of zone. A move eastwards takes days from players, so those are pardoned.
func (c Calendar) MovedTo(zone *time.Location, now time.Time) Calendar {
	const kept = 12
	_, before := now.In(cmp.Or(c.Zone, time.UTC)).Zone()
	_, after := now.In(cmp.Or(zone, time.UTC)).Zone()
	moved := Calendar{zone, slices.Clone(c.Pardoned)}
	for day := c.Today(now); after > before && day <= moved.Today(now); day++ {
		if !slices.Contains(moved.Pardoned, day) {
			moved.Pardoned = keepLast(append(moved.Pardoned, day), kept)
		}
	}
	return moved
}

// RunTo counts the days in a row that were won, up to and including one.
func (c Calendar) RunTo(last Day, won func(Day) bool) (days int) {
	for day := last; ; day-- {
		if won(day) {
			days++
		} else if day == last || !slices.Contains(c.Pardoned, day) {
			return days
		}
	}
}

func keepLast[Item any](items []Item, count int) []Item { return items[max(0, len(items)-count):] }

// Run is days in a row that were won.
type Run struct {
	First, Last Day
	// Pardoned counts the days in between that a change of zone took away.
	Pardoned int
}

func (run Run) wins() int { return int(run.Last-run.First+1) - run.Pardoned }

// counts reports whether a day is among the run's wins. A run does not list the pardoned days that were won all the same,
// so once one of them was, all are taken to be.
func (run Run) counts(day Day, c Calendar) bool {
	inside := slices.DeleteFunc(slices.Clone(c.Pardoned), func(d Day) bool { return d <= run.First || d >= run.Last })
	skipped := slices.Contains(inside, day) && len(inside) == run.Pardoned
	return run.First <= day && day <= run.Last && !skipped
}

// Runs are kept apart, and not as one count, because yesterday's game may be finished after today's.
type Runs []Run

// With adds a won day, and forgets the runs that are too old for any open game to join.
func (runs Runs) With(day Day, c Calendar) Runs {
	joined, wins := Run{First: day, Last: day}, 1
	others := slices.DeleteFunc(slices.Clone(runs), func(run Run) bool {
		if !c.follows(run.Last, day) || !c.follows(day, run.First) {
			return Expired(run.Last.Start(), day.Start())
		}
		joined.First, joined.Last = min(joined.First, run.First), max(joined.Last, run.Last)
		if wins += run.wins(); run.counts(day, c) {
			wins--
		}
		return true
	})
	joined.Pardoned = joined.wins() - wins
	return append(others, joined)
}

// Has reports whether a day lies in a run.
func (runs Runs) Has(day Day) bool {
	return slices.ContainsFunc(runs, func(run Run) bool { return run.First <= day && day <= run.Last })
}

// AsOf is the streak as it stood on a day, which need not have been won yet.
func (runs Runs) AsOf(day Day) (streak int) {
	for _, run := range runs {
		if run.First <= day && day <= run.Last+1 {
			streak = max(streak, 1, run.wins()-int(max(0, run.Last-day)))
		}
	}
	return streak
}

// Alive is the streak that a win today would keep. It may include a day that is yet to come in this calendar.
func (runs Runs) Alive(today Day, c Calendar) (streak int) {
	for _, run := range runs {
		if c.follows(run.Last, today) {
			streak = max(streak, run.wins())
		}
	}
	return streak
}

// Longest is the most wins in any run.
func (runs Runs) Longest() (wins int) {
	for _, run := range runs {
		wins = max(wins, run.wins())
	}
	return wins
}
