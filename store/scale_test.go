package store

import (
	"cmp"
	"fmt"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"hanoi/game"
)

// inBulk runs add for each number, many to a commit.
func inBulk(s *Store, count int, add func(t *txn, i uint64) error) {
	for first := 0; first < count; first += 500 {
		check(s.db.Write(func(t *txn) (err error) {
			for i := first; i < min(first+500, count); i++ {
				err = cmp.Or(err, add(t, uint64(i)))
			}
			return err
		}))
	}
}

// aYear gives each player four won dailies, a quarter of a year apart, in one of 100 servers.
func aYear(s *Store, firstUser uint64, players int) {
	won := win(s, visit(1, 0), must(s.AddBoard(visit(1, 0), tower(1, 3))))
	inBulk(s, players, func(t *txn, i uint64) error {
		for quarter := range uint64(4) {
			v := visit(firstUser+i, time.Duration(quarter*91+i*37%91)*day)
			v.Guild = 1 + i%100
			must(enter(t, v, game.Contest{Day: game.DayOf(v.At)}, quarter, won.Game))
		}
		return nil
	})
}

// benchmarkSweep also reports the longest that a write waited meanwhile, and the pages written, which no load can change.
func benchmarkSweep(b *testing.B, after time.Duration, fill func(*Store)) {
	var longest time.Duration
	var dropped int
	var pages int64
	for b.Loop() {
		b.StopTimer()
		s, swept := fresh(b), make(chan int, 1)
		fill(s)
		pages = 0
		// A commit that holds only the probe, which writes a page or two, is not the sweep's.
		s.db.Commit = func(tx *bolt.Tx) error {
			err := tx.Commit()
			if stats := tx.Stats(); stats.GetNodeCount() > 2 {
				pages += stats.GetPageAlloc() / int64(s.db.Bolt.Info().PageSize)
			}
			return err
		}
		b.StartTimer()
		go func() { swept <- must(s.Sweep(b.Context(), monday.Add(after))) }()
		for dropped = -1; dropped < 0; {
			select {
			case dropped = <-swept:
			case <-time.After(20 * time.Millisecond):
				began := time.Now()
				check(s.Probe())
				longest = max(longest, time.Since(began))
			}
		}
	}
	b.ReportMetric(float64(dropped), "dropped")
	b.ReportMetric(float64(pages), "pages")
	b.ReportMetric(longest.Seconds()*1000, "longest-wait-ms")
}

func BenchmarkSweep(b *testing.B) {
	for _, players := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint("players=", players), func(b *testing.B) {
			benchmarkSweep(b, 365*day, func(s *Store) { aYear(s, 2, players) })
		})
	}
	for _, servers := range []int{1000, 10_000} {
		b.Run(fmt.Sprint("servers=", servers), func(b *testing.B) {
			benchmarkSweep(b, 0, func(s *Store) {
				inBulk(s, servers, func(t *txn, i uint64) error {
					entry := entryRecord{Race: i + 1, Server: i + 1, Entered: monday.UnixMilli()}
					return cmp.Or(saveAttempt(t, 1, entry.attempt()), saveName(t, Visit{User: 1, Guild: i + 1, Name: "racer"}))
				})
			})
		})
	}
}

func BenchmarkRaceTable(b *testing.B) {
	const racers = 5000
	s := fresh(b)
	check(s.AddRace(Race{ID: 99, Guild: 7, Opened: monday, Game: tower(0, 3).Game}))
	inBulk(s, racers, func(t *txn, i uint64) error {
		entry := entryRecord{Race: 99, Server: 7, Over: true, Win: &scoreRecord{Moves: 7, Millis: int64(i) * 1000}}
		return cmp.Or(saveAttempt(t, i+1, entry.attempt()), saveName(t, visit(i+1, 0)))
	})
	for b.Loop() {
		if table := must(s.RaceTable(99, racers, 20)); table.Own.Rank != racers {
			b.Fatal(table.Own)
		}
	}
}
