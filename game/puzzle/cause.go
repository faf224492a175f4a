package puzzle

import "slices"

const (
	causeFirstCall  = "the first call seems to have its pegs swapped"
	causeSecondCall = "the second call seems to have its pegs swapped"
	causePrintFirst = "the move seems to be printed before both calls, not between them"
	causePrintLast  = "the move seems to be printed after both calls, not between them"
	causeSilentBase = "the base case seems to print no move"
	causeDoubleBase = "the base case seems to print its move twice"
	causeTooFew     = "it seems to move one disc too few, so check the size and that the base case prints its move"
	causeTooMany    = "it seems to move one disc too many"
	causeNumber     = "the pegs seem right, but the number printed is not the disc's"
	causeWrongPeg   = "the goal and the spare peg seem to be swapped at the start"
)

// LikelyCause names, in English, the one common bug of the recursion that would have printed the text that the report judges.
// It is empty if none would or several would, and for a solved tower, other rules than Classic's, or a report without Played.
// An illegal move is explained only if the text has a move a line.
func (r Report) LikelyCause(text string) string {
	discs := r.End.Discs()
	if r.Solved() || !Classic().Playable().Has(discs) || r.Fewest() != 1<<discs-1 || uint64(len(r.Played)) != r.Moves {
		return ""
	}
	// The program may have meant either goal. With pegs that have names, it may have meant any of them as the start too.
	labellings := []pegOrder{{0, 2, 1}, {0, 1, 2}}
	if slices.ContainsFunc(r.Notes, func(n Note) bool { return n.Kind == NotePegs }) {
		labellings = pegOrders
	}
	lines := r.moveLines(text)
	var causes []string
	for _, program := range faultyPrograms(discs) {
		if program.cause == causeNumber && r.Fault != WrongDisc || program.cause == causeWrongPeg && r.Fault != Legal {
			continue
		}
		for _, pegs := range labellings {
			if !slices.Contains(causes, program.cause) && r.fits(program.run(nil, program.discs, pegs), lines) {
				causes = append(causes, program.cause)
			}
		}
	}
	// Without disc numbers these two print the same, and the sentence for the second covers both.
	if slices.Equal(causes, []string{causeSilentBase, causeTooFew}) {
		return causeTooFew
	}
	if len(causes) != 1 {
		return ""
	}
	return causes[0]
}

// pegOrder is the arguments of a call: from, to and spare.
type pegOrder [3]Peg

var pegOrders = []pegOrder{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}

// faultyProgram is the usual recursion with one thing changed.
type faultyProgram struct {
	cause string
	discs int
	// calls hold, for each argument of the two calls, which of the caller's it is.
	calls [2]pegOrder
	// printAfter is how many of the calls come before the move, and basePrints how often the smallest disc's move is printed.
	printAfter, basePrints int
	number                 func(disc int) int
}

func faultyPrograms(discs int) (programs []faultyProgram) {
	right := faultyProgram{"", discs, [2]pegOrder{{0, 2, 1}, {2, 1, 0}}, 1, 1, func(disc int) int { return disc }}
	add := func(cause string) *faultyProgram {
		programs = append(programs, right)
		program := &programs[len(programs)-1]
		program.cause = cause
		return program
	}
	for call, cause := range []string{causeFirstCall, causeSecondCall} {
		for _, order := range pegOrders {
			if order != right.calls[call] {
				add(cause).calls[call] = order
			}
		}
	}
	add(causePrintFirst).printAfter = 0
	add(causePrintLast).printAfter = 2
	add(causeSilentBase).basePrints = 0
	add(causeDoubleBase).basePrints = 2
	add(causeTooFew).discs--
	add(causeTooMany).discs++
	add(causeNumber).number = func(int) int { return 1 }
	add(causeNumber).number = func(int) int { return discs }
	add(causeNumber).number = func(disc int) int { return disc + 1 }
	add(causeNumber).number = func(disc int) int { return max(disc-1, 1) }
	add(causeWrongPeg) // The right moves, in a text that is not solved.
	return programs
}

func (p faultyProgram) run(steps []Step, disc int, pegs pegOrder) []Step {
	step := Step{Move{pegs[0], pegs[1]}, p.number(disc)}
	if disc == 1 {
		return append(steps, slices.Repeat([]Step{step}, p.basePrints)...)
	}
	if p.printAfter == 0 {
		steps = append(steps, step)
	}
	for i, order := range p.calls {
		if steps = p.run(steps, disc-1, pegOrder{pegs[order[0]], pegs[order[1]], pegs[order[2]]}); p.printAfter == i+1 {
			steps = append(steps, step)
		}
	}
	return steps
}

// fits reports whether a program that makes these steps would have got the report.
func (r Report) fits(steps []Step, lines []moveLine) bool {
	played := len(r.Played)
	if len(steps) < played || !slices.EqualFunc(steps[:played], r.Played, func(s Step, m Move) bool { return s.Move == m }) {
		return false
	}
	if r.Fault == Legal {
		return len(steps) == played
	}
	if len(steps) == played || steps[played].Move != r.Refused.Move || r.Fault == WrongDisc && steps[played].Disc != r.Refused.Disc {
		return false
	}
	// Many bugs, and many a lone slip, begin with the same few moves. The lines after the fault tell them apart.
	return spell(lines, steps, r.Fault == WrongDisc)
}
