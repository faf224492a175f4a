package main

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hanoi/bot/fakediscord"
	"hanoi/cmd/hanoi/internal/class"
)

func classroom(t *testing.T) *machine {
	m := newMachine(t, fakediscord.Options{})
	must(0, os.MkdirAll(m.path("class/late"), 0o700))
	for name, text := range map[string]string{
		"ann.txt": "AC AB CB AC BA BC AC", "bob.txt": "A -> B\nB -> A\nA -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C\n", "cat.txt": "A to C\nA to C\n",
		"dan.txt": "AC AB", "eve.png": "\x89PNG\r\n\x1a\n\x00\x00\x00", "late/fay.txt": "", ".DS_Store": "\x00",
	} {
		m.write("class/"+name, text)
	}
	return m
}

func TestAFolderGivesARowAFile(t *testing.T) {
	m := classroom(t)
	rows := must(csv.NewReader(strings.NewReader(m.start("check", "--report", "CSV", "3", "class", "missing.txt").exits(1))).ReadAll())
	var got []string
	for _, row := range rows {
		got = append(got, filepath.ToSlash(strings.Join(row[:5], " ")))
	}
	if want := []string{
		"file verdict moves fewest line",
		"class/ann.txt perfect 7 7 ",
		"class/bob.txt solved 9 7 ",
		"class/cat.txt illegal 1 7 2",
		"class/dan.txt unfinished 2 7 ",
		"class/eve.png unreadable 0 7 ",
		"class/late/fay.txt unreadable 0 7 ",
		"missing.txt unreadable 0 7 ",
	}; !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
	m.start("check", "3", "class").exits(1, "2 of 6 solved", "not text", "is empty")
	var decoded []class.Row
	must(0, json.Unmarshal([]byte(m.start("check", "3", "--report=json", "class/ann.txt", "class/bob.txt").exits(0)), &decoded))
	if len(decoded) != 2 || decoded[1].Moves != 9 || !strings.Contains(decoded[1].Message, "2 extra moves") {
		t.Error(decoded)
	}
	m.start("check", "3", "--report", "xls", "class").exits(2, "text, csv or json")
	must(0, os.Mkdir(m.path("none"), 0o700))
	m.start("check", "3", "none").refuses("no file to check")
}

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	for _, name := range []string{"=SUM(A1)", "@x;+1"} {
		m.write(name, "AC")
	}
	m.start("check", "--report", "csv", "1", ".").exits(0, "\n'=SUM(A1),perfect", "\n'@x;'+1,perfect")
}

func TestToNamesTheGoal(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	m.write("middle.txt", "AB AC BC AB CA CB AB")
	m.start("check", "3", "middle.txt").exits(1, "--to B")
	for _, to := range []string{"B", "b", "2", "any"} {
		m.start("check", "--to", to, "3", "middle.txt").exits(0, "Perfect")
	}
	m.start("check", "--to", "Z", "3", "middle.txt").exits(2, "the goal must be")
}

// BenchmarkClass runs the real binary on 1,000 files of five discs.
func BenchmarkClass(b *testing.B) {
	m := newMachine(b, fakediscord.Options{})
	output := "Discs? 5\n" + m.start("solve", "--format", "rods", "5").exits(0) + "Done in 31 moves\n"
	for student := range 1000 {
		m.write(fmt.Sprint(student, ".txt"), output)
	}
	for b.Loop() {
		m.start("check", "--report", "csv", "5", ".").exits(0)
	}
}
