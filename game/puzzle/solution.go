package puzzle

import (
	"iter"
	"math/bits"
)

// Solution is a shortest way from a position of a solvable size to a tower on the goal peg.
type Solution struct {
	Variant *Variant
	Start   Position
	Goal    Peg
}

// Step is a move together with the disc it carries.
type Step struct {
	Move
	Disc int
}

// Len counts the moves.
func (s Solution) Len() uint64 { return s.Variant.Distance(s.Start, s.Goal) }

// After is the position once the given number of moves is made. For a classic tower it does not walk there.
func (s Solution) After(moves uint64) Position {
	moves = min(moves, s.Len())
	if tower, ok := s.classicTower(); ok {
		return tower.after(moves)
	}
	p := s.Start
	for range moves {
		m, _ := s.Variant.bestMove(p, s.Goal)
		p = p.After(m)
	}
	return p
}

// Step is the move with the given number, from 1 to Len.
func (s Solution) Step(number uint64) Step {
	for step := range s.Steps(number - 1) {
		return step
	}
	return Step{}
}

// Steps yields the moves that follow the first skip moves, in constant memory.
func (s Solution) Steps(skip uint64) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		if tower, ok := s.classicTower(); ok {
			for made, total := skip, s.Len(); made < total; made++ {
				if !yield(tower.step(made + 1)) {
					return
				}
			}
			return
		}
		for p := s.After(skip); ; {
			m, more := s.Variant.bestMove(p, s.Goal)
			if !more || !yield(Step{m, p.Top(m.From)}) {
				return
			}
			p = p.After(m)
		}
	}
}

// classicTower is the closed form: each disc goes round the pegs in a fixed direction,
// and disc d moves whenever the move's number has d-1 trailing zero bits.
type classicTower struct {
	discs int
	// circuits holds the pegs in the order visited, by the parity of the disc. The first is repeated at the end.
	circuits [2][4]Peg
}

func (s Solution) classicTower() (*classicTower, bool) {
	from := s.Start.PegOf(1)
	if !s.Variant.closedForm || !s.Start.IsTower() || from == s.Goal {
		return nil, false
	}
	t := &classicTower{discs: s.Start.Discs()}
	spare := 3 - from - s.Goal
	t.circuits[t.discs&1] = [4]Peg{from, s.Goal, spare, from}
	t.circuits[1-t.discs&1] = [4]Peg{from, spare, s.Goal, from}
	return t, true
}

func (t *classicTower) step(number uint64) Step {
	disc := bits.TrailingZeros64(number) + 1
	circuit, at := &t.circuits[disc&1], (number>>disc)%3
	return Step{Move{circuit[at], circuit[at+1]}, disc}
}

func (t *classicTower) after(moves uint64) Position {
	var p Position
	for disc := 1; disc <= t.discs; disc++ {
		hops := moves>>disc + moves>>(disc-1)&1
		p.piles[t.circuits[disc&1][hops%3]] |= 1 << (disc - 1)
	}
	return p
}
