package schedule_test

import (
	"slices"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
	"hanoi/store"
)

// switchOn sets the daily post to 9:00, which makes today's due at once.
func (r *rig) switchOn() {
	must(0, r.db.ChangeSetup(r.visit(1), func(s *store.Setup) error {
		s.Channel, s.Posts, s.PostAt = r.channel, true, 9*60
		return nil
	}))
}

func (r *rig) posts() []fakediscord.Message { return r.Messages(r.ann.Actor) }

func (r *rig) outcome() store.PostOutcome {
	_, server, err := r.db.Locate(r.visit(1))
	return must(server, err).Outcome
}

func TestThePostGoesOutAtOnceAndThenAtItsTime(t *testing.T) {
	onAClock(t, func(r *rig) {
		time.Sleep(time.Second)
		r.switchOn()
		time.Sleep(21*time.Hour - 5*time.Second)
		equal(r, "the posts just before nine", len(r.posts()), 1)
		time.Sleep(10 * time.Second)
		equal(r, "the requests just after nine", r.requests(fakediscord.PostMessage), 2)
		discordtest.Says(r, r.posts()[1], "2026-01-15")
	})
}

func TestThePostFollowsDiscordsClockWhenItJumps(t *testing.T) {
	onAClock(t, func(r *rig) {
		r.switchOn()
		time.Sleep(time.Minute)
		r.Advance(22 * time.Hour)
		must(r.scheduler.Client.Application(r.Context()))
		time.Sleep(time.Second)
		equal(r, "the posts", len(r.posts()), 2)
	})
}

func TestAPostIsNeitherLostNorDoubled(t *testing.T) {
	lost, refusal := fakediscord.Fault{Cut: true, Applied: true}, fakediscord.Fault{Status: 403, Body: `{"code":50013}`}
	outage := slices.Repeat([]fakediscord.Fault{{Status: 502}}, 40)
	for name, c := range map[string]struct {
		faults  []fakediscord.Fault
		access  fakediscord.Access
		posts   int
		outcome store.PostOutcome
	}{
		"a lost answer":                 {[]fakediscord.Fault{lost}, fakediscord.NoHistory, 1, store.PostSent},
		"a lost answer, then an outage": {append([]fakediscord.Fault{lost}, outage...), fakediscord.Open, 1, store.PostSent},
		"a lost answer, then a refusal": {[]fakediscord.Fault{lost, refusal}, fakediscord.Open, 1, store.PostCannotSend},
		"an outage with no history":     {outage, fakediscord.NoHistory, 0, store.PostInDoubt},
		"a hidden channel":              {nil, fakediscord.Hidden, 0, store.PostCannotView},
		"a read-only channel":           {nil, fakediscord.ReadOnly, 0, store.PostCannotSend},
		"a deleted channel":             {nil, fakediscord.Gone, 0, store.PostChannelGone},
	} {
		t.Run(name, func(t *testing.T) {
			onAClock(t, func(r *rig) {
				r.SetAccess(r.ann.Channel, c.access)
				r.Inject(fakediscord.PostMessage, c.faults...)
				r.switchOn()
				time.Sleep(time.Hour)
				equal(r, "the posts", len(r.posts()), c.posts)
				equal(r, "the outcome", r.outcome(), c.outcome)
			})
		})
	}
}

func TestARateLimitIsWaitedOut(t *testing.T) {
	onAClock(t, func(r *rig) {
		r.SetAccess(r.ann.Channel, fakediscord.NoHistory)
		r.Inject(fakediscord.PostMessage, fakediscord.Fault{Status: 429, Body: `{"retry_after":200}`})
		r.switchOn()
		time.Sleep(199 * time.Second)
		equal(r, "the requests during the limit", r.requests(fakediscord.PostMessage), 1)
		time.Sleep(2 * time.Second)
		equal(r, "the posts", len(r.posts()), 1)
	})
}

func TestAPostThatWasCutShortByAStopIsFoundInTheChannel(t *testing.T) {
	onAClock(t, func(r *rig) {
		r.Inject(fakediscord.PostMessage, fakediscord.Fault{Hangs: true, Applied: true})
		r.switchOn()
		time.Sleep(time.Second)
		r.stop()
		time.Sleep(time.Hour)
		r.start()
		time.Sleep(time.Minute)
		equal(r, "the requests", r.requests(fakediscord.PostMessage), 1)
		equal(r, "the outcome", r.outcome(), store.PostSent)
	})
}
