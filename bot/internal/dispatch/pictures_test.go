package dispatch

import (
	"context"
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
	"hanoi/bot/internal/discord"
)

// picture is a reply that waits a second before it is made, and has words to stand in for it.
func picture(bytes int) Reply {
	return Reply{
		Message: text("words"), Bytes: bytes,
		Before: func(context.Context) { time.Sleep(time.Second) },
		Later: func() (discord.Message, error) {
			file := &discord.File{Name: "moves.txt", ContentType: "text/plain", Data: []byte("AC")}
			return discord.Message{Text: "picture", File: file}, nil
		},
	}
}

func TestAPicturePastALimitGivesWordsUntilThereIsRoom(t *testing.T) {
	for limit, c := range map[string]struct{ fit, players, bytes int }{
		"a player's": {maxPicturesEach, 1, 0}, "everyone's": {maxPictures, 100, 0}, "the bytes": {2, 100, maxBytes / 2},
	} {
		t.Run(limit, func(t *testing.T) {
			onAClock(t, func(r *rig) {
				r.replyAfter("draw", 0, picture(c.bytes))
				player := func(i int) discordtest.Player { return discordtest.NewPlayer(r, r.Server, i%c.players) }
				for i := range c.fit {
					r.calledBack(player(i).Send("draw"), deferred)
				}
				last := player(c.fit)
				equal(r, "one too many", discordtest.Text(r.calledBack(last.Send("draw"), posted).Message), "words")
				time.Sleep(10 * time.Second)
				equal(r, "the next", discordtest.Text(last.Command("draw")), "picture")
			})
		})
	}
}

func TestPicturesLeaveHalfTheCoresAndHoldUpNoPress(t *testing.T) {
	onAClock(t, func(r *rig) {
		var begun atomic.Int64
		r.replyAfter("draw", 0, Reply{Later: func() (discord.Message, error) {
			begun.Add(1)
			time.Sleep(time.Second)
			return text("picture"), nil
		}})
		cores := min(max(1, runtime.GOMAXPROCS(0)/2), maxPictures)
		for i := range cores + 1 {
			discordtest.NewPlayer(r, r.Server, i+1).Send("draw")
		}
		time.Sleep(100 * time.Millisecond)
		equal(r, "the wait for a board", r.calledBack(r.ann.Send("board"), posted).Took.Round(time.Millisecond), 0)
		equal(r, "the pictures being made", begun.Load(), int64(cores))
		time.Sleep(5 * time.Second)
	})
}

func TestARefusedUploadGivesTheWords(t *testing.T) {
	onAClock(t, func(r *rig) {
		r.replyAfter("draw", 0, picture(0))
		r.Inject(fakediscord.EditOriginal, fakediscord.Fault{Status: 413})
		r.ann.Send("draw")
		r.sees(r.ann, "words")
	})
}

func TestCloseEndsAnUploadInTimeToGiveTheWords(t *testing.T) {
	onAClock(t, func(r *rig) {
		r.replyAfter("draw", 0, picture(0))
		r.Throttle(-1)
		r.calledBack(r.ann.Send("draw"), deferred)
		r.dispatcher.Close(6 * time.Second)
		r.sees(r.ann, "words")
	})
}
