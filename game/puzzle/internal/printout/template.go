package printout

import (
	"slices"
	"strings"
)

type role uint8

const (
	fixed role = iota
	firstPeg
	secondPeg
	sparePeg
	pegTitle
	direction
	disc
	counter
	ignored
)

// template is the pattern of one move.
type template struct {
	tokens []token
	roles  []role
	names  []string
	// titles holds the word that follows each peg, as in "A (start)".
	titles map[string]string
	// order is positive where the text says that the source comes first, and negative for the destination.
	order int
	// words counts the fixed words and arrows. With few, other text matches by chance.
	words int
	score int
	// unsure is set where a number might not be the disc that it is taken for, and tied where the pegs might be others.
	unsure, tied bool
}

func (t *template) has(r role) bool { return slices.Contains(t.roles, r) }

func (t *template) starts(tokens []token) bool {
	if len(tokens) < len(t.tokens) {
		return false
	}
	for i, want := range t.tokens {
		got := tokens[i]
		if got.kind != want.kind || t.words == 0 && i > 0 && got.gap != want.gap && got.marks() != want.marks() {
			return false
		}
		switch t.roles[i] {
		case fixed:
			if got.text != want.text {
				return false
			}
		case firstPeg, secondPeg, sparePeg:
			if !slices.Contains(t.names, got.text) {
				return false
			}
		case pegTitle:
			if got.text != t.titles[tokens[i-1].text] {
				return false
			}
		case direction:
			if directions[got.text] == 0 {
				return false
			}
		default:
		}
	}
	return true
}

func (t *template) is(row []token) bool { return len(row) == len(t.tokens) && t.starts(row) }

const longestMove = 40

// bestTemplate finds the pattern that most rows repeat. If names are given, the pegs are among those.
func bestTemplate(rows [][]token, pegs int, names []string) *template {
	var shapes []string
	groups := map[string][][]token{}
	for _, row := range rows {
		if len(row) < 2 || len(row) > longestMove {
			continue
		}
		// Marks may be any bytes, so without the length two shapes could be spelt alike.
		shape := []byte{byte(len(row))}
		bare := !slices.ContainsFunc(row, func(t token) bool { return t.kind != number })
		for i, t := range row {
			if shape = append(shape, byte(t.kind)); bare && i > 0 {
				shape = append(shape, t.marks()...)
			}
		}
		if groups[string(shape)] == nil {
			shapes = append(shapes, string(shape))
		}
		groups[string(shape)] = append(groups[string(shape)], row)
	}
	var best *template
	for _, shape := range shapes {
		if t := templateOf(groups[shape], pegs, names); t != nil && (best == nil || t.beats(best)) {
			best = t
		}
	}
	return best
}

// templateOf tries each pair of columns as the pegs.
func templateOf(rows [][]token, pegs int, names []string) (best *template) {
	values := make([][]string, len(rows[0]))
	var open []int
	varying, evident := 0, 0
	var numbers []int
	for c, t := range rows[0] {
		if values[c] = commonest(rows, c); t.kind == word && (len(values[c]) > 1 || isPegLetter(t.text) && t.text != "a") {
			varying++
		}
		if t.kind == number {
			numbers = append(numbers, c)
		} else if standsAsPeg(rows[0], c) && (len(t.text) == 1 || hasRole(t.text)) {
			evident++
		}
	}
	// A word that never varies is a peg only for want of two that do, as when a faulty program always moves from one peg.
	busy := varying >= 2 || varying == 0 && len(numbers) >= 2 && evident < 2
	for c, t := range rows[0] {
		isDisc := (len(numbers) > 2 || evident >= 2) && c > 0 && discWords[rows[0][c-1].text]
		// The number inside the arrow of "1 --2--> 3" is what travels along it.
		isDisc = isDisc || len(numbers) > 2 && c > 0 && c+1 < len(rows[0]) && t.marks() == "--" && rows[0][c+1].kind == rightArrow
		if t.kind == number && !isDisc ||
			t.kind == word &&
				(len(values[c]) > 1 || isPegLetter(t.text) || !busy && standsAsPeg(rows[0], c) || slices.Contains(names, t.text)) {
			open = append(open, c)
		}
	}
	for n, i := range open {
		for _, j := range open[n+1:] {
			switch t := withPegs(rows, values, i, j, pegs, names); {
			case t == nil:
			case best == nil || t.score > best.score:
				best = t
			case t.score == best.score:
				best.tied = true
			}
		}
	}
	if best == nil && names == nil {
		return withDirection(rows, values)
	}
	return best
}

func blank(rows [][]token, values [][]string) *template {
	t := &template{tokens: slices.Clone(rows[len(rows)/2]), roles: make([]role, len(values))}
	for c := range t.tokens {
		if t.tokens[c].text = values[c][0]; t.tokens[c].kind == number {
			t.roles[c] = ignored
		}
	}
	return t
}

func (t *template) countWords() {
	for _, r := range t.roles {
		if r == fixed {
			t.words++
		}
	}
}

func withPegs(rows [][]token, values [][]string, i, j, pegs int, names []string) *template {
	numeric, known := rows[0][i].kind == number, names != nil
	if rows[0][i].kind != rows[0][j].kind || isDetour(values, i) || isDetour(values, j) {
		return nil
	}
	if !known {
		if names = pegNames(commonest(rows, i, j), pegs, numeric); names == nil {
			return nil
		}
	}
	t := blank(rows, values)
	t.names, t.roles[i], t.roles[j] = names, firstPeg, secondPeg
	for c, column := range values {
		if t.roles[c] == fixed && len(column) > 1 && slices.Contains(names, column[0]) && slices.Contains(names, column[1]) {
			t.roles[c] = sparePeg
		}
	}
	for c, at := range t.tokens {
		if t.roles[c] == fixed && at.text != "a" && slices.Contains(names, at.text) { // "a" is a word in many languages.
			t.roles[c] = sparePeg
		}
	}
	t.learnTitles(rows, i, j)
	t.countWords()
	if t.words == 0 && t.has(sparePeg) {
		return nil
	}
	t.order = t.orderOf(i, j)
	moves := slices.DeleteFunc(slices.Clone(rows), func(row []token) bool { return !t.is(row) || row[i].text == row[j].text })
	from, to := commonest(moves, i), commonest(moves, j)
	varies := len(from) > 1 && len(to) > 1 && slices.ContainsFunc(from, func(s string) bool { return slices.Contains(to, s) })
	evident := len(moves) == len(rows) && (len(from) > 1 || standsAsPeg(t.tokens, i)) && (len(to) > 1 || standsAsPeg(t.tokens, j)) &&
		(t.order != 0 || hasRole(names[0]) || len(moves) > 2)
	if len(moves) == 0 || !varies && !known && (!ordered(names) && !evident || t.order == 0 && numeric && t.words > 0 && !t.namesDisc()) {
		return nil
	}
	if numeric && len(from) == 1 && len(moves) > 1 && t.words > 0 && t.mayBeDisc(i, len(moves)) {
		return nil
	}
	t.score = 16*len(moves) + 2*min(max(t.order, -t.order), 3)
	if varies {
		t.score += 8
	} else if !ordered(names) {
		t.score -= 8
	}
	if !slices.Contains(t.roles[i:j], ignored) {
		t.score++
	}
	if numeric && t.afterDiscWord(i) {
		t.score -= 3
	}
	if t.has(sparePeg) { // A trace of the calls names three pegs too, and outnumbers the moves.
		t.score /= 4
	}
	return t
}

// pegNames takes the commonest values for the pegs. Letters and numbers come in their own order, with none missing.
func pegNames(values []string, pegs int, numeric bool) []string {
	values = values[:min(pegs, len(values))]
	if !numeric && len(values) > 2 && isPegLetter(values[0]) && isPegLetter(values[1]) && len(values[2]) > 2 {
		values = values[:2] // A heading's word is as frequent as a peg that is used once.
	}
	for _, alphabet := range []string{"ABCD", "abcd", "1234", "0123"} {
		names := strings.Split(alphabet[:pegs], "")
		if !slices.ContainsFunc(values, func(v string) bool { return !slices.Contains(names, v) }) {
			return names
		}
	}
	// "z" is Polish for "from", but beside x or y it is a peg.
	lastLetters := slices.Contains(values, "x") || slices.Contains(values, "y")
	if numeric || slices.ContainsFunc(values, func(v string) bool { return isLink(v) && (v != "z" || !lastLetters) }) {
		return nil
	}
	return values
}

func ordered(names []string) bool {
	return len(names) > 2 && slices.Contains([]string{"ABC", "abc", "123", "012"}, names[0]+names[1]+names[2])
}
