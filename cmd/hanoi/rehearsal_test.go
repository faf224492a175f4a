package main

import (
	"syscall"
	"testing"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
)

const testChannel = "1400000000000000001"

func TestDoctorTakesAChannelAsItIsPasted(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	for _, pasted := range []string{
		testChannel, "<#" + testChannel + ">", " “" + testChannel + "”\n", "#" + testChannel, "https://discord.com/channels/1300000000000000009/" + testChannel,
		"<https://ptb.discordapp.com/channels/1300000000000000009/" + testChannel + "/1500000000000000002>",
		"discord.com/channels/@me/" + testChannel + "/",
	} {
		if got, err := parseChannel(pasted); got != 1400000000000000001 {
			t.Errorf("%q is %d, %v", pasted, got, err)
		}
	}
	for _, pasted := range []string{
		"", "#general", "<@" + testChannel + ">", "https://discord.com/channels/" + testChannel, "99999999999999999999", fakediscord.Token,
	} {
		m.start("doctor", "--channel", pasted).exits(2, "Copy Channel ID")
	}
	if asked := m.Counts().Requests; len(asked) > 0 {
		t.Error("it asked Discord", asked)
	}
}

func TestDoctorsRehearsalReportsARefusalAndStoresNothing(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	m.SetAccess(testChannel, fakediscord.ReadOnly)
	m.start("doctor", "--channel", "<#"+testChannel+">").exits(1, "ok    version", "lacks Send Messages", "FAIL  tiles", "FAIL  rehearsal")
	if left := m.files("*"); left != nil {
		t.Error("it left", left)
	}
	m.env = append(m.env, "DISCORD_TOKEN=wrong")
	m.start("doctor", "--channel", testChannel).exits(1, "nothing was posted")
}

func TestASignalEndsARehearsalWithTheChannelClean(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	posted := func() bool { return len(m.Messages(fakediscord.Actor{Channel: testChannel})) > 0 }
	p := m.start("doctor", "--channel", testChannel)
	discordtest.Eventually(t, "a post", posted)
	if p.Process.Signal(syscall.SIGTERM) != nil {
		t.Skip("this system has no SIGTERM")
	}
	if p.exits(1, "interrupted"); posted() {
		t.Error("a message was left")
	}
}
