// Package students makes the outputs of right and faulty Tower of Hanoi programs, with their true verdicts, to test the checker.
// It shares no code with the checker, so that it can be its oracle.
package students

// Bug is what is wrong with a program.
type Bug string

// The bugs. None and Detour solve the tower.
const (
	None          Bug = "right"
	Detour        Bug = "the smallest disc goes by the spare peg"
	FirstSwapped  Bug = "first call swapped"
	SecondSwapped Bug = "second call swapped"
	PrintsFirst   Bug = "prints before both calls"
	PrintsLast    Bug = "prints after both calls"
	SilentBase    Bug = "silent base case"
	DoubledBase   Bug = "doubled base case"
	TooFew        Bug = "one disc too few"
	TooMany       Bug = "one disc too many"
	WrongNumber   Bug = "wrong disc number"
	WrongPeg      Bug = "wrong final peg"
)

// Bugs lists every Bug.
var Bugs = []Bug{
	None, Detour, FirstSwapped, SecondSwapped, PrintsFirst, PrintsLast, SilentBase, DoubledBase, TooFew, TooMany, WrongNumber, WrongPeg,
}

// Move is one printed move. Peg 0 is the start, 1 the spare and 2 the goal, and disc 1 is the smallest.
type Move struct{ Disc, From, To int }

// Program is a student's recursion, asked to move a tower of Discs.
type Program struct {
	Bug Bug
	// Way picks among the ways of making the bug, from 0 to Ways-1.
	Way   int
	Discs int
}

// Ways is enough values of Program.Way to make each bug in every way.
const Ways = 4

// Wrong orders in which to pass on (from, to, spare): each swap of two in the right call, and one more slip.
var (
	firstCalls  = [Ways][3]int{{0, 1, 2}, {2, 0, 1}, {1, 2, 0}, {0, 1, 2}}
	secondCalls = [Ways][3]int{{1, 2, 0}, {2, 0, 1}, {0, 1, 2}, {2, 0, 1}}
)

// Moves runs the program.
func (p Program) Moves() []Move {
	switch p.Bug {
	case TooFew:
		return p.call(nil, p.Discs-1, [3]int{0, 2, 1})
	case TooMany:
		return p.call(nil, p.Discs+1, [3]int{0, 2, 1})
	case WrongPeg:
		return p.call(nil, p.Discs, [3]int{0, 1, 2})
	default:
		return p.call(nil, p.Discs, [3]int{0, 2, 1})
	}
}

func (p Program) call(out []Move, n int, pegs [3]int) []Move {
	move := Move{p.number(n), pegs[0], pegs[1]}
	if n == 1 {
		switch p.Bug {
		case SilentBase:
			return out
		case DoubledBase:
			return append(out, move, move)
		case Detour:
			return append(out, Move{1, pegs[0], pegs[2]}, Move{1, pegs[2], pegs[1]})
		default:
			return append(out, move)
		}
	}
	first, second := [3]int{0, 2, 1}, [3]int{2, 1, 0}
	if p.Bug == FirstSwapped {
		first = firstCalls[p.Way]
	}
	if p.Bug == SecondSwapped {
		second = secondCalls[p.Way]
	}
	recurse := func(out []Move, order [3]int) []Move {
		return p.call(out, n-1, [3]int{pegs[order[0]], pegs[order[1]], pegs[order[2]]})
	}
	switch p.Bug {
	case PrintsFirst:
		return recurse(recurse(append(out, move), first), second)
	case PrintsLast:
		return append(recurse(recurse(out, first), second), move)
	default:
		return recurse(append(recurse(out, first), move), second)
	}
}

// number is what the program prints for disc n. A steady n-1 is not among the bugs, since that is counting from 0.
func (p Program) number(n int) int {
	if p.Bug != WrongNumber {
		return n
	}
	return [Ways]int{1, p.Discs, n + 1, max(n-1, 1)}[p.Way]
}
