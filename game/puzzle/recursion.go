package puzzle

import "math/bits"

// recursive reports whether the variant is named and has three pegs. Then the shortest way to a tower is forced, at
// any size: the largest misplaced disc hops home, and before each hop the smaller ones gather on the third peg.
func (v *Variant) recursive() bool { return v.Named() && v.Pegs() == 3 }

// hop is a disc's next move towards the goal, and the peg that it leaves free.
func (v *Variant) hop(at, goal Peg) (m Move, aside Peg) {
	spare := 3 - at - goal
	if v.rules.Allows(Move{at, goal}) {
		return Move{at, goal}, spare
	}
	return Move{at, spare}, goal
}

// transfers counts the moves of a tower, by its discs, its peg and its goal.
type transfers [MaxDiscs][3][3]uint64

func (v *Variant) transfers() *transfers {
	v.towers.transfersOnce.Do(func() {
		t := new(transfers)
		for discs := range t {
			for from := range Peg(3) {
				for to := range Peg(3) {
					t[discs][from][to] = v.gather(t, Tower(discs, from), discs, to)
				}
			}
		}
		v.towers.transfers = t
	})
	return v.towers.transfers
}

// gather counts the moves that bring the smallest discs to the goal, and sticks at NoAnswer if they are too many.
func (v *Variant) gather(t *transfers, p Position, discs int, goal Peg) uint64 {
	var moves uint64
	for disc := discs; disc > 0; disc-- {
		at := p.PegOf(disc)
		if at == goal {
			continue
		}
		m, aside := v.hop(at, goal)
		if smaller := &t[disc-1]; m.To == goal {
			moves = sum(moves, 1, smaller[aside][goal])
		} else {
			moves = sum(moves, 2, smaller[goal][at], smaller[at][goal])
		}
		goal = aside
	}
	return moves
}

func sum(counts ...uint64) uint64 {
	var total, carry uint64
	for _, count := range counts {
		if total, carry = bits.Add64(total, count, 0); carry != 0 {
			return NoAnswer
		}
	}
	return total
}

// jump is After for a recursive variant: it skips each gathering that the moves cover.
func (s Solution) jump(moves uint64) Position {
	v, p, goal := s.Variant, s.Start, s.Goal
	for disc := p.Discs(); disc > 0; disc-- {
		for p.PegOf(disc) != goal {
			m, aside := v.hop(p.PegOf(disc), goal)
			clearing := v.gather(v.transfers(), p, disc-1, aside)
			if moves <= clearing {
				goal = aside
				break
			}
			moves -= clearing + 1
			p = p.without(p.smallest(disc - 1)).with(Tower(disc-1, aside)).After(m)
		}
	}
	return p
}

// frameStewart has, for each tower on four pegs, the fewest moves and how many discs to park on a spare peg while the
// rest cross on three. Bousch proved in 2014 that no way is shorter.
var frameStewart = func() (best [MaxDiscs + 1]struct {
	moves  uint64
	parked int
}) {
	for discs := 1; discs <= MaxDiscs; discs++ {
		best[discs].moves = NoAnswer
		for parked := range discs {
			if moves := sum(2*best[parked].moves, 1<<(discs-parked)-1); moves < best[discs].moves {
				best[discs].moves, best[discs].parked = moves, parked
			}
		}
	}
	return best
}()

// fourPegWay appends the moves of a tower, which are 18,433 at most.
func fourPegWay(way []Step, discs int, from, to Peg) []Step {
	if discs == 0 {
		return way
	}
	var park Peg
	for park == from || park == to {
		park++
	}
	parked := frameStewart[discs].parked
	way = fourPegWay(way, parked, from, park)
	crossing := newClassicTower(discs-parked, from, to, 6-from-to-park)
	for made := range uint64(1)<<crossing.discs - 1 {
		step := crossing.step(made + 1)
		way = append(way, Step{step.Move, step.Disc + parked})
	}
	return fourPegWay(way, parked, park, to)
}

// unsearchedWay is the way of a four-peg tower that is too tall for a table, or nil for any other solution.
func (s Solution) unsearchedWay() []Step {
	if s.Variant.Pegs() != maxPegs || s.Err() != nil || s.Start.largestAway(s.Goal) <= maxSearched {
		return nil
	}
	return fourPegWay(nil, s.Start.largestAway(s.Goal), s.Start.PegOf(1), s.Goal)
}
