package store

import (
	"time"

	"hanoi/game"
)

const (
	// redrawGap is the least time between two drawings of a daily post. It doubles with each failure in a row.
	redrawGap = 30 * time.Second
	// mostRedraws is the failures in a row at which the gap stops growing, and a refused post is left as it is.
	mostRedraws = 6
)

// ShownPost is a server's latest daily post, which is kept up to date.
type ShownPost struct {
	Day     game.Day `json:"day"`
	Channel uint64   `json:"channel,string"`
	Message uint64   `json:"message,string"`
}

type shownRecord struct {
	ShownPost
	// Outdated says that a table on show has changed since the last drawing.
	Outdated  bool  `json:"outdated,omitempty"`
	NotBefore int64 `json:"not_before,omitempty"`
	Failures  int   `json:"failures,omitempty"`
}

// Deletion, moderation and reset all drop placings, so none of them can leave a name on show.
func init() { placingsBucket.OnDrop(outdatePost) }

func (r shownRecord) shows(table string) bool {
	return table == tableName(Table{Of: PuzzleTable, Day: r.Day}) || table == tableName(Table{Of: PuzzleTable, Day: r.Day - 1}) ||
		table == tableName(Table{Of: WeekTable, Day: r.Day.Monday() - 1})
}

// redraws is false while a newer post is on its way, as that will take this one's place.
func (r serverRecord) redraws() bool { return r.posting() && r.Shown.Outdated && r.Sending.Day == 0 }

// dueAt sets the server's one due time: that of its next post, or of a drawing that comes first.
func (r *serverRecord) dueAt(nextPost int64) {
	r.Due, r.PostDue = nextPost, 0
	if redraw := max(r.Shown.NotBefore, atOnce); r.redraws() && redraw < nextPost {
		r.Due, r.PostDue = redraw, nextPost
	}
}

func (r serverRecord) nextPost() int64 { return max(r.Due, r.PostDue) }

// outdatePost has a server's post drawn again, if it shows a placing that has come or gone.
func outdatePost(t *txn, changed placingRecord) error {
	if changed.Day == 0 || !changed.ranked() {
		return nil
	}
	r := serverOf(t, changed.Server)
	if r.Shown.Message == 0 || r.Shown.Outdated || !r.Shown.shows(changed.Table) {
		return nil
	}
	r.Shown.Outdated = true
	r.dueAt(r.nextPost())
	return serversBucket.Put(t, key(changed.Server), r)
}

// OutdatedPost gives a server's post if it is time to draw it again, and else the zero one.
func (s *Store) OutdatedPost(id uint64, now time.Time) (ShownPost, error) {
	return read(s, func(t *txn) (ShownPost, error) {
		if r := serverOf(t, id); r.redraws() && now.UnixMilli() >= r.Shown.NotBefore {
			return r.Shown.ShownPost, nil
		}
		return ShownPost{}, nil
	})
}

// drawn is a post that has just been given a recap, which may have changed while it was on its way. Nil is one not known.
func drawn(t *txn, server uint64, post ShownPost, shown *Recap, now time.Time) shownRecord {
	outdated := shown == nil || !shown.equal(recapOf(t, server, post.Day))
	return shownRecord{ShownPost: post, Outdated: outdated, NotBefore: now.Add(redrawGap).UnixMilli()}
}

// PostRedrawn notes that a server's post now shows a recap.
func (s *Store) PostRedrawn(id uint64, shown Recap, now time.Time) error {
	return s.db.Write(func(t *txn) error {
		r := serverOf(t, id)
		r.Shown = drawn(t, id, r.Shown.ShownPost, &shown, now)
		return saveServer(t, id, r, now)
	})
}

// PutOffRedraw has a drawing that failed tried again, after at least a wait. One that is refused too often is given up.
func (s *Store) PutOffRedraw(id uint64, refused bool, wait time.Duration, now time.Time) error {
	return s.db.Write(func(t *txn) error {
		r := serverOf(t, id)
		r.Shown.NotBefore = now.Add(max(wait, redrawGap<<r.Shown.Failures)).UnixMilli()
		if r.Shown.Failures = min(r.Shown.Failures+1, mostRedraws); refused && r.Shown.Failures == mostRedraws {
			r.Shown = shownRecord{}
		}
		return saveServer(t, id, r, now)
	})
}
