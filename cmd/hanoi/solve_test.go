package main

import (
	"bufio"
	"os"
	"os/exec"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"hanoi/bot/fakediscord"
)

func TestSolvePrintsOnlyTheMoves(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	for line, want := range map[string]string{
		"2":                              "Move disc 1 from A to B\nMove disc 2 from A to C\nMove disc 1 from B to C\n",
		"--format rods 1":                "Move disk 1 from rod 1 to rod 3\n",
		"1 --format=Short --to b":        "Move 1 to 2\n",
		"--to A 9":                       "",
		"--variant adjacent --move 2 3":  "Move disc 1 from B to C\nPosition after it: CAA\n",
		"--move 1,073,741,824 31":        "Move disc 31 from A to C\nPosition after it: " + strings.Repeat("B", 30) + "C\n",
		"--variant four_pegs --move 3 3": "Move disc 3 from A to D\nPosition after it: BCD\n",
	} {
		if got := m.start(strings.Fields("solve " + line)...).exits(0); got != want {
			t.Errorf("solve %s printed %q", line, got)
		}
	}
}

func TestMistakesOnTheCommandLine(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	for line, want := range map[string]string{
		"": "hanoi demo", "play": "hanoi help", "solve": "the form is", "solve 3 4": "the form is", "solve 0": "1 to 64", "solve 65": "1 to 64",
		"solve --variant cyclic 6": "to 5 for cyclic", "solve --format x 3": "letters, rods and short", "solve --to D 3": "peg",
		"solve --move 8 3": "from 1 to 7", "solve --to A --move 1 3": "no moves", "serve --token " + fakediscord.Token: "not defined: -token",
	} {
		m.start(strings.Fields(line)...).exits(2, want)
	}
	m.start("version").exits(0, "hanoi ", "go1.")
	m.start("--help").exits(0, "hanoi backup")
	m.start("doctor", "-h").exits(0, "-config FILE", "!FAIL")
}

func TestSolveStopsQuietlyOnAClosedPipe(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	reader, writer, err := os.Pipe()
	must(0, err)
	defer writer.Close()
	m.adjust = func(c *exec.Cmd) { c.Stdout = writer }
	solving := m.start("solve", "64")
	contains(t, must(bufio.NewReader(reader).ReadString('\n')), "Move disc 1 from A to B")
	reader.Close()
	if complaint := solving.exits(0); complaint != "" {
		t.Error(complaint)
	}
}

func TestCheckExitsZeroOnlyForASolvedTower(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	moves := m.start("solve", "--format", "rods", "10").exits(0)
	m.write(
		"notepad.txt",
		must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(moves, "\n", "\r\n"))),
	)
	m.start("check", "10", "notepad.txt").exits(0, "Perfect")
	m.start("check", "3", "missing.txt").refuses("missing.txt")
	for typed, c := range map[string]struct {
		code int
		want string
	}{"AB BC": {0, "1 extra move"}, "AB": {1, "Unfinished"}, "": {1, "empty"}, "AB AC": {1, "move 2"}, "AB\nwhat": {1, "line 2"}} {
		m.adjust = func(c *exec.Cmd) { c.Stdin = strings.NewReader(typed) }
		m.start("check", "1").exits(c.code, c.want)
	}
}
