package printout

import (
	"slices"
	"strings"
)

// Layout is how one text writes its moves.
type Layout struct {
	// Names are the text's words for the pegs, or for the two directions in a Ring.
	Names []string
	// Unordered names say nothing of which peg is the goal. The first is the one that the first move leaves.
	Unordered bool
	// Roles says that the names' meanings put the start first and the goal last.
	Roles bool
	// Calls says that the pattern is a trace of the calls, and no moves.
	Calls bool
	// DestinationFirst is the order of the pegs in a move, and OrderStated says that arrows or words show it.
	DestinationFirst, OrderStated bool
	// Ring is a disc and a direction for each move.
	Ring bool
	// Discs is set where the only sign of the moves is the pegs printed after each.
	Discs int
	// UnsureDiscs says that the numbers taken for discs might be something else.
	UnsureDiscs bool
	// Borrowed says that they might belong to the neighbouring move of a paste.
	Borrowed bool

	pegs int
	// lead counts the tokens before the first move.
	lead      int
	templates []*template
	// flat is many moves to a line, and dumps is the pegs printed among the moves.
	flat, dumps bool
}

// sampled bounds the tokens that a pattern is learned from.
const sampled = 4000

// Learn finds the layout in the start of a text, or gives nil.
func Learn(start string, pegs int) *Layout {
	lines := strings.FieldsFunc(uncoloured(start), func(r rune) bool { return r == '\n' || r == '\r' })
	discs := dumpedDiscs(lines, pegs)
	var rows [][]token
	total, longest := 0, 0
	for _, line := range lines {
		if discs > 0 {
			line = withoutPiles(line)
		}
		if row := tokenize(nil, line); len(row) > 0 && total < sampled {
			row = row[:min(len(row), sampled/4)]
			rows, total, longest = append(rows, row), total+len(row), max(longest, len(row))
		}
	}
	l := &Layout{pegs: pegs, dumps: discs > 0}
	moves, covered := l.fit(rows, rows)
	if longest > 3 && (moves <= 1 || l.templates[0].tied || longest*2 > total ||
		covered*2 < total && longest > 2*len(l.templates[0].tokens)) {
		for _, pieces := range cuts(rows) {
			flat := &Layout{pegs: pegs, dumps: l.dumps, flat: true}
			if m, c := flat.fit(pieces, rows); m > 1 && flat.beats(l, m, c, moves, covered, longest == sampled/4) {
				l, moves, covered = flat, m, c
			}
		}
	}
	switch {
	case discs > 0 && moves < 2:
		return &Layout{pegs: pegs, Discs: discs}
	case l.Calls:
	case moves == 0 || l.templates[0].tied || moves == 1 && l.templates[0].order == 0 && l.templates[0].words > 0 && !l.Ring:
		return nil
	}
	return l
}

// beats compares a flat layout with the best so far. Of a row that was cut short, one move more or less is chance,
// so there the same pattern begun at an earlier token wins.
func (l *Layout) beats(best *Layout, moves, covered, bestMoves, bestCovered int, cutShort bool) bool {
	if cutShort && best.flat && max(moves-bestMoves, bestMoves-moves) <= 1 && len(l.templates[0].tokens) == len(best.templates[0].tokens) {
		return l.lead < best.lead
	}
	if best.flat {
		return moves*2 > bestMoves*3 || covered > bestCovered && moves >= bestMoves
	}
	return moves > 2*bestMoves || covered > bestCovered && moves*2 > bestMoves*3
}

// fit learns from pieces that may each be a move. It counts the moves and tokens that this explains in the rows.
func (l *Layout) fit(pieces, rows [][]token) (moves, covered int) {
	main := bestTemplate(pieces, l.pegs, nil)
	if main == nil {
		return 0, 0
	}
	l.templates, l.Ring = []*template{main}, main.has(direction)
	if !l.Ring {
		other := bestTemplate(slices.DeleteFunc(slices.Clone(pieces), main.is), l.pegs, main.names)
		if other != nil && alternate(pieces, main, other) {
			l.templates = append(l.templates, other)
			slices.SortStableFunc(l.templates, func(a, b *template) int { return len(b.tokens) - len(a.tokens) })
		}
	}
	var found [][]token
	afterNumber := false
	for _, row := range rows {
		for len(row) > 0 {
			t := l.match(row)
			if t == nil || !l.flat && main.words < 2 && len(row) > len(t.tokens) {
				if found == nil {
					l.lead, afterNumber = l.lead+1, row[0].kind == number
				}
				row = row[1:]
				continue
			}
			move := row[:len(t.tokens)]
			if from, to := t.pegsIn(move); from != to || l.Ring {
				moves, covered = moves+1, covered+len(move)
			}
			found, row = append(found, move), row[len(move):]
		}
	}
	for _, t := range l.templates {
		t.nameNumbers(found, len(l.templates) > 1)
		// A number at either end of a flattened move may belong to its neighbour, a heading or a total.
		borrowed := l.lead > 0 && t.roles[0] == disc || afterNumber && t.roles[len(t.roles)-1] == disc
		l.Borrowed = l.Borrowed || l.flat && borrowed && afterNumber
		l.UnsureDiscs = l.UnsureDiscs || t.unsure || l.Borrowed
	}
	if l.Ring && !main.has(disc) {
		return 0, 0
	}
	l.DestinationFirst, l.OrderStated = main.order < 0, main.order > 0 || main.order < -1 || l.Ring
	if l.Names, l.Unordered = main.names, !l.Ring && !ordered(main.names); l.Unordered {
		l.Names = l.inOrderOfUse(found)
		l.castRoles()
	}
	l.Calls = len(l.templates) == 1 && main.tracesCalls(found)
	return moves, covered
}

func (l *Layout) match(tokens []token) *template {
	for _, t := range l.templates {
		if t.starts(tokens) {
			return t
		}
	}
	return nil
}

func (t *template) pegsIn(move []token) (from, to string) {
	for c, r := range t.roles {
		switch r {
		case firstPeg:
			from = move[c].text
		case secondPeg:
			to = move[c].text
		default:
		}
	}
	if t.order < 0 {
		return to, from
	}
	return from, to
}

func (l *Layout) inOrderOfUse(moves [][]token) (names []string) {
	var used []string
	for _, move := range moves {
		from, to := l.match(move).pegsIn(move)
		used = append(used, from, to)
	}
	for _, name := range append(used, l.Names...) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// alternate reports whether two patterns take turns with different moves, as when a program words its base case apart.
func alternate(rows [][]token, a, b *template) bool {
	var last *template
	var lastFrom, lastTo string
	moves, turns := 0, 0
	for _, row := range rows {
		for _, t := range []*template{a, b} {
			if t.is(row) {
				from, to := t.pegsIn(row)
				if moves++; last != nil && t != last && (from != lastFrom || to != lastTo) {
					turns++
				}
				last, lastFrom, lastTo = t, from, to
				break
			}
		}
	}
	return !b.tied && !b.has(sparePeg) && (a.order < 0) == (b.order < 0) && turns >= 2 && turns*5 >= (moves-1)*3
}
