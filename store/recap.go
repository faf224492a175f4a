package store

import (
	"slices"

	"hanoi/game"
	"hanoi/store/internal/table"
)

// Recap is what a day's post says of its players and the day before. All of it is read from the tables, so it cannot disagree with them.
type Recap struct {
	// Run counts the days in a row with a solver.
	Played, Run int
	// Podium has the first three ranks of its puzzle. In a week's first post, Champions are first in the week that has ended.
	Podium, Champions []Place
	// Solved counts the day's own unaided wins, and Solvers are the best of them.
	Solved  int
	Solvers []Place
}

func (r Recap) equal(other Recap) bool {
	return r.Played == other.Played && r.Run == other.Run && r.Solved == other.Solved &&
		slices.Equal(r.Podium, other.Podium) && slices.Equal(r.Champions, other.Champions) && slices.Equal(r.Solvers, other.Solvers)
}

// Recap is that of a day's post, as things stand.
func (s *Store) Recap(server uint64, today game.Day) (Recap, error) {
	return read(s, func(t *txn) (Recap, error) { return recapOf(t, server, today), nil })
}

func recapOf(t *txn, server uint64, today game.Day) (recap Recap) {
	const mostNamed = 5
	first := func(in Table, lastRank int) []Place {
		return slices.DeleteFunc(leaderboard(t, server, 0, in, mostNamed, false).Top, func(p Place) bool { return p.Rank > lastRank })
	}
	for range ranks.Under(t, dayPuzzlePrefix(server, today-1)) {
		recap.Played++
	}
	swept := sweptWins(t, server)
	recap.Run = calendarOf(t, serverOf(t, server)).RunTo(today-1, func(day game.Day) bool {
		return swept.Has(day) || hasSolver(t, server, day)
	})
	recap.Podium = first(Table{Of: PuzzleTable, Day: today - 1}, 3)
	if serverOf(t, server).crowns(today) {
		recap.Champions = first(Table{Of: WeekTable, Day: today.Monday() - 1}, 1)
	}
	solvers := leaderboard(t, server, 0, Table{Of: PuzzleTable, Day: today}, topPlaces, true)
	recap.Solved, recap.Solvers = solvers.Players, solvers.Top
	return recap
}

func dayPuzzlePrefix(server uint64, day game.Day) []byte {
	return tablePrefix(server, tableName(Table{Of: PuzzleTable, Day: day}))
}

func hasSolver(t *txn, server uint64, day game.Day) bool {
	prefix := dayPuzzlePrefix(server, day)
	for k := range ranks.Under(t, prefix) {
		return table.KeyPart(k[len(prefix):], 0) != unlisted
	}
	return false
}

// sweptWinsRecord has the days whose puzzle a server solved and whose table has expired, so that its run can be longer
// than tables are kept. It names nobody.
type sweptWinsRecord struct {
	Days runRecords `json:"days_solved"`
}

func sweptWins(t *txn, server uint64) game.Runs {
	record, _ := runsBucket.Get(t, key(server))
	return record.Days.runs()
}

func keepSweptWin(t *txn, r placingRecord) error {
	if !r.ofDayPuzzle() || !r.ranked() {
		return nil
	}
	wins := sweptWins(t, r.Server)
	if wins.Has(r.Day) {
		return nil
	}
	return runsBucket.Put(t, key(r.Server), sweptWinsRecord{recordRuns(wins.With(r.Day, calendarOf(t, serverOf(t, r.Server))))})
}
