package config

import (
	"errors"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hanoi/bot"
	"hanoi/game/puzzle"
)

// key is one setting. The error of set completes a sentence that starts with the setting's name.
type key struct {
	name, variable string
	set            func(*Settings, string) error
}

var tokenKey = key{"token", "DISCORD_TOKEN", setToken}

var keys = []key{
	tokenKey,
	{"token_file", "DISCORD_TOKEN_FILE", func(s *Settings, text string) error { return setPath(&s.tokenFile, text) }},
	{"database", "HANOI_DB", func(s *Settings, text string) error { return setPath(&s.Database, text) }},
	{"backup_dir", "HANOI_BACKUP_DIR", func(s *Settings, text string) error { return setPath(&s.BackupDir, text) }},
	{"backup_keep", "HANOI_BACKUP_KEEP", setBackupKeep},
	{"board", "HANOI_BOARD", setBoard},
	{"allowance_percent", "HANOI_ALLOWANCE_PERCENT", setAllowance},
	{"timezone", "HANOI_TIMEZONE", setTimezone},
	{"log_level", "HANOI_LOG_LEVEL", setLogLevel},
	{"api_url", "HANOI_API_URL", setAPIURL},
}

// apply leaves the setting alone if the text is blank. Quotes are dropped, as Docker's --env-file passes them on.
func (k key) apply(s *Settings, text string) error {
	if text = strings.TrimSpace(strings.Trim(strings.TrimSpace(text), `"'`)); text == "" {
		return nil
	}
	return k.set(s, text)
}

var tokenShape = regexp.MustCompile(`^(?i:bot\s+)?([!-~]+)$`)

func setToken(s *Settings, text string) error {
	match := tokenShape.FindStringSubmatch(text)
	if match == nil {
		return errors.New("has a space or a character that no token has; copy the token again from the Developer Portal under Bot")
	}
	s.token = match[1]
	return nil
}

func setPath(path *string, text string) error {
	// In double quotes, TOML reads the \n of C:\new as a line break.
	if strings.ContainsFunc(text, unicode.IsControl) {
		return errors.New(`has a control character; put a Windows path in single quotes, like 'C:\bots\hanoi.db'`)
	}
	*path = text
	return nil
}

func setBoard(s *Settings, text string) error {
	styles := bot.BoardStyles()
	at := slices.IndexFunc(styles, func(style string) bool { return puzzle.SameName(style, text) })
	if at < 0 {
		return errors.New("must be one of " + strings.Join(styles, ", "))
	}
	s.Board = styles[at]
	return nil
}

// whole matches a whole number, also as 7.0 or as 7.000000, which is how a TOML float arrives. It refuses 1,000, which is not 1.
const whole = `^\+?(\d+)(?:[.,]0{1,2}|\.0{6})?`

var wholeNumber, wholePercent = regexp.MustCompile(whole + `$`), regexp.MustCompile(whole + `\pZ*%?$`)

// setWhole reports whether the text has a shape, and a number in a range.
func setWhole(setting *int, shape *regexp.Regexp, text string, least, most int) bool {
	match := shape.FindStringSubmatch(text)
	if match == nil {
		return false
	}
	var err error
	*setting, err = strconv.Atoi(match[1])
	return err == nil && least <= *setting && *setting <= most
}

func setAllowance(s *Settings, text string) error {
	if setWhole(&s.AllowancePercent, wholePercent, text, 0, 1000) {
		return nil
	}
	return errors.New("must be a whole number from 0 to 1000, like 25")
}

func setBackupKeep(s *Settings, text string) error {
	if setWhole(&s.BackupKeep, wholeNumber, text, 1, 1000) {
		return nil
	}
	return errors.New("must be a whole number of backups from 1 to 1000, like 7; for no daily backups, leave backup_dir out")
}

func setTimezone(s *Settings, text string) (err error) {
	s.Timezone, err = bot.ParseZone(text)
	return err
}

func setLogLevel(s *Settings, text string) error {
	if s.LogLevel.UnmarshalText([]byte(strings.Replace(strings.ToLower(text), "warning", "warn", 1))) != nil {
		return errors.New("must be one of debug, info, warn, error")
	}
	return nil
}

func setAPIURL(s *Settings, text string) error {
	address, err := url.Parse(text)
	if err != nil || address.Scheme != "http" && address.Scheme != "https" ||
		address.Host == "" || address.RawQuery+address.Fragment != "" {
		return errors.New("must be an http or https address, like http://127.0.0.1:8080/api/v10")
	}
	s.APIURL = address.String()
	return nil
}
