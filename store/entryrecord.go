package store

import (
	"math"
	"time"

	"hanoi/game"
)

// entryRecord is a game.Attempt.
type entryRecord struct {
	Day     game.Day        `json:"day,omitempty"`
	Race    uint64          `json:"race,string,omitempty"`
	Puzzle  bool            `json:"puzzle,omitempty"`
	Server  uint64          `json:"server,string,omitempty"`
	Board   uint64          `json:"board,string"`
	Entered int64           `json:"entered"`
	Over    bool            `json:"over,omitempty"`
	GaveUp  bool            `json:"gave_up,omitempty"`
	Win     *scoreRecord    `json:"win,omitempty"`
	Late    bool            `json:"late,omitempty"`
	Removed bool            `json:"removed,omitempty"`
	Opened  []openingRecord `json:"opened_in,omitempty"`
}

type openingRecord struct {
	Server  uint64 `json:"server,string"`
	Counted bool   `json:"counted,omitempty"`
}

func recordAttempt(a game.Attempt) entryRecord {
	r := entryRecord{
		Day: a.Day, Race: a.Race, Puzzle: a.Puzzle, Server: a.Server, Board: a.Board, Entered: a.Entered.UnixMilli(),
		Over: a.Over, GaveUp: a.GaveUp, Late: a.Late, Removed: a.Removed,
	}
	if a.Win != nil {
		r.Win = new(recordScore(*a.Win))
	}
	for _, opening := range a.Opened {
		r.Opened = append(r.Opened, openingRecord(opening))
	}
	return r
}

func (r entryRecord) attempt() game.Attempt {
	a := game.Attempt{
		Contest: r.contest(), Server: r.Server, Board: r.Board, Entered: time.UnixMilli(r.Entered),
		Over: r.Over, GaveUp: r.GaveUp, Late: r.Late, Removed: r.Removed,
	}
	if r.Win != nil {
		a.Win = new(r.Win.score())
	}
	for _, opening := range r.Opened {
		a.Opened = append(a.Opened, game.Opening(opening))
	}
	return a
}

func (r entryRecord) contest() game.Contest {
	return game.Contest{Day: r.Day, Race: r.Race, Puzzle: r.Puzzle}
}

func entryKey(user uint64, c game.Contest) []byte {
	if c.Puzzle {
		c.Race = 1
	}
	return key(user, uint64(c.Day), c.Race)
}

func (r entryRecord) valid(k []byte) error {
	if r.Win != nil {
		if err := r.Win.valid(); err != nil {
			return err
		}
	}
	return belongsAt(k, entryKey(0, r.contest())[8:])
}

// unlisted stands in an index for a racer's state or a placing's moves. It sorts last, and is counted but never shown.
const unlisted = math.MaxUint64

// racerKey sorts as the standings do, so that only the lines on show are decoded.
func (r entryRecord) racerKey(user uint64) []byte {
	if r.Race == 0 {
		return nil
	}
	if r.Removed {
		return key(r.Race, unlisted, 0, 0, 0, user)
	}
	racer, helped := r.attempt().Racer(), uint64(0)
	if racer.Score.Helped {
		helped = 1
	}
	return key(r.Race, uint64(racer.State), helped, uint64(racer.Score.Moves), uint64(racer.Score.Time.Milliseconds()), user)
}

func (r entryRecord) entrantKey(user uint64) []byte {
	if r.Race == 0 {
		return nil
	}
	return key(user, r.Server, r.Race)
}
