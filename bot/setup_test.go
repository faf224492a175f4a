package bot_test

import (
	"strings"
	"testing"
	"time"

	"hanoi/bot"
	"hanoi/bot/fakediscord"
	"hanoi/game"
)

const home, elsewhere = "1100000000000000001", "1100000000000000002"

func TestSetupRefusesWithTheNearestAndChangesNothing(t *testing.T) {
	h, owner := serve(t)
	equal(t, "the first suggestion", owner.Suggest("setup", "timezone:berl")[0], "Europe/Berlin")
	privately(t, owner.Command("setup", "daily_post:9am"), "needs a home")
	privately(t, owner.Command("setup", "timezone:new york"), "America/New_York", "Daily post: off")
	for option, want := range map[string]string{"timezone:Berln": "`Europe/Berlin`", "timezone:CST": "`America/Chicago`", "daily_post:9:75": "`off`"} {
		privately(t, owner.Command("setup", "channel:#"+home, option), "nothing has changed", want)
	}
	says(t, owner.Command("setup"), "Home channel: none", "America/New_York", "!Saved")
	says(t, owner.Command("setup", "timezone:utc+9"), "`UTC+9`")
	says(t, owner.Command("setup", "clear:true"), "`UTC`")
	guest := h.player(2)
	guest.UserInstall = true
	for _, p := range []player{inDM(owner), guest} {
		privately(t, p.Command("setup", "timezone:Paris"), "only in a server that has added")
		privately(t, p.Command("moderate bar", "player:@5"), "only in a server that has added")
	}
	equal(t, "the commands for managers", strings.Count(string(h.Commands()), `"default_member_permissions":"32"`), 2)
	equal(t, "the invite's permissions", strings.Contains(h.log.String(), "permissions=274878008320"), true)
}

func TestBoardsArePrivateOutsideTheHomeChannel(t *testing.T) {
	_, p := serve(t)
	p.Command("setup", "channel:#"+home)
	equal(t, "the privacy at home", p.Command("hanoi").Private(), false)
	p.Channel = elsewhere
	privately(t, p.Command("hanoi"))
	privately(t, p.Press(p.Command("help"), "Play"))
	equal(t, "the privacy when asked otherwise", p.Command("hanoi", "private:false").Private(), false)
}

// skipTo moves Discord's clock to a time in UTC, and lets the bot act on it.
func (h *host) skipTo(utc string) {
	h.Jump(must(time.Parse("2006-01-02 15:04", utc)).Sub(h.Now()))
	time.Sleep(20 * time.Second)
}

func TestAStreakGoesByTheServersOrTheHostsZone(t *testing.T) {
	for _, whose := range []string{"server", "host"} {
		t.Run(whose, func(t *testing.T) {
			onAClock(t, fakediscord.Options{}, func(t *testing.T, h *host) {
				if whose == "host" {
					h.config.Timezone = must(bot.ParseZone("los angeles"))
				}
				h.start()
				p := h.player(1)
				if whose == "server" {
					p.Command("setup", "timezone:los angeles")
				}
				h.skipTo("2026-01-19 23:00")
				winDealt(p, p.Command("daily"))
				h.skipTo("2026-01-21 02:00")
				says(t, winDealt(p, p.Command("daily")), "2026-01-20", "Streak: 2 days")
			})
		})
	}
}

func TestAChangeOfZoneGivesNoSecondAttemptAndBreaksNoStreak(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		h.skipTo("2026-01-20 10:30")
		p.Command("setup", "timezone:Pago Pago")
		says(t, solvePuzzle(p, p.Command("puzzle", "daily:true")), "2026-01-19", "Streak: 1 day")
		p.Command("setup", "timezone:Kiritimati")
		says(t, p.Command("stats"), "Daily streak: 1 day")
		says(t, solvePuzzle(p, p.Command("puzzle", "daily:true")), "2026-01-21", "Streak: 2 days")
		equal(t, "the server's run of days", must(h.db.Recap(1100000000000000000, game.DayOf(h.Now())+2)).Run, 2)
		says(t, p.Command("puzzle", "date:2026-01-20"), "Practice")
		p.Command("setup", "clear:true")
		privately(t, p.Command("puzzle", "daily:true"), "used your one attempt")
		p.Command("setup", "timezone:Pago Pago")
		says(t, p.Command("puzzle", "daily:true"), "2026-01-19", "Perfect")
		says(t, p.Command("stats"), "Daily streak: 2 days")
		h.skipTo("2026-01-22 12:00")
		says(t, winDealt(p, p.Command("daily")), "Streak: 3 days")
		h.skipTo("2026-01-24 12:00")
		says(t, winDealt(p, p.Command("daily")), "Streak: 1 day")
	})
}
