package main

import (
	"strings"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
)

func TestAKillBetweenAPostAndItsRecordDoublesNothing(t *testing.T) {
	for name, down := range map[string]time.Duration{"back at once": 0, "back in ten minutes": 10 * time.Minute} {
		t.Run(name, func(t *testing.T) {
			m := newMachine(t, fakediscord.Options{})
			m.env = append(m.env, "HANOI_TIMEZONE=tokyo")
			// Mid-morning in Tokyo, so that the day cannot turn meanwhile.
			m.Advance(time.Until(time.Now().Truncate(24 * time.Hour).Add(25 * time.Hour)))
			bot, owner, member := m.serve(), m.player(1), m.player(2)
			m.Inject(fakediscord.PostMessage, fakediscord.Fault{Hangs: true, Applied: true})
			owner.Send("setup", "channel:#"+owner.Channel, "daily_post:9pm")
			discordtest.Eventually(t, "the post", func() bool { return len(m.Messages(member.Actor)) == 1 })
			bot.kill()
			m.Advance(down)
			m.serve()
			discordtest.Eventually(
				t,
				"its record",
				func() bool { return strings.Contains(discordtest.Text(owner.Command("setup")), "went out") },
			)
			says(t, owner.Command("setup"), "Asia/Tokyo")
			if posts := len(m.Messages(member.Actor)); posts != 1 {
				t.Errorf("there are %d posts", posts)
			}
		})
	}
}
