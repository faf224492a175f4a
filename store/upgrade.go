package store

import (
	"cmp"
	"slices"

	"hanoi/game"
	"hanoi/store/internal/table"
)

func init() { catalog.Upgrade = upgrade }

// upgrade brings the records of formats 1 and 2 up to format 3. It leaves unreadable ones as they are.
func upgrade(t *txn) error {
	for _, step := range []func(*txn) error{saveModes, fillInStats, retireTurnouts} {
		if err := step(t); err != nil {
			return err
		}
	}
	return nil
}

// saveModes gives each tower the mode that its contest and origin imply, and each race board its closing time.
func saveModes(t *txn) error {
	for _, k := range boardsBucket.Keys(t, nil) {
		r, found := boardsBucket.Get(t, k)
		if !found || r.sound() != nil {
			continue
		}
		r.Game.Mode = cmp.Or(r.Game.Mode, game.Contest{Day: r.Day, Race: r.Race}.Mode(), game.Mode(r.Game.Origin))
		if r.Race != 0 {
			// A race that has been swept closed long ago.
			r.Game.Closes = r.Game.FirstPress
			if race, found := racesBucket.Get(t, key(r.Race)); found {
				r.Game.Closes = race.closes().UnixMilli()
			}
		}
		if err := boardsBucket.Put(t, k, r); err != nil {
			return err
		}
	}
	return nil
}

// fillInStats works out what format 1 did not count, from what it kept.
func fillInStats(t *txn) error {
	var users []uint64
	dailyTowers := map[uint64]int{}
	for _, k := range slices.Concat(statsBucket.Keys(t, nil), entriesBucket.Keys(t, nil)) {
		if len(k) < 8 {
			continue
		}
		users = append(users, table.KeyPart(k, 0))
		if len(k) == 3*8 && table.KeyPart(k, 2) == 0 {
			dailyTowers[table.KeyPart(k, 0)]++
		}
	}
	slices.Sort(users)
	for _, user := range slices.Compact(users) {
		r, found := statsBucket.Get(t, key(user))
		longest, dailies := max(r.Longest, r.DailyWins.runs().Longest()), cmp.Or(r.Dailies, dailyTowers[user])
		if longest == r.Longest && dailies == r.Dailies || !found && statsBucket.Has(t, key(user)) {
			continue
		}
		r.Longest, r.Dailies = longest, dailies
		if err := statsBucket.Put(t, key(user), r); err != nil {
			return err
		}
	}
	return nil
}

// turnoutRecord is format 2's count of a server's part in one puzzle of the day.
type turnoutRecord struct {
	Played int `json:"played"`
	Run    int `json:"run,omitempty"`
}

// retireTurnouts turns the counts into what Recap reads: a placing for each who took part, and the days solved that
// are older than any table.
func retireTurnouts(t *txn) error {
	for _, k := range entriesBucket.Keys(t, nil) {
		if entry, found := entriesBucket.Get(t, k); found && entry.Puzzle {
			if err := placeThoseWhoTookPart(t, table.KeyPart(k, 0), entry); err != nil {
				return err
			}
		}
	}
	var lastServer uint64
	for _, k := range turnoutsBucket.Keys(t, nil) {
		turnout, found := turnoutsBucket.Get(t, k)
		if !found {
			continue
		}
		server, day := table.KeyPart(k, 0), game.Day(table.KeyPart(k, 1))
		if server != lastServer && turnout.Run > 1 {
			earlier := runRecords{{First: day - game.Day(turnout.Run-1), Last: day - 1}}
			if err := runsBucket.Put(t, key(server), sweptWinsRecord{earlier}); err != nil {
				return err
			}
		}
		lastServer = server
		if err := turnoutsBucket.Drop(t, k); err != nil {
			return err
		}
	}
	return nil
}

func placeThoseWhoTookPart(t *txn, user uint64, entry entryRecord) error {
	for _, opening := range entry.Opened {
		// A reset dropped the count, and a moderator the placing of a counted win.
		wasReset := !turnoutsBucket.Has(t, key(opening.Server, uint64(entry.Day)))
		if wasReset || opening.Counted && entry.Win != nil && !entry.Win.Helped {
			continue
		}
		held := func(in game.Table) game.Placing { return placingOf(t, user, opening.Server, in) }
		if part, counted := entry.contest().TakingPart(venue(t, user, opening.Server), held); counted {
			if err := savePlacing(t, user, opening.Server, part); err != nil {
				return err
			}
		}
	}
	return nil
}
