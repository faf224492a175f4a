package bot_test

import (
	"bytes"
	"context"
	"flag"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"hanoi/bot"
	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
	"hanoi/bot/internal/bubble"
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/words"
	"hanoi/game/puzzle"
	"hanoi/store"
)

type (
	message = fakediscord.Message
	player  = discordtest.Player
)

var (
	says = discordtest.Says
	text = discordtest.Text
	rows = discordtest.Rows
)

const perfectThree = "AC AB CB AC BA BC AC"

func TestMain(m *testing.M) {
	flag.Parse()
	// Tests trade memory for time, but benchmarks must collect garbage as the real bot does.
	if flag.Lookup("test.bench").Value.String() == "" {
		debug.SetGCPercent(800)
	}
	discord.Dial = bubble.Dial
	words.Invent(madeUp, madeUpCatalog())
	// A Session whose connection has ended sleeps for a second before its goroutines go.
	goleak.VerifyTestMain(m, goleak.IgnoreAnyFunction("github.com/bwmarrin/discordgo.(*Session).CloseWithCode"),
		goleak.IgnoreAnyFunction("github.com/bwmarrin/discordgo.(*Session).heartbeat"))
}

// rounds is how often a test repeats itself: fewer times under -short, and where CI asks for that of the race detector's run.
func rounds(full, few int) int {
	if testing.Short() || os.Getenv("HANOI_FEW_ROUNDS") != "" {
		return few
	}
	return full
}

// slow leaves a test out of -short.
func slow(t *testing.T) {
	if testing.Short() {
		t.Skip("too slow for -short")
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// host runs the bot on a real file against the stand-in.
type host struct {
	testing.TB
	*fakediscord.Server
	config bot.Config
	path   string
	log    lockedBuffer
	db     *store.Store
	bot    *bot.Bot
	stop   func()
}

type lockedBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

func prepare(tb testing.TB, options fakediscord.Options) *host {
	return prepareOn(tb, discordtest.Start(tb, options))
}

func prepareOn(tb testing.TB, server *fakediscord.Server) *host {
	h := &host{TB: tb, Server: server, path: filepath.Join(tb.TempDir(), "hanoi.db"), stop: func() {}}
	h.config = bot.Config{Token: fakediscord.Token, APIURL: h.URL(), Board: "text", AllowancePercent: 25}
	tb.Cleanup(func() {
		h.stop()
		if log := h.log.String(); strings.Contains(log, fakediscord.Token) || strings.Contains(log, "aW50ZXJhY3Rpb24") {
			tb.Error("a token is in the log:\n", log)
		} else if strings.Contains(log, "level=ERROR") {
			tb.Error("the bot logged an error:\n", log)
		}
	})
	return h
}

// serve starts a bot whose boards are text, which tests can read.
func serve(t *testing.T) (*host, player) {
	t.Parallel()
	h := prepare(t, fakediscord.Options{})
	// On the real date, a code that a test types could be that of the day's puzzle, and be refused.
	h.Advance(time.Date(2027, time.March, 3, 9, 0, 0, 0, time.UTC).Sub(h.Now()))
	h.start()
	return h, h.player(1)
}

// onAClock runs a test of timing on a simulated clock, with a bot that has not been started.
func onAClock(t *testing.T, options fakediscord.Options, test func(*testing.T, *host)) {
	bubble.Test(t, func(t *testing.T) {
		options.Listener = bubble.Listen()
		test(t, prepare(t, options))
	})
}

// serveOnAClock is serve for a test of timing, or one with a fixed code, which on some real date is that day's game.
func serveOnAClock(t *testing.T, test func(*testing.T, *host, player)) {
	onAClock(t, fakediscord.Options{}, func(t *testing.T, h *host) {
		h.start()
		test(t, h, h.player(1))
	})
}

// start stops the bot if it is running, and starts another on the same file.
func (h *host) start() {
	h.stop()
	h.Advance(5 * time.Second)
	log := slog.New(slog.NewTextHandler(&h.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	if _, measuring := h.TB.(*testing.B); measuring {
		log = slog.New(slog.NewTextHandler(&h.log, nil))
	}
	db := must(store.Open(h.path, log))
	h.db, h.bot = db, bot.New(h.config, db, log)
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- h.bot.Run(ctx) }()
	h.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			h.Error(err)
		}
		if err := db.Close(); err != nil {
			h.Error(err)
		}
	})
	discordtest.Eventually(h, "the connection", func() bool { return h.bot.Status().Connected > 0 })
}

func (h *host) awaitTiles() {
	discordtest.Eventually(h, "the tiles", func() bool { return h.bot.Status().TilesReady })
}

func (h *host) player(number int) player { return discordtest.NewPlayer(h.TB, h.Server, number) }

func (h *host) current(m message) message {
	now, _ := h.Message(m.ID)
	return now
}

// shortest is the pegs to press for a perfect game from a position.
func shortest(v *puzzle.Variant, from puzzle.Position) string {
	var pegs []string
	for step := range (puzzle.Solution{Variant: v, Start: from, Goal: v.Goal()}).Steps(0) {
		pegs = append(pegs, step.From.String()+step.To.String())
	}
	return strings.Join(pegs, " ")
}

var pile = regexp.MustCompile(`(?m)^([A-D]): ([\d ]+)$`)

// dealt reads the position off a text board.
func dealt(v *puzzle.Variant, board message) puzzle.Position {
	code := make([]byte, 8)
	for _, match := range pile.FindAllStringSubmatch(text(board), -1) {
		for _, disc := range strings.Fields(match[2]) {
			code[disc[0]-'1'] = match[1][0]
		}
	}
	return must(v.ParsePosition(string(code)))
}

// winDealt wins a classic text board from where it stands.
func winDealt(p player, board message) message {
	return p.Pegs(board, shortest(puzzle.Classic(), dealt(puzzle.Classic(), board)))
}

// labels writes a message's components, a row between bars, with disabled ones in brackets.
func labels(m message) string {
	var written []string
	for _, row := range rows(m) {
		var names []string
		for _, c := range row.Components {
			name := c.Label + c.Placeholder
			if c.Disabled {
				name = "(" + name + ")"
			}
			names = append(names, name)
		}
		written = append(written, strings.Join(names, ", "))
	}
	return strings.Join(written, " | ")
}

func equal[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Errorf("%s is %v, want %v", what, got, want)
	}
}

func privately(tb testing.TB, m message, phrases ...string) {
	tb.Helper()
	equal(tb, "the privacy of "+text(m), m.Private(), true)
	says(tb, m, phrases...)
}

// ponder presses each button a second after whatever came before, as a player who has read the screen does.
func ponder(p player, on message, labels ...string) message {
	p.TB.Helper()
	for _, label := range labels {
		p.Server.Advance(time.Second)
		on = p.Press(on, label)
	}
	return on
}
