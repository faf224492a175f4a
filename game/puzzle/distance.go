package puzzle

import "sync"

// distanceTable holds the fewest moves to one goal peg from every position of the largest playable size.
// It serves the smaller sizes too: they are the positions whose larger discs are already home.
type distanceTable struct {
	once  sync.Once
	moves []uint16
}

// Prepare builds the tables that games use, so that no later move waits for one.
func Prepare() {
	for _, v := range variants {
		v.table(v.Goal())
	}
}

func (v *Variant) table(goal Peg) []uint16 {
	t := &v.tables[goal]
	t.once.Do(func() { t.moves = v.searchBackFrom(goal) })
	return t.moves
}

func (v *Variant) searchBackFrom(goal Peg) []uint16 {
	moves := make([]uint16, v.positions(v.maxPlayable))
	home := Tower(v.maxPlayable, goal)
	for queue := []Position{home}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		for _, m := range v.moves {
			if p.Top(m.To) == 0 || p.Top(m.From) != 0 && p.Top(m.From) < p.Top(m.To) {
				continue
			}
			earlier := p.After(Move{From: m.To, To: m.From})
			if i := v.index(earlier, goal); moves[i] == 0 && earlier != home {
				moves[i] = moves[v.index(p, goal)] + 1
				queue = append(queue, earlier)
			}
		}
	}
	return moves
}

func (v *Variant) positions(discs int) int {
	count := 1
	for range discs {
		count *= v.pegs
	}
	return count
}

// index numbers a position with a digit a disc, counted from the goal so that discs at home add nothing.
func (v *Variant) index(p Position, goal Peg) int {
	index := 0
	for disc := p.Discs(); disc > 0; disc-- {
		index = index*v.pegs + (int(p.PegOf(disc))+v.pegs-int(goal))%v.pegs
	}
	return index
}

// Distance is the fewest moves that bring every disc to the goal. The position must be of a solvable size.
func (v *Variant) Distance(p Position, goal Peg) uint64 {
	if p.Discs() > v.maxPlayable {
		return classicDistance(p, goal)
	}
	return uint64(v.table(goal)[v.index(p, goal)])
}

// bestMove is the first move of a shortest way, or false at the goal.
func (v *Variant) bestMove(p Position, goal Peg) (Move, bool) {
	distance := v.Distance(p, goal)
	for _, m := range v.moves {
		if v.Judge(p, m) == Legal && v.Distance(p.After(m), goal) < distance {
			return m, true
		}
	}
	return Move{}, false
}

// classicDistance adds, for each misplaced disc, its own move and the tower that must then follow it.
func classicDistance(p Position, goal Peg) uint64 {
	var moves uint64
	for disc := p.Discs(); disc > 0; disc-- {
		if at := p.PegOf(disc); at != goal {
			moves += 1 << (disc - 1)
			goal = 3 - at - goal
		}
	}
	return moves
}
