package bot_test

import (
	"log/slog"
	"strings"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

func TestOldBoardsAreSweptAtStart(t *testing.T) {
	onAClock(t, fakediscord.Options{}, func(t *testing.T, h *host) {
		db := must(store.Open(h.path, slog.New(slog.DiscardHandler)))
		for id, age := range []time.Duration{91 * 24 * time.Hour, 89 * 24 * time.Hour} {
			must(db.AddBoard(store.Visit{User: 1, At: time.Now().Add(-age)},
				store.Board{ID: uint64(id), Game: game.New(puzzle.Classic(), puzzle.Tower(3+id, 0), game.FromTower, 25)}))
		}
		must(0, db.Close())
		h.start()
		discordtest.Eventually(t, "the sweep", func() bool { return !strings.Contains(string(must(h.db.Export(1))), `"AAA"`) })
		equal(t, "the recent board is kept", strings.Contains(string(must(h.db.Export(1))), `"AAAA"`), true)
	})
}

func TestPicturesAreBoundedForAPlayerAndInAll(t *testing.T) {
	slow(t)
	for name, c := range map[string]struct{ players, each, want int }{"one player": {1, 6, 4}, "a crowd": {22, 3, 64}} {
		t.Run(name, func(t *testing.T) {
			serveOnAClock(t, func(t *testing.T, h *host, p player) {
				solution := p.Command("solve", "discs:1")
				// No picture is begun until its deferral is accepted, so all are in hand at once.
				h.Slow(time.Second, time.Second)
				var presses []*fakediscord.Interaction
				for i := range c.players * c.each {
					presses = append(presses, h.player(i/c.each).Tap(solution, "Animate"))
				}
				discordtest.Eventually(t, "the callbacks", func() bool { return h.Counts().Requests[fakediscord.Callback] > len(presses) })
				h.Slow(0, 0)
				made := 0
				for _, press := range presses {
					if m := p.Await(press); len(m.Attachments) == 1 {
						made++
					} else {
						privately(t, m, "Try again")
					}
				}
				equal(t, "the pictures made", made, c.want)
			})
		})
	}
}

func TestADeferredAnswerIsSeenByTheSamePeople(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		won := p.Pegs(p.Command("hanoi"), perfectThree)
		privately(t, p.Press(won, "Replay"))
		privately(t, p.Command("solve", "discs:9"))
		release := stallDisk(h)
		private := map[string]bool{
			"hanoi": false, "race": false, "leaderboard": false, "hanoi|private:true": true,
			"daily": true, "resume": true, "hint": true, "solve": true, "stats": true, "settings": true, "privacy export": true,
		}
		// Each waits behind this press, which waits for the disk.
		p.Tap(won, "New game")
		sent := map[string]*fakediscord.Interaction{}
		for line := range private {
			words := strings.Split(line, "|")
			sent[line] = p.Send(words[0], words[1:]...)
		}
		for line, in := range sent {
			answer := must(in.Wait())
			equal(t, "the callback type of "+line, answer.Type, 5)
			equal(t, "the privacy of "+line, answer.Message.Private(), private[line])
		}
		release()
	})
}

func TestAFastHostSweepsNothingFresh(t *testing.T) {
	onAClock(t, fakediscord.Options{}, func(t *testing.T, h *host) {
		h.Advance(-91 * 24 * time.Hour)
		h.start()
		p := h.player(1)
		board := p.Pegs(p.Command("hanoi"), "AC")
		h.start()
		time.Sleep(time.Minute)
		says(t, p.Pegs(board, "AB"), "Moves 2")
	})
}
