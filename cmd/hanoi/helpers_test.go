package main

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
	"hanoi/game/puzzle"
)

var says = discordtest.Says

// binary is the real program, built once for all the tests.
var binary string

func TestMain(m *testing.M) {
	// These tests spend half their time waiting for a process or a browser's frame. -parallel still overrides this.
	must(0, flag.Set("test.parallel", fmt.Sprint(2*runtime.GOMAXPROCS(0))))
	folder := must(os.MkdirTemp("", "hanoi-test-"))
	defer os.RemoveAll(folder)
	must(0, os.Chmod(folder, 0o755))
	binary = filepath.Join(folder, "hanoi.exe")
	build := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-w", "-o", binary, ".")
	if output, err := build.CombinedOutput(); err != nil {
		panic(string(output))
	}
	m.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func contains(tb testing.TB, text string, phrases ...string) {
	tb.Helper()
	says(tb, fakediscord.Message{Content: text}, phrases...)
}

// machine is an empty folder to run the binary in, with an environment that points it at a stand-in.
type machine struct {
	tb testing.TB
	*fakediscord.Server
	folder string
	env    []string
	// adjust changes each command before it starts.
	adjust func(*exec.Cmd)
	// wantsTiles lets a bot with text boards upload the drawn board's tiles, which take longer to draw than the rest of a start.
	wantsTiles bool
}

func newMachine(tb testing.TB, options fakediscord.Options) *machine {
	if t, ok := tb.(*testing.T); ok {
		t.Parallel()
	}
	m := &machine{tb: tb, Server: discordtest.Start(tb, options), folder: tb.TempDir(), adjust: func(*exec.Cmd) {}}
	m.env = []string{
		"HANOI_API_URL=" + m.URL(), "DISCORD_TOKEN=" + fakediscord.Token, "HANOI_BOARD=text", "HANOI_LOG_LEVEL=debug",
		"TMPDIR=" + m.folder, "GORACE=atexit_sleep_ms=0",
	}
	return m
}

func (m *machine) path(name string) string { return filepath.Join(m.folder, name) }

func (m *machine) write(name, text string) { must(0, os.WriteFile(m.path(name), []byte(text), 0o600)) }

func (m *machine) player(number int) discordtest.Player {
	return discordtest.NewPlayer(m.tb, m.Server, number)
}

type process struct {
	tb testing.TB
	*exec.Cmd
	ended chan struct{}

	mu      sync.Mutex
	printed bytes.Buffer
}

func (p *process) Write(text []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.printed.Write(text)
}

func (p *process) output() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.printed.String()
}

func (m *machine) start(args ...string) *process {
	ctx, kill := context.WithCancel(context.Background())
	p := &process{tb: m.tb, Cmd: exec.CommandContext(ctx, binary, args...), ended: make(chan struct{})}
	p.Dir, p.Env, p.Stdout, p.Stderr = m.folder, m.env, p, p
	m.adjust(p.Cmd)
	must(0, p.Start())
	go func() {
		_ = p.Wait()
		close(p.ended)
	}()
	m.tb.Cleanup(func() {
		kill()
		<-p.ended
		contains(m.tb, p.output(), "!"+fakediscord.Token, "!aW50ZXJhY3Rpb24", "!panic", "!DATA RACE", "!breach")
	})
	return p
}

// exits waits for the end, and checks the exit code and what was printed.
func (p *process) exits(code int, phrases ...string) string {
	p.tb.Helper()
	select {
	case <-p.ended:
	case <-time.After(time.Minute):
		p.tb.Fatalf("%v is still running:\n%s", p.Args[1:], p.output())
	}
	if got := p.ProcessState.ExitCode(); got != code {
		p.tb.Fatalf("%v exited %d, want %d:\n%s", p.Args[1:], got, code, p.output())
	}
	contains(p.tb, p.output(), phrases...)
	return p.output()
}

// refuses checks for a failure told in one line, after serve's line with its version.
func (p *process) refuses(phrases ...string) {
	p.tb.Helper()
	if output := p.exits(1, phrases...); strings.Count(output, "\n")-strings.Count(output, `msg="starting hanoi"`) != 1 {
		p.tb.Errorf("wanted one line:\n%s", output)
	}
}

func (p *process) awaitOutput(phrase string) {
	p.tb.Helper()
	discordtest.Eventually(p.tb, phrase, func() bool {
		select {
		case <-p.ended:
			p.tb.Fatal("it ended early:\n", p.output())
		default:
		}
		return strings.Contains(p.output(), phrase)
	})
}

func (p *process) kill() {
	must(0, p.Process.Kill())
	<-p.ended
}

func (p *process) terminate() {
	p.tb.Helper()
	if p.Process.Signal(syscall.SIGTERM) != nil {
		p.tb.Skip("this system has no SIGTERM")
	}
	p.exits(0)
}

func (m *machine) serve() *process {
	m.tb.Helper()
	if _, isTest := m.tb.(*testing.T); isTest {
		if testing.Short() {
			m.tb.Skip("-short runs no bot as a process")
		}
		if !m.wantsTiles && !slices.Contains(m.env, "HANOI_BOARD=drawn") {
			m.Inject(fakediscord.PostEmoji, fakediscord.Fault{Status: 403})
		}
	}
	m.Advance(5 * time.Second)
	p := m.start("serve")
	p.awaitOutput("connected to Discord")
	return p
}

// perfect is the pegs to press for a classic tower.
func perfect(discs int) (pegs string) {
	for step := range (puzzle.Solution{Variant: puzzle.Classic(), Start: puzzle.Tower(discs, 0), Goal: 2}).Steps(0) {
		pegs += fmt.Sprint(step.From, step.To)
	}
	return strings.ReplaceAll(pegs, " ", "")
}
