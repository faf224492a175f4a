package printout

import (
	"math/bits"
	"regexp"
	"strconv"
	"strings"
)

// A pile is printed like "A=[3, 2]", "[3 2]" or "A: 3 2".
var (
	bracketed = regexp.MustCompile(`(?:\b[A-Da-d]\W{0,4}?)?\[([\d, ]*)\]`)
	labelled  = regexp.MustCompile(`\b[A-D] ?[:=|]([\d, \t]*)`)
)

func pilePattern(line string) *regexp.Regexp {
	if strings.Contains(line, "[") {
		return bracketed
	}
	return labelled
}

func withoutPiles(line string) string { return pilePattern(line).ReplaceAllString(line, " ") }

// pile has bit d-1 for disc d. A disc that is repeated or out of range makes it spoilt.
type pile struct {
	discs  uint64
	spoilt bool
}

func pilesIn(line string) (piles []pile) {
	if !strings.ContainsAny(line, "[:=|") {
		return nil
	}
	for _, match := range pilePattern(line).FindAllStringSubmatch(line, -1) {
		var p pile
		for field := range strings.FieldsFuncSeq(match[1], func(r rune) bool { return !isDigit(r) }) {
			if d, _ := strconv.Atoi(field); d > 0 { // Zeros pad an array.
				bit := uint64(1) << (d - 1)
				p = pile{p.discs | bit, p.spoilt || bit == 0 || p.discs&bit != 0}
			}
		}
		piles = append(piles, p)
	}
	return piles
}

// discsIn counts the discs on the pegs, or gives 0 unless each from 1 up is there once.
func discsIn(piles []pile) int {
	var all uint64
	for _, p := range piles {
		if p.spoilt || all&p.discs != 0 {
			return 0
		}
		all |= p.discs
	}
	if all&(all+1) != 0 {
		return 0
	}
	return bits.Len64(all)
}

// dumpedDiscs is the size of the tower if the lines print the pegs again and again, and else 0.
func dumpedDiscs(lines []string, pegs int) int {
	var piles []pile
	for _, line := range lines[:min(len(lines), 200)] {
		piles = append(piles, pilesIn(line)...)
	}
	var sizes []int
	for ; len(piles) >= pegs; piles = piles[pegs:] {
		sizes = append(sizes, discsIn(piles[:pegs]))
	}
	if discs, times := Commonest(sizes); times >= 2 && times*2 > len(sizes) {
		return discs
	}
	return 0
}

// readPiles turns each change in the pegs into a move.
func (s *Scanner) readPiles(line string) {
	piles := pilesIn(line)
	if len(piles) == 0 && len(tokenize(nil, line)) > 0 {
		s.skip()
	}
	for _, p := range piles {
		if s.piles = append(s.piles, p); len(s.piles) < s.pegs {
			continue
		}
		move, changed := Move{Number: None, Line: s.line}, uint64(0)
		if len(line) < 200 {
			move.Text = line
		}
		for peg, p := range s.piles {
			if gone := s.stands[peg] &^ p.discs; gone != 0 {
				move.From, move.Disc, changed = uint8(peg), bits.Len64(gone), changed|gone
			}
			if p.discs&^s.stands[peg] != 0 {
				move.To = uint8(peg)
			}
			s.stands[peg] = p.discs
		}
		if discsIn(s.piles) != s.Discs || bits.OnesCount64(changed) > 1 || changed == 0 && s.started {
			s.err = &Break{Line: s.line, Jump: true}
			return
		}
		if s.piles = s.piles[:0]; changed != 0 {
			s.queue, s.started = append(s.queue, move), true
		}
	}
}
