package main

import (
	"fmt"
	"sync"
	"testing"

	"hanoi/bot/fakediscord"
	"hanoi/cmd/hanoi/internal/control"
)

// BenchmarkHeap asks the real binary for its live heap, so that the stand-in's memory is not counted.
func BenchmarkHeap(b *testing.B) {
	const players, presses = 50, 200_000
	m := newMachine(b, fakediscord.Options{})
	m.env = append(m.env, "HANOI_BOARD=drawn", "HANOI_LOG_LEVEL=info")
	m.serve().awaitOutput("drawn board is ready")
	heaps := map[string]uint64{}
	measure := func(name string) { heaps[name] = must(control.AskHealth(b.Context(), m.path("hanoi.db"))).HeapBytes }
	measure("idle-MB")
	pegs := perfect(5)
	for b.Loop() {
		for quarter := 1; quarter <= 4; quarter++ {
			var playing sync.WaitGroup
			for player := range players {
				playing.Go(func() {
					p := m.player(quarter*players + player)
					var board fakediscord.Message
					for made := range presses / 4 / players {
						if made%len(pegs) == 0 {
							board = p.Command("hanoi", "discs:5")
						}
						p.Press(board, string(pegs[made%len(pegs)]))
					}
				})
			}
			playing.Wait()
			measure(fmt.Sprintf("%03dk-MB", quarter*presses/4000))
		}
	}
	b.ReportMetric(0, "ns/op")
	for name, bytes := range heaps {
		b.ReportMetric(float64(bytes)/1e6, name)
	}
}
