package schedule_test

import (
	"errors"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/store"
)

func TestOldBoardsAreSweptOnceADay(t *testing.T) {
	onAClock(t, func(r *rig) {
		time.Sleep(time.Second)
		longAgo := r.visit(1)
		longAgo.At = longAgo.At.AddDate(-1, 0, 0)
		must(r.db.AddBoard(longAgo, store.Board{ID: 1, Game: threeDiscs()}))
		isGone := func() bool {
			_, err := r.db.Board(longAgo, 1)
			return errors.Is(err, store.ErrNotFound)
		}
		time.Sleep(23 * time.Hour)
		equal(r, "its absence after 23 hours", isGone(), false)
		time.Sleep(time.Hour)
		equal(r, "its absence after a day", isGone(), true)
	})
}

func TestSlowPostsGoOutSideBySideButNotAllAtOnce(t *testing.T) {
	onAClock(t, func(r *rig) {
		const servers, atOnce = 30, 24
		r.Slow(3*time.Second, 3*time.Second)
		for range servers {
			r.guild++
			r.switchOn()
		}
		time.Sleep(2 * time.Second)
		equal(r, "the requests under way", r.requests(fakediscord.PostMessage), atOnce)
		time.Sleep(time.Minute)
		equal(r, "the requests", r.requests(fakediscord.PostMessage), servers)
		equal(r, "the posts", len(r.posts()), servers)
	})
}
