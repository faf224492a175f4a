package dispatch

import (
	"slices"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
)

func TestAPlayerWaitsOnlyForTheirOwnInteractions(t *testing.T) {
	onAClock(t, func(r *rig) {
		r.replyAfter("first", time.Second, Reply{Message: text("first")})
		r.ann.Send("first")
		r.ann.Send("second")
		r.ann.Send("third")
		time.Sleep(time.Millisecond)
		r.bob.Command("other")
		equal(r, "the suggestion", r.ann.Suggest("setup", "timezone:berlin")[0], "ber")
		r.hasHandled("first", "other")
		time.Sleep(2 * time.Second)
		r.hasHandled("first", "other", "second", "third")
		r.dispatcher.inbox.mu.Lock()
		defer r.dispatcher.inbox.mu.Unlock()
		equal(r, "the queues that are kept", len(r.dispatcher.inbox.players), 0)
	})
}

func TestAPanicInASuggestionGivesNone(t *testing.T) {
	onAClock(t, func(r *rig) {
		// The rig's handler cuts three letters from the text.
		equal(r, "the suggestions", len(r.ann.Suggest("setup", "timezone:b")), 0)
	})
}

func TestARepeatedEventIsHandledOnce(t *testing.T) {
	onAClock(t, func(r *rig) {
		in := r.ann.Send("board")
		in.Repeat()
		r.calledBack(in, posted)
		in.Repeat()
		r.sees(r.ann, "board")
		r.hasHandled("board")
		equal(r, "the callbacks", r.Counts().Requests[fakediscord.Callback], 1)
	})
}

func TestIdsAreRememberedLongButNotForEver(t *testing.T) {
	for _, c := range []struct {
		since    uint64
		isRepeat bool
	}{{remembered, true}, {3 * remembered, false}} {
		box := newInbox()
		for id := range 1 + c.since {
			box.isRepeat(id)
		}
		box.isRepeat(1 + c.since)
		if got := box.isRepeat(2); got != c.isRepeat {
			t.Errorf("after %d other ids, a repeat is noticed: %v", c.since, got)
		}
	}
}

func TestAFloodIsQueuedThenRefusedThenIgnored(t *testing.T) {
	onAClock(t, func(r *rig) {
		const ignored = 5
		board := r.ann.Command("board")
		r.replyAfter("first", 500*time.Millisecond, Reply{Message: text("first"), Update: true})
		// The refusals must still be on their way when the last presses come.
		r.Slow(100*time.Millisecond, 100*time.Millisecond)
		r.press(r.ann, board, "first")
		for range maxUnanswered + ignored - 1 {
			r.press(r.ann, board, "more")
		}
		r.calledBack(r.bob.Send("other"), posted)
		r.sees(r.bob, "more", "other")
		refusals := slices.DeleteFunc(r.Messages(r.ann.Actor), func(m fakediscord.Message) bool {
			return discordtest.Text(m) != "sorry: "+ErrTooFast.Error()
		})
		equal(r, "the refusals", len(refusals), maxUnanswered-maxQueued)
		_, skipped := r.dispatcher.Traffic()
		equal(r, "the skipped", skipped, maxUnanswered-maxQueued+ignored)
		r.calledBack(r.press(r.ann, board, "afterwards"), updated)
	})
}
