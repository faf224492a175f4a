package puzzle

import (
	"cmp"
	"slices"
	"sync"
)

// dice is the random generator SplitMix64, spelled out because a seed must deal the same puzzle with every release of Go.
type dice uint64

func (d *dice) next() uint64 {
	*d += 0x9e3779b97f4a7c15
	x := uint64(*d)
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func (d *dice) roll(sides int) int { return int(d.next() % uint64(sides)) }

// nthPosition reads a number in base pegs: each digit is the peg of one disc, the smallest first.
func nthPosition(number, pegs, discs int) (p Position) {
	for disc := range discs {
		p.piles[number%pegs] |= 1 << disc
		number /= pegs
	}
	return p
}

func countPositions(pegs, discs int) int {
	count := 1
	for range discs {
		count *= pegs
	}
	return count
}

// drawable reports whether a goal is no tower, and low enough to draw with the board.
func (r Rules) drawable(goal Position) bool {
	rows := 12
	if r.pegs == maxPegs {
		rows = 10
	}
	tallest := max(goal.height(0), goal.height(1), goal.height(2), goal.height(3))
	return r.fits(goal) && !goal.IsTower() && goal.Discs()+tallest <= rows
}

// A puzzle's hash decides who may deal it. A third of all puzzles are kept for the calendar, so that Deal never gives a
// day's puzzle away. Those fall into classes by goal and by start, and each day has its own pair of classes, so none
// repeats. The two counts have no common factor, so a pair comes round again after 3,654 days, just over ten years.
const goalClasses, startClasses = 58, 63

// hash stands for rules and a goal, or for those and a start.
type hash uint64

func hashGoal(r Rules, goal Position) hash {
	key := dice(r.moves)
	for peg := range goal.piles {
		key = key<<11 | dice(r.room[peg])<<7 | dice(goal.piles[peg])
	}
	return hash(key.next())
}

func (h hash) withStart(start int) hash {
	d := dice(h) + dice(start)
	return hash(d.next())
}

func (h hash) forCalendar() bool { return h%3 == 0 }

// request describes the puzzle to look for.
type request struct {
	kind       Kind
	difficulty int
	// allowsGoal and allowsStart keep the search to the dealer's share of all puzzles.
	allowsGoal, allowsStart func(hash) bool
	// had reports a puzzle that the player has had before.
	had func(Task) bool
	// depth is the fewest moves that the habit must lose.
	depth int
}

const (
	startsPerGoal = 24
	// Looking for more than three pegs offer would only take longer.
	hardestOnThreePegs = 1280
	// By this many goals any difficulty will do, so the player must have had every puzzle, and gets one again.
	goalsBeforeRepeat = 2000
)

// find tries random goals, and some starts for each. Each goal that fails widens the range of difficulty that will do.
func (r request) find(d dice) Task {
	for tries := 0; ; {
		slack := 40 + 3*tries
		discs := r.kind.discs(r.difficulty+d.roll(2*slack)-slack, &d)
		rules := r.kind.rules(discs, &d)
		count := countPositions(rules.Pegs(), discs)
		goal := nthPosition(d.roll(count), rules.Pegs(), discs)
		goalHash := hashGoal(rules, goal)
		if !r.allowsGoal(goalHash) || !rules.drawable(goal) {
			continue
		}
		tries++
		var g *grader
		// The stride is a prime, so it visits every start.
		for i, first, graded := 0, d.roll(count), 0; i < count && graded < startsPerGoal; i++ {
			at := (first + 7919*i) % count
			if !r.allowsStart(goalHash.withStart(at)) {
				continue
			}
			t := Task{rules, nthPosition(at, rules.Pegs(), discs), goal}
			if !rules.fits(t.Start) || t.Start.PegOf(discs) == goal.PegOf(discs) {
				continue
			}
			if g == nil {
				g = newGrader(rules, goal)
			}
			if g.distance(t.Start) > longestPar {
				continue
			}
			graded++
			result, ok := g.lively(t.Start)
			off := result.difficulty() - r.difficulty
			if ok && max(off, -off) <= slack && (tries > goalsBeforeRepeat || result.detour >= r.depth && !r.had(t)) {
				return t
			}
		}
	}
}

// Deal finds a puzzle of a kind, as near a difficulty as it readily can, that had does not report, unless had reports
// the thousands that there are. It never gives one of DealDay's. The same arguments give the same puzzle.
func Deal(kind Kind, difficulty int, seed uint64, had func(Task) bool) Task {
	return DealDeep(kind, difficulty, 0, seed, had)
}

// DealDeep is Deal for a trap that costs the habit at least depth moves, up to 6. On three pegs any trap will do, as they are few.
func DealDeep(kind Kind, difficulty, depth int, seed uint64, had func(Task) bool) Task {
	if kind == ThreePegs {
		difficulty, depth = min(difficulty, hardestOnThreePegs), min(depth, 1)
	}
	anyGoal, offCalendar := func(hash) bool { return true }, func(h hash) bool { return !h.forCalendar() }
	return request{kind, difficulty, anyGoal, offCalendar, had, min(depth, longDetour)}.find(dice(seed))
}

// DealDay is Deal for a calendar: days less than 3,654 apart get different puzzles. Three-peg puzzles are too few to
// choose among, so they are gentle whatever the difficulty, and there is only one for every seven days.
func DealDay(kind Kind, difficulty int, day uint64) Task {
	if kind == ThreePegs {
		weeks := threePegWeeks()
		return weeks[day/7%uint64(len(weeks))]
	}
	allowsGoal := func(h hash) bool { return uint64(h)%goalClasses == day%goalClasses }
	allowsStart := func(h hash) bool { return h.forCalendar() && uint64(h)/3%startClasses == day%startClasses }
	return request{kind, difficulty, allowsGoal, allowsStart, func(Task) bool { return false }, 0}.find(dice(day << 32))
}

// threePegWeeks lists the calendar's gentle three-peg puzzles, shuffled by their hashes.
var threePegWeeks = sync.OnceValue(func() []Task {
	const pegs, discs = 3, 4
	rules, count := Classic().rules, countPositions(pegs, discs)
	var tasks []Task
	hashes := map[Task]hash{}
	for number := range count {
		goal := nthPosition(number, pegs, discs)
		g := newGrader(rules, goal)
		for at := range count {
			t, h := Task{rules, nthPosition(at, pegs, discs), goal}, hashGoal(rules, goal).withStart(at)
			if !h.forCalendar() || !rules.drawable(goal) {
				continue
			}
			if result, ok := g.lively(t.Start); ok && result.detour == 0 && result.par <= 11 {
				tasks, hashes[t] = append(tasks, t), h
			}
		}
	}
	slices.SortStableFunc(tasks, func(a, b Task) int { return cmp.Compare(hashes[a], hashes[b]) })
	return tasks
})
