package bot_test

import (
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

// makeStrong gives a player a rating that gets the hardest puzzles.
func makeStrong(h *host, p player) {
	visit := store.Visit{User: must(strconv.ParseUint(p.User.ID, 10, 64)), At: h.Now()}
	task := must(puzzle.ParseCode("BBB-to-CCA", nil))
	for id := range uint64(6) {
		must(
			h.db.AddRatedPuzzle(
				visit,
				store.Board{ID: id + 1, Difficulty: 1700, Game: game.NewPuzzle(task, 25).DealtAs(game.Rated, visit.At)},
			),
		)
		_, _, err := h.db.Play(visit, id+1, func(b *store.Board) (event game.Event, _ error) {
			for _, step := range task.Way(task.Start) {
				event = b.Game.Move(step.Move, visit.At)
			}
			return event, nil
		})
		must(0, err)
	}
}

// bystanderP99 presses a peg 50 times a second, at most, for as long as goOn says.
func bystanderP99(p player, board message, goOn func() bool) (p99, slowest time.Duration) {
	var waits []time.Duration
	for goOn() {
		began := time.Now()
		p.Press(board, "A")
		waits = append(waits, time.Since(began))
		time.Sleep(20*time.Millisecond - time.Since(began))
	}
	slices.Sort(waits)
	return waits[len(waits)*99/100], waits[len(waits)-1]
}

// BenchmarkStrongDeals has 2,000 strong players ask for a puzzle at once, while a bystander plays a tower.
func BenchmarkStrongDeals(b *testing.B) {
	const players = 2000
	for b.Loop() {
		h := prepare(b, fakediscord.Options{})
		h.start()
		h.awaitTiles()
		var setup sync.WaitGroup
		for i := range players {
			setup.Go(func() { makeStrong(h, h.player(i+1)) })
		}
		setup.Wait()
		bystander := h.player(0)
		board, began := bystander.Command("hanoi"), time.Now()
		quiet, _ := bystanderP99(bystander, board, func() bool { return time.Since(began) < 15*time.Second })

		var asked []*fakediscord.Interaction
		for i := range players {
			asked = append(asked, h.player(i+1).Send("puzzle"))
		}
		began = time.Now()
		busy, slowest := bystanderP99(bystander, board, func() bool {
			for len(asked) > 0 {
				// Wait fails if Discord's three seconds pass without an answer.
				if h.current(must(asked[0].Wait()).Message).Thinking() {
					return true
				}
				asked = asked[1:]
			}
			return false
		})
		if status := h.bot.Status(); status.Failed+status.Skipped > 0 || status.Reconnects > 0 {
			b.Errorf("%+v", status)
		}
		if busy > 5*quiet {
			b.Errorf("the bystander's p99 went from %v to %v", quiet, busy)
		}
		b.ReportMetric(time.Since(began).Seconds(), "all-dealt-s")
		b.ReportMetric(quiet.Seconds()*1000, "quiet-p99-ms")
		b.ReportMetric(busy.Seconds()*1000, "busy-p99-ms")
		b.ReportMetric(slowest.Seconds()*1000, "busy-slowest-ms")
		b.ReportMetric(busy.Seconds()/quiet.Seconds(), "busy/quiet")
	}
}
