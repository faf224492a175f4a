package store

import (
	"time"

	"hanoi/game"
)

// Setup is what a server's owner has chosen. The zero value is a server that never ran /setup.
type Setup struct {
	// Channel is the game's home, or 0.
	Channel uint64 `json:"channel,string,omitempty"`
	// Zone is an IANA name, or empty for the host's.
	Zone string `json:"zone,omitempty"`
	// Posts says that the daily post is on, at PostAt minutes after midnight.
	Posts  bool `json:"posts,omitempty"`
	PostAt int  `json:"post_at,omitempty"`
	// Language is a locale. If it is empty, Locale is used, which is the server's in Discord as last seen.
	Language string `json:"language,omitempty"`
	Locale   string `json:"locale,omitempty"`
}

// Server is a server's setup, and how its daily post stands.
type Server struct {
	Setup
	// In is the zone in effect.
	In *time.Location
	// LastPost is the Outcome's day, or 0. NextPost is zero while the post is off.
	LastPost game.Day
	Outcome  PostOutcome
	NextPost time.Time
	// GaveUp says that refusals switched the post off.
	GaveUp bool
}

type serverRecord struct {
	Setup
	Pardoned []game.Day `json:"pardoned_days,omitempty"`
	postRecord
}

func (r serverRecord) valid([]byte) error {
	if _, err := loadZone(r.Zone); err != nil {
		return err
	}
	return require(r.Due == 0 || r.Posts, "it has a post due that is switched off")
}

func serverOf(t *txn, id uint64) serverRecord {
	record, _ := serversBucket.Get(t, key(id))
	return record
}

func describe(t *txn, r serverRecord) Server {
	return Server{
		Setup: r.Setup, In: calendarOf(t, r).Zone, LastPost: r.Day, Outcome: r.Outcome, NextPost: timeOf(r.nextPost()),
		GaveUp: r.Refusals >= mostRefusals,
	}
}

// Locate gives a visit whose days turn as its server's do, and that server. A DM has no setup.
func (s *Store) Locate(v Visit) (_ Visit, server Server, err error) {
	err = s.db.Read(func(t *txn) error {
		var record serverRecord
		if v.Guild != 0 {
			record = serverOf(t, v.Guild)
		}
		v.located, server = &location{calendarOf(t, record), s.deletions.Load()}, describe(t, record)
		return nil
	})
	return v, server, err
}

// ChangeSetup applies a change to the visitor's server, whole or not at all. Switching the post on, or changing anything
// after a refusal, makes today's due at once.
func (s *Store) ChangeSetup(v Visit, change func(*Setup) error) error {
	return s.db.Write(func(t *txn) error {
		record := serverOf(t, v.Guild)
		before, zone := record.Setup, calendarOf(t, record).Zone
		if err := change(&record.Setup); err != nil {
			return err
		}
		if _, err := loadZone(record.Zone); err != nil {
			return err
		}
		record.pardon(zone, calendarOf(t, record).Zone, v.At)
		if record.Posts && record.Outcome.Refused() {
			record.Day, record.Outcome, record.Refusals, record.AtOnce = record.Day-1, "", 0, true
		}
		record.AtOnce = record.Posts && (record.AtOnce || !before.Posts)
		return saveServer(t, v.Guild, record, v.At)
	})
}

// NoteLocale keeps a server's language in Discord, for a daily post, which has no interaction to tell it.
func (s *Store) NoteLocale(server uint64, locale string) error {
	return s.db.Write(func(t *txn) error {
		record := serverOf(t, server)
		record.Locale = locale
		return serversBucket.Put(t, key(server), record)
	})
}
