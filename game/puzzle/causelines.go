package puzzle

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// moveLine is the words of a line, last first, so that a prompt before the first move shifts no column.
type moveLine []string

// lineWord takes scripts without spaces, and punctuation, a character at a time.
var lineWord = regexp.MustCompile(`\d+|[\p{Latin}\p{Cyrillic}\p{Greek}]+|\S`)

// mostColumns keeps the search for columns short, whatever the length of a line.
const mostColumns = 48

func (l moveLine) at(column int) string {
	if column >= len(l) {
		return ""
	}
	return l[column]
}

// moveLines gives the text's lines from the first move on, supposing that each that is not blank holds one move.
func (r Report) moveLines(text string) (lines []moveLine) {
	var written []string
	number, before := 0, 0
	for line := range strings.Lines(text) {
		if number++; strings.TrimSpace(line) == "" {
			continue
		}
		if written = append(written, line); number < r.Line {
			before++
		}
	}
	if r.Fault == Legal || before < len(r.Played) {
		return nil
	}
	// The longest faulty program has one disc too many. One more line shows whether the moves go on.
	written = written[before-len(r.Played):]
	for _, line := range written[:min(len(written), 2<<r.End.Discs())] {
		words := lineWord.FindAllString(line, -1)
		slices.Reverse(words)
		lines = append(lines, words[:min(len(words), mostColumns)])
	}
	return lines
}

// spell reports whether the lines are the steps, in any wording: two columns name their pegs, and each other number that
// varies is their disc or counts them.
func spell(lines []moveLine, steps []Step, needsDiscs bool) bool {
	if len(lines) < len(steps) {
		return false
	}
	columns := len(lines[len(steps)-1])
	for from := range columns {
		for to := range columns {
			if namePegs(lines, steps, from, to) && numberSteps(lines[:len(steps)], steps, from, to, needsDiscs) {
				return true
			}
		}
	}
	return false
}

// namePegs reports whether two columns give each peg one name of its own, and do not go on to name another move.
func namePegs(lines []moveLine, steps []Step, from, to int) bool {
	var names [3]string
	claim := func(peg Peg, name string) bool {
		if names[peg] == "" && !slices.Contains(names[:], name) {
			names[peg] = name
		}
		return name != "" && names[peg] == name
	}
	for i, step := range steps {
		if !claim(step.From, lines[i].at(from)) || !claim(step.To, lines[i].at(to)) {
			return false
		}
	}
	if len(lines) == len(steps) {
		return true
	}
	next := lines[len(steps)]
	return len(next) != len(lines[len(steps)-1]) || !slices.Contains(names[:], next.at(from)) || !slices.Contains(names[:], next.at(to))
}

func numberSteps(lines []moveLine, steps []Step, from, to int, needsDiscs bool) bool {
	hasDiscs := false
	for column, last := range lines[len(lines)-1] {
		if _, err := strconv.Atoi(last); err != nil || column == from || column == to {
			continue
		}
		discs, counts, constant := true, true, true
		for i, line := range lines {
			word := line.at(column)
			discs = discs && word == strconv.Itoa(steps[i].Disc)
			counts = counts && word == strconv.Itoa(i+1)
			constant = constant && word == last
		}
		if !discs && !counts && !constant {
			return false
		}
		hasDiscs = hasDiscs || discs
	}
	return hasDiscs || !needsDiscs
}
