package store

import (
	"cmp"
	"time"

	"hanoi/game"
	"hanoi/store/internal/table"
)

// raceOpenFor is how long a race takes racers and results, unless it says otherwise.
const raceOpenFor = 24 * time.Hour

// Race is a position that several players solve, each on a board of their own.
type Race struct {
	ID, Guild uint64
	Opened    time.Time
	// Game is what every racer is dealt, budget included.
	Game game.Game
	// Length is 0 for a day.
	Length time.Duration
	// Channel and Message say where the race is shown, once that is known. Editable says that the bot may edit it there unasked.
	Channel, Message uint64
	Editable         bool
	// Locale is the server's in Discord.
	Locale string

	changes int
}

// Closes is when the race stops taking racers and results.
func (r Race) Closes() time.Time { return r.Opened.Add(cmp.Or(r.Length, raceOpenFor)) }

type raceRecord struct {
	Server uint64     `json:"server,string,omitempty"`
	Opened int64      `json:"opened"`
	Game   gameRecord `json:"game"`

	Minutes   int    `json:"minutes,omitempty"`
	Channel   uint64 `json:"channel,string,omitempty"`
	Message   uint64 `json:"message,string,omitempty"`
	Editable  bool   `json:"editable,omitempty"`
	Locale    string `json:"locale,omitempty"`
	Rematched bool   `json:"rematched,omitempty"`
	// Changes counts those to the standings. Due is when the message is next to be drawn, and NotBefore spaces the drawings.
	Changes   int   `json:"changes,omitempty"`
	Due       int64 `json:"due,omitempty"`
	NotBefore int64 `json:"not_before,omitempty"`
	// Refusals counts the drawings in a row that Discord turned down.
	Refusals int `json:"refusals,omitempty"`
}

func (r raceRecord) valid([]byte) error {
	_, err := r.Game.game()
	return err
}

func (r raceRecord) closes() time.Time {
	return Race{Opened: time.UnixMilli(r.Opened), Length: time.Duration(r.Minutes) * time.Minute}.Closes()
}

func (r raceRecord) serverKey(id uint64) []byte {
	return key(r.Server, uint64(r.closes().UnixMilli()), id)
}

// AddRace saves a new race.
func (s *Store) AddRace(r Race) error {
	r.Game.NameTrick()
	return s.db.Write(func(t *txn) error {
		return racesBucket.Put(t, key(r.ID), raceRecord{
			Server: r.Guild, Opened: r.Opened.UnixMilli(), Game: *recordGame(&r.Game), Minutes: int(r.Length.Minutes()),
			Channel: r.Channel, Editable: r.Editable, Locale: r.Locale, Due: r.Closes().UnixMilli() + 1,
		})
	})
}

func loadRace(t *txn, id uint64) (Race, error) {
	record, found := racesBucket.Get(t, key(id))
	if !found {
		return Race{}, ErrNotFound
	}
	g, err := record.Game.game()
	if err != nil {
		return Race{}, err
	}
	return Race{
		ID: id, Guild: record.Server, Opened: time.UnixMilli(record.Opened), Game: *g, Length: time.Duration(record.Minutes) * time.Minute,
		Channel: record.Channel, Message: record.Message, Editable: record.Editable, Locale: record.Locale, changes: record.Changes,
	}, nil
}

// WithdrawRace drops a race that nobody could see. The race that it followed, if any, may be followed again.
func (s *Store) WithdrawRace(id, followed uint64) error {
	return s.db.Write(func(t *txn) error {
		if err := racesBucket.Drop(t, key(id)); err != nil {
			return err
		}
		return changeRace(t, followed, func(r *raceRecord) bool {
			r.Rematched = false
			return true
		})
	})
}

// openRaces lists a server's races that still take racers, at a cost that those that have closed do not add to.
func openRaces(t *txn, server uint64, now time.Time) (open []Race) {
	for k := range racesByServer.From(t, key(server, uint64(now.UnixMilli()))) {
		if table.KeyPart(k, 0) != server {
			break
		}
		if race, err := loadRace(t, table.KeyPart(k, 2)); err == nil {
			open = append(open, race)
		}
	}
	return open
}

// EnterRace is EnterDaily for a race.
func (s *Store) EnterRace(v Visit, boardID, raceID uint64) (Board, error) {
	return writeFor(s, v, func(t *txn) (Board, error) {
		race, err := loadRace(t, raceID)
		if err != nil {
			return Board{}, err
		}
		contest := game.Contest{Race: raceID}
		race.Game.Closes = race.Closes()
		if _, entered := loadAttempt(t, v.User, contest); !entered && race.Game.ClosedAt(v.At) {
			return Board{}, ErrRaceClosed
		}
		b, err := enter(t, v, contest, boardID, race.Game)
		if err != nil || venue(t, v.User, v.Guild).Barred {
			return b, err
		}
		return b, saveName(t, v)
	})
}
