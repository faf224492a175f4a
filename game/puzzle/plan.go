package puzzle

import "slices"

// Subproblem is what one disc is waiting for at the start of a solution.
type Subproblem struct {
	Disc int
	// To is where the disc goes next, or where it stays if it is Placed.
	To     Peg
	Placed bool
	// Free marks the disc that moves now.
	Free bool
	// Aside lists the pegs where the smaller discs must be before the disc can move.
	Aside []Peg
}

// Plan is the stack of sub-problems behind the first move: one a disc, from the largest down to the one that moves.
// It is read off the solution itself, so it holds for every variant. The size must be playable.
func (s Solution) Plan() []Subproblem {
	steps := slices.Collect(s.Steps(0))
	var plan []Subproblem
	for disc := s.Start.Discs(); len(steps) > 0; disc-- {
		first := slices.IndexFunc(steps, func(step Step) bool { return step.Disc == disc })
		if first < 0 {
			plan = append(plan, Subproblem{Disc: disc, To: s.Start.PegOf(disc), Placed: true})
			continue
		}
		sub := Subproblem{Disc: disc, To: steps[first].To, Free: first == 0}
		cleared := s.After(uint64(first))
		for peg := range Peg(s.Variant.pegs) {
			if top := cleared.Top(peg); top != 0 && top < disc {
				sub.Aside = append(sub.Aside, peg)
			}
		}
		plan = append(plan, sub)
		steps = steps[:first]
	}
	return plan
}
