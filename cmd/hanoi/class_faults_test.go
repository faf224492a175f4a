package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"hanoi/bot/fakediscord"
	"hanoi/cmd/hanoi/internal/class"
)

func TestAClassIsGroupedByFaultPastAnyBadFile(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	must(0, os.Mkdir(m.path("c"), 0o700))
	lines := func(moves string) string { return strings.NewReplacer(" ", "\n", "-", " -> ").Replace(moves) + "\n" }
	firstSwapped := lines("A-C A-C B-C A-C B-C B-C A-C")
	for name, text := range map[string]string{
		"1.py": "def hanoi(n, a, b, c):\n    if n == 0:\n        return\n" +
			"    hanoi(n - 1, a, c, b)\n    print(a, '->', c)\n    hanoi(n - 1, b, a, c)\n",
		"2.bin": "\x7fELF\x02\x01\x00\x00\x00", "3.txt": "",
		"4.log": "Traceback (most recent call last):\n  File \"hanoi.py\", line 9, in <module>\n" +
			"RecursionError: maximum recursion depth exceeded\n",
		"ann": firstSwapped, "bob": "\xff\xfe" + strings.Join(strings.Split(firstSwapped, ""), "\x00") + "\x00",
		"cat": lines("A-C A-B C-B A-C B-A B-A A-C"), "dan": lines("A-B A-C B-C A-B C-A C-B A-B"),
		"eve": lines("A-C A-B C-B A-C B-A B-C A-C"),
	} {
		m.write("c/"+name, text)
	}
	m.start("check", "3", "c").exits(1, `
Unreadable: 4
  c/1.py, c/2.bin, c/3.txt, c/4.log
A disc put on a smaller one: 3
  c/ann, c/bob: the first call seems to have its pegs swapped
  c/cat
The tower on the wrong peg: 1
  c/dan: the goal and the spare peg seem to be swapped at the start

1 of 9 solved.`)
	m.start("check", "3", "--report", "csv", "c").exits(1, "file,verdict,moves,fewest,line,message\n", "Likely cause: the first call")
	var rows []class.Row
	must(0, json.Unmarshal([]byte(m.start("check", "3", "--report", "json", "c/ann", "c/eve").exits(1)), &rows))
	if !strings.Contains(rows[0].Fault, "smaller") || !strings.Contains(rows[0].Cause, "first call") || rows[1].Fault+rows[1].Cause != "" {
		t.Error(rows)
	}
}
