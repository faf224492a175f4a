package printout

import (
	"cmp"
	"slices"
	"strings"
)

// likeness is what some text has in common with the moves.
type likeness struct {
	pegs []string
	// shared counts the pattern's words that it has, and foreign the words that the pattern lacks.
	shared, foreign int
	// plural is a number above 1, which no first or last move carries.
	plural, arrow, run bool
}

func (s *Scanner) liken(t *template, tokens []token) (like likeness) {
	letters := !slices.ContainsFunc(tokens, func(at token) bool { return at.kind == word && len(at.text) > 1 && !toWords[at.text] })
	for c, want := range t.tokens {
		if t.roles[c] == fixed && slices.ContainsFunc(tokens, func(at token) bool { return at.text == want.text }) {
			like.shared++
		}
	}
	for _, at := range tokens {
		switch {
		case slices.Contains(s.Names, at.text) || letters && isPegLetter(at.text):
			like.pegs = append(like.pegs, at.text)
		case at.kind == word && !slices.ContainsFunc(t.tokens, func(want token) bool { return at.text == want.text }):
			like.foreign++
		}
		like.plural = like.plural || at.kind == number && at.value() > 1
		like.arrow = like.arrow || at.kind == rightArrow || at.kind == leftArrow
		like.run = like.run || len(at.text) >= 4 && strings.Trim(at.text, "abcd") == ""
	}
	return like
}

// leftover skips text between the moves, unless it looks like a move itself.
func (s *Scanner) leftover(tokens []token) *Break {
	if len(tokens) == 0 {
		return nil
	}
	t := s.templates[len(s.templates)-1]
	like := s.liken(t, tokens)
	numeric := isDigit(rune(s.Names[0][0]))
	pegs, distinct := len(like.pegs), len(slices.Compact(slices.Sorted(slices.Values(like.pegs))))
	similar := t.words > 0 && like.shared*3 >= t.words*2
	wordless := like.foreign == 0 && like.shared == 0
	if s.flat && numeric && s.Beside == nil && slices.ContainsFunc(tokens, func(at token) bool { return at.kind == number }) {
		s.Beside = s.breakAt(tokens)
	}
	sameShape := slices.EqualFunc(tokens, t.tokens, func(a, b token) bool { return a.kind == b.kind })
	first := tokens[0].text
	shortMove := len(tokens) == 1 && len(first) <= 3 && strings.Trim(first, "abcd") != first && first != "end"
	var suspect bool
	switch {
	case like.run, sameShape && pegs > 0 && !s.dumps && t.words < 2, shortMove && t.words == 0:
		suspect = true
	case wordless && len(tokens) == 1: // A count, unless it is among the moves.
		suspect = pegs == 1 && !numeric || s.started && len(first) == 2 && strings.Trim(first, "1234") == ""
	case wordless && !s.dumps && (t.words < 2 || like.arrow || len(tokens) == 2):
		suspect = numeric || pegs != 1 || like.arrow
		suspect = suspect && (numeric || distinct < 3 || like.arrow)
	case numeric:
		suspect = pegs >= 2 && (similar || like.arrow) || pegs >= 1 && similar && like.foreign == 0
	case distinct >= 3 && !t.has(sparePeg) && (pegs == distinct || !like.arrow): // A call, or a picture of the pegs.
	default:
		fewForeign := like.foreign <= 1 || like.arrow && like.foreign == 2
		suspect = pegs >= 2 || similar && (pegs == 1 && fewForeign || like.shared >= 3 && like.foreign <= 2)
	}
	if !suspect {
		if s.started && s.aside == nil {
			s.aside = s.breakAt(tokens)
		}
		if s.skip(); s.flat && t.words < 2 && pegs > 0 && !numeric {
			s.Doubt = cmp.Or(s.Doubt, s.breakAt(tokens))
		}
		return nil
	}
	// A heading or a summary has its own words, and speaks of the tower leaving its first peg.
	if !s.heads(like, numeric) {
		return s.breakAt(tokens)
	}
	if s.skip(); s.started {
		s.closing = cmp.Or(s.closing, s.breakAt(tokens))
	}
	if like.foreign < 2 || !like.plural {
		s.Doubt = cmp.Or(s.Doubt, s.breakAt(tokens))
	}
	return nil
}

func (s *Scanner) heads(like likeness, numeric bool) bool {
	if len(like.pegs) == 0 {
		return !s.started && like.foreign > 0
	}
	leavesStart := like.pegs[0] == s.Names[0] || (numeric || s.DestinationFirst) && slices.Contains(like.pegs, s.Names[0])
	return leavesStart && (like.foreign >= 2 || like.foreign == 1 && like.plural)
}

func (s *Scanner) breakAt(tokens []token) *Break {
	var text strings.Builder
	for _, t := range tokens[:min(len(tokens), 20)] {
		text.WriteString(t.gap + t.text)
	}
	return &Break{Line: s.line, Text: strings.TrimSpace(text.String())}
}
