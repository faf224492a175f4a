package store

import (
	"cmp"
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
	// Thread says that Channel is one, and Lacks is how the bot stood there when last seen.
	Thread bool  `json:"thread,omitempty"`
	Lacks  Lacks `json:"lacks,omitzero"`
	// Suspended tells a change that refusals switched the post off, and not the owner. Clearing it forgets them.
	Suspended bool `json:"-"`
}

// Lacks is what the daily post needs and does not have.
type Lacks struct {
	// Bot says that the server has the commands without the bot user.
	Bot     bool `json:"bot,omitempty"`
	View    bool `json:"view,omitempty"`
	Send    bool `json:"send,omitempty"`
	History bool `json:"history,omitempty"`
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
	// PostedIn is the Outcome's channel, and Reason Discord's words for a refusal.
	PostedIn uint64
	Reason   string

	presence presenceRecord
}

type serverRecord struct {
	Setup
	Pardoned []game.Day `json:"pardoned_days,omitempty"`
	postRecord
	presenceRecord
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
		GaveUp: r.Refusals >= mostRefusals, PostedIn: cmp.Or(r.PostedIn, r.Channel), Reason: r.Reason, presence: r.presenceRecord,
	}
}

// Locate gives a visit whose days turn as its server's do, and that server. A DM has no setup.
func (s *Store) Locate(v Visit) (_ Visit, server Server, err error) {
	err = s.db.Read(func(t *txn) error {
		var record serverRecord
		if v.Guild != 0 {
			record = serverOf(t, v.Guild)
		}
		v.located, server = &location{calendarFor(t, v, record), s.deletions.Load()}, describe(t, record)
		return nil
	})
	return v, server, err
}

// ChangeSetup applies a change to the visitor's server, whole or not at all. Switching the post on, or changing anything
// after a post that failed, makes today's due at once.
func (s *Store) ChangeSetup(v Visit, change func(*Setup) error) error {
	return s.db.Write(func(t *txn) error {
		record := serverOf(t, v.Guild)
		record.Suspended = record.Refusals >= mostRefusals
		before, zone := record.Setup, calendarOf(t, record).Zone
		if err := change(&record.Setup); err != nil {
			return err
		}
		if _, err := loadZone(record.Zone); err != nil {
			return err
		}
		record.pardon(zone, calendarOf(t, record).Zone, v.At)
		record.PostedIn = cmp.Or(record.PostedIn, before.Channel)
		inDoubt := record.Outcome == PostInDoubt && record.Day == record.Unsure.Day && record.Day == game.DayIn(v.At, zone)
		if inDoubt || record.Outcome.Refused() && (record.Posts || !record.Suspended) {
			record.Day, record.Outcome, record.Reason, record.Refusals, record.AtOnce = record.Day-1, "", "", 0, true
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

// NoteLacks keeps how the bot stands in a channel, if that is the server's home.
func (s *Store) NoteLacks(server, channel uint64, lacks Lacks) error {
	return s.db.Write(func(t *txn) error {
		record := serverOf(t, server)
		if record.Channel != channel {
			return nil
		}
		record.Lacks = lacks
		return serversBucket.Put(t, key(server), record)
	})
}
