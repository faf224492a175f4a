package bot_test

import (
	"strings"
	"sync"
	"testing"
	"time"

	"hanoi/bot"
	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

var restFaults = map[string]fakediscord.Fault{
	"429":                  {Status: 429, Body: `{"message":"slow down","retry_after":0.2}`},
	"429 with no wait":     {Status: 429, Body: `{"message":"slow down"}`},
	"429 in HTML":          {Status: 429, Body: `<html>banned</html>`},
	"500":                  {Status: 500},
	"502":                  {Status: 502, Body: "bad gateway"},
	"a cut":                {Cut: true},
	"a cut after applying": {Cut: true, Applied: true},
	"a hang":               {Hangs: true},
}

func TestOneFailedCallbackIsRetried(t *testing.T) {
	for name, fault := range restFaults {
		t.Run(name, func(t *testing.T) {
			serveOnAClock(t, func(t *testing.T, h *host, p player) {
				board := p.Command("hanoi")
				h.Inject(fakediscord.Callback, fault)
				says(t, p.Press(board, "A"), "Holding")
				says(t, p.Press(board, "C"), "Moves 1")
				equal(t, "the failed answers", h.bot.Status().Failed, 0)
			})
		})
	}
}

func TestRetriesAreBoundedAndTheNextPressRepairsTheBoard(t *testing.T) {
	for name, fault := range restFaults {
		if fault.Applied {
			continue
		}
		t.Run(name, func(t *testing.T) {
			serveOnAClock(t, func(t *testing.T, h *host, p player) {
				board := p.Press(p.Command("hanoi"), "A")
				h.Inject(fakediscord.Callback, fault, fault, fault, fault, fault, fault)
				p.Tap(board, "C")
				discordtest.Eventually(t, "the bot giving up", func() bool { return h.bot.Status().Failed == 1 })
				if tries := h.Counts().Requests[fakediscord.Callback] - 2; tries < 2 || tries > 3 {
					t.Errorf("one press took %d requests", tries)
				}
				h.Inject(fakediscord.Callback)
				says(t, p.Press(board, "A"), "Moves 1", "C: 1", "Holding disc 2")
			})
		})
	}
}

func TestAQuickPlayerOnASlowDiscord(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		board := p.Command("hanoi", "discs:5")
		h.Slow(150*time.Millisecond, 500*time.Millisecond)
		var presses []*fakediscord.Interaction
		for _, peg := range strings.ReplaceAll(shortest(puzzle.Classic(), puzzle.Tower(5, 0)), " ", "") {
			presses = append(presses, p.Tap(board, string(peg)))
			time.Sleep(80 * time.Millisecond)
		}
		acknowledged := 0
		for _, press := range presses {
			if must(press.Wait()).Type == 6 {
				acknowledged++
			}
		}
		h.stop()
		says(t, h.current(board), "Perfect", "Moves 31")
		equal(t, "some presses shared a drawing", acknowledged > 0, true)
	})
}

func TestAPressBehindAHangIsAcknowledgedAndDrawnLater(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		board := p.Command("hanoi")
		h.Inject(fakediscord.Callback, fakediscord.Fault{Hangs: true})
		lift, drop := p.Tap(board, "A"), p.Tap(board, "C")
		must(lift.Wait())
		equal(t, "the drop's callback type", must(drop.Wait()).Type, 6)
		h.stop()
		says(t, h.current(board), "Moves 1", "!Holding")
	})
}

// stallDisk blocks every write until the function that it returns is called.
func stallDisk(h *host) (release func()) {
	visit, stalled, released := store.Visit{User: 1, At: time.Now()}, make(chan struct{}), make(chan struct{})
	must(h.db.AddBoard(visit, store.Board{ID: 1, Game: game.New(puzzle.Classic(), puzzle.Tower(3, 0), game.FromTower, 0)}))
	go func() {
		_, _, _ = h.db.Play(visit, 1, func(*store.Board) (game.Event, error) {
			close(stalled)
			<-released
			return game.Event{}, nil
		})
	}()
	<-stalled
	release = sync.OnceFunc(func() { close(released) })
	h.Cleanup(release)
	return release
}

func TestAStalledDiskFailsNoInteraction(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		board := p.Command("hanoi")
		release := stallDisk(h)
		equal(t, "the press's callback type", must(p.Tap(board, "A").Wait()).Type, 6)
		public, private := h.player(2).Send("hanoi"), h.player(3).Send("daily")
		equal(t, "the board's privacy", must(public.Wait()).Message.Private(), false)
		equal(t, "the daily's privacy", must(private.Wait()).Message.Private(), true)
		release()
		says(t, p.Await(public), "Moves 0")
		says(t, p.Await(private), "Daily")
		h.stop()
		says(t, h.current(board), "Holding")
	})
}

func TestAFloodIsBoundedAndSparesOthers(t *testing.T) {
	slow(t)
	onAClock(t, fakediscord.Options{}, func(t *testing.T, h *host) {
		h.start()
		h.awaitTiles()
		flooder, other := h.player(1), h.player(2)
		flooded := flooder.Command("hanoi")
		// The stall keeps the presses in hand, however quick this machine is.
		release := stallDisk(h)
		const flood, queued = 700, 512
		var presses []*fakediscord.Interaction
		for range flood {
			presses = append(presses, flooder.Tap(flooded, "B"))
		}
		says(t, other.Command("stats"), "No bests")
		says(t, flooder.Await(presses[queued]), "skipped")
		equal(t, "the presses skipped", h.bot.Status().Skipped, flood-queued)
		release()
		for _, press := range presses[:queued] {
			must(press.Wait())
		}
	})
}

func TestShutdownFinishesThePressesInHand(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		board := p.Command("hanoi")
		h.Slow(300*time.Millisecond, 300*time.Millisecond)
		p.Tap(board, "A")
		discordtest.Eventually(t, "the callback", func() bool { return h.Counts().Requests[fakediscord.Callback] == 2 })
		h.stop()
		says(t, h.current(board), "Holding")
	})
}

func TestEveryShardIsServed(t *testing.T) {
	onAClock(t, fakediscord.Options{Shards: 3, Concurrency: 2}, func(t *testing.T, h *host) {
		h.start()
		discordtest.Eventually(t, "all shards", func() bool { return h.bot.Status().Connected == 3 })
		p := h.player(1)
		for _, p.Guild = range []string{"4194304", "8388608", "12582912"} {
			says(t, p.Pegs(p.Command("hanoi"), "AC"), "Moves 1")
		}
		equal(t, "the registrations", h.Counts().Requests[fakediscord.PutCommands], 1)
	})
}

func TestTilesAreUploadedOnceThroughRateLimits(t *testing.T) {
	onAClock(t, fakediscord.Options{}, func(t *testing.T, h *host) {
		h.config.Board = ""
		h.Inject(fakediscord.PostEmoji, restFaults["429"], restFaults["a cut after applying"])
		h.start()
		h.awaitTiles()
		says(t, h.player(1).Command("hanoi"), "<:")
		uploads := h.Counts().Requests[fakediscord.PostEmoji]
		h.start()
		h.awaitTiles()
		equal(t, "the uploads after a restart", h.Counts().Requests[fakediscord.PostEmoji], uploads)
	})
}

func TestRefusedTilesLeaveTheEmojiBoard(t *testing.T) {
	onAClock(t, fakediscord.Options{}, func(t *testing.T, h *host) {
		h.config.Board = "drawn"
		h.Inject(fakediscord.PostEmoji, fakediscord.Fault{}, fakediscord.Fault{Status: 403})
		h.start()
		discordtest.Eventually(t, "the warning", func() bool { return strings.Contains(h.log.String(), "boards use emoji") })
		says(t, h.player(1).Command("hanoi"), "1️⃣", "!<:")
	})
}

func TestStartWaitsOutAnOutage(t *testing.T) {
	onAClock(t, fakediscord.Options{UserInstall: true}, func(t *testing.T, h *host) {
		h.Inject(fakediscord.GetApp, restFaults["502"])
		h.Inject(fakediscord.PutCommands, restFaults["500"])
		equal(t, "the doctor finds an outage", bot.Diagnose(t.Context(), h.config)[0].Problem != nil, true)
		h.Inject(fakediscord.GetApp, restFaults["502"])
		h.start()
		discordtest.Eventually(t, "the commands", func() bool {
			return strings.Contains(string(h.Commands()), `"integration_types":[0,1],"contexts":[0,1,2]`)
		})
	})
}
