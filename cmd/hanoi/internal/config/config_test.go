package config

import (
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const secret = "MTMwMDAwMDAwMDAwMDAwMDAwMQ.GsecrT.not-a-real-token_not-a-real-token"

// load reads a config.toml, with nothing in the environment but the given variables.
func load(t *testing.T, text string, variables ...string) (Settings, error) {
	t.Chdir(t.TempDir())
	for _, k := range keys {
		t.Setenv(k.variable, "")
	}
	for _, variable := range variables {
		name, value, _ := strings.Cut(variable, "=")
		t.Setenv(name, value)
	}
	write(t, "config.toml", text)
	write(t, "token.txt", "\uFEFFfrom-file\r\n")
	return Load("")
}

func write(t *testing.T, path, text string) {
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestEveryFormGivesTheSameSettings(t *testing.T) {
	want := Settings{
		File:             "config.toml",
		Database:         "my.db",
		Board:            "emoji",
		AllowancePercent: 40,
		BackupKeep:       7,
		LogLevel:         slog.LevelWarn,
		token:            secret,
	}
	clean := fmt.Sprintf("token = %q\ndatabase = 'my.db'\nboard = 'emoji'\nallowance_percent = 40\nlog_level = 'warn'\n", secret)
	notepad, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
	for name, c := range map[string]struct {
		text      string
		variables []string
	}{
		"clean": {text: clean}, "with a BOM": {text: "\uFEFF" + clean}, "UTF-16": {text: notepad},
		"loose": {text: fmt.Sprintf("Token=' Bot %s '\nDATABASE='my.db'\nboard='Emoji'\nallowance-percent='40 %%'\nlogLevel='WARNING'", secret)},
		"float": {text: strings.Replace(clean, "40", "40.0", 1)},
		"overridden": {"token_file = 'token.txt'\nboard = 'text'\nallowance_percent = 0", []string{
			`DISCORD_TOKEN="` + secret + "\"\r", "HANOI_DB=my.db", "HANOI_BOARD=EMOJI", "HANOI_ALLOWANCE_PERCENT=40%", "HANOI_LOG_LEVEL=warn",
		}},
	} {
		if got, err := load(t, c.text, c.variables...); got != want || err != nil {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestMistakesAreNamedWithoutTheSecret(t *testing.T) {
	for text, want := range map[string]string{
		"\n\nbord = 'text'":                 "line 3: unknown key bord",
		"\n[discord]\ntoken = 'x'":          "line 2: unknown key discord",
		"\ndiscord.token = 'x'":             "line 2: unknown key discord.token",
		"\n" + secret + " = 1":              "line 2: unknown key;",
		"\n" + secret:                       "line 2: this is not valid TOML",
		"\ntoken = " + secret:               "line 2: token is not valid TOML",
		"token = “" + secret + "”":          "straight quotes",
		"\nboard = '" + secret + "'":        "line 2: board must be one of drawn, emoji, text",
		"board = 'text'\nboard = 'text'":    "line 2: board is set twice",
		"board = 'text'\nBoard = 'text'":    "line 2: board is set twice",
		"\nboard = ['text']":                "line 2: board takes a single value",
		"allowance_percent = 0.25":          "whole number",
		"allowance_percent = -1":            "whole number",
		"allowance_percent = '1,000'":       "whole number",
		"backup_keep = 0":                   "from 1 to 1000",
		"backup_keep = '1,000'":             "from 1 to 1000",
		"timezone = 'CST'":                  "line 1: timezone must name one time zone or city; the nearest are America/Chicago",
		"timezone = '" + secret + "'":       "timezone must name",
		"log_level = 'loud'":                "debug, info",
		"api_url = '127.0.0.1:8080'":        "http or https",
		`database = "C:\new\table.db"`:      "single quotes",
		`database = "C:\hanoi.db"`:          "single quotes",
		"token = 'a'\ntoken_file = 'b'":     "both token and token_file",
		"token = '" + secret + " extra'":    "copy the token again",
		"token_file = '" + secret + "'":     "cannot read the file that token_file",
		"#" + strings.Repeat("x", 64<<10):   "64 KB",
		"token = '' # to be filled in here": "no token",
	} {
		s, err := load(t, text)
		if err == nil {
			_, err = s.Token()
		}
		if got := fmt.Sprint(
			err,
		); !strings.Contains(got, want) || strings.Contains(got, "secr") || strings.Contains(got, "MTMw") ||
			strings.Contains(got, "\n") {
			t.Errorf("%.40q gave %q, want %q", text, got, want)
		}
	}
}

func TestTheTimezoneComesFromTheEnvironmentElseTheFile(t *testing.T) {
	for variable, want := range map[string]string{"": "America/New_York", `"UTC+2"`: "Etc/GMT-2", "berlin\r": "Europe/Berlin"} {
		if s, err := load(t, "time_zone = 'new york'", "HANOI_TIMEZONE="+variable); err != nil || s.Timezone.String() != want {
			t.Errorf("%q gave %v, %v", variable, s.Timezone, err)
		}
	}
}

func TestPathsStartAtTheConfigFile(t *testing.T) {
	_, _ = load(t, "token_file = 'token.txt'\nbackup_dir = 'copies/'")
	folder, _ := os.Getwd()
	t.Chdir(t.TempDir())
	s, _ := Load(filepath.Join(folder, "config.toml"))
	if token, err := s.Token(); token != "from-file" || s.Database != filepath.Join(folder, "hanoi.db") ||
		s.BackupDir != filepath.Join(folder, "copies") {
		t.Errorf("got %q, %v, %s and %s", token, err, s.Database, s.BackupDir)
	}
	if s, err := Load(""); s != Defaults() || err != nil {
		t.Errorf("with no file: %+v, %v", s, err)
	}
	if _, err := Load("config.toml"); err == nil {
		t.Error("a file that was named may not be missing")
	}
}

func TestTheExampleHasEveryKeyAndItsDefault(t *testing.T) {
	example, err := os.ReadFile("../../../../config.example.toml")
	if err != nil {
		t.Fatal(err)
	}
	for _, k := range keys {
		if !strings.Contains(string(example), k.name+" = ") || !strings.Contains(string(example), k.variable) {
			t.Errorf("the example lacks %s", k.name)
		}
	}
	want := Defaults()
	want.File, want.Board = "config.toml", "drawn"
	if got, err := load(t, string(example)); got != want || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}
