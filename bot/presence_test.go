package bot_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/store"
)

func (h *host) passDays(days int) {
	h.Jump(time.Duration(days) * 24 * time.Hour)
	time.Sleep(time.Minute)
}

func (h *host) serverOf(p player) store.Server {
	_, server, err := h.db.Locate(store.Visit{Guild: must(strconv.ParseUint(p.Guild, 10, 64))})
	return must(server, err)
}

func TestAServerWithOnlyTheCommandsHasNoPostAndKeepsItsData(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, owner player) {
		h.SetMember(owner.Guild, false)
		privately(t, owner.Command("setup", "channel:#"+home, "daily_post:9am"), "not a member", "Nothing has changed")
		says(t, owner.Command("setup", "channel:#"+home), "Saved")
		privately(t, owner.Command("setup", "daily_post:9am"), "not a member")
		equal(t, "the tries", h.Counts().Requests[fakediscord.PostMessage], 0)
		h.passDays(2)
		h.passDays(200)
		h.SetMember(owner.Guild, true)
		says(t, owner.Command("setup", "daily_post:9am"), "went out", "!⚠️")
	})
}

func TestARemovedBotStopsTryingAndResumesWhenAddedBack(t *testing.T) {
	posting(t, func(t *testing.T, h *host, owner player) {
		h.skipTo("2026-01-15 08:00")
		owner.Command("race")
		h.SetMember(owner.Guild, false)
		h.skipTo("2026-01-15 09:00")
		for range 9 {
			h.passDays(1)
		}
		equal(t, "the tries of the post", h.Counts().Requests[fakediscord.PostMessage], 2)
		equal(t, "the tries of the race", h.channelEdits(), 0)
		h.SetMember(owner.Guild, true)
		h.passDays(1)
		h.hasPosted("01-14", "01-25")
	})
}

func TestARemovedServerIsErasedOnlyOnSureEvidence(t *testing.T) {
	for name, c := range map[string]struct {
		meanwhile func(*host, player)
		erased    bool
	}{
		"gone for good": {func(*host, player) {}, true},
		"added back":    {func(h *host, p player) { h.SetMember(p.Guild, true) }, false},
		"still played":  {func(_ *host, p player) { p.Command("help") }, false},
		"no list":       {func(h *host, _ player) { h.Inject(fakediscord.ListGuilds, fakediscord.Fault{Status: 503}) }, false},
		"not a list": {func(h *host, _ player) {
			h.Inject(fakediscord.ListGuilds, fakediscord.Fault{Status: 200, Body: "null"})
		}, false},
	} {
		t.Run(name, func(t *testing.T) {
			serveOnAClock(t, func(t *testing.T, h *host, owner player) {
				neighbour := h.player(2)
				neighbour.Guild, neighbour.Channel = "1100000000000000007", elsewhere
				for _, p := range []player{owner, neighbour} {
					p.Command("setup", "timezone:Berlin")
					p.Pegs(p.Command("hanoi", "discs:3"), perfectThree)
					p.Command("moderate bar", "player:@5")
				}
				h.SetMember(owner.Guild, false)
				h.passDays(1)
				h.passDays(89)
				c.meanwhile(h, owner)
				h.passDays(3)
				for p, erased := range map[*player]bool{&owner: c.erased, &neighbour: false} {
					equal(t, "whether the setup is gone", h.serverOf(*p).Zone == "", erased)
					for _, user := range []uint64{must(strconv.ParseUint(p.User.ID, 10, 64)), 5} {
						equal(t, "whether an export names the server", strings.Contains(string(must(h.db.Export(user))), p.Guild), !erased)
					}
				}
			})
		})
	}
}
