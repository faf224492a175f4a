// Package bot plays the Tower of Hanoi on Discord: it wires the gateway, the dispatcher, the commands and the schedule together.
package bot

import (
	"cmp"
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"hanoi/bot/internal/command"
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/schedule"
	"hanoi/bot/internal/view"
	"hanoi/bot/internal/words"
	"hanoi/store"
)

// shutdownGrace is inside the ten seconds that Docker gives after SIGTERM.
const shutdownGrace = 6 * time.Second

// Config is what a host decides.
type Config struct {
	Token string
	// APIURL replaces Discord's address, for a proxy or a stand-in.
	APIURL string
	// Board is the style for players who have not chosen one: one of BoardStyles, or empty for the first.
	Board string
	// AllowancePercent is how far a new game's budget exceeds the fewest moves.
	AllowancePercent int
	// Timezone is where the day turns in DMs, and in servers that have not chosen. Nil is UTC.
	Timezone *time.Location
	// LoginFile, if set, keeps the time of the last login, so that a quick restart waits for its turn.
	LoginFile string
}

// BoardStyles lists the values of Config.Board.
func BoardStyles() []string { return view.Styles() }

// Bot is one bot on one database.
type Bot struct {
	store *store.Store
	log   *slog.Logger

	client     *discord.Client
	gateway    *discord.Gateway
	dispatcher *dispatch.Dispatcher
	tiles      atomic.Pointer[view.Glyphs]
	registrar  *discord.Registrar
	scheduler  *schedule.Scheduler
	zone       *time.Location
	started    chan struct{}
}

// New makes a bot that does nothing until Run.
func New(config Config, db *store.Store, log *slog.Logger) *Bot {
	b := &Bot{
		zone: cmp.Or(config.Timezone, time.UTC), store: db, log: log, started: make(chan struct{}),
		client: discord.NewClient(config.Token, config.APIURL, log),
	}
	look := func() view.Look {
		return view.Look{Language: words.English(), Style: cmp.Or(config.Board, view.Drawn), Tiles: b.tiles.Load()}
	}
	router := command.NewRouter(db, log, look, config.AllowancePercent, b.client.Download)
	handlers := dispatch.Handlers{Answer: router.Answer, Explain: router.Explain, Suggest: router.Suggest, Public: router.Public}
	b.dispatcher = dispatch.New(b.client, handlers, log)
	b.scheduler = &schedule.Scheduler{Store: db, Client: b.client, Dispatcher: b.dispatcher, Look: router.ServerLook, Log: log}
	b.registrar = discord.NewRegistrar(b.client, command.Definitions())
	b.gateway = discord.NewGateway(b.client, config.LoginFile, b.dispatcher.Receive)
	return b
}

// Run plays until ctx ends, then finishes the presses in hand. It returns an error only for what waiting
// cannot mend, such as a wrong token. A bot runs once.
func (b *Bot) Run(ctx context.Context) error {
	defer b.client.Close()
	defer b.dispatcher.Close(shutdownGrace)
	var chores sync.WaitGroup
	defer chores.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	var app discord.Application
	err := b.client.Retry(ctx, "reach Discord", func() (err error) {
		app, err = b.client.Application(ctx)
		return err
	})
	if ctx.Err() != nil {
		return nil
	}
	if err != nil {
		return err
	}
	b.log.Info("add the bot to a server with this link", "bot", app.Name, "invite", app.InviteURL())
	if err := checkEndpoint(app); err != nil {
		b.log.Warn(err.Error())
	}
	if err := b.store.SetHostZone(b.zone, b.client.Clock.Now()); err != nil {
		b.log.Warn("could not store the host's timezone, so the last one stays in use until the next start", "error", err)
	}
	// The commands are registered before connecting, so that a bot that shows as online has them.
	if err := b.registrar.Try(ctx, app); err != nil {
		chores.Go(func() { b.registrar.Persist(ctx, app, err) })
	}
	if err := b.store.ResumeShared(b.client.Clock.Now()); err != nil {
		b.log.Warn("could not give the duels under way their time back", "error", err)
	}
	chores.Go(func() {
		defer close(b.started)
		b.uploadTiles(ctx, app)
	})
	chores.Go(func() { b.scheduler.Run(ctx) })
	return b.gateway.Run(ctx)
}

// Started closes once Run has tried to register the commands, and has uploaded the tiles or given up on them.
func (b *Bot) Started() <-chan struct{} { return b.started }

// Status is how a running bot is doing. The counts run from its start.
type Status struct {
	Shards, Connected, Reconnects int
	// Failed counts the answers that did not reach Discord, and Skipped the presses past a player's queue or too late to answer.
	Answered, Failed, Skipped uint64
	// Latency runs from an interaction's arrival until Discord accepts the answer, over the latest 1,024.
	MedianLatency, P99Latency time.Duration
	// TilesReady says that the drawn board's emoji are all uploaded.
	TilesReady bool
	// AnswersProblem is empty unless most recent answers failed, and CommandsProblem is empty once the commands are registered.
	AnswersProblem, CommandsProblem string
}

// Status may be called at any time.
func (b *Bot) Status() Status {
	traffic, skipped := b.dispatcher.Traffic()
	s := Status{
		Answered: traffic.Answered, Failed: traffic.Failed, Skipped: skipped,
		MedianLatency: traffic.Median, P99Latency: traffic.P99, TilesReady: b.tiles.Load() != nil,
		AnswersProblem: traffic.Problem, CommandsProblem: b.registrar.Problem(),
	}
	s.Shards, s.Connected, s.Reconnects = b.gateway.Status()
	return s
}
