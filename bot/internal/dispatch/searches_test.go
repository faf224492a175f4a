package dispatch

import (
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
)

func TestSearchesTakeTurnsAndHoldUpNobodyElse(t *testing.T) {
	onAClock(t, func(r *rig) {
		var running, most atomic.Int64
		search := func(public bool) Reply {
			return Reply{Search: &Search{
				Public: public,
				Run: func() {
					if !public {
						most.Store(max(most.Load(), running.Add(1)))
						defer running.Add(-1)
					}
					time.Sleep(500 * time.Millisecond)
				},
				Then: func() (Reply, error) { return Reply{Message: text("dealt")}, nil },
			}}
		}
		r.replyAfter("deal", 0, search(false))
		r.replyAfter("relay", 0, search(true))
		cores := cap(r.dispatcher.privateSearches.cores)
		var asked []*fakediscord.Interaction
		for i := range 40 * cores {
			asked = append(asked, discordtest.NewPlayer(r, r.Server, 10+i).Send("deal"))
		}
		r.calledBack(r.ann.Send("plain"), posted)
		r.calledBack(r.bob.Send("relay"), posted)
		time.Sleep(21 * time.Second)
		for _, in := range asked {
			equal(r, "the answer", discordtest.Text(r.ann.Await(in)), "dealt")
		}
		equal(r, "the most searches at once", int(most.Load()), cores)
	})
}

func TestAShutdownAnswersTheSearchesThatHaveNotBegun(t *testing.T) {
	onAClock(t, func(r *rig) {
		r.replyAfter("secret", 0, Reply{Search: &Search{
			Run: func() { time.Sleep(time.Second) }, Then: func() (Reply, error) { return Reply{Message: text("dealt")}, nil },
		}})
		var last *fakediscord.Interaction
		for i := range 20 * cap(r.dispatcher.privateSearches.cores) {
			last = discordtest.NewPlayer(r, r.Server, 10+i).Send("secret")
			time.Sleep(time.Millisecond)
		}
		r.dispatcher.Close(6 * time.Second)
		equal(r, "an apology", strings.Contains(discordtest.Text(r.ann.Await(last)), "stopping"), true)
	})
}
