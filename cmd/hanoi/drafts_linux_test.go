package main

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
	"hanoi/store"
)

// stallBackup starts a backup of another database, which a socket that never answers holds up while its draft is open.
func (m *machine) stallBackup(target string) *process {
	m.write("stuck.db", "")
	m.write("stuck.toml", `database = "stuck.db"`)
	socket := must(net.Listen("unix", m.path("stuck.db.sock")))
	m.tb.Cleanup(func() { socket.Close() })
	p := m.start("backup", "--config", "stuck.toml", target)
	discordtest.Eventually(m.tb, "the draft", func() bool { return m.files("*draft*") != nil })
	return p
}

func (m *machine) createDatabase() { must(0, must(store.Open(m.path("hanoi.db"), newLog(0))).Close()) }

func TestAKilledBackupsDraftIsClearedByWhatNextWritesThere(t *testing.T) {
	for _, c := range []struct {
		killed string
		next   []string
	}{
		{"./", []string{"backup", "./"}},
		{"monday.db", []string{"backup", "tuesday.db"}},
		{"-", []string{"backup", "-"}},
		{"./", []string{"repair", "hanoi.db"}},
		{"./", []string{"forget", "1400000000000000001"}},
	} {
		t.Run(c.next[0], func(t *testing.T) {
			m := newMachine(t, fakediscord.Options{})
			m.createDatabase()
			m.stallBackup(c.killed).kill()
			m.start(c.next...).exits(0)
			if left := m.files("*draft*"); left != nil {
				t.Errorf("%v left %v of a backup to %s", c.next, left, c.killed)
			}
		})
	}
}

func TestABackupSparesALiveDraftAndOtherPeoplesFiles(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	m.createDatabase()
	stalled := m.stallBackup("./")
	m.start("backup", "./").exits(0)
	if len(m.files("*draft*")) != 1 {
		t.Fatal("the draft of a backup under way was taken")
	}
	stalled.kill()
	m.write("essay.draft-2", "mine")
	m.write("hanoi-2026-03-14T065713Z.db.draft-123", "an earlier release's")
	m.start("backup", "./").exits(0)
	if left := m.files("*draft*"); len(left) != 1 || filepath.Base(left[0]) != "essay.draft-2" {
		t.Error("it left", left)
	}
}

func TestDoctorNamesEachPathsOwnKey(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	uid, env := os.Getuid(), m.env
	if uid == 0 {
		uid = 65532
		m.adjust = func(c *exec.Cmd) {
			c.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65532, Gid: 65532}}
		}
		must(0, os.Chmod(filepath.Dir(m.folder), 0o755))
		must(0, os.Chown(m.folder, uid, uid))
	}
	for name, mode := range map[string]os.FileMode{"unwritable": 0o555, "unlisted": 0o333} {
		must(0, os.Mkdir(m.path(name), 0o700))
		must(0, os.Chmod(m.path(name), mode))
	}
	defer func() { must(0, os.Chmod(m.path("unlisted"), 0o700)) }()
	m.write("empty", "")
	must(0, os.Chmod(m.path("empty"), 0o644))
	for _, folder := range []string{"unwritable", "unlisted", "missing", "empty"} {
		m.env = append(env, "HANOI_BACKUP_DIR="+folder)
		m.start("doctor").exits(1, "FAIL  backups", folder, "backup_dir", "HANOI_BACKUP_DIR", "!HANOI_DB", "!the database")
	}
	m.env = append(env, "HANOI_DB=unwritable/hanoi.db")
	m.start("doctor").exits(1, "FAIL  database", fmt.Sprint("uid ", uid), "database or HANOI_DB")
	m.env = append(env, "DISCORD_TOKEN=", "DISCORD_TOKEN_FILE=empty")
	m.start("doctor").exits(1, "FAIL  token", "token_file or DISCORD_TOKEN_FILE")
}
