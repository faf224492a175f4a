package store

import (
	"cmp"
	"slices"

	"hanoi/game"
	"hanoi/game/puzzle"
)

// Stats are a player's totals and bests. A game counts as played from its first move.
type Stats struct {
	Played, Won int
	// Bests are in the order of the variants, then by size.
	Bests []Best
	// Streak counts the consecutive days with a daily tower or puzzle won, up to the day asked about or the one before.
	Streak, LongestStreak int
	// Dailies counts the daily towers and puzzles dealt.
	Dailies int
}

// statsRecord is a game.Record.
type statsRecord struct {
	Played      int          `json:"played"`
	Won         int          `json:"won"`
	Bests       []bestRecord `json:"bests,omitempty"`
	DailyWins   runRecords   `json:"daily_wins,omitempty"`
	Longest     int          `json:"longest_streak,omitempty"`
	Dailies     int          `json:"dailies,omitempty"`
	DailyServer uint64       `json:"daily_server,string,omitempty"`
}

type bestRecord struct {
	Variant string `json:"variant"`
	Discs   int    `json:"discs"`
	scoreRecord
}

type runRecord struct {
	First    game.Day `json:"first"`
	Last     game.Day `json:"last"`
	Pardoned int      `json:"pardoned,omitempty"`
}

type runRecords []runRecord

func recordRuns(runs game.Runs) (records runRecords) {
	for _, run := range runs {
		records = append(records, runRecord(run))
	}
	return records
}

func (records runRecords) runs() (runs game.Runs) {
	for _, run := range records {
		runs = append(runs, game.Run(run))
	}
	return runs
}

func (r statsRecord) valid([]byte) error {
	for _, best := range r.Bests {
		if err := best.valid(); err != nil {
			return err
		}
	}
	return require(r.Played >= 0 && r.Won >= 0, "a total is negative")
}

func recordOf(t *txn, user uint64) game.Record {
	r, _ := statsBucket.Get(t, key(user))
	record := game.Record{
		Played:        r.Played,
		Won:           r.Won,
		Dailies:       r.Dailies,
		DailyServer:   r.DailyServer,
		DailyWins:     r.DailyWins.runs(),
		LongestStreak: r.Longest,
	}
	for _, best := range r.Bests {
		if variant, err := puzzle.ParseVariant(best.Variant); err == nil {
			record.Bests = append(record.Bests, game.Best{Variant: variant, Discs: best.Discs, Score: best.score()})
		}
	}
	return record
}

func saveRecord(t *txn, user uint64, record game.Record) error {
	r := statsRecord{
		Played:      record.Played,
		Won:         record.Won,
		Dailies:     record.Dailies,
		DailyWins:   recordRuns(record.DailyWins),
		Longest:     record.LongestStreak,
		DailyServer: record.DailyServer,
	}
	for _, best := range record.Bests {
		r.Bests = append(r.Bests, bestRecord{best.Variant.String(), best.Discs, recordScore(best.Score)})
	}
	return statsBucket.Put(t, key(user), r)
}

// Stats gives a player's totals and bests, and their streak as of a day.
func (s *Store) Stats(user uint64, day game.Day) (Stats, error) {
	return s.statsWith(user, func(wins game.Runs) int { return wins.AsOf(day) })
}

// StatsNow is Stats with the streak that is still alive for a visitor. It may include a day that is yet to come in their zone.
func (s *Store) StatsNow(user uint64, v Visit) (Stats, error) {
	return s.statsWith(user, func(wins game.Runs) int { return wins.Alive(v.Today(), v.calendar()) })
}

func (s *Store) statsWith(user uint64, streak func(game.Runs) int) (Stats, error) {
	r, err := read(s, func(t *txn) (game.Record, error) { return recordOf(t, user), nil })
	variants := puzzle.Variants()
	slices.SortStableFunc(r.Bests, func(a, b game.Best) int {
		return cmp.Compare(slices.Index(variants, a.Variant), slices.Index(variants, b.Variant))
	})
	var bests []Best
	for _, best := range r.Bests {
		bests = append(bests, Best(best))
	}
	return Stats{r.Played, r.Won, bests, streak(r.DailyWins), r.LongestStreak, r.Dailies}, err
}

// tally records a game's first move, its end, or both.
func tally(t *txn, v Visit, b *Board, first bool) error {
	record, result := recordOf(t, v.User), b.Game.Result(game.Contest(b.Contest))
	if first {
		record.Played++
	}
	record, b.NewBest = record.After(result, v.calendar())
	if err := saveRecord(t, v.User, record); err != nil || !b.Game.Over() {
		return err
	}
	if err := finishPuzzle(t, v, b, result); err != nil {
		return err
	}
	if game.Contest(b.Contest).Mode() == "" {
		return rank(t, v, b)
	}
	return finishAttempt(t, v, b)
}
