package puzzle

import (
	"iter"
	"math/bits"
	"slices"
)

// habit is the obvious way to play: it brings the largest misplaced disc home in the fewest moves,
// leaving larger ones alone, then the next.
type habit struct {
	variant *Variant
	goal    Position
	// stage is the distance to the nearest position in which the largest misplaced disc is home.
	stage  *distances
	totals map[Position]int
}

func newHabit(r Rules, goal Position) *habit {
	discs := goal.Discs()
	links, fits := linksOf(r, discs), fitting(r, discs)
	d := &distances{discs: discs, low: make([]uint8, len(fits)), high: make([]uint8, len(fits))}
	open, queue := make([]uint8, len(fits)), make([]uint16, len(fits)+1)
	for disc := range discs {
		// Search back from wherever this disc is home, through positions in which every larger one is.
		bit, tail := uint(1)<<disc, 0
		free := (2*bit - 1) * (1 | 1<<discs)
		for odd := range 2 * bit {
			for far := range 2 * bit {
				i := d.index(goal)&^free | odd | far<<discs
				if open[i] = fits[i]; (i^d.index(goal))&(bit|bit<<discs) == 0 {
					queue[tail], open[i] = uint16(i), 0
					tail += int(fits[i])
				}
			}
		}
		for head, stored := 0, 1; head < tail; stored++ {
			for end := tail; head < end; head++ {
				i := uint(queue[head])
				if stored > 1 {
					d.low[i], d.high[i] = uint8(stored), uint8(stored>>8)
				}
				tail += stepBack(i, discs, links, open, queue[tail:])
			}
		}
	}
	return &habit{r.Variant(), goal, d, map[Position]int{goal: 0}}
}

func (h *habit) misplaced(p Position) int { return bits.Len64(p.without(h.goal).all()) }

// moves yields every move that the habit might make, including those that strand it later.
func (h *habit) moves(p Position) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		disc, left := h.misplaced(p), h.stage.from(p)
		for _, m := range h.variant.moves {
			if left < 1 || p.Top(m.From) > disc || h.variant.Judge(p, m) != Legal {
				continue
			}
			if next := p.After(m); (h.misplaced(next) < disc || left > 1 && h.stage.from(next) == left-1) && !yield(m) {
				return
			}
		}
	}
}

// total is the habit's length with the best tie-breaks, or -1 if it cannot finish.
func (h *habit) total(p Position) int {
	best, known := h.totals[p]
	if known {
		return best
	}
	best = -1
	for m := range h.moves(p) {
		if rest := h.total(p.After(m)); rest >= 0 && (best < 0 || rest+1 < best) {
			best = rest + 1
		}
	}
	h.totals[p] = best
	return best
}

// HabitWay is the best line of the habit, which is to bring the largest misplaced disc home in the fewest moves,
// leaving larger ones alone, then the next. It is empty at the goal, and nil if the habit cannot finish.
func (t Task) HabitWay(from Position) []Step {
	if !t.admits(from) {
		return nil
	}
	h := newHabit(t.Rules, t.Goal)
	if h.total(from) < 0 {
		return nil
	}
	way := make([]Step, h.total(from))
	for i := range way {
		for m := range h.moves(from) {
			if h.total(from.After(m)) == len(way)-i-1 {
				way[i] = Step{m, from.Top(m.From)}
				break
			}
		}
		from = from.After(way[i].Move)
	}
	return way
}

// HabitMoves lists every first move that the habit might make, whether or not it goes on to finish.
func (t Task) HabitMoves(from Position) []Move {
	if !t.admits(from) {
		return nil
	}
	return slices.Collect(newHabit(t.Rules, t.Goal).moves(from))
}
