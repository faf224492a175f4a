package puzzle

import (
	"iter"
	"math"
	"math/bits"
)

// Trick is the reason that the habit fails: something that every shortest way does, and no line of the habit.
type Trick uint8

// The tricks. A disc lands with its last move. Records and buttons hold these numbers, so a new trick goes last.
const (
	// NoTrick is for a puzzle that is no trap, and for a trap whose shortest ways share none of the others.
	NoTrick Trick = iota
	// StepAside moves Disc, which starts on its goal peg.
	StepAside
	// LongWay moves Disc at least Moves times.
	LongWay
	// SmallFirst has Smaller on its goal peg, Peg, when Disc lands.
	SmallFirst
	// ClearPeg has Peg empty once Disc has landed.
	ClearPeg
	// Park has Smaller on Peg, which is not its goal, when Disc lands.
	Park
	// MoveEarly has Smaller off Peg, where the habit has it, when Disc lands.
	MoveEarly
)

// Tricks lists the tricks that have a name.
func Tricks() []Trick { return []Trick{StepAside, LongWay, SmallFirst, ClearPeg, Park, MoveEarly} }

var trickNames = map[Trick]string{
	StepAside: "step-aside", LongWay: "long-way", SmallFirst: "small-first", ClearPeg: "clear-peg", Park: "park", MoveEarly: "move-early",
}

// String is the trick's name in records, and empty for NoTrick.
func (t Trick) String() string { return trickNames[t] }

// Trap says why the habit cannot make the fewest possible moves. Each Trick says which of the other fields it fills.
type Trap struct {
	Trick         Trick
	Disc, Smaller int
	Peg           Peg
	Moves         int
}

// Trap explains a position, or gives false if the habit makes the fewest possible from there or there is no way.
func (t Task) Trap(from Position) (Trap, bool) {
	g, ok := t.guide(from)
	if !ok {
		return Trap{}, false
	}
	h := newHabit(t.Rules, t.Goal)
	if h.total(from) == g.distance(from) {
		return Trap{}, false
	}
	best, usual := newSurvey(t.Goal, g.closer), newSurvey(t.Goal, h.moves)
	fewest, most := best.visit(from).fewest, usual.visit(from).most
	for disc := from.Discs(); disc > 0; disc-- {
		if most[disc] == 0 && fewest[disc] > 0 {
			return Trap{Trick: StepAside, Disc: disc}, true
		}
	}
	// The habit works from the largest disc down, so the first difference is where it goes wrong.
	for disc := from.Discs(); disc > 0; disc-- {
		if most[disc] >= 0 && fewest[disc] > most[disc] {
			return Trap{Trick: LongWay, Disc: disc, Moves: fewest[disc]}, true
		}
		if fewest[disc] > 0 && usual.landings[disc].seen {
			if trap := t.compareLandings(disc, best.landings[disc], usual.landings[disc]); trap.Trick != NoTrick {
				return trap, true
			}
		}
	}
	return Trap{}, true
}

// compareLandings looks for the plainest difference in how the smaller discs stand when one disc lands.
func (t Task) compareLandings(disc int, best, usual landings) Trap {
	var found Trap
	offer := func(trick Trick, smaller int, pegs uint8) {
		if found.Trick == NoTrick || trick < found.Trick {
			found = Trap{Trick: trick, Disc: disc, Smaller: smaller, Peg: Peg(bits.TrailingZeros8(pegs))}
		}
	}
	if cleared := ^best.used & ^usual.empty & (1<<t.Rules.pegs - 1); cleared != 0 {
		offer(ClearPeg, 0, cleared)
	}
	for smaller := disc - 1; smaller > 0; smaller-- {
		switch right, wrong := best.pegs[smaller], usual.pegs[smaller]; {
		case right&wrong != 0:
		case right == 1<<t.Goal.PegOf(smaller):
			offer(SmallFirst, smaller, right)
		case bits.OnesCount8(right) == 1:
			offer(Park, smaller, right)
		case bits.OnesCount8(wrong) == 1:
			offer(MoveEarly, smaller, wrong)
		}
	}
	return found
}

// survey sums up all the lines that some way of choosing moves allows, visiting each position once.
type survey struct {
	goal     Position
	moves    func(Position) iter.Seq[Move]
	known    map[Position]moveCounts
	landings [maxSearched + 1]landings
}

// moveCounts bound each disc's moves from a position, over the lines that settle it. Most is negative if none does.
type moveCounts struct{ fewest, most [maxSearched + 1]int }

// landings sums up the positions just after one disc's last move. Each set has a bit for each peg.
type landings struct {
	seen bool
	// pegs is where each disc may be.
	pegs [maxSearched + 1]uint8
	// used and empty are the pegs that are so in at least one of the positions.
	used, empty uint8
}

func newSurvey(goal Position, moves func(Position) iter.Seq[Move]) *survey {
	return &survey{goal: goal, moves: moves, known: map[Position]moveCounts{}}
}

func (s *survey) visit(p Position) moveCounts {
	counts, known := s.known[p]
	if known {
		return counts
	}
	const never = math.MaxInt32 / 2
	for disc := range counts.fewest {
		counts.fewest[disc], counts.most[disc] = never, -never
	}
	ends := true
	for m := range s.moves(p) {
		moved, next := p.Top(m.From), p.After(m)
		rest := s.visit(next)
		if rest.fewest[moved] == 0 {
			s.landings[moved].add(next)
		}
		rest.fewest[moved]++
		rest.most[moved]++
		for disc := range counts.fewest {
			counts.fewest[disc], counts.most[disc] = min(counts.fewest[disc], rest.fewest[disc]), max(counts.most[disc], rest.most[disc])
		}
		ends = false
	}
	// A habit that is stranded has still settled the discs that are larger than the one it is stuck on.
	for disc := p.Discs(); ends && disc > 0 && p.PegOf(disc) == s.goal.PegOf(disc); disc-- {
		counts.fewest[disc], counts.most[disc] = 0, 0
	}
	s.known[p] = counts
	return counts
}

func (l *landings) add(p Position) {
	var used uint8
	for disc := 1; disc <= p.Discs(); disc++ {
		l.pegs[disc] |= 1 << p.PegOf(disc)
		used |= 1 << p.PegOf(disc)
	}
	l.seen, l.used, l.empty = true, l.used|used, l.empty|^used
}
