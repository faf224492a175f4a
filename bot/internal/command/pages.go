package command

import (
	"maps"
	"sync"
	"time"

	"hanoi/bot/internal/customid"
)

// quickTaps is how long after a press the next may still have been made on the page before.
const quickTaps = 3 * time.Second

// bookmarks remembers the page of each message that has just been turned. A button names the page that it leads to,
// so two quick taps on Next, made before the message is redrawn, would otherwise turn only one page.
type bookmarks struct {
	mu     sync.Mutex
	marks  map[uint64]bookmark
	pruned time.Time
}

type bookmark struct {
	page uint64
	at   time.Time
}

// turn gives the page that a press on a pager means. Ends says that the pager has First and Last buttons.
func (r *request) turn(last uint64, ends bool) uint64 {
	back, page, now, b := uint64(0), r.action.Page, r.visit.At, r.bookmarks
	if ends {
		back = 1
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if mark, ok := b.marks[r.where.message]; ok && now.Sub(mark.at) < quickTaps {
		switch r.action.PagerButton {
		case back:
			page = max(mark.page, 1) - 1
		case back + 1:
			page = min(mark.page+1, last)
		}
	}
	if now.Sub(b.pruned).Abs() > quickTaps {
		maps.DeleteFunc(b.marks, func(_ uint64, old bookmark) bool { return now.Sub(old.at) >= quickTaps })
		b.pruned = now
	}
	b.marks[r.where.message] = bookmark{page, now}
	return page
}

// publishIfAsked makes the answer public if the command asks for that, or if the pressed message is.
func (r *request) publishIfAsked() {
	if r.option("public").Flag || r.action.Owner != 0 {
		r.look.Poster = r.visit.User
	}
}

func ifAskedPublic(given options) bool { return given.option("public").Flag }

// pageVerbs turn the pages of a message, which only its poster may do if it is public.
var pageVerbs = []customid.Verb{customid.Lesson, customid.Sample, customid.Moves, customid.Walk, customid.Line}
