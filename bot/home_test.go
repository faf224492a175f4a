package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
)

func (h *host) postsIn(channel string) int {
	return len(h.Messages(fakediscord.Actor{Channel: channel}))
}

func TestANewHomeAfterEightDaysWithoutOne(t *testing.T) {
	const third = "1100000000000000003"
	for name, c := range map[string]struct {
		steps []string
		posts int
	}{
		"channel":          {[]string{"channel:#" + third}, 1},
		"clear, then both": {[]string{"clear:true", "daily_post:9am channel:#" + third}, 1},
		"clear at once":    {[]string{"clear:true daily_post:9am channel:#" + third}, 1},
		"clear alone":      {[]string{"clear:true"}, 0},
		"off, then moved":  {[]string{"daily_post:off", "channel:#" + third}, 0},
	} {
		t.Run(name, func(t *testing.T) {
			posting(t, func(t *testing.T, h *host, owner player) {
				owner.Channel = elsewhere
				h.SetAccess(home, fakediscord.Gone)
				for day := 15; day <= 22; day++ {
					h.skipTo(fmt.Sprintf("2026-01-%d 10:00", day))
				}
				for _, step := range c.steps {
					says(t, owner.Command("setup", strings.Fields(step)...), "!⚠️", "!seven days")
				}
				time.Sleep(time.Minute)
				equal(t, "the posts in the new home", h.postsIn(third), c.posts)
			})
		})
	}
}

func TestTheWeeksFirstPostNamesTheWinner(t *testing.T) {
	posting(t, func(t *testing.T, h *host, _ player) {
		h.solveToday(2)
		h.stop()
		h.Advance(6 * 24 * time.Hour)
		h.start()
		time.Sleep(time.Minute)
		h.solveToday(3)
		time.Sleep(time.Minute)
		h.skipTo("2026-01-21 10:00")
		h.hasPosted("01-14", "01-20", "01-21")
		says(t, h.posts()[1], "Solved by\nplayer3", "Winner of the week\n🏆 player2", "!starts today")
		says(t, h.posts()[2], "!Winner")
	})
}

func TestAThreadIsAHomeAndIsWoken(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, owner player) {
		equal(t, "whether threads are offered", strings.Contains(string(h.Commands()), `"channel_types":[0,5,10,11,12]`), true)
		h.MakeThread(home)
		h.SetAccess(home, fakediscord.ReadOnly)
		says(t, owner.Command("setup", "channel:#"+home, "daily_post:9am"), "Send Messages in Threads")
		h.SetAccess(home, fakediscord.Archived)
		says(t, owner.Command("setup", "daily_post:9am"), "went out", "!⚠️")
		equal(t, "a board's privacy", owner.Command("hanoi").Private(), false)
		h.SetAccess(home, fakediscord.Archived)
		owner.Channel = elsewhere
		solvePuzzle(owner, owner.Command("puzzle", "daily:true"))
		time.Sleep(time.Minute)
		says(t, h.posts()[0], "Solved by\nplayer1")
		h.SetAccess(home, fakediscord.Locked)
		h.skipTo("2026-01-15 09:00")
		says(t, owner.Command("setup"), "thread is locked")
	})
}

func TestSetupNamesWhatAnOlderInviteLacks(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, owner player) {
		h.SetAccess(home, fakediscord.NoHistory)
		says(t, owner.Command("setup", "channel:#"+home, "daily_post:9am"), "went out", "Read Message History")
		h.SetAccess(home, fakediscord.Open)
		says(t, owner.Command("setup"), "!⚠️")
	})
}

func TestAPostInDoubtGoesOutOnceTheBotMayLook(t *testing.T) {
	posting(t, func(t *testing.T, h *host, owner player) {
		owner.Channel = elsewhere
		h.SetAccess(home, fakediscord.NoHistory)
		h.Inject(fakediscord.PostMessage, fakediscord.Fault{Status: 503})
		h.Jump(21 * time.Hour)
		time.Sleep(time.Second)
		h.skipTo("2026-01-15 10:00")
		says(t, owner.Command("setup"), "may not have arrived", "Read Message History")
		h.SetAccess(home, fakediscord.Open)
		says(t, owner.Command("setup", "channel:#"+home), "2026-01-15 went out", "!⚠️")
		h.hasPosted("01-14", "01-15")
	})
}

func TestAnUnforeseenRefusalIsQuoted(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, owner player) {
		h.Inject(fakediscord.PostMessage, fakediscord.Fault{Status: 400, Body: `{"code":200000,"message":"Blocked by AutoMod"}`})
		says(t, owner.Command("setup", "channel:#"+home, "daily_post:9am"), "Blocked by AutoMod")
	})
}

func TestAPressBringsTheServersLanguageToThePost(t *testing.T) {
	posting(t, func(t *testing.T, h *host, owner player) {
		owner.GuildLocale = "de"
		owner.Press(h.posts()[0], "Today's puzzle")
		h.skipTo("2026-01-15 09:00")
		equal(t, "the messages", h.postsIn(home), 2)
		equal(t, "the posts in English", len(h.posts()), 1)
	})
}

func TestSetupSaysThatThePostWentToTheEarlierHome(t *testing.T) {
	posting(t, func(t *testing.T, h *host, owner player) {
		says(t, owner.Command("setup", "channel:#"+elsewhere), "!went out", "earlier home, <#"+home+">")
		h.skipTo("2026-01-15 09:00")
		says(t, owner.Command("setup"), "2026-01-15 went out")
		equal(t, "the posts in the new home", h.postsIn(elsewhere), 1)
	})
}
