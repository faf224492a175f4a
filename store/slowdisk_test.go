package store_test

import (
	"context"
	"log/slog"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"hanoi/bot"
	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
	"hanoi/store"
)

// BenchmarkSlowDisk runs the whole bot, but lives here because only this package's tests can slow a commit.
// An iteration is a second in which 50 players make 200 presses, on a schedule that does not wait for answers.
func BenchmarkSlowDisk(b *testing.B) {
	server, log := discordtest.Start(b, fakediscord.Options{}), slog.New(slog.DiscardHandler)
	db, err := store.Open(filepath.Join(b.TempDir(), "hanoi.db"), log)
	if err != nil {
		b.Fatal(err)
	}
	defer db.Close()
	db.SlowDown(20 * time.Millisecond)
	running := bot.New(bot.Config{Token: fakediscord.Token, APIURL: server.URL()}, db, log)
	ctx, stop := context.WithCancel(b.Context())
	ended := make(chan error)
	go func() { ended <- running.Run(ctx) }()
	defer func() {
		stop()
		if err := <-ended; err != nil {
			b.Error(err)
		}
	}()
	discordtest.Eventually(b, "the bot", func() bool { return running.Status().Connected == 1 && running.Status().TilesReady })
	boards := make([]fakediscord.Message, 50)
	for i := range boards {
		boards[i] = discordtest.NewPlayer(b, server, i).Command("hanoi", "discs:8")
	}

	var presses []*fakediscord.Interaction
	for began := time.Now(); b.Loop(); {
		for range 200 {
			player, turn := len(presses)%len(boards), len(presses)/len(boards)
			time.Sleep(time.Until(began.Add(time.Duration(len(presses)) * 5 * time.Millisecond)))
			presses = append(presses, discordtest.NewPlayer(b, server, player).Tap(boards[player], string("ABBA"[turn%4])))
		}
	}
	var took []time.Duration
	for _, press := range presses {
		answer, err := press.Wait()
		if err != nil {
			b.Fatal(err)
		}
		took = append(took, answer.Took)
	}
	slices.Sort(took)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(took[len(took)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "p99-ms")
}
