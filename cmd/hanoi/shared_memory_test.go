package main

import (
	"strconv"
	"sync"
	"testing"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
	"hanoi/cmd/hanoi/internal/control"
)

// BenchmarkSharedHeap asks the real binary for its live heap, with 500 relays, 500 duels and 1,000 towers in play.
// The duelists pass on every puzzle, so that each third press deals a new one.
func BenchmarkSharedHeap(b *testing.B) {
	const games, rounds, atOnce = 500, 6, 50
	m := newMachine(b, fakediscord.Options{})
	m.env = append(m.env, "HANOI_BOARD=drawn", "HANOI_LOG_LEVEL=info")
	m.serve().awaitOutput("drawn board is ready")
	var most uint64
	for first := 0; b.Loop(); first += games {
		var playing sync.WaitGroup
		for lane := range atOnce {
			playing.Go(func() {
				for number := first + lane; number < first+games; number += atOnce {
					playEveryGame(m, number, rounds)
				}
			})
		}
		playing.Wait()
		most = max(most, must(control.AskHealth(b.Context(), m.path("hanoi.db"))).HeapBytes)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(most)/1e6, "heap-MB")
	b.ReportMetric(float64(m.Counts().RateLimited), "rate-limited")
}

// playEveryGame leaves a relay, a duel and two towers under way, in a server of their own.
func playEveryGame(m *machine, number, rounds int) {
	ann, bob := m.player(2*number), m.player(2*number+1)
	for _, p := range []*discordtest.Player{&ann, &bob} {
		p.Guild, p.Channel = strconv.Itoa(1_000_000+number), strconv.Itoa(2_000_000+number)
		p.Pegs(p.Command("hanoi", "discs:5"), "AC")
	}
	relay := ann.Command("relay")
	for _, p := range []discordtest.Player{ann, bob} {
		if answer := p.Press(relay, "A↔B"); !answer.Private() {
			relay = answer
		}
	}
	duel := bob.Press(ann.Command("duel"), "Accept")
	for range rounds {
		duel = bob.Press(ann.Press(duel, "Pass"), "Pass", "Next puzzle")
	}
	says(m.tb, duel, "Puzzle "+strconv.Itoa(rounds+1))
}
