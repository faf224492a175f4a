package dispatch

import (
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/bot/internal/discord"
)

// tally is a shared message that shows how often "add" has been pressed. The command or button "open" posts it.
type tally struct {
	*rig
	count   atomic.Int64
	message atomic.Uint64
}

const tallyKey = 77

func newTally(r *rig) *tally {
	t := &tally{rig: r}
	r.on("open", func() (Reply, error) { return Reply{Shared: t.shared()}, nil })
	r.on("add", func() (Reply, error) {
		t.count.Add(1)
		return Reply{Shared: t.shared(), Update: true}, nil
	})
	return t
}

func (t *tally) shared() *Shared {
	return &Shared{Key: tallyKey, Posted: t.message.Store, Draw: func(time.Time) (discord.Message, error) {
		return text(strconv.FormatInt(t.count.Load(), 10)), nil
	}}
}

// redraw asks for a drawing that answers no press, and says how that went.
func (t *tally) redraw() (outcome string) {
	outcome = "gave way"
	t.dispatcher.Redraw(tallyKey, func(byToken func(discord.Message) error) {
		if byToken == nil {
			outcome = "no token"
		} else if err := byToken(text("redrawn")); err != nil {
			outcome = err.Error()
		} else {
			outcome = "drawn"
		}
	})
	return outcome
}

func TestASharedMessageIsRedrawnWhileItsLatestTokenLives(t *testing.T) {
	onAClock(t, func(r *rig) {
		tally := newTally(r)
		equal(r, "a redrawing before the post", tally.redraw(), "no token")
		m := r.ann.Command("open")
		time.Sleep(14 * time.Minute)
		equal(r, "the id that Posted was told", strconv.FormatUint(tally.message.Load(), 10), m.ID)
		equal(r, "a redrawing after 14 minutes", tally.redraw(), "drawn")
		time.Sleep(45 * time.Second)
		equal(r, "a redrawing just before the token ends", tally.redraw(), "no token")
		r.calledBack(r.press(r.bob, m, "add"), updated)
		r.sees(r.ann, "1")
		equal(r, "a redrawing after a press", tally.redraw(), "drawn")
		r.sees(r.ann, "redrawn")
	})
}

func TestARedrawingGivesWayToAPressThatWaits(t *testing.T) {
	onAClock(t, func(r *rig) {
		tally, m := newTally(r), r.ann.Command("open")
		r.Slow(300*time.Millisecond, 300*time.Millisecond)
		r.press(r.ann, m, "add")
		time.Sleep(50 * time.Millisecond)
		waiting := r.press(r.bob, m, "add")
		time.Sleep(50 * time.Millisecond)
		began := time.Now()
		equal(r, "the redrawing", tally.redraw(), "gave way")
		equal(r, "its wait for the press's drawing", time.Since(began).Round(100*time.Millisecond), 500*time.Millisecond)
		r.calledBack(waiting, updated)
		r.sees(r.ann, "2")
	})
}

func TestAPressTakesThePlaceOfARedrawingThatWaits(t *testing.T) {
	onAClock(t, func(r *rig) {
		tally, m := newTally(r), r.ann.Command("open")
		r.Slow(300*time.Millisecond, 300*time.Millisecond)
		r.press(r.ann, m, "add")
		time.Sleep(50 * time.Millisecond)
		time.AfterFunc(50*time.Millisecond, func() { r.press(r.bob, m, "add") })
		equal(r, "the redrawing", tally.redraw(), "gave way")
		r.sees(r.ann, "2")
	})
}

func TestASharedMessageIsDrawnAsItStandsWhenItsTurnComes(t *testing.T) {
	onAClock(t, func(r *rig) {
		tally, m := newTally(r), r.ann.Command("open")
		r.Slow(300*time.Millisecond, 300*time.Millisecond)
		r.press(r.ann, m, "add")
		r.press(r.bob, m, "add")
		time.Sleep(100 * time.Millisecond)
		tally.count.Store(9)
		r.sees(r.ann, "9")
	})
}

func TestAnAsideFollowsTheSharedUpdate(t *testing.T) {
	onAClock(t, func(r *rig) {
		tally, m := newTally(r), r.ann.Command("open")
		tally.count.Store(3)
		r.replyAfter("place", 0, Reply{Shared: tally.shared(), Update: true, Aside: &discord.Message{Text: "for Bob", Private: true}})
		r.calledBack(r.press(r.bob, m, "place"), updated)
		r.sees(r.bob, "3", "for Bob")
		r.sees(r.ann, "3")
	})
}

func TestASlowSharedPostIsStillRedrawnByItsToken(t *testing.T) {
	onAClock(t, func(r *rig) {
		tally, board := newTally(r), r.ann.Command("board")
		r.replyAfter("open", 2*time.Second, Reply{Shared: tally.shared()})
		r.calledBack(r.press(r.ann, board, "open"), acknowledged)
		r.sees(r.ann, "board", "0")
		equal(r, "a redrawing after a press's follow-up", tally.redraw(), "drawn")
		r.sees(r.ann, "board", "redrawn")
		equal(r, "the questions about its id", r.Counts().Requests[fakediscord.GetOriginal], 0)

		r.calledBack(r.ann.Send("open"), deferred)
		r.sees(r.ann, "board", "redrawn", "0")
		equal(r, "a redrawing after a deferred command", tally.redraw(), "drawn")
		r.sees(r.ann, "board", "redrawn", "redrawn")
	})
}

func TestASharedPostThatWasRefusedKeepsNoToken(t *testing.T) {
	onAClock(t, func(r *rig) {
		tally := newTally(r)
		r.replyAfter("open", 2*time.Second, Reply{Shared: tally.shared()})
		r.Inject(fakediscord.EditOriginal, fakediscord.Fault{Status: 403})
		r.calledBack(r.ann.Send("open"), deferred)
		time.Sleep(10 * time.Second)
		equal(r, "the id that Posted was told", tally.message.Load(), 0)
		equal(r, "a redrawing", tally.redraw(), "no token")
	})
}

func TestExpiredTokensAreDropped(t *testing.T) {
	onAClock(t, func(r *rig) {
		other := newTally(r).shared()
		other.Key++
		r.replyAfter("other", 0, Reply{Shared: other})
		r.ann.Command("open")
		time.Sleep(discord.TokenLife)
		r.ann.Command("other")
		time.Sleep(time.Second)
		r.dispatcher.shared.mu.Lock()
		defer r.dispatcher.shared.mu.Unlock()
		equal(r, "the tokens that are kept", len(r.dispatcher.shared.byKey), 1)
	})
}
