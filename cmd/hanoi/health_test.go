package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
)

func TestHealthFailsWhileAnswersDo(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	bot, p := m.serve(), m.player(1)
	m.Inject(fakediscord.Callback, slices.Repeat([]fakediscord.Fault{{Status: 403, Body: `{"code":40333,"message":"Blocked"}`}}, 6)...)
	for range 6 {
		m.Command(p.Actor, "help", nil)
	}
	discordtest.Eventually(t, "the failures", func() bool { return strings.Count(bot.output(), "did not reach Discord") == 6 })
	m.start("health").exits(1, "unhealthy: 6 of the last 6 answers failed", "HTTP 403 Blocked")
	m.start("health", "--json").exits(1, `"healthy":false`, `"failed":6`, "HTTP 403 Blocked")
	for range 4 {
		p.Command("help")
	}
	m.start("health").exits(0, "!unhealthy")
}

func TestHealthFailsWhileTheCommandsAreRefused(t *testing.T) {
	for code, remedy := range map[int]string{50035: "upgrade hanoi", 50240: "Entry Point"} {
		t.Run(remedy, func(t *testing.T) {
			m := newMachine(t, fakediscord.Options{})
			m.Inject(
				fakediscord.PutCommands,
				fakediscord.Fault{Status: 400, Body: fmt.Sprintf(`{"code":%d,"message":"Invalid Form Body","errors":{
				"0":{"name":{"_errors":[{"code":"BAD_NAME","message":"%s"}]}}}}`, code, strings.Repeat(fakediscord.Token, 500))},
			)
			bot := m.serve()
			m.start("health").exits(1, "unhealthy: the commands are not registered", "BAD_NAME", remedy)
			if log := bot.output(); strings.Count(log, remedy) != 1 || !strings.Contains(log, "BAD_NAME") || len(log) > 3000 {
				t.Error("wanted the remedy once, with a short detail:\n", log)
			}
		})
	}
}

func TestHealthAsJSON(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	names := func(output string) string {
		var fields map[string]json.RawMessage
		must(0, json.Unmarshal([]byte(output), &fields))
		return "[" + strings.Join(slices.Sorted(maps.Keys(fields)), " ") + "]"
	}
	contains(
		t,
		names(m.start("health", "--json").exits(1, `"healthy":false`, `"running":false`, "no bot is running")),
		"[healthy problems running]",
	)
	contains(t, names(m.start("health", "--json", "--config", "none.toml").exits(1, "none.toml")), "[healthy problems running]")
	m.serve()
	contains(t, names(m.start("health", "--json").exits(0, `"healthy":true`, `"problems":[]`, `"shards_connected":1`)),
		"[answered commands_registered failed healthy heap_bytes latency_median_ms latency_p99_ms problems reconnections running "+
			"shards shards_connected skipped tiles_ready uptime_seconds warnings]")
}
