package store

import (
	"hanoi/game"
	"hanoi/store/internal/table"
)

// RaceTable is the top of a race's standings, and one player's own line if they have Joined.
type RaceTable struct {
	Race   Race
	Top    []Racer
	Racers int
	Own    Racer
	Joined bool
	// Unlisted counts those who entered, and whom a moderator keeps out of the standings.
	Unlisted int
}

// RaceTable gives at most top racers, best first, and a user's own line.
func (s *Store) RaceTable(raceID, user uint64, top int) (RaceTable, error) {
	return read(s, func(t *txn) (standings RaceTable, err error) {
		if standings.Race, err = loadRace(t, raceID); err != nil {
			return standings, err
		}
		var ranker game.Ranker
		for k := range racers.Under(t, key(raceID)) {
			if len(k) != 6*8 {
				continue
			}
			if table.KeyPart(k, 1) == unlisted {
				standings.Unlisted++
				continue
			}
			standings.Racers++
			id, score := table.KeyPart(k, 5), scoreInKey(k[3*8:])
			score.Helped = table.KeyPart(k, 2) == 1
			rank := ranker.Next(score)
			if standings.Racers > top && id != user {
				continue
			}
			attempt, _ := loadAttempt(t, id, game.Contest{Race: raceID})
			racer := racerOf(attempt.Racer())
			if racer.Name = nameOf(t, id, attempt.Server); racer.State == Finished {
				racer.Rank = rank
			}
			if standings.Racers <= top {
				standings.Top = append(standings.Top, racer)
			}
			if id == user {
				standings.Own, standings.Joined = racer, true
			}
		}
		return standings, nil
	})
}
