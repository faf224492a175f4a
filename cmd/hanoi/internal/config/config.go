// Package config reads a host's settings: from the environment, else the file, else the defaults.
// Its errors name the setting and never repeat a value, which may be a misplaced token.
package config

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"time"
)

const defaultFile = "config.toml"

// Settings are what a host has chosen.
type Settings struct {
	// File is the config file that was read, or empty.
	File             string
	Database         string
	Board            string
	AllowancePercent int
	LogLevel         slog.Level
	APIURL           string
	// BackupDir is the folder for daily backups, or empty for none.
	BackupDir  string
	BackupKeep int
	// Timezone is where the day turns for a server that has chosen no zone, or nil if unset.
	Timezone *time.Location

	token, tokenFile string
}

// Defaults are the settings of a host that has chosen nothing.
func Defaults() Settings { return Settings{Database: "hanoi.db", AllowancePercent: 25, BackupKeep: 7} }

// Load reads the named file, or config.toml if the name is empty and there is one, and then the environment.
func Load(path string) (Settings, error) {
	s := Defaults()
	// A folder that this user cannot look into has no config for it. A file that it sees but cannot read is an
	// error, as going on without it might start the bot on the wrong database.
	if _, err := os.Stat(defaultFile); path != "" || err == nil {
		if err := s.readFile(cmp.Or(path, defaultFile)); err != nil {
			return s, err
		}
	}
	return s, s.readEnvironment()
}

func (s *Settings) readEnvironment() error {
	fromFile := *s
	s.token, s.tokenFile = "", ""
	for _, k := range keys {
		if err := k.apply(s, os.Getenv(k.variable)); err != nil {
			return fmt.Errorf("%s %w", k.variable, err)
		}
	}
	if s.token != "" && s.tokenFile != "" {
		return errors.New("DISCORD_TOKEN and DISCORD_TOKEN_FILE are both set; unset one")
	}
	if s.token == "" && s.tokenFile == "" {
		s.token, s.tokenFile = fromFile.token, fromFile.tokenFile
	}
	return nil
}

// Token gives the bot's token. Only now is token_file read, so that health and backup need no access to it.
func (s Settings) Token() (string, error) {
	if s.tokenFile != "" {
		text, err := readText(s.tokenFile)
		if err != nil {
			return "", fmt.Errorf("cannot read the file that token_file or DISCORD_TOKEN_FILE names: %w; "+
				"correct the path or its permissions", err)
		}
		if err := tokenKey.apply(&s, text); err != nil {
			return "", fmt.Errorf("the text of %s, which token_file or DISCORD_TOKEN_FILE names, %w", s.tokenFile, err)
		}
		if s.token == "" {
			return "", fmt.Errorf("%s is empty; put the bot's token in it, or correct token_file or DISCORD_TOKEN_FILE", s.tokenFile)
		}
	}
	if s.token == "" {
		return "", errors.New("no token: set DISCORD_TOKEN, or token in config.toml, " +
			"to the one in the Developer Portal under Bot (hanoi demo needs none)")
	}
	return s.token, nil
}
