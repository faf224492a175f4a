package printout

import (
	"cmp"
	"slices"
)

// orderOf weighs the arrows between two pegs, and the words before each.
func (t *template) orderOf(i, j int) (order int) {
	arrows := 0
	for c, at := range t.tokens[:j] {
		side := 1
		if c > i {
			side = -1
		}
		switch {
		case t.roles[c] == pegTitle:
		case t.roles[c] != fixed:
			if c > i { // What comes before a third peg is about that one.
				order, arrows = order/2, 0
			}
		case c > i && at.kind == rightArrow:
			arrows++
		case c > i && at.kind == leftArrow:
			arrows--
		case c < i-3 || c < i && slices.ContainsFunc(t.roles[c:i], func(r role) bool { return r != fixed }):
		case fromWords[at.text]:
			order += side
		case toWords[at.text] && (c > i || len(at.text) > 1): // "Move a disc" goes nowhere.
			order -= side
		}
	}
	if order == 0 && sourceParticles[t.tokens[i+1].text] {
		order = 1
	}
	return cmp.Or(3*arrows, order)
}

func (t *template) afterDiscWord(c int) bool { return c > 0 && discWords[t.tokens[c-1].text] }

// namesDisc reports whether a number that is no peg follows a word for a disc.
func (t *template) namesDisc() bool {
	for c, r := range t.roles {
		if r == ignored && t.afterDiscWord(c) {
			return true
		}
	}
	return false
}

// isLink reports whether a word says "from" or "to", and cannot be a peg's letter.
func isLink(text string) bool {
	return !isPegLetter(text) && (fromWords[text] || toWords[text]) && text != "source" && text != "src" && !isGoalNoun(text)
}

func isGoalNoun(text string) bool { return text != "to" && goalNames[text] }

// standsAsPeg reports whether a word is a peg by its looks or its place, so that it need not vary to show it.
func standsAsPeg(row []token, c int) bool {
	text := row[c].text
	switch {
	case row[c].kind != word || isLink(text) || discWords[text]:
		return false
	case isPegLetter(text) || hasRole(text) || len(text) == 1 && text[0] <= 'Z':
		return true
	case c > 0 && isTitle(row, c-1), isBarePair(row):
		return true
	case c+1 < len(row):
		next := row[c+1]
		return next.kind == rightArrow || isLink(next.text) && toWords[next.text] && c > 0 && row[c-1].kind == word ||
			sourceParticles[next.text]
	}
	return c > 0 && (row[c-1].kind == rightArrow || isLink(row[c-1].text) && toWords[row[c-1].text])
}

// isTitle finds the "rod" of "rod left to rod right".
func isTitle(row []token, c int) bool {
	twice := func(c int) bool {
		same := func(t token) bool { return t.text == row[c].text }
		return slices.ContainsFunc(row[:c], same) || slices.ContainsFunc(row[c+1:], same)
	}
	return row[c].kind == word && !isPegLetter(row[c].text) && twice(c) && !twice(c+1)
}

// isBarePair reports whether a row's only words are two neighbours.
func isBarePair(row []token) bool {
	other := func(t token) bool { return t.kind != number }
	i := slices.IndexFunc(row, other)
	return i+1 < len(row) && row[i].kind == word && row[i+1].kind == word && isPegLetter(row[i].text) == isPegLetter(row[i+1].text) &&
		!slices.ContainsFunc(row[i+2:], other)
}

// withDirection finds moves like "disc 1 goes left".
func withDirection(rows [][]token, values [][]string) *template {
	t := blank(rows, values)
	c := slices.IndexFunc(t.tokens, func(at token) bool { return directions[at.text] != 0 })
	if c < 0 || !t.has(ignored) {
		return nil
	}
	t.roles[c], t.names = direction, []string{"?", "?"}
	t.countWords()
	for _, row := range rows {
		if t.is(row) {
			t.names[directions[row[c].text]-1] = row[c].text
			t.score += 16
		} else if slices.EqualFunc(row[:c], t.tokens[:c], func(a, b token) bool { return a.kind == number || a.text == b.text }) && c > 1 {
			return nil // "To the left, to the middle" names pegs.
		}
	}
	return t
}

// mayBeDisc reports whether a number that never changes is a disc's, as in "disc number 1 to rod 2".
func (t *template) mayBeDisc(c, moves int) bool {
	if sourceParticles[t.tokens[c+1].text] {
		return false
	}
	before := t.tokens[max(c-2, 0):c]
	leaves := slices.ContainsFunc(t.tokens[max(c-3, 0):c], func(at token) bool { return fromWords[at.text] }) // "de la tour 1"
	return !slices.Contains(t.roles[:c], ignored) && !leaves &&
		(moves > 3 || slices.ContainsFunc(before, func(at token) bool { return discWords[at.text] }))
}

// beats compares patterns of different shapes. Rows of numbers may show the pegs, and so outnumber moves that
// say "from" and "to".
func (t *template) beats(other *template) bool {
	outranks := func(a, b *template) bool {
		return max(a.order, -a.order) >= 2 && a.score > 3*16 && a.score*4 > b.score &&
			b.order == 0 && b.has(ignored) && isDigit(rune(b.names[0][0]))
	}
	return outranks(t, other) || t.score > other.score && !outranks(other, t)
}

// learnTitles finds a word after each lettered or numbered peg that always goes with that peg and no other.
func (t *template) learnTitles(rows [][]token, i, j int) {
	isWord := func(c int) bool { return c < len(t.roles) && t.roles[c] == fixed && t.tokens[c].kind == word }
	if !ordered(t.names) || len(rows) < 3 || !isWord(i+1) || !isWord(j+1) {
		return
	}
	titles, pegs := map[string]string{}, map[string]string{}
	for _, row := range rows {
		for _, c := range []int{i, j} {
			peg, title := row[c].text, row[c+1].text
			if cmp.Or(titles[peg], title) != title || cmp.Or(pegs[title], peg) != peg {
				return
			}
			titles[peg], pegs[title] = title, peg
		}
	}
	t.titles, t.roles[i+1], t.roles[j+1] = titles, pegTitle, pegTitle
}

// isDetour reports whether a column is the B of "from A via B to C", or of "via peg B".
func isDetour(values [][]string, c int) bool {
	via := func(c int) bool { return c >= 0 && viaWords[values[c][0]] }
	return via(c-1) || via(c-2) && len(values[c-1]) == 1 && len(values[c-1][0]) > 1 && !toWords[values[c-1][0]]
}
