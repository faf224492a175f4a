package bot_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
)

// posts lists the daily posts in the home channel.
func (h *host) posts() []message {
	return slices.DeleteFunc(
		h.Messages(h.player(99).Actor),
		func(m message) bool { return !strings.Contains(labels(m), "Yesterday's solution") },
	)
}

// hasPosted checks the dates of all the posts so far, written as month and day.
func (h *host) hasPosted(dates ...string) {
	h.Helper()
	var got []string
	for _, m := range h.posts() {
		got = append(got, regexp.MustCompile(`\d{4}-(\d\d-\d\d)`).FindStringSubmatch(text(m))[1])
	}
	equal(h, "the posts", fmt.Sprint(got), fmt.Sprint(dates))
}

// posting starts on Wednesday 14 January at noon, with that day's post out and the next due at 9:00.
func posting(t *testing.T, test func(*testing.T, *host, player)) {
	serveOnAClock(t, func(t *testing.T, h *host, owner player) {
		privately(t, owner.Command("setup", "channel:#"+home, "daily_post:9am"), "at 09:00", "The post for 2026-01-14 went out")
		test(t, h, owner)
	})
}

func TestThePostGoesOutOnceADayThroughRestarts(t *testing.T) {
	posting(t, func(t *testing.T, h *host, owner player) {
		h.start()
		owner.Command("setup", "daily_post:off")
		owner.Command("setup", "clear:true", "channel:#"+home, "daily_post:09.00")
		h.skipTo("2026-01-15 08:58")
		h.hasPosted("01-14")
		time.Sleep(2 * time.Minute)
		h.hasPosted("01-14", "01-15")
		h.skipTo("2026-01-15 08:00")
		h.skipTo("2026-01-15 10:00")

		// Three days down: only the last is made up for, and only once its time has come.
		h.stop()
		h.Advance(70 * time.Hour)
		h.start()
		time.Sleep(time.Minute)
		h.hasPosted("01-14", "01-15")
		h.stop()
		h.Advance(5 * time.Hour)
		h.start()
		time.Sleep(time.Minute)
		h.hasPosted("01-14", "01-15", "01-18")
	})
}

func TestAFaultNeitherDoublesNorLosesThePost(t *testing.T) {
	outage := slices.Repeat([]fakediscord.Fault{restFaults["502"]}, 40)
	for name, faults := range map[string][]fakediscord.Fault{
		"a lost answer": {restFaults["a cut after applying"]}, "a hang after it arrived": {{Hangs: true, Applied: true}},
		"a 429": {restFaults["429"]}, "an outage": outage, "a lost answer, then an outage": append([]fakediscord.Fault{restFaults["a cut after applying"]}, outage...),
	} {
		t.Run(name, func(t *testing.T) {
			posting(t, func(t *testing.T, h *host, owner player) {
				h.Inject(fakediscord.PostMessage, faults...)
				h.skipTo("2026-01-15 09:00")
				time.Sleep(20 * time.Minute)
				h.hasPosted("01-14", "01-15")
				says(t, owner.Command("setup"), "2026-01-15 went out")
			})
		})
	}
}

func TestAPostThatSurelyDidNotArriveNeedsNoHistory(t *testing.T) {
	posting(t, func(_ *testing.T, h *host, _ player) {
		h.SetAccess(home, fakediscord.NoHistory)
		h.Inject(fakediscord.PostMessage, slices.Repeat([]fakediscord.Fault{{Status: 401}}, 10)...)
		h.skipTo("2026-01-15 09:00")
		time.Sleep(5 * time.Minute)
		h.hasPosted("01-14", "01-15")
	})
}

func TestARefusalAfterALostAnswerDoublesNothing(t *testing.T) {
	posting(t, func(_ *testing.T, h *host, owner player) {
		h.Inject(fakediscord.PostMessage, restFaults["a cut after applying"], fakediscord.Fault{Status: 403, Body: `{"code":50013}`})
		h.skipTo("2026-01-15 09:00")
		time.Sleep(time.Hour)
		owner.Command("setup", "daily_post:9am")
		h.hasPosted("01-14", "01-15")
	})
}

func TestAStopBetweenTheSendAndItsRecord(t *testing.T) {
	for name, c := range map[string]struct {
		arrived bool
		down    time.Duration
		access  fakediscord.Access
		want    string
	}{
		"back at once": {true, 0, fakediscord.NoHistory, "went out"}, "back in an hour": {true, time.Hour, fakediscord.Open, "went out"},
		"it never arrived": {false, time.Hour, fakediscord.Open, "went out"}, "no way to tell": {true, time.Hour, fakediscord.NoHistory, "may not have arrived"},
	} {
		t.Run(name, func(t *testing.T) {
			posting(t, func(t *testing.T, h *host, owner player) {
				h.SetAccess(home, c.access)
				h.Inject(fakediscord.PostMessage, fakediscord.Fault{Hangs: true, Applied: c.arrived})
				h.Jump(21 * time.Hour)
				discordtest.Eventually(t, "the send", func() bool { return h.Counts().Requests[fakediscord.PostMessage] == 2 })
				h.stop()
				h.Advance(c.down)
				h.start()
				time.Sleep(time.Minute)
				h.hasPosted("01-14", "01-15")
				says(t, owner.Command("setup"), "2026-01-15 "+c.want)
			})
		})
	}
}

func TestThePostGoesOutOnceWhenTheClocksChange(t *testing.T) {
	for _, c := range []struct{ zone, at, from, dates string }{
		{"Berlin", "2:30", "2026-03-28 12:00", "03-28 03-29 03-30"}, {"Berlin", "2:30", "2026-10-24 12:00", "10-24 10-25 10-26"},
		{"Havana", "0:00", "2026-03-07 12:00", "03-07 03-08 03-09"}, {"Havana", "0:30", "2026-10-31 12:00", "10-31 11-01 11-02"},
	} {
		t.Run(c.zone+" "+c.from, func(t *testing.T) {
			serveOnAClock(t, func(t *testing.T, h *host, owner player) {
				h.skipTo(c.from)
				owner.Command("setup", "channel:#"+home, "timezone:"+c.zone, "daily_post:"+c.at)
				for range 48 {
					h.Jump(time.Hour)
					time.Sleep(6 * time.Second)
				}
				h.hasPosted(strings.Fields(c.dates)...)
			})
		})
	}
}

func TestAChangeOfZoneDoublesNoPost(t *testing.T) {
	posting(t, func(_ *testing.T, h *host, owner player) {
		h.skipTo("2026-01-15 09:30")
		owner.Command("setup", "timezone:Pago Pago")
		h.skipTo("2026-01-15 21:00")
		h.hasPosted("01-14", "01-15")
		owner.Command("setup", "timezone:Auckland")
		h.skipTo("2026-01-16 19:00")
		h.hasPosted("01-14", "01-15", "01-16")
	})
}

func TestARefusedPostIsNamedAndSwitchesOffAfterAWeek(t *testing.T) {
	for access, want := range map[fakediscord.Access]string{fakediscord.Hidden: "need View Channel", fakediscord.ReadOnly: "need Send Messages", fakediscord.Gone: "has been deleted"} {
		t.Run(want, func(t *testing.T) {
			serveOnAClock(t, func(t *testing.T, h *host, owner player) {
				owner.Channel = elsewhere
				h.SetAccess(home, access)
				privately(t, owner.Command("setup", "channel:#"+home, "daily_post:9am"), want)
				for day := 15; day <= 23; day++ {
					h.skipTo(fmt.Sprintf("2026-01-%d 10:00", day))
				}
				equal(t, "the tries", h.Counts().Requests[fakediscord.PostMessage], 7)
				says(t, owner.Command("setup", "timezone:UTC"), "refused it for seven days", want)
				h.SetAccess(home, fakediscord.Open)
				says(t, owner.Command("setup", "daily_post:9am"), "2026-01-23 went out")
				h.hasPosted("01-23")
			})
		})
	}
}

func TestThePostNamesThePodiumAndOnMondayTheWeeksWinner(t *testing.T) {
	posting(t, func(t *testing.T, h *host, ann player) {
		bob, cat := h.player(2), h.player(3)
		ann.User.DisplayName = "@everyone"
		says(t, h.posts()[0], "Fewest possible ", "!Yesterday")
		h.skipTo("2026-01-17 10:00")
		solvePuzzle(ann, ann.Press(h.posts()[1], "Today's puzzle"))
		h.skipTo("2026-01-18 10:00")
		solvePuzzle(bob, withDetour(bob, bob.Press(h.posts()[2], "Today's puzzle")))
		solvePuzzle(ann, ann.Command("puzzle", "daily:true"))
		cat.Command("puzzle", "daily:true")
		says(t, h.posts()[2], "1 played", "1 day running", "!Winner")
		h.skipTo("2026-01-19 10:00")
		monday := h.posts()[3]
		says(t, monday, "🥇 1. \\@everyone", "🥈 2. player2", "3 played", "2 days running", "Winner of the week\n🏆 \\@everyone · 6 points")
		privately(t, bob.Press(monday, "Yesterday's solution"), "2026-01-18", "`1.` Move disc")
		privately(t, cat.Press(monday, "Yesterday's solution"), "still open", "!Move disc")
		week := bob.Command("leaderboard", "table:week")
		says(t, week, "2026-01-19", "None yet")
		says(t, bob.Press(week, "Last week"), "2026-01-12", "2. player2 · 1 point")
	})
}

// withDetour wastes two moves on a puzzle.
func withDetour(p player, board message) message {
	first := shown(board).Way(shown(board).Start)[0]
	board = ponder(p, board, pairOf(first), pairOf(first))
	// The best line starts with that pair again, which would be taken for a second tap.
	p.Server.Advance(time.Second)
	return board
}
