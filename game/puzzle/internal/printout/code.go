package printout

import (
	"regexp"
	"slices"
	"strings"
)

// Each sign of code holds wherever it stands, since a paste has no line starts.
var codeSigns = []*regexp.Regexp{
	regexp.MustCompile(`#include\b|#!/|\b(?:import|package|using) (?:java|sys|System|std|namespace|main|[("])`),
	regexp.MustCompile(`\b(?:def|defn|defun|define|func|function|fn|fun|void|static|class|[Ss]ub|procedure|let rec) [^\n]{0,60}?[({:=]`),
	regexp.MustCompile(`\b(?:if|IF|If|when|unless)\b[ (]*(?:\$?\w+ *(?:[=!<>]=*|-eq|-gt) *\d|[=<>] \w+ \d)|\breturn\b[^\n;]{0,30};`),
	regexp.MustCompile(
		`\b(?:printf?|[pP]rintln|Printf|puts|log|Write[lL]ine|writeln|putStrLn|echo|format|disp|cat)!?(?:\(| f?["'(])|cout\s*<<`,
	),
	regexp.MustCompile(`[( ]\$?[a-zA-Z_]+ ?- ?1 ?[,)]|\(- \w+ 1\)`),
	regexp.MustCompile(`\) ?(?:\{|=> ?\{)|\belse ?[:{]| :: \w+ ->| :- | \+\+ [\[(]`),
}

// IsSourceCode reports whether a text starts like a program: it has two kinds of sign that output lacks.
func IsSourceCode(text string) bool {
	text = text[:min(len(text), 6<<10)]
	// The patterns are slow, and most output has none of these.
	if !slices.ContainsFunc(
		[]string{"=", "<", "{", "-1", "- 1", "(- ", `("`, "('", "):"},
		func(s string) bool { return strings.Contains(text, s) },
	) {
		return false
	}
	first := slices.IndexFunc(codeSigns, func(sign *regexp.Regexp) bool { return sign.MatchString(text) })
	return first >= 0 && slices.ContainsFunc(codeSigns[first+1:], func(sign *regexp.Regexp) bool { return sign.MatchString(text) })
}

// IsBinary reports whether a text has control codes that no printout would.
func IsBinary(text string) bool {
	controls := 0
	for _, b := range []byte(text) {
		if b < '\a' || '\r' < b && b < 0x1a {
			controls++
		}
	}
	return controls*50 > len(text)
}

// A call has a size and three pegs, where a move has two.
var call = regexp.MustCompile(`(?:[-=]+> *|<[-=]+ *)?(?i:(?:call|enter|exit|leav|return|end|done)\w*(?: from| to)?:? +)?` +
	`\pL[\pL\w.]*\( *(?:(?:\w+ *[=:] *)?\d+(?: *,[^(),\n]{1,30}){3,4}|(?:[^(),\n]{1,30},){3} *(?:\w+ *[=:] *)?\d+) *\)`)

// tracesCalls reports whether a pattern with three pegs counts down from the whole tower, as the calls do.
func (t *template) tracesCalls(rows [][]token) bool {
	c := slices.Index(t.roles, disc)
	if c < 0 || !t.has(sparePeg) || len(rows) < 3 || t.afterDiscWord(c) && t.order != 0 {
		return false
	}
	return rows[0][c].value() == rows[1][c].value()+1 && rows[0][c].value() > 1 && rows[2][c].value() <= rows[1][c].value()
}
