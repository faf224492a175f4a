package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"hanoi/bot/fakediscord"
	"hanoi/store"
)

func (m *machine) files(pattern string) []string { return must(filepath.Glob(m.path(pattern))) }

func (m *machine) read(name string) []byte { return must(os.ReadFile(m.path(name))) }

// startInto sends a command's standard output to a file, and only its errors to the process's record.
func (m *machine) startInto(output *os.File, args ...string) *process {
	defer func(before func(*exec.Cmd)) { m.adjust = before }(m.adjust)
	m.adjust = func(c *exec.Cmd) { c.Stdout = output }
	return m.start(args...)
}

// rank has a player win, which stores their name, and gives their id.
func (m *machine) rank(number int) string {
	p := m.player(number)
	p.Pegs(p.Command("hanoi"), perfect(3))
	return p.User.ID
}

func TestBackupToAFolderAndToStandardOutput(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	bot := m.serve()
	m.rank(41)
	m.start("forget", m.rank(42)).exits(0)
	m.start("backup", "copies/").refuses("folder copies does not exist")
	m.start("backup", "").exits(2, "name a file")
	for _, folder := range []string{"live/", "cold"} {
		must(0, os.Mkdir(m.path(folder), 0o700))
		m.start("backup", folder).exits(0, "hanoi-20")
		output := must(os.Create(m.path(folder + "/hanoi-piped.db")))
		m.startInto(output, "backup", "-").exits(0, "!Copied")
		output.Close()
		copies := m.files(folder + "/*")
		for _, path := range copies {
			data := must(os.ReadFile(path))
			if err := store.Verify(
				path,
			); err != nil || len(data)%4096 != 0 || !bytes.Contains(data, []byte("player41")) ||
				bytes.Contains(data, []byte("player42")) {
				t.Errorf("%s is not a whole copy without the deleted name: %v", path, err)
			}
		}
		if left := m.files("hanoi.db.*-*"); len(copies) != 2 || left != nil {
			t.Errorf("copies %v, left behind %v", copies, left)
		}
		if folder == "live/" {
			bot.kill()
		}
	}
}

func TestServeBacksUpAtStartButNotAtEveryRestart(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	m.write("config.toml", "backup_dir = 'copies'")
	bot := m.serve()
	bot.awaitOutput("folder copies does not exist; create it")
	bot.kill()
	must(0, os.Mkdir(m.path("copies"), 0o700))
	bot = m.serve()
	bot.awaitOutput("backed up")
	bot.kill()
	m.serve().terminate()
	if copies := m.files("copies/*"); len(copies) != 1 || store.Verify(copies[0]) != nil {
		t.Errorf("got %v", copies)
	}
}

func TestForgetWhetherRunningOrNot(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	m.start("forget", m.player(41).User.ID).refuses("does not exist", "HANOI_DB")
	if made := m.files("*"); made != nil {
		t.Error("it made", made)
	}
	bot := m.serve()
	first, second := m.rank(41), m.rank(42)
	m.rank(43)
	m.start("forget", "<@!"+first+">").exits(0, "Deleted", "next starts")
	says(t, m.player(41).Command("stats"), "played: 0")
	for _, pasted := range []string{first, "<@" + first + ">", ` "` + first + "\"\r\n", "“" + first + "”", "\u2068@" + first, first[:9] + " " + first[9:]} {
		m.start("forget", pasted).exits(0, "Nothing is stored about user "+first)
	}
	bot.kill()

	before := m.read("hanoi.db")
	for _, wrong := range []string{"player42", "42", "<@&" + second + ">", "<#" + second + ">", second + " " + first, "1.2E+18", strings.Repeat("9", 20)} {
		m.start("forget", wrong).exits(2, "Copy User ID")
	}
	if !bytes.Equal(before, m.read("hanoi.db")) {
		t.Error("a wrong id changed the file")
	}
	m.start("forget", second).exits(0, "Deleted", "cleared the freed bytes")
	contains(t, string(m.read("hanoi.db")), "!player41", "!player42", "player43")
	m.start("forget", second).exits(0, "Nothing is stored")
}

func TestTheVersionNamesItsCommit(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	m.start("version").exits(0, "hanoi (devel) go1.", "(commit unknown)")
	first, _, _ := strings.Cut(m.serve().output(), "\n")
	contains(t, first, "commit unknown")
}

func TestALockedDatabaseWithNoSocketSaysSo(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	m.serve()
	must(0, os.Remove(m.path("hanoi.db.sock")))
	for _, line := range []string{"health", "backup copy.db", "backup -", "forget " + m.player(1).User.ID} {
		m.start(strings.Fields(line)...).refuses("is in use", "restart the bot", "!another hanoi", "!no bot is running")
	}
}
