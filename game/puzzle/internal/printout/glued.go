package printout

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

var field = regexp.MustCompile(`[\pL\pM]+|\d+`)

// Unglued parts the moves of a program that printed no line ends, so that each last peg ran into the next move.
func Unglued(text string) string {
	lines := strings.SplitAfter(text, "\n")
	if len(lines) > 8 {
		return text
	}
	for i, line := range lines {
		fields := field.FindAllStringIndex(line, -1)
		if lines[i] = partAtOpener(line, fields); lines[i] == line {
			lines[i] = partAtPegs(line, fields)
		}
	}
	return strings.Join(lines, "")
}

// partAtOpener looks for a word that stands free once, and from then on only at the end of other words.
func partAtOpener(line string, fields [][]int) string {
	for _, at := range fields[:min(len(fields), 16)] {
		opener, rest := line[at[0]:at[1]], line[at[1]:]
		first, _ := utf8.DecodeRuneInString(opener)
		if len(opener) < 3 || !unicode.IsLetter(first) || unspaced(first) {
			continue
		}
		pieces, glued := strings.Split(rest, opener), 0
		for _, piece := range pieces[:len(pieces)-1] {
			if last, _ := utf8.DecodeLastRuneInString(piece); unicode.IsLetter(last) {
				glued++
			}
		}
		if glued >= 2 && glued == len(pieces)-1 && !strings.Contains(line[:at[0]], opener) && !hasRole(strings.ToLower(opener)) {
			return line[:at[1]] + strings.Join(pieces, " "+opener)
		}
	}
	return line
}

// partAtPegs looks for single characters at both ends, and doubled ones at even steps between, as in "1->31->23->2".
func partAtPegs(line string, fields [][]int) string {
	last := len(fields) - 1
	if last < 3 || fields[0][1]-fields[0][0] != 1 || fields[last][1]-fields[last][0] != 1 {
		return line
	}
	for step := 1; step <= 6 && step*3 <= last; step++ {
		var parted strings.Builder
		done, i := 0, step
		for ; i < last && isGluedPair(line[fields[i][0]:fields[i][1]]); i += step {
			parted.WriteString(line[done:fields[i][0]+1] + " ")
			done = fields[i][0] + 1
		}
		if i == last {
			return parted.String() + line[done:]
		}
	}
	return line
}

func isGluedPair(s string) bool {
	return len(s) >= 2 && '0' <= s[0] && s[0] <= '4' || len(s) == 2 && (strings.ToUpper(s) == s || strings.Trim(s, "abcd") == "")
}
