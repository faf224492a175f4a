package main

import (
	"testing"

	"hanoi/bot/fakediscord"
)

func TestTheFirstLogLinesSayWhereTheDayTurns(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	// A refused token ends the bot just after those lines.
	m.env = append(m.env, "DISCORD_TOKEN=wrong", "TZ=UTC")
	m.start("serve").exits(1, "day_turns_in=UTC", "!TZ")
	m.env = append(m.env, "TZ=Asia/Tokyo")
	m.start("serve").exits(1, "day_turns_in=UTC", "level=WARN", "TZ sets only the log's clock", "HANOI_TIMEZONE")
	m.start("doctor").exits(1, "turns at midnight in UTC", "TZ sets only the log's clock")
	m.env = append(m.env, "HANOI_TIMEZONE=Europe/Berlin")
	m.start("serve").exits(1, "day_turns_in=Europe/Berlin", "!TZ")
}
