package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"hanoi/bot/fakediscord"
)

func limitFiles(p *process, size uint64) {
	must(0, unix.Prlimit(p.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
}

func TestAFullDiskSavesNothingAndPlayResumes(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	bot, p := m.serve(), m.player(1)
	board := p.Press(p.Command("hanoi"), "A")
	limitFiles(bot, 1)
	says(t, p.Press(board, "B"), "not saved")
	says(t, p.Command("stats"), "played: 0")
	m.start("health").exits(1, "cannot store")
	limitFiles(bot, unix.RLIM_INFINITY)
	says(t, p.Press(board, "C"), "Moves 1", "C: 1")
	m.start("health").exits(0)
}

func TestFilesAreTheOwnersAlone(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	m.serve()
	m.start("backup", "copy.db").exits(0)
	for _, name := range []string{"hanoi.db", "hanoi.db.sock", "copy.db"} {
		if mode := must(os.Stat(m.path(name))).Mode().Perm(); mode != 0o600 {
			t.Errorf("%s has mode %v", name, mode)
		}
	}
}

func TestAnUnwritableFolderNamesPathUidAndRemedy(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	uid := os.Getuid()
	if uid == 0 {
		uid = 65532
		m.adjust = func(c *exec.Cmd) {
			c.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65532, Gid: 65532}}
		}
		must(0, os.Chmod(filepath.Dir(m.folder), 0o755))
	}
	must(0, os.Chmod(m.folder, 0o555))
	m.start("serve").refuses("hanoi.db", fmt.Sprint("uid ", uid), "chown")
}

func TestHealthFailsWhileTheFileCannotGrow(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	bot := m.serve()
	limitFiles(bot, uint64(must(os.Stat(m.path("hanoi.db"))).Size()))
	for player := 0; !m.player(player).Command("hanoi").Private(); player++ {
		if player == 1000 {
			t.Fatal("the file never filled")
		}
	}
	m.start("health").exits(1, "cannot store")
	limitFiles(bot, unix.RLIM_INFINITY)
	m.start("health").exits(0)
}
