package store

import (
	"time"

	"hanoi/game"
)

// mostRefusals is the days of refusals after which a daily post switches itself off.
const mostRefusals = 7

// PostOutcome is how a day's post ended.
type PostOutcome string

// The outcomes.
const (
	PostSent PostOutcome = "sent"
	// PostInDoubt may or may not have arrived, and was not sent again.
	PostInDoubt PostOutcome = "in-doubt"

	PostCannotView  PostOutcome = "cannot-view"
	PostCannotSend  PostOutcome = "cannot-send"
	PostChannelGone PostOutcome = "channel-gone"
	PostRefused     PostOutcome = "refused"
)

// Refused reports whether Discord turned the post down.
func (o PostOutcome) Refused() bool { return o != "" && o != PostSent && o != PostInDoubt }

type postRecord struct {
	// Due is when the scheduler next has work here. If that is a drawing of Shown, PostDue is when the next post is due.
	Due     int64       `json:"due,omitempty"`
	PostDue int64       `json:"post_due,omitempty"`
	Shown   shownRecord `json:"shown,omitzero"`
	// AtOnce sends today's post before its time.
	AtOnce bool `json:"at_once,omitempty"`
	// Day is the last whose post has ended.
	Day      game.Day    `json:"post_day,omitempty"`
	Outcome  PostOutcome `json:"post_outcome,omitempty"`
	Refusals int         `json:"refusals,omitempty"`
	// Sending is on disk before a post goes out, so that after a crash it is known that it may have.
	Sending Post `json:"sending,omitzero"`
}

// Post is a daily post on its way.
type Post struct {
	Day     game.Day `json:"day"`
	Channel uint64   `json:"channel,string"`
	// Since is when it was first tried, in Unix milliseconds.
	Since int64 `json:"since"`
}

// postTime is when a day's post is due. A time that the clocks skip or repeat falls once, within an hour of it.
func (r serverRecord) postTime(day game.Day, zone *time.Location) time.Time {
	year, month, date := day.Start().Date()
	at := time.Date(year, month, date, 0, r.PostAt, 0, 0, zone)
	if game.DayIn(at, zone) < day {
		// Midnight was skipped.
		return at.Add(time.Hour)
	}
	return at
}

// saveServer works out when the next post is due. No day but today is ever made up for.
func saveServer(t *txn, id uint64, r serverRecord, now time.Time) error {
	zone := calendarOf(t, r).Zone
	today := game.DayIn(now, zone)
	r.AtOnce = r.AtOnce && r.Day < today
	switch {
	case !r.Posts:
		r.dueAt(0)
	case r.Sending.Day == today:
		// The longer an outage has lasted, the less often it is tried.
		r.dueAt(now.Add(min(max(now.Sub(timeOf(r.Sending.Since)), 5*time.Second), 5*time.Minute)).UnixMilli())
	case r.AtOnce:
		r.dueAt(atOnce)
	default:
		r.dueAt(r.postTime(max(today, r.Day+1), zone).UnixMilli())
	}
	return serversBucket.Put(t, key(id), r)
}

// BeginPost notes that a server's post is about to be sent, and when to try again if no EndPost follows.
// It gives the zero Post if none is due, and says whether this one has been tried before.
func (s *Store) BeginPost(id uint64, now time.Time) (post Post, tried bool, err error) {
	err = s.db.Write(func(t *txn) error {
		r := serverOf(t, id)
		zone := calendarOf(t, r).Zone
		today := game.DayIn(now, zone)
		if tried = r.Sending.Day == today; !tried && r.Sending.Day != 0 {
			r.Day, r.Outcome, r.Sending = r.Sending.Day, PostInDoubt, Post{}
		}
		if r.Posts && !tried && r.Day < today && (r.AtOnce || !now.Before(r.postTime(today, zone))) {
			r.Sending = Post{today, r.Channel, now.UnixMilli()}
		}
		if r.Posts {
			post = r.Sending
		}
		return saveServer(t, id, r, now)
	})
	return post, tried, err
}

// EndPost records how the post that was begun has ended. An empty outcome says that it surely was not sent, and is due again.
func (s *Store) EndPost(id uint64, outcome PostOutcome, now time.Time) error {
	return s.db.Write(func(t *txn) error { return endPost(t, id, serverOf(t, id), outcome, now) })
}

// PostArrived ends the post that was begun as sent, in a message that shows a recap, or nil if it is not known which.
func (s *Store) PostArrived(id, message uint64, shown *Recap, now time.Time) error {
	return s.db.Write(func(t *txn) error {
		r := serverOf(t, id)
		if r.Shown = (shownRecord{}); message != 0 {
			r.Shown = drawn(t, id, ShownPost{r.Sending.Day, r.Sending.Channel, message}, shown, now)
		}
		return endPost(t, id, r, PostSent, now)
	})
}

func endPost(t *txn, id uint64, r serverRecord, outcome PostOutcome, now time.Time) error {
	switch {
	case outcome.Refused():
		r.Refusals++
	case outcome == PostSent:
		r.Refusals = 0
	}
	if outcome != "" {
		r.Day, r.Outcome, r.AtOnce = r.Sending.Day, outcome, false
	}
	r.Sending, r.Posts = Post{}, r.Posts && r.Refusals < mostRefusals
	return saveServer(t, id, r, now)
}
