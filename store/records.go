package store

import (
	"bytes"
	"errors"
	"time"

	"hanoi/game"
	"hanoi/store/internal/table"
)

// The types named "…Record" are the file format. Their times are Unix milliseconds. A record's valid method says what
// it must hold to make sense, beyond decoding, and may refuse nothing that any release wrote.

func key(parts ...uint64) []byte { return table.Key(parts...) }

func require(holds bool, otherwise string) error {
	if holds {
		return nil
	}
	return errors.New(otherwise)
}

// belongsAt checks a record's key, which starts with its player, against the numbers that should follow.
func belongsAt(k, rest []byte) error {
	return require(bytes.Equal(k[8:], rest), "it does not match its key")
}

// millisOf and timeOf keep a time that is not set as 0.
func millisOf(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli()
}

func timeOf(millis int64) time.Time {
	if millis == 0 {
		return time.Time{}
	}
	return time.UnixMilli(millis)
}

type scoreRecord struct {
	Helped bool  `json:"helped,omitempty"`
	Moves  int   `json:"moves"`
	Millis int64 `json:"milliseconds"`
}

func recordScore(s game.Score) scoreRecord {
	return scoreRecord{s.Helped, s.Moves, s.Time.Milliseconds()}
}

func (r scoreRecord) score() game.Score {
	return game.Score{Helped: r.Helped, Moves: r.Moves, Time: time.Duration(r.Millis) * time.Millisecond}
}

func (r scoreRecord) valid() error { return require(r.Moves > 0, "it has a win without moves") }
