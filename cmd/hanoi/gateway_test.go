package main

import (
	"fmt"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
)

func TestTheBotComesBackByItself(t *testing.T) {
	for name, c := range map[string]struct {
		fault  fakediscord.Disturbance
		logins int
	}{
		"op 7": {fakediscord.Reconnect, 1}, "op 7 for Hello": {fakediscord.ReconnectForHello, 1}, "a cut": {fakediscord.Cut, 1},
		"silence": {fakediscord.Silence, 1}, "close 4000": {4000, 1},
		"op 9": {fakediscord.Invalidate, 2}, "close 4007": {4007, 2}, "close 4009": {4009, 2},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMachine(t, fakediscord.Options{Heartbeat: time.Second})
			m.serve()
			p := m.player(1)
			board := p.Command("hanoi")
			lift := p.Tap(board, "A")
			p.Await(lift)
			m.Disturb(c.fault)
			// A resume replays both of these, of which the first has been acted on already.
			lift.Repeat()
			p.Tap(board, "C")
			discordtest.Eventually(t, "the reconnection", func() bool { return m.Counts().Connected == 1 })
			if c.logins == 2 {
				p.Press(board, "C")
			}
			says(t, p.Press(board, "A"), "Moves 1", "Holding disc 2")
			if got := m.Counts().Identifies; got != c.logins {
				t.Errorf("it logged in %d times, want %d", got, c.logins)
			}
			m.start("health").exits(0)
		})
	}
}

func TestABlipCostsNoLogin(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	m.serve()
	m.Disturb(fakediscord.Blip)
	discordtest.Eventually(t, "the reconnection", func() bool { return m.Counts().Connected == 1 })
	if got := m.Counts().Identifies; got != 1 {
		t.Errorf("it logged in %d times", got)
	}
}

func TestAPassingRefusalDoesNotStopAReconnection(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	m.serve()
	m.Inject(fakediscord.GetGatewayBot, fakediscord.Fault{Status: 403, Body: "<html>"}, fakediscord.Fault{Status: 200, Body: "<html>"})
	m.Disturb(fakediscord.Invalidate)
	discordtest.Eventually(t, "the reconnection", func() bool { return m.Counts().Connected == 1 })
}

func TestSilenceIsNoticedAtDiscordsOwnHeartbeat(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	m.serve()
	m.Disturb(fakediscord.Silence)
	discordtest.Eventually(t, "the reconnection", func() bool { return m.Counts().Connected == 1 })
}

func TestRefusedLoginsBackOffWhileHealthFails(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	bot := m.serve()
	m.Disturb(fakediscord.RefuseLogins)
	// The stand-in fails the test for any two that are under 5 s apart.
	discordtest.Eventually(t, "two more logins", func() bool { return m.Counts().Identifies >= 3 })
	m.start("health").exits(1, "unhealthy: not connected")
	bot.terminate()
}

func TestACrashLoopCannotSpendTheLastLogins(t *testing.T) {
	m := newMachine(t, fakediscord.Options{LoginsUsed: 995})
	for range 3 {
		bot := m.start("serve")
		bot.awaitOutput("waiting before the next")
		bot.kill()
	}
	if got := m.Counts().Identifies; got != 0 {
		t.Errorf("it logged in %d times", got)
	}
}

func TestFatalCloseCodesStopTheProgram(t *testing.T) {
	for code, remedy := range map[fakediscord.Disturbance]string{
		4004: "reset it in the Developer Portal", 4010: "shards", 4011: "shards", 4012: "upgrade", 4013: "intents", 4014: "intents",
	} {
		t.Run(fmt.Sprint(code), func(t *testing.T) {
			m := newMachine(t, fakediscord.Options{})
			bot := m.serve()
			m.Disturb(code)
			bot.exits(1, remedy)
		})
	}
}
