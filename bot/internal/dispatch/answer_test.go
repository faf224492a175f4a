package dispatch

import (
	"errors"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
	"hanoi/bot/internal/discord"
)

func TestAPromptAnswerTakesOneRequest(t *testing.T) {
	onAClock(t, func(r *rig) {
		r.replyAfter("board", time.Second, Reply{Message: text("board")})
		board := r.calledBack(r.ann.Send("board"), posted).Message
		r.calledBack(r.press(r.ann, board, "moved"), updated)
		r.sees(r.bob, "moved")
		equal(r, "the callbacks", r.Counts().Requests[fakediscord.Callback], 2)
		equal(r, "the edits", r.Counts().Requests[fakediscord.EditOriginal], 0)
	})
}

func TestASlowCommandIsDeferredForThoseWhoWillSeeIt(t *testing.T) {
	onAClock(t, func(r *rig) {
		r.replyAfter("open", 4*time.Second, Reply{Message: text("for all")})
		r.replyAfter("secret", 0, Reply{Message: discord.Message{Text: "for Ann", Private: true}})
		open, secret := r.ann.Send("open"), r.ann.Send("secret")
		equal(r, "the open one's privacy", r.calledBack(open, deferred).Message.Private(), false)
		equal(r, "the secret one's privacy", r.calledBack(secret, deferred).Message.Private(), true)
		r.sees(r.bob, "for all")
		equal(r, "the secret", discordtest.Text(r.ann.Await(secret)), "for Ann")
	})
}

func TestAPrivateAnswerTakesAPublicDeferralBack(t *testing.T) {
	onAClock(t, func(r *rig) {
		r.replyAfter("open", 4*time.Second, Reply{Message: discord.Message{Text: "for Ann", Private: true}})
		r.calledBack(r.ann.Send("open"), deferred)
		r.sees(r.ann, "for Ann")
		r.sees(r.bob)
	})
}

func TestASlowPressIsAcknowledgedAndAnsweredLater(t *testing.T) {
	onAClock(t, func(r *rig) {
		board := r.ann.Command("board")
		r.replyAfter("move", 4*time.Second, Reply{Message: text("moved"), Update: true})
		r.calledBack(r.press(r.ann, board, "move"), acknowledged)
		r.sees(r.ann, "moved")
		r.replyAfter("hint", 4*time.Second, Reply{Message: text("a hint")})
		r.calledBack(r.press(r.ann, board, "hint"), acknowledged)
		r.sees(r.ann, "moved", "a hint")
	})
}

func TestAnErrorOrAPanicIsExplainedPrivately(t *testing.T) {
	for cause, fail := range map[string]func() (discord.Message, error){
		"sorry: no luck":        func() (discord.Message, error) { return discord.Message{}, errors.New("no luck") },
		"sorry: panic: no luck": func() (discord.Message, error) { panic("no luck") },
	} {
		shared := &Shared{Key: 1, Draw: func(time.Time) (discord.Message, error) { return fail() }}
		for place, script := range map[string]func() (Reply, error){
			"the answer": func() (Reply, error) {
				_, err := fail()
				return Reply{}, err
			},
			"a picture":            func() (Reply, error) { return Reply{Later: fail}, nil },
			"a new shared message": func() (Reply, error) { return Reply{Shared: shared}, nil },
			"a shared update":      func() (Reply, error) { return Reply{Shared: shared, Update: true}, nil },
		} {
			t.Run(place+", "+cause, func(t *testing.T) {
				onAClock(t, func(r *rig) {
					board := r.ann.Command("board")
					r.on("fail", script)
					r.press(r.ann, board, "fail")
					r.sees(r.bob, "board")
					seen := r.Messages(r.ann.Actor)
					discordtest.Says(r, seen[len(seen)-1], cause)
					r.calledBack(r.press(r.ann, board, "next"), updated)
				})
			})
		}
	}
}

func TestAPressThatDiscordShowedAsFailedIsNotHandled(t *testing.T) {
	onAClock(t, func(r *rig) {
		board := r.ann.Command("board")
		r.Disturb(fakediscord.Silence)
		r.press(r.ann, board, "too late")
		time.Sleep(time.Minute)
		r.Disturb(fakediscord.Silence)
		r.press(r.ann, board, "in time")
		time.Sleep(1500 * time.Millisecond)
		r.Disturb(fakediscord.Cut)
		r.sees(r.ann, "in time")
		r.hasHandled("board", "in time")
		_, skipped := r.dispatcher.Traffic()
		equal(r, "the skipped", skipped, 1)
	})
}

func TestCloseFinishesWhatIsInHandAndTakesNoMore(t *testing.T) {
	onAClock(t, func(r *rig) {
		r.replyAfter("slow", 2*time.Second, Reply{Message: text("done")})
		r.ann.Send("slow")
		time.Sleep(time.Millisecond)
		began := time.Now()
		r.dispatcher.Close(6 * time.Second)
		equal(r, "the wait", time.Since(began).Round(time.Second), 2*time.Second)
		r.bob.Send("afterwards")
		r.sees(r.ann, "done")
		r.hasHandled("slow")
	})
}

func TestCloseGivesUpOnAHungRequest(t *testing.T) {
	onAClock(t, func(r *rig) {
		r.Inject(fakediscord.EditOriginal, fakediscord.Fault{Hangs: true})
		r.replyAfter("slow", 2*time.Second, Reply{Message: text("done")})
		r.calledBack(r.ann.Send("slow"), deferred)
		began := time.Now()
		r.dispatcher.Close(6 * time.Second)
		equal(r, "the wait", time.Since(began).Round(time.Second), 6*time.Second)
	})
}
