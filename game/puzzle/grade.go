package puzzle

import (
	"math/bits"
	"slices"
)

// manyLines is where more perfect lines stop making a puzzle easier.
const manyLines = 32

// grader measures any start against one goal. Its tables are its own, so that candidates evict no player's.
type grader struct {
	guide
	goal Position
	// habit and free, the distances without room or links, are searched only once a candidate needs them.
	habit *habit
	free  *distances
	known map[Position]lines
}

func newGrader(r Rules, goal Position) *grader {
	return &grader{
		guide: guide{variant: r.Variant(), table: search(r, goal)}, goal: goal,
		known: map[Position]lines{goal: {count: 1}},
	}
}

// lines sums up the perfect lines, or shortest ways, from a position: how many, and a bit for each disc and peg that all of them use.
type lines struct{ count, discs, pegs int }

func (g *grader) lines(p Position) lines {
	all, known := g.known[p]
	if known {
		return all
	}
	all = lines{discs: -1, pegs: -1}
	for m := range g.closer(p) {
		rest := g.lines(p.After(m))
		all.count = min(all.count+rest.count, manyLines)
		all.discs &= rest.discs | 1<<(p.Top(m.From)-1)
		all.pegs &= rest.pegs | 1<<m.From | 1<<m.To
	}
	g.known[p] = all
	return all
}

// grade measures a puzzle. Par is its fewest moves. Tempting, choices and forced are counted along the line that Task.Way gives.
type grade struct {
	par, lines int
	// detour is what the habit spends over par. Any makes the puzzle a trap.
	detour int
	// tempting counts wrong moves that the habit might make or that put a disc on its goal peg.
	tempting int
	// choices counts the turns that offer a wrong move, and forced is the longest run of those that offer none.
	choices, forced int
}

// longDetour caps a detour. It is also the detour of a habit that cannot finish.
const longDetour = 6

func (g *grader) grade(start Position) grade {
	if g.habit == nil {
		g.habit = newHabit(g.variant.rules, g.goal)
	}
	result := grade{par: g.distance(start), lines: g.lines(start).count, detour: longDetour}
	if total := g.habit.total(start); total >= 0 {
		result.detour = min(total-result.par, longDetour)
	}
	before, run := start, 0
	for p := start; p != g.goal; {
		best, habitual := slices.Collect(g.closer(p)), slices.Collect(g.habit.moves(p))
		run++
		for _, m := range g.variant.moves {
			if g.variant.Judge(p, m) != Legal || slices.Contains(best, m) || g.near(before, p.After(m)) && p != start {
				continue
			}
			if run = 0; slices.Contains(habitual, m) || g.goal.PegOf(p.Top(m.From)) == m.To {
				result.tempting++
			}
		}
		if result.forced = max(result.forced, run); run == 0 {
			result.choices++
		}
		before, p = p, p.After(best[0])
	}
	return result
}

// near reports whether two moves did what one or none would have, which fools nobody.
func (g *grader) near(before, after Position) bool {
	moved := after.without(before).all()
	disc := bits.Len64(moved)
	return moved == 0 || moved&(moved-1) == 0 && g.variant.rules.Allows(Move{before.PegOf(disc), after.PegOf(disc)})
}

// difficulty weighs the measures by judgement. It is not fitted to how people play.
func (g grade) difficulty() int {
	points := 400 + 35*g.par + 12*min(g.tempting, 15) + 20*(bits.Len(manyLines)-bits.Len(uint(g.lines)))
	if g.detour > 0 {
		points += 225 + 30*g.detour
	}
	return points
}

// Difficulty is on the rating's scale. It grows with par, with what the habit loses, with tempting wrong moves, and
// as fewer lines make par. It is 0 if there is nothing to solve or no way to.
func (t Task) Difficulty() int {
	if !t.admits(t.Start) {
		return 0
	}
	g := newGrader(t.Rules, t.Goal)
	if g.distance(t.Start) < 1 {
		return 0
	}
	return g.grade(t.Start).difficulty()
}

// The range of a dealt puzzle's par. Past longestHabit, one that the habit solves at par is long without being hard.
const shortestPar, longestHabit, longestPar = 4, 12, 16

// lively grades a start, or gives false for a dull one: a disc or a peg that a perfect line can leave alone, a rule
// that costs no move, a long walk by habit, or too few turns with anything to decide.
func (g *grader) lively(start Position) (grade, bool) {
	par, rules := g.distance(start), g.variant.rules
	if par < shortestPar || par > longestPar {
		return grade{}, false
	}
	if !g.variant.Named() {
		if g.free == nil {
			g.free = search(unrestricted(rules.Pegs()).rules, g.goal)
		}
		if g.free.from(start) == par {
			return grade{}, false
		}
	}
	// With no more moves than discs, each just goes home.
	if all, discs := g.lines(start), start.Discs(); par <= discs || all.discs != 1<<discs-1 || all.pegs != 1<<rules.pegs-1 {
		return grade{}, false
	}
	result := g.grade(start)
	return result, (result.detour > 0 || par <= longestHabit) && result.forced <= 2 && 5*result.choices >= 2*par
}
