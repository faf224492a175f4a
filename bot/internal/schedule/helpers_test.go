package schedule_test

import (
	"context"
	"log/slog"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
	"hanoi/bot/internal/bubble"
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/schedule"
	"hanoi/bot/internal/view"
	"hanoi/bot/internal/words"
	"hanoi/store"
)

func TestMain(m *testing.M) {
	discord.Dial = bubble.Dial
	m.Run()
}

// rig is a scheduler on a real file, between the real client and the stand-in. Its clock starts at noon UTC.
type rig struct {
	*testing.T
	*fakediscord.Server
	scheduler      *schedule.Scheduler
	db             *store.Store
	ann            discordtest.Player
	guild, channel uint64
	// stop ends the scheduler, and waits for that.
	stop func()
}

func onAClock(t *testing.T, test func(*rig)) {
	bubble.Test(t, func(t *testing.T) {
		server, log := discordtest.Start(t, fakediscord.Options{Listener: bubble.Listen()}), slog.New(slog.DiscardHandler)
		r := &rig{T: t, Server: server, ann: discordtest.NewPlayer(t, server, 1)}
		r.guild, r.channel = must(strconv.ParseUint(r.ann.Guild, 10, 64)), must(strconv.ParseUint(r.ann.Channel, 10, 64))
		r.db = must(store.Open(filepath.Join(t.TempDir(), "hanoi.db"), log))
		client := discord.NewClient(fakediscord.Token, server.URL(), log)
		r.scheduler = &schedule.Scheduler{
			Store: r.db, Client: client, Log: log,
			Dispatcher: dispatch.New(client, dispatch.Handlers{Answer: r.answerWithRace}, log),
			Look: func(_ store.Server, locale string) view.Look {
				return view.Look{Language: words.For(locale), Style: view.Text, Controls: view.Pegs}
			},
		}
		// The first response tells the client Discord's time.
		must(client.Application(t.Context()))
		r.start()
		t.Cleanup(func() {
			r.stop()
			r.scheduler.Dispatcher.Close(time.Second)
			client.Close()
			must(0, r.db.Close())
		})
		test(r)
	})
}

func (r *rig) start() { r.stop = inBackground(r.scheduler.Run) }

func inBackground(run func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { run(ctx) })
	return func() {
		cancel()
		running.Wait()
	}
}

func (r *rig) requests(route fakediscord.Route) int { return r.Counts().Requests[route] }

func (r *rig) visit(user uint64) store.Visit {
	return store.Visit{User: user, Name: "racer" + strconv.FormatUint(user, 10), Guild: r.guild, Channel: r.channel, At: r.Now()}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Errorf("%s is %v, want %v", what, got, want)
	}
}
