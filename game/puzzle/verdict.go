package puzzle

import (
	"fmt"
	"strconv"
	"strings"
)

// Verdict is the judgement of a written solution.
type Verdict struct {
	// Moves counts the legal moves made, and End is where they lead.
	Moves uint64
	End   Position
	// Fault is why the move after those, Refused, is illegal, if there is one.
	Fault   Fault
	Refused Step

	variant *Variant
	goal    Peg
}

// rest is the shortest way on from the end of the legal moves.
func (v Verdict) rest() Solution { return Solution{v.variant, v.End, v.goal} }

// Goal is the peg that the verdict is measured against.
func (v Verdict) Goal() Peg { return v.goal }

// Fewest is the length of a perfect solution. It is NoAnswer in the zero Verdict.
func (v Verdict) Fewest() uint64 {
	return v.variant.Distance(Tower(v.End.Discs(), 0), v.goal)
}

// Remaining is the fewest moves that finish from End. It is NoAnswer in the zero Verdict.
func (v Verdict) Remaining() uint64 { return v.rest().Len() }

// Next is the first of the remaining moves, or the zero Step if there is none.
func (v Verdict) Next() Step { return v.rest().Step(1) }

// Solved reports whether every move was legal and the tower ended on the goal peg.
func (v Verdict) Solved() bool {
	return v.Fault == Legal && v.Remaining() == 0
}

// String gives the verdict in words, the same in chat and on the command line.
func (v Verdict) String() string {
	goal, fewest := v.goal, v.Fewest()
	switch {
	case v.rest().Err() != nil:
		return "No verdict: nothing was checked."
	case v.Fault != Legal:
		return fmt.Sprintf("Illegal move %s (%s to %s): %s.", Count(v.Moves+1), v.Refused.From, v.Refused.To, v.reason())
	case !v.Solved():
		where := "the tower is not on " + goal.String() + " yet"
		if v.End.IsTower() && v.Moves > 0 {
			where = fmt.Sprintf("the tower is on %s, but the goal is %s", v.End.PegOf(1), goal)
		}
		return fmt.Sprintf("Unfinished after %s: %s. It needs %s. Next: %s.", Counted(v.Moves, "move"), where,
			Counted(v.Remaining(), "more move"), Letters.Line(v.Next()))
	case v.Moves == fewest:
		return fmt.Sprintf("Perfect: solved in %s, the fewest possible.", Counted(v.Moves, "move"))
	}
	return fmt.Sprintf("Solved in %s: %s. The fewest possible is %s.",
		Counted(v.Moves, "move"), Counted(v.Moves-fewest, "extra move"), Count(fewest))
}

func (v Verdict) reason() string {
	from, to := v.Refused.From, v.Refused.To
	switch v.Fault {
	case EmptyPeg:
		return fmt.Sprintf("peg %s is empty", from)
	case OntoSmaller:
		return fmt.Sprintf("disc %d cannot go on the smaller disc %d", v.End.Top(from), v.End.Top(to))
	case NoRoom:
		return fmt.Sprintf("peg %s is full", to)
	case WrongDisc:
		return fmt.Sprintf("the top disc of %s is disc %d, not disc %d", from, v.End.Top(from), v.Refused.Disc)
	case Forbidden, Legal:
	}
	if from == to {
		return "a disc must go to another peg"
	}
	return v.variant.rule
}

// Report is a Verdict with the place of its fault, and how the text was read.
type Report struct {
	Verdict
	// Line is where the illegal move is written. It is 0 if there is none, or if the text is one flattened line.
	Line int
	// Text is the illegal move in the writer's own words, cut to 60 characters, or empty if there is none.
	Text string
	// Played holds the legal moves. It is nil unless the size is playable and there are at most 1,000.
	Played []Move
	// Notes is empty when nothing was inferred or skipped.
	Notes []Note
}

// String gives the verdict and then the notes, on one line.
func (r Report) String() string {
	text := r.Verdict.String()
	for _, note := range r.Notes {
		text += " " + note.String()
	}
	return text
}

// NoteKind is what a Note says.
type NoteKind uint8

// The kinds of note, each with the fields of Note that it fills.
const (
	NotePegs             NoteKind = iota + 1 // Names: the text's names for A, B, C and so on; "?" for a peg it never names
	NoteSkipped                              // Lines: the first few with text that is no move; Number: how many in all
	NoteDiscs                                // Number: the discs, as the text shows them
	NoteDestinationFirst                     // each move names its destination first
	NoteDiscsFromZero                        // the smallest disc is written 0
	NoteDiscsFromLargest                     // the largest disc is written 1
	NoteNumberMissing                        // Number, Line: the running number that was due there
	NoteNumberRepeated                       // Number, Line: a running number that was used before
	NoteElsewhere                            // Peg: where the tower ended, which is the To that accepts it
	NoteAfterSolved                          // Number, Line: the first move made after the tower was solved
	NoteDirections                           // Names: the words for one step A→B→C→A, and for one step back
	NotePositions                            // the moves were worked out from the pegs printed after each
	NoteStatedDiscs                          // Number: the discs that the text asks for in a prompt or heading; the verdict is for those
	NoteOtherDiscs                           // Number: the discs that the text asks for, where the verdict is for the option's
	NoteTotal                                // Number: the total of moves that the text states, which is not how many it has
	NoteRoles                                // Names: the text's names for the start and the goal, which their meaning decided
	NoteAnyPeg                               // the pegs' names do not say which is the goal, so any but the first counts
	NoteStrayNumbers                         // the moves' numbers are neither a count from 1 nor the discs that moved
	NoteSkippedWords                         // NoteSkipped for one flattened line: text beside the moves was skipped
)

// Note is one fact about how a text was read, as a value that chat can translate.
type Note struct {
	Kind   NoteKind
	Number uint64
	// Line is 0 if the text is one flattened line. Move is then the place of NoteNumberMissing and NoteNumberRepeated.
	Line  int
	Move  uint64
	Lines []int
	Peg   Peg
	// Names are the writer's own words, cut short.
	Names []string
}

// String is the note as an English sentence.
func (n Note) String() string {
	names := strings.Join(n.Names, ", ")
	switch n.Kind {
	case NotePegs:
		return fmt.Sprintf("Pegs, from A on: %s.", names)
	case NoteSkipped:
		return n.skipped()
	case NoteDiscs:
		return fmt.Sprintf("The text shows %s.", Counted(n.Number, "disc"))
	case NoteDestinationFirst:
		return "Each move names its destination first."
	case NoteDiscsFromZero:
		return "The text numbers discs from 0; here the smallest is disc 1."
	case NoteDiscsFromLargest:
		return "The text numbers discs from the largest; here the smallest is disc 1."
	case NoteNumberMissing:
		return fmt.Sprintf("Number %s is missing at %s.", Count(n.Number), n.place())
	case NoteNumberRepeated:
		return fmt.Sprintf("Number %s is repeated at %s.", Count(n.Number), n.place())
	case NoteElsewhere:
		return fmt.Sprintf("To accept a tower on %s, use --to %[1]s.", n.Peg)
	case NoteAfterSolved:
		if n.Line == 0 {
			return fmt.Sprintf("The tower was already solved before move %s.", Count(n.Number))
		}
		return fmt.Sprintf("The tower was already solved before move %s (line %d).", Count(n.Number), n.Line)
	case NoteDirections:
		return fmt.Sprintf("Directions, A→B→C→A and back: %s.", names)
	case NotePositions:
		return "The moves were worked out from the pegs printed after each."
	case NoteStatedDiscs:
		return fmt.Sprintf("The text asks for %s.", Counted(n.Number, "disc"))
	case NoteOtherDiscs:
		return fmt.Sprintf("The text asks for %s, which is not the number that was checked.", Counted(n.Number, "disc"))
	case NoteTotal:
		return fmt.Sprintf("The text gives a total of %s, which is not how many it has.", Counted(n.Number, "move"))
	case NoteRoles:
		return fmt.Sprintf("By their names, the start and the goal are: %s.", names)
	case NoteAnyPeg:
		return "The names do not say which peg is the goal, so any but the first counts."
	case NoteStrayNumbers:
		return "The numbers are neither a count from 1 nor the discs that moved."
	case NoteSkippedWords:
		return "Skipped text beside the moves."
	}
	return ""
}

func (n Note) place() string {
	if n.Line == 0 {
		return "move " + Count(n.Move)
	}
	return "line " + strconv.Itoa(n.Line)
}

func (n Note) skipped() string {
	numbers := make([]string, len(n.Lines))
	for i, line := range n.Lines {
		numbers[i] = strconv.Itoa(line)
	}
	list := strings.Join(numbers, ", ")
	switch more := n.Number - uint64(len(n.Lines)); {
	case n.Number == 1:
		return fmt.Sprintf("Skipped text on line %s.", list)
	case more > 0:
		return fmt.Sprintf("Skipped text on lines %s and %s more.", list, Count(more))
	}
	return fmt.Sprintf("Skipped text on lines %s.", list)
}
