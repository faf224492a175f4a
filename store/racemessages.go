package store

import "time"

// changeRace does nothing to a race that has been dropped, or if change reports false.
func changeRace(t *txn, id uint64, change func(*raceRecord) bool) error {
	record, found := racesBucket.Get(t, key(id))
	if !found || !change(&record) {
		return nil
	}
	return racesBucket.Put(t, key(id), record)
}

// outdateRace has a race's message drawn again, as soon as it may be.
func outdateRace(t *txn, id uint64) error {
	return changeRace(t, id, func(r *raceRecord) bool {
		r.Changes, r.Due = r.Changes+1, max(r.NotBefore, atOnce)
		return true
	})
}

// PlaceRace notes the message that shows a race, and whether the bot may edit it unasked.
func (s *Store) PlaceRace(id, channel, message uint64, editable bool) error {
	return s.db.Write(func(t *txn) error {
		return changeRace(t, id, func(r *raceRecord) bool {
			if r.Message == message && r.Editable == editable {
				return false
			}
			// A drawing may have been missed while the message was unknown.
			if r.Changes > 0 || r.Due == 0 {
				r.Due = max(r.NotBefore, atOnce)
			}
			r.Channel, r.Message, r.Editable = channel, message, editable
			return true
		})
	})
}

// RaceDrawn notes that a race's message shows it as it was read at a time, and leaves a gap before the next drawing.
func (s *Store) RaceDrawn(race Race, at time.Time, gap time.Duration) error {
	return s.db.Write(func(t *txn) error {
		return changeRace(t, race.ID, func(r *raceRecord) bool {
			r.Refusals = 0
			switch r.NotBefore = at.Add(gap).UnixMilli(); {
			case r.Changes != race.changes || r.Message != race.Message:
				r.Due = r.NotBefore
			case at.After(race.Closes()):
				r.Due = 0
			default:
				r.Due = race.Closes().UnixMilli() + 1
			}
			return true
		})
	})
}

// RaceRefused notes that Discord turned a drawing down. It is tried again after a wait that doubles from a minute to about
// an hour. After that only a change or the close tries it, as Discord bans a host that it refuses too often.
func (s *Store) RaceRefused(id uint64, at time.Time) error {
	const retries = 7
	return s.db.Write(func(t *txn) error {
		return changeRace(t, id, func(r *raceRecord) bool {
			r.NotBefore = at.Add(time.Minute << min(r.Refusals, retries-1)).UnixMilli()
			switch r.Refusals++; {
			case r.Refusals <= retries:
				r.Due = r.NotBefore
			case at.After(r.closes()):
				r.Due = 0
			default:
				r.Due = r.closes().UnixMilli() + 1
			}
			return true
		})
	})
}

// PutOffRace has a drawing that failed tried again at a time.
func (s *Store) PutOffRace(id uint64, until time.Time) error {
	return s.db.Write(func(t *txn) error {
		return changeRace(t, id, func(r *raceRecord) bool {
			r.Due, r.NotBefore = until.UnixMilli(), until.UnixMilli()
			return true
		})
	})
}

// ClaimRematch gives a race, and whether this is the first request for another like it.
func (s *Store) ClaimRematch(id uint64) (race Race, first bool, err error) {
	err = s.db.Write(func(t *txn) (err error) {
		if race, err = loadRace(t, id); err != nil {
			return err
		}
		return changeRace(t, id, func(r *raceRecord) bool {
			first, r.Rematched = !r.Rematched, true
			return first
		})
	})
	return race, first, err
}
