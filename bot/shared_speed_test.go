package bot_test

import (
	"fmt"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/words"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

// party is two players who play one relay or duel after another perfectly, in a server of their own.
type party struct {
	*host
	players [2]player
	board   message
	script  []cue
}

// cue is a press to come. It names a verb, since the labels are in the server's language.
type cue struct {
	by     int
	verb   customid.Verb
	pair   puzzle.Move
	picked []string
}

func newParty(h *host, number int, command string) *party {
	p := &party{host: h}
	for i := range p.players {
		member := h.player(2*number + i)
		member.Guild, member.Channel = strconv.Itoa(1_000_000+number), strconv.Itoa(2_000_000+number)
		member.GuildLocale = words.Locales()[number%len(words.Locales())]
		p.players[i] = member
	}
	p.board = p.players[0].Command(command)
	return p
}

func (p *party) game() store.SharedGame {
	return must(p.db.Shared(must(customid.Parse(rows(p.board)[0].Components[0].CustomID)).Board))
}

// plan reads the store once for each puzzle, so that the players' thinking costs the benchmark little.
func (p *party) plan() (script []cue) {
	g := p.game()
	board, _ := g.Live()
	switch {
	case g.Relay != nil:
		for i, pair := range bestPairs(board) {
			script = append(script, cue{by: (g.Relay.Chain + i) % 2, verb: customid.RelayPair, pair: pair})
		}
	case g.Duel.Phase == game.Invited:
		script = []cue{{by: 1, verb: customid.Accept}}
	case g.Duel.Phase == game.Bidding:
		script = []cue{{verb: customid.Bid, picked: []string{strconv.Itoa(board.Fewest())}}, {by: 1, verb: customid.Pass}}
	case g.Duel.Phase == game.Proving:
		for _, pair := range bestPairs(board) {
			script = append(script, cue{verb: customid.DuelPair, pair: pair})
		}
	case g.Duel.Phase == game.RoundOver:
		script = []cue{{verb: customid.DuelNext}}
	default:
		script = []cue{{verb: customid.Rematch}}
	}
	return script
}

func bestPairs(g *game.Game) (pairs []puzzle.Move) {
	for _, step := range g.Task().Way(g.Position()) {
		pairs = append(pairs, puzzle.Move{From: min(step.From, step.To), To: max(step.From, step.To)})
	}
	return pairs
}

func (p *party) tap() *fakediscord.Interaction {
	if len(p.script) == 0 {
		p.script = p.plan()
	}
	next := p.script[0]
	p.script = p.script[1:]
	for _, row := range rows(p.board) {
		for _, c := range row.Components {
			if action := must(customid.Parse(c.CustomID)); action.Verb == next.verb && action.Move == next.pair {
				return p.Press(p.players[next.by].Actor, p.board, c.CustomID, next.picked...)
			}
		}
	}
	p.Fatalf("no %v to press on:\n%s", next, text(p.board))
	return nil
}

// press reports whether the answer was a drawing. One that was only acknowledged in time is waited for, and not counted.
func (p *party) press() bool {
	before := p.board
	answer, err := p.tap().Wait()
	if err != nil {
		p.Fatal(err)
	}
	if answer.Message.Private() {
		p.Fatal("a press was refused: ", text(answer.Message))
	}
	if p.board = answer.Message; answer.Type == 4 || answer.Type == 7 {
		return true
	}
	discordtest.Eventually(p, "a late drawing", func() bool {
		p.board = p.current(p.board)
		return !p.board.Thinking() && text(p.board) != text(before)
	})
	return false
}

// parties is a crowd that plays shared games.
type parties struct {
	*crowd
	all []*party
}

func gatherParties(b *testing.B, relays, duels int) *parties {
	c := &parties{crowd: gather(prepare(b, fakediscord.Options{}), nil), all: make([]*party, relays+duels)}
	inGroups(len(c.all), func(i int) {
		if i < relays {
			c.all[i] = newParty(c.host, i, "relay")
		} else {
			c.all[i] = newParty(c.host, i, "duel")
			c.all[i].press()
		}
	})
	return c
}

func inGroups(count int, do func(int)) {
	for group := range slices.Chunk(firstUsers(count), 50) {
		var doing sync.WaitGroup
		for _, i := range group {
			doing.Go(func() { do(i) })
		}
		doing.Wait()
	}
}

func (c *parties) playFor(round time.Duration) {
	c.pressFor(round, len(c.all), func(i int) bool { return c.all[i].press() })
}

// BenchmarkSharedPresses keeps 64 presses in flight on 500 relays and 500 duels, and as many on 1,000 towers.
func BenchmarkSharedPresses(b *testing.B) {
	towers, shared := gather(prepare(b, fakediscord.Options{}), firstUsers(1000)), gatherParties(b, 500, 500)
	towers.atOnce, shared.atOnce = 64, 64
	takeTurns(b, towers, shared)
	b.ReportMetric(towers.rate(), "tower-presses/s")
	b.ReportMetric(shared.rate(), "shared-presses/s")
	b.ReportMetric(shared.rate()/towers.rate(), "shared/tower")
	b.ReportMetric(float64(shared.Counts().RateLimited), "rate-limited")
}

// BenchmarkDeadlines lets the bidding of 500 duels close by the clock, while each of 500 relays is pressed every five seconds.
// Every request takes 50 to 150 ms, since the scheduler's pace depends on how long Discord keeps it waiting.
func BenchmarkDeadlines(b *testing.B) {
	for _, spread := range []time.Duration{5 * time.Second, 0} {
		b.Run(fmt.Sprint("over-", spread), func(b *testing.B) {
			var late []time.Duration
			var limited int
			for b.Loop() {
				c := gatherParties(b, 500, 500)
				late = append(late, c.closeBidding(c.all[:500], c.all[500:], spread)...)
				limited += c.Counts().RateLimited
				c.stop()
			}
			slices.Sort(late)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(late[len(late)/2].Milliseconds()), "median-ms")
			b.ReportMetric(float64(late[len(late)*99/100].Milliseconds()), "p99-ms")
			b.ReportMetric(float64(limited), "rate-limited")
		})
	}
}

// closeBidding gives how long after its deadline each duel showed the proof's buttons.
func (c *parties) closeBidding(relays, duels []*party, spread time.Duration) (late []time.Duration) {
	for _, p := range duels {
		p.script = p.plan()
	}
	var bids []*fakediscord.Interaction
	began := time.Now()
	for i, p := range duels {
		time.Sleep(time.Until(began.Add(spread * time.Duration(i) / time.Duration(len(duels)))))
		bids = append(bids, p.tap())
	}
	deadlines := map[*party]time.Time{}
	for i, p := range duels {
		must(bids[i].Wait())
		deadlines[p] = p.game().Deadline()
	}
	c.Slow(50*time.Millisecond, 150*time.Millisecond)
	// The relays' presses tell the bot the new time.
	c.Advance(deadlines[duels[0]].Sub(c.Now()) - time.Second)
	defer keepPressing(relays, 5*time.Second)()
	discordtest.Eventually(c, "the drawings", func() bool {
		time.Sleep(10 * time.Millisecond)
		now := c.Now()
		for p, deadline := range deadlines {
			if now.After(deadline) && must(customid.Parse(rows(c.current(p.board))[0].Components[0].CustomID)).Verb == customid.DuelPair {
				late = append(late, c.Now().Sub(deadline))
				delete(deadlines, p)
			}
		}
		return len(deadlines) == 0
	})
	return late
}

func keepPressing(all []*party, every time.Duration) (stop func()) {
	var playing sync.WaitGroup
	stopped := make(chan struct{})
	for i, p := range all {
		playing.Go(func() {
			for wait := every * time.Duration(i) / time.Duration(len(all)); ; wait = every {
				select {
				case <-time.After(wait):
					p.press()
				case <-stopped:
					return
				}
			}
		})
	}
	return func() { close(stopped); playing.Wait() }
}

// BenchmarkLongRelay plays two relays to chains of 100 and 10,000, and then presses them by turns. Before each puzzle both are
// put back to those chains and given the same one, so that only their pasts differ.
func BenchmarkLongRelay(b *testing.B) {
	chains := []int{100, 10_000}
	var relays []*party
	for _, chain := range chains {
		p := gatherParties(b, 1, 0).all[0]
		for range chain {
			p.press()
		}
		equal(b, "the chain", p.game().Relay.Chain, chain)
		relays = append(relays, p)
	}
	var took [2][]time.Duration
	for b.Loop() {
		task := game.RelayPuzzle(10, uint64(len(took[0])), puzzle.Task{})
		for i, p := range relays {
			p.setRelay(task, chains[i])
		}
		// The last move would deal the next puzzle, which BenchmarkDeal measures.
		for range len(task.Way(task.Start)) - 1 {
			for i, p := range relays {
				began := time.Now()
				p.press()
				took[i] = append(took[i], time.Since(began))
			}
		}
	}
	var medians [2]float64
	for i, chain := range chains {
		slices.Sort(took[i])
		medians[i] = float64(took[i][len(took[i])/2].Microseconds())
		b.ReportMetric(medians[i], fmt.Sprint("µs-at-", chain))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(medians[1]/medians[0], "cost-ratio")
}

// setRelay changes a relay behind the bot's back, and has it drawn by a press that comes too late to count.
func (p *party) setRelay(task puzzle.Task, chain int) {
	g := p.game()
	visit := store.Visit{User: must(strconv.ParseUint(p.players[0].User.ID, 10, 64)), Guild: g.Guild, Name: "player", At: p.Now()}
	must(p.db.PlayShared(visit, g.ID, func(g *store.SharedGame, _ game.Venue) game.Verdict {
		g.Relay.Board, g.Relay.Chain, g.Relay.Resting = game.NewRelay(task).Board, chain, 0
		g.Relay.Turn++
		return game.Counted
	}))
	p.board, p.script = must(p.Press(p.players[0].Actor, p.board, rows(p.board)[0].Components[0].CustomID).Wait()).Message, nil
}
