package dispatch

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
	"hanoi/bot/internal/discord"
)

func TestACrowdIsAnsweredInTimeAndSeesTheNewestState(t *testing.T) {
	const crowd, rounds = 50, 4
	for name, c := range map[string]struct {
		latency time.Duration
		faults  []fakediscord.Fault
		// extra is the most calls a round may cost beyond one a press.
		extra int
	}{
		"quick":   {latency: 100 * time.Millisecond},
		"slow":    {latency: 1250 * time.Millisecond, extra: 1},
		"hanging": {faults: []fakediscord.Fault{{Hangs: true}}, extra: 2},
		"failing": {faults: []fakediscord.Fault{{Status: 502}, {Cut: true, Applied: true}}, extra: 2},
	} {
		t.Run(name, func(t *testing.T) {
			onAClock(t, func(r *rig) {
				newTally(r)
				m := r.ann.Command("open")
				r.Slow(c.latency, c.latency)
				for round := 1; round <= rounds; round++ {
					r.Inject(fakediscord.Callback, c.faults...)
					var presses []*fakediscord.Interaction
					for player := range crowd {
						presses = append(presses, r.press(discordtest.NewPlayer(t, r.Server, player), m, "add"))
					}
					for _, press := range presses {
						if _, err := press.Wait(); err != nil {
							r.Fatal(err)
						}
					}
					r.sees(r.ann, strconv.Itoa(crowd*round))
				}
				requests := r.Counts().Requests
				if calls := requests[fakediscord.Callback] + requests[fakediscord.EditOriginal] - 1; calls > rounds*(crowd+c.extra) {
					r.Errorf("%d presses cost %d calls", rounds*crowd, calls)
				}
				equal(r, "the 429s", r.Counts().RateLimited, 0)
			})
		})
	}
}

func TestALostSharedUpdateIsMendedThroughAnEarlierToken(t *testing.T) {
	onAClock(t, func(r *rig) {
		tally, m := newTally(r), r.ann.Command("open")
		outage := slices.Repeat([]fakediscord.Fault{{Status: 502}}, 3)
		r.Inject(fakediscord.Callback, outage...)
		r.Inject(fakediscord.EditOriginal, outage...)
		r.press(r.bob, m, "add")
		r.sees(r.ann, "1")
		equal(r, "a redrawing, which the lost press's token could not make", tally.redraw(), "drawn")
	})
}

func BenchmarkKeepingATokenAmongAThousand(b *testing.B) {
	tokens := sharedTokens{byKey: map[uint64]*discord.Interaction{}}
	in := &discord.Interaction{ID: 1 << 60}
	for key := range uint64(1000) {
		tokens.keep(key, in)
	}
	for b.Loop() {
		tokens.keep(1000, in)
		delete(tokens.byKey, 1000)
	}
}
