package store

import (
	"cmp"
	"time"

	"hanoi/game"
	"hanoi/store/internal/table"
)

// mostRefusals is the days of refusals after which a daily post switches itself off.
const mostRefusals = 7

// A post that may have arrived is tried every retryGap for quickRetries, while Discord still knows its nonce.
const retryGap, quickRetries = 3 * time.Second, 2 * time.Minute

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
	PostLocked      PostOutcome = "locked"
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
	// Unsure is a post that has ended though it may have arrived. If its day is tried again, that goes on from here.
	Unsure Post `json:"unsure,omitzero"`
	// PostedIn is the Outcome's channel, and Reason Discord's words for a refusal.
	PostedIn uint64 `json:"posted_in,string,omitempty"`
	Reason   string `json:"reason,omitempty"`
	// Crowned is the day of the last post that named a week's winner.
	Crowned game.Day `json:"crowned,omitempty"`
}

func (r postRecord) retryDue() int64 {
	if r.Sending.Day == 0 {
		return 0
	}
	return r.Due
}

// crowns reports whether a day's post names last week's winner, as the first of each week does.
func (r postRecord) crowns(day game.Day) bool {
	last := cmp.Or(r.Crowned, r.Day)
	return day == day.Monday() || day == r.Crowned || last != 0 && last < day.Monday()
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
	case !r.posting():
		r.dueAt(0)
	case r.Sending.Day == today:
		wait := retryGap
		if lasted := now.Sub(timeOf(r.Sending.Since)); lasted > quickRetries {
			// The longer an outage has lasted, the less often it is tried.
			wait = min(lasted/4, 5*time.Minute)
		}
		r.dueAt(now.Add(wait).UnixMilli())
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
			r.Day, r.PostedIn, r.Outcome, r.Sending = r.Sending.Day, r.Sending.Channel, PostInDoubt, Post{}
		}
		if r.posting() && !tried && r.Day < today && (r.AtOnce || !now.Before(r.postTime(today, zone))) {
			r.Sending = Post{today, r.Channel, now.UnixMilli()}
			if r.Unsure.Day == today && r.Unsure.Channel == r.Channel {
				r.Sending, tried = r.Unsure, true
			}
		}
		if r.posting() {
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

// PostFailure is why a post has ended without being known to have arrived.
type PostFailure struct {
	Outcome PostOutcome
	// Reason is Discord's own.
	Reason string
	// MayHaveArrived says that an earlier attempt went unanswered, and NoHistory that the bot was not allowed to look for it.
	MayHaveArrived, NoHistory bool
}

// FailPost ends the post that was begun.
func (s *Store) FailPost(id uint64, failure PostFailure, now time.Time) error {
	return s.db.Write(func(t *txn) error {
		r := serverOf(t, id)
		if r.Sending.Channel != r.Channel {
			// The home has moved meanwhile, and the new one is owed the post.
			return endPost(t, id, r, "", now)
		}
		if failure.MayHaveArrived {
			r.Unsure = r.Sending
		}
		r.Reason, r.Lacks.History = failure.Reason, r.Lacks.History || failure.NoHistory
		return endPost(t, id, r, failure.Outcome, now)
	})
}

// PostArrived ends the post that was begun as sent, in a message that shows a recap, or nil if it is not known which.
func (s *Store) PostArrived(id, message uint64, shown *Recap, now time.Time) error {
	return s.db.Write(func(t *txn) error {
		r := serverOf(t, id)
		if r.Shown = (shownRecord{}); message != 0 {
			r.Shown = drawn(t, id, ShownPost{r.Sending.Day, r.Sending.Channel, message}, shown, now)
		}
		if day := r.Sending.Day; r.crowns(day) {
			r.Crowned = day
		} else {
			r.Crowned = max(r.Crowned, day.Monday())
		}
		if r.Sending.Channel == r.Channel {
			r.Lacks = Lacks{History: r.Lacks.History && !r.Lacks.View}
		}
		return endPost(t, id, r, PostSent, now)
	})
}

func endPost(t *txn, id uint64, r serverRecord, outcome PostOutcome, now time.Time) error {
	switch {
	case outcome.Refused():
		r.Refusals++
	case outcome == PostSent:
		r.Refusals, r.Reason, r.Unsure = 0, "", Post{}
	}
	if outcome != "" {
		r.Day, r.PostedIn, r.Outcome, r.AtOnce = r.Sending.Day, r.Sending.Channel, outcome, false
	}
	r.Sending, r.Posts = Post{}, r.Posts && r.Refusals < mostRefusals
	return saveServer(t, id, r, now)
}

// DueRetries lists at most limit of the servers whose post has been tried and is due again.
func (s *Store) DueRetries(now time.Time, limit int) ([]uint64, error) {
	return read(s, func(t *txn) (servers []uint64, _ error) {
		for k := range retriesDue.From(t, nil) {
			if int64(table.KeyPart(k, 0)) > now.UnixMilli() || len(servers) == limit {
				break
			}
			servers = append(servers, table.KeyPart(k, 1))
		}
		return servers, nil
	})
}
