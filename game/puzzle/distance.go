package puzzle

import (
	"math"
	"math/bits"
	"sync"
)

// NoAnswer stands for a number of moves that cannot be given. Only the farthest classic positions of 64 discs truly
// take this many, and Solution.Err tells those apart.
const NoAnswer uint64 = math.MaxUint64

// towerTables are what a named variant keeps for good.
type towerTables struct {
	// A table to a tower serves smaller sizes too: they are the positions whose larger discs are already home.
	to [maxPegs]struct {
		once  sync.Once
		table *distances
	}
	transfersOnce sync.Once
	transfers     *transfers
}

// Prepare builds the tables that games use, so that no later move waits for one.
func Prepare() {
	for _, v := range variants {
		v.table(v.Goal())
	}
}

func (v *Variant) table(goal Peg) *distances {
	t := &v.towers.to[goal]
	t.once.Do(func() { t.table = search(v.rules, Tower(maxSearched, goal)) })
	return t.table
}

// homeBelow holds the discs that a tower's table has beyond the given number.
func homeBelow(discs int, goal Peg) Position {
	var p Position
	p.piles[goal] = (1<<maxSearched - 1) >> discs << discs
	return p
}

// largestAway is the largest disc that is not on the goal. Under named rules, larger ones never need to move.
func (p Position) largestAway(goal Peg) int { return bits.Len64(p.all() &^ p.piles[goal]) }

// Distance is the fewest moves that bring every disc to the goal. It is NoAnswer where Solution.Err gives an error.
func (v *Variant) Distance(p Position, goal Peg) uint64 {
	if rules := v.Rules(); !rules.has(goal) || !rules.fits(p) {
		return NoAnswer
	}
	if !v.Named() {
		if moves, ok := (Task{v.rules, p, Tower(p.Discs(), goal)}).Distance(p); ok {
			return uint64(moves)
		}
		return NoAnswer
	}
	switch discs := p.largestAway(goal); {
	case discs <= maxSearched:
		return uint64(v.table(goal).from(p.with(homeBelow(p.Discs(), goal))))
	case v.recursive():
		return v.gather(v.transfers(), p, discs, goal)
	case p.smallest(discs).IsTower():
		return frameStewart[discs].moves
	}
	return NoAnswer
}

// bestMove is the first move of a shortest way, or false at the goal or without an answer.
func (v *Variant) bestMove(p Position, goal Peg) (Move, bool) {
	distance := v.Distance(p, goal)
	if distance == NoAnswer && (Solution{v, p, goal}).Err() != nil {
		return Move{}, false
	}
	for _, m := range v.moves {
		if v.Judge(p, m) == Legal && v.Distance(p.After(m), goal) < distance {
			return m, true
		}
	}
	return Move{}, false
}
