package main

import (
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"hanoi/bot/fakediscord"
)

// testdata/release1.txt is what 8615a14 printed for each line, given the text after "<". It must never be written again.
func TestTheCommandLineAnswersAsReleased(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	m.env = append(m.env, "DISCORD_TOKEN=")
	transcript := strings.ReplaceAll(string(must(os.ReadFile("testdata/release1.txt"))), "\r", "")
	for _, run := range strings.Split(transcript, "$ ")[1:] {
		typed, rest, _ := strings.Cut(run, "\n")
		line, input, _ := strings.Cut(typed, " < ")
		want, code, _ := strings.Cut(rest, "exit ")
		m.adjust = func(c *exec.Cmd) { c.Stdin = strings.NewReader(input) }
		if got := m.start(strings.Fields(line)...).exits(must(strconv.Atoi(strings.TrimSpace(code)))); got != want {
			t.Errorf("hanoi %s printed:\n%swant:\n%s", typed, got, want)
		}
	}
}

func TestReleasedFlagsAreKept(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	for subcommand, flags := range map[string][]string{
		"demo": {"-listen"}, "serve": {"-config"}, "doctor": {"-config"}, "health": {"-config", "-json"}, "backup": {"-config"},
		"solve": {"-format", "-to", "-move", "-variant"}, "check": {"-variant", "-to", "-report"}, "version": nil,
		"repair": nil, "forget": {"-config"},
	} {
		output := m.start(subcommand, "--help").exits(0, "hanoi "+subcommand)
		for _, name := range flags {
			contains(t, strings.ReplaceAll(output, "\n", " \n"), "\n  "+name+" ")
		}
	}
}

// A key that is still read refuses a bad value by name, where one that is gone would be unknown in a file and ignored as a variable.
func TestReleasedConfigKeysAndVariablesAreKept(t *testing.T) {
	for key, variable := range map[string]string{
		"token": "DISCORD_TOKEN", "token_file": "DISCORD_TOKEN_FILE", "database": "HANOI_DB", "backup_dir": "HANOI_BACKUP_DIR",
		"backup_keep": "HANOI_BACKUP_KEEP", "board": "HANOI_BOARD", "allowance_percent": "HANOI_ALLOWANCE_PERCENT",
		"timezone": "HANOI_TIMEZONE", "log_level": "HANOI_LOG_LEVEL", "api_url": "HANOI_API_URL",
	} {
		t.Run(key, func(t *testing.T) {
			m := newMachine(t, fakediscord.Options{})
			m.write("bad.toml", key+` = "no\tgood"`)
			m.start("health", "--config", "bad.toml").exits(1, "line 1: "+key+" ", "!unknown key")
			m.env = append(m.env, variable+"=no\tgood")
			m.start("health").exits(1, variable+" ")
		})
	}
}
