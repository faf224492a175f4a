package store

import (
	"fmt"
	"testing"
	"time"

	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store/internal/table"
)

func TestAServersRunOfDaysCountsALateWin(t *testing.T) {
	s, today := fresh(t), game.DayOf(monday)
	late := must(s.EnterPuzzleOf(visit(1, day), today+1, 1, 25))
	win(s, visit(2, 0), must(s.EnterPuzzleOf(visit(2, 0), today, 1, 25)))
	win(s, visit(2, 2*day), must(s.EnterPuzzleOf(visit(2, 2*day), today+2, 2, 25)))
	before := must(s.Recap(7, today+3)).Run
	win(s, visit(1, 2*day), late)
	if after := must(s.Recap(7, today+3)).Run; before != 1 || after != 3 {
		t.Error(before, after)
	}
}

func TestAResetClearsMoreThanAChunkAndNoOtherServer(t *testing.T) {
	s, in := fresh(t), Table{Of: RatingTable}
	fillTable(s, in, table.Chunk+5)
	abroad := Visit{User: 1, Guild: 8}
	check(s.db.Write(func(t *txn) error { return rankRating(t, abroad, game.Placing{Table: in.inGame(), Points: 900}) }))
	check(s.ResetRankings(7))
	if here, there := must(s.Leaderboard(visit(1, 0), in)), must(s.Leaderboard(abroad, in)); here.Players != 0 || there.Players != 1 {
		t.Error(here, there)
	}
}

// fillTable ranks players in the order of their numbers, from 1.
func fillTable(s *Store, in Table, players int) {
	check(s.db.Write(func(t *txn) error {
		for user := 1; user <= players; user++ {
			placing := game.Placing{Table: in.inGame(), Score: game.Score{Moves: 7, Time: time.Duration(user) * 100 * time.Millisecond}}
			if in.ByPoints() {
				placing.Score, placing.Points = game.Score{}, 1+(players-user)/50
			}
			check(place(t, visit(uint64(user), 0), placing))
		}
		return nil
	}))
}

// BenchmarkTables gives the top ten and the last player's rank, among 100,000.
func BenchmarkTables(b *testing.B) {
	const players = 100_000
	today := game.DayOf(monday)
	for _, in := range []Table{{Variant: puzzle.Classic(), Discs: 3}, {Day: today}, {Of: PuzzleTable, Day: today}, {Of: WeekTable, Day: today}, {Of: RatingTable}} {
		b.Run(tableName(in), func(b *testing.B) {
			s := fresh(b)
			fillTable(s, in, players)
			for b.Loop() {
				must(s.Leaderboard(visit(players, 0), in))
			}
		})
	}
}

// BenchmarkNothingDue is what each waking costs the scheduler.
func BenchmarkNothingDue(b *testing.B) {
	for _, servers := range []uint64{25, 25_000} {
		b.Run(fmt.Sprint(servers, "-servers"), func(b *testing.B) {
			s := fresh(b)
			check(s.db.Write(func(t *txn) error {
				for id := range servers {
					check(saveServer(t, id+1, serverRecord{Setup: Setup{Channel: 1, Posts: true, PostAt: 23 * 60}}, monday))
				}
				return nil
			}))
			for b.Loop() {
				must(s.Due(monday, 48))
			}
		})
	}
}
