package puzzle_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hanoi/game/puzzle"
	"hanoi/game/puzzle/internal/students"
)

// causeWords are words that the likely cause of each bug has.
var causeWords = map[students.Bug]string{
	students.FirstSwapped: "first call", students.SecondSwapped: "second call", students.PrintsFirst: "before both",
	students.PrintsLast: "after both", students.SilentBase: "base case", students.DoubledBase: "twice", students.TooFew: "too few",
	students.TooMany: "too many", students.WrongNumber: "number", students.WrongPeg: "goal and the spare",
}

func TestLikelyCausesAreTheStudentsBugs(t *testing.T) {
	wrong, faulty, named := failures{}, map[students.Bug]int{}, map[students.Bug]int{}
	for _, o := range outputs() {
		if !o.Given || o.Delivery != students.File && *classSize == 0 {
			continue
		}
		report, err := checkOutput(o)
		if err != nil || !slices.Contains(o.Truths(), truthOf(report)) {
			continue // The test of verdicts reports these.
		}
		cause, words := report.LikelyCause(o.Text), causeWords[o.Bug]
		if cause != "" && (words == "" || !strings.Contains(cause, words)) {
			wrong.add(fmt.Sprintf("%q for %s", cause, o.Bug), o, report.String())
		}
		if o.Delivery == students.File && o.Discs >= puzzle.MinPlayable && !report.Solved() {
			if faulty[o.Bug]++; cause != "" {
				named[o.Bug]++
			}
		}
	}
	if len(wrong) > 0 {
		t.Errorf("wrong causes:%v", wrong)
	}
	for bug := range causeWords {
		if t.Logf("%s: named in %d of %d files", bug, named[bug], faulty[bug]); named[bug]*3 < faulty[bug]*2 {
			t.Errorf("%s is named too seldom", bug)
		}
	}
}

func printMoves(moves []students.Move, withDiscs bool) string {
	var text strings.Builder
	for _, m := range moves {
		if text.WriteString("Move "); withDiscs {
			fmt.Fprintf(&text, "disk %d ", m.Disc)
		}
		fmt.Fprintf(&text, "from %c to %c\n", 'A'+m.From, 'A'+m.To)
	}
	return text.String()
}

func causeOf(text string, discs int) string {
	report, err := puzzle.Classic().CheckText(strings.NewReader(text), puzzle.CheckOptions{Discs: discs})
	if err != nil {
		return ""
	}
	return report.LikelyCause(text)
}

func TestRandomDamageHasNoLikelyCause(t *testing.T) {
	r := rand.New(rand.NewPCG(*classSeed, 0))
	for range max(300, *classSize/10) {
		discs := 3 + r.IntN(3)
		moves := students.Program{Bug: students.None, Discs: discs}.Moves()
		// Bugs show in the first few moves, so damage there is the most like one.
		at := r.IntN(min(len(moves)-1, 4<<r.IntN(4)))
		switch m := &moves[at]; r.IntN(7) {
		case 0:
			moves = slices.Delete(moves, at, at+1)
		case 1:
			moves = slices.Insert(moves, at, *m)
		case 2:
			m.From, m.To = m.To, m.From
		case 3:
			m.To = 3 - m.From - m.To
		case 4:
			m.Disc = m.Disc%discs + 1
		case 5:
			moves[at], moves[at+1] = moves[at+1], moves[at]
		case 6:
			if moves = moves[:at+1]; len(moves) == 1<<(discs-1)-1 {
				continue // This is a whole tower of one disc too few.
			}
		}
		if text := printMoves(moves, r.IntN(2) == 0); causeOf(text, discs) != "" {
			t.Errorf("%q for %d discs:\n%s", causeOf(text, discs), discs, text)
		}
	}
}

func TestNoCauseIsNamedWhereTheTextCannotTellBugsApart(t *testing.T) {
	// Both begin A to C, A to C. On one line, nothing after that second move can be compared.
	for _, bug := range []students.Bug{students.FirstSwapped, students.DoubledBase} {
		text := printMoves(students.Program{Bug: bug, Discs: 3}.Moves(), false)
		if cause := causeOf(text, 3); !strings.Contains(cause, causeWords[bug]) {
			t.Errorf("%s: %q", bug, cause)
		}
		for _, short := range []string{strings.ReplaceAll(text, "\n", " "), strings.Repeat("Move from A to C\n", 2)} {
			if cause := causeOf(short, 3); cause != "" {
				t.Errorf("%q for %q", cause, short)
			}
		}
	}
}
