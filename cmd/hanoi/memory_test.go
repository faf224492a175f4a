package main

import (
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strconv"
	"sync"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
	"hanoi/cmd/hanoi/internal/control"
	"hanoi/game/puzzle"
)

// BenchmarkIdle starts the real binary on a new app, so that it registers its commands and uploads its tiles, and then again on
// that app. Two seconds after each start it reads the process's own memory, which leaves out the pages of the binary and the database.
func BenchmarkIdle(b *testing.B) {
	if runtime.GOOS != "linux" {
		b.Skip("only Linux reports RssAnon")
	}
	var first, restart, heap float64
	for b.Loop() {
		m := newMachine(b, fakediscord.Options{})
		m.env = append(m.env, "HANOI_BOARD=drawn", "HANOI_LOG_LEVEL=info")
		for _, most := range []*float64{&first, &restart} {
			bot := m.serve()
			bot.awaitOutput("drawn board is ready")
			time.Sleep(2 * time.Second)
			*most = max(*most, bot.ownMegabytes())
			heap = max(heap, float64(must(control.AskHealth(b.Context(), m.path("hanoi.db"))).HeapBytes)/1e6)
			bot.terminate()
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(first, "first-start-MB")
	b.ReportMetric(restart, "restart-MB")
	b.ReportMetric(heap, "heap-MB")
}

var rssAnon = regexp.MustCompile(`RssAnon:\s*(\d+) kB`)

func (p *process) ownMegabytes() float64 {
	status := must(os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Process.Pid)))
	return must(strconv.ParseFloat(string(rssAnon.FindSubmatch(status)[1]), 64)) * 1024 / 1e6
}

// BenchmarkStart times the real binary from its launch until it is connected, with its commands registered.
func BenchmarkStart(b *testing.B) {
	m := newMachine(b, fakediscord.Options{})
	var cpu time.Duration
	for b.Loop() {
		bot := m.serve()
		b.StopTimer()
		bot.terminate()
		cpu += bot.ProcessState.UserTime() + bot.ProcessState.SystemTime()
		b.StartTimer()
	}
	b.ReportMetric(float64(cpu.Milliseconds())/float64(b.N), "cpu-ms/op")
}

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

// BenchmarkPuzzleHeap has 1,000 players each press once on a different puzzle of the hardest level, just after a restart.
func BenchmarkPuzzleHeap(b *testing.B) {
	m := newMachine(b, fakediscord.Options{})
	m.env = append(m.env, "HANOI_BOARD=drawn", "HANOI_LOG_LEVEL=info")
	bot, boards := m.serve(), make([]fakediscord.Message, 1000)
	for i := range boards {
		// A puzzle that is too like the day's is refused.
		for seed := uint64(i); len(discordtest.Rows(boards[i])) < 2; seed += uint64(len(boards)) {
			task := puzzle.Deal(puzzle.Kind(i%4), 1500, seed, func(puzzle.Task) bool { return false })
			boards[i] = m.player(i).Command("hanoi", "position:"+task.Code())
		}
	}
	var slowest time.Duration
	for b.Loop() {
		bot.terminate()
		bot = m.serve()
		presses := make([]*fakediscord.Interaction, len(boards))
		for i, board := range boards {
			presses[i] = m.Press(m.player(i).Actor, board, discordtest.Rows(board)[0].Components[0].CustomID)
		}
		for _, press := range presses {
			slowest = max(slowest, must(press.Wait()).Took)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(slowest.Milliseconds()), "slowest-ms")
	b.ReportMetric(float64(must(control.AskHealth(b.Context(), m.path("hanoi.db"))).HeapBytes)/1e6, "heap-MB")
}
