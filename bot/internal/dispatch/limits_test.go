package dispatch

import (
	"testing"
	"time"
)

func TestATokenPastThirtyEditsAMinuteIsRefused(t *testing.T) {
	onAClock(t, func(r *rig) {
		tally := newTally(r)
		r.ann.Command("open")
		for range 30 {
			time.Sleep(time.Second)
			equal(r, "a redrawing", tally.redraw(), "drawn")
		}
		equal(r, "the 429s", r.Counts().RateLimited, 0)
		equal(r, "the next redrawing", tally.redraw(), "HTTP 429 You are being rate limited.")
		time.Sleep(time.Minute)
		equal(r, "a redrawing a minute later", tally.redraw(), "drawn")
	})
}
