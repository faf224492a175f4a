package dispatch

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
	"hanoi/bot/internal/discord"
)

// ways are the routes by which a new message reaches Discord.
var ways = map[string]struct {
	pressed bool
	delay   time.Duration
	faults  []fakediscord.Fault
}{
	"a command":       {},
	"a press":         {pressed: true},
	"a deferral":      {delay: 2 * time.Second},
	"a follow-up":     {pressed: true, delay: 2 * time.Second},
	"a lost response": {faults: []fakediscord.Fault{{Cut: true, Applied: true}}},
}

// everyWay runs a test for each way to post. Its post sends Ann a reply below a message that says "board".
func everyWay(t *testing.T, test func(r *rig, post func(Reply))) {
	for name, way := range ways {
		t.Run(name, func(t *testing.T) {
			onAClock(t, func(r *rig) {
				board := r.bob.Command("board")
				test(r, func(reply Reply) {
					r.replyAfter("new", way.delay, reply)
					r.Inject(fakediscord.Callback, way.faults...)
					if way.pressed {
						r.press(r.ann, board, "new")
					} else {
						r.ann.Send("new")
					}
					time.Sleep(10 * time.Second)
				})
				equal(r, "the questions about a message's id", r.Counts().Requests[fakediscord.GetOriginal], len(way.faults))
			})
		})
	}
}

func notHere() discord.Message { return discord.Message{Text: "not here", Private: true} }

func TestAMessageThatIsForcedPrivateIsReplaced(t *testing.T) {
	everyWay(t, func(r *rig, post func(Reply)) {
		r.ann.UserInstall, r.ann.ExternalAppsOff = true, true
		tally := newTally(r)
		post(Reply{Shared: tally.shared(), Hidden: notHere})
		post(Reply{Message: discord.Message{Text: "private anyway", Private: true}})
		r.sees(r.ann, "board", "not here", "private anyway")
		r.sees(r.bob, "board")
		equal(r, "the id that Posted was told", tally.message.Load(), 0)
		equal(r, "a redrawing", tally.redraw(), "no token")
	})
	everyWay(t, func(r *rig, post func(Reply)) {
		r.ann.UserInstall, r.ann.ExternalAppsOff = true, true
		post(Reply{Message: discord.Message{Text: "<@" + r.bob.User.ID + ">", Ping: idOf(r.bob)}, Hidden: notHere})
		r.sees(r.ann, "board", "not here")
		equal(r, "the pings", len(r.Pings()), 0)
	})
}

func idOf(p discordtest.Player) uint64 {
	id, _ := strconv.ParseUint(p.User.ID, 10, 64)
	return id
}

func TestASharedMessageIsKnownAndPingsOnceHoweverItIsPosted(t *testing.T) {
	everyWay(t, func(r *rig, post func(Reply)) {
		r.ann.UserInstall = true
		tally := newTally(r)
		invitation := discord.Message{Text: fmt.Sprintf("<@%s> asks <@%s>", r.ann.User.ID, r.bob.User.ID), Ping: idOf(r.bob)}
		shared := tally.shared()
		shared.Draw = func(time.Time) (discord.Message, error) { return invitation, nil }
		post(Reply{Shared: shared, Hidden: notHere})
		r.sees(r.bob, "board", invitation.Text)
		m := r.Messages(r.bob.Actor)[1]
		equal(r, "the id that Posted was told", strconv.FormatUint(tally.message.Load(), 10), m.ID)
		equal(r, "a redrawing", tally.redraw(), "drawn")
		r.sees(r.bob, "board", "redrawn")
		r.replyAfter("again", 0, Reply{Shared: shared, Update: true})
		r.calledBack(r.press(r.bob, m, "again"), updated)
		equal(r, "the pings", fmt.Sprint(r.Pings()), fmt.Sprint([]fakediscord.Ping{{User: r.bob.User.ID, Message: m.ID}}))
	})
}

func TestAUserOptionSaysWhoIsABotAndWhoHasLeft(t *testing.T) {
	onAClock(t, func(r *rig) {
		named := func(p discordtest.Player, who string) discord.User {
			p.Command("ask", "who:"+who)
			r.mu.Lock()
			defer r.mu.Unlock()
			return r.latest.Options[0].User
		}
		equal(r, "a member", named(r.ann, "@7"), discord.User{ID: 7, Name: "mentioned"})
		equal(r, "another app", named(r.ann, "@bot:7"), discord.User{ID: 7, Name: "mentioned", Bot: true})
		equal(r, "someone gone", named(r.ann, "@left:7"), discord.User{ID: 7, Name: "mentioned", Left: true})
		equal(r, "the bot", named(r.ann, "@bot"), discord.User{ID: 1300000000000000001, Name: "Hanoi", Bot: true})
		r.ann.Guild = ""
		equal(r, "someone named in a DM", named(r.ann, "@7"), discord.User{ID: 7, Name: "mentioned"})
	})
}
