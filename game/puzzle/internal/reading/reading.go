package reading

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"hanoi/game/puzzle/internal/printout"
)

// Reading is one way to read a text: its moves, and what had to be inferred to get them.
type Reading struct {
	*printout.Layout
	// Size is the tower's discs, or 0 if neither the caller nor the layout says. Largest is the largest that the sample names.
	Size, Largest int
	// FromZero and FromLargest say how the text numbers its discs, if not from 1, the smallest.
	FromZero, FromLargest bool
	// Miscount is the first running number that is out of turn. Its Line is 0 if there is none.
	Miscount struct{ Due, Written, Line int }
	// SkippedTotal is the line of a leading number of moves that was dropped though it could be a move, or 0.
	SkippedTotal int
	// Prose says that the sample has several words and no move.
	Prose bool

	text   *text
	sample []Move
	source moveSource
	// scanner is nil unless the text is read by a pattern. With typedAfterBreak, the typed notations go on where that breaks.
	scanner         *printout.Scanner
	typedAfterBreak bool
	// accidental says that the typed moves may be stray words: one runs over a line's end, and the sample does not read to its end.
	accidental bool
	// smallest is the number written for disc 1.
	smallest int
	// given counts the moves so far, and number is the last running number, which is checked while counted holds.
	given   uint64
	number  int
	counted bool
	// lastLine is where the move before stands, and widestGap the most lines between two moves so far.
	lastLine, widestGap int
	// restart is where a second solution may begin. Text between the moves hints at one only if such text is rare.
	// afterGap is one that only a gap hints at. People group moves too, so it holds only if a fault follows at once.
	restart, afterGap *Error
	rareText          bool
}

func (t *text) newReading(layout *printout.Layout, sample []Move, source moveSource) *Reading {
	r := &Reading{Layout: layout, Size: cmp.Or(t.tower.Discs, layout.Discs), text: t, sample: sample, source: source, smallest: 1}
	var discs, numbers []int
	interrupted := 0
	for _, m := range sample {
		if m.Disc != printout.None {
			discs = append(discs, m.Disc)
		}
		if m.Number != printout.None {
			numbers = append(numbers, m.Number)
		}
		if m.AfterText {
			interrupted++
		}
	}
	r.rareText, r.counted, r.number = interrupted*3 <= len(sample), printout.Rising(numbers), printout.None
	if len(discs) > 0 {
		r.learnDiscs(discs)
	}
	return r
}

// learnDiscs finds the number of the smallest disc, which moves first and most often.
func (r *Reading) learnDiscs(discs []int) {
	usual, times := printout.Commonest(discs)
	least, most, partial := slices.Min(discs), slices.Max(discs), !r.text.whole
	switch {
	case usual == 0 && (times > 1 || r.Size == 1):
		r.smallest, r.FromZero = 0, true
	case times > 1 && usual == discs[0] && usual == most && least < most && (least <= 1 || partial) &&
		(r.Size == 0 || usual == r.Size || usual == r.Size-1 && (least == 0 || partial)):
		r.smallest, r.FromLargest = usual, true
	}
	r.Largest = max(r.disc(least), r.disc(most))
}

func (r *Reading) disc(written int) int {
	if r.FromLargest {
		return r.smallest - written + 1
	}
	return written - r.smallest + 1
}

// Next gives the next move, or io.EOF, an *Error or the text's own error. Its Disc counts from 1, the smallest, and is 0 if
// none is written. Gathered says that the discs moved so far form a tower away from the start, so a new solution may begin.
func (r *Reading) Next(gathered bool) (Move, error) {
	m, err := r.source.Next()
	if err != nil {
		if broken, ok := errors.AsType[*printout.Break](err); ok {
			return r.afterBreak(broken, gathered)
		}
		if at, ok := errors.AsType[*Error](err); ok && at.Line != 0 {
			at.Move = r.given + 1
		}
		return m, err
	}
	r.given++
	r.text.allowance = min(r.text.allowance+textPerMove, mostText)
	if m.Disc == printout.None {
		m.Disc = 0
	} else if m.Disc = r.disc(m.Disc); m.Disc < 1 || m.Disc > maxDiscs {
		return m, &Error{Cause: DiscNumber, Line: m.Line, Move: r.given}
	}
	gap := m.Line - r.lastLine
	if gathered && m.From == 0 && m.Disc <= 1 {
		if r.restart == nil && (m.AfterText && r.rareText || m.Number == 1 && r.number > 1) {
			r.restart = &Error{Cause: SeveralRuns, Line: m.Line, Move: r.given}
		}
		if gap > max(r.widestGap, 1) {
			r.afterGap = &Error{Cause: SeveralRuns, Line: m.Line, Move: r.given}
		}
	}
	if r.lastLine = m.Line; r.given > 1 {
		r.widestGap = max(r.widestGap, gap)
	}
	if m.Number != printout.None {
		if due := max(r.number+1, min(m.Number, 1)); m.Number != due && r.counted {
			r.counted, r.Miscount.Due, r.Miscount.Written, r.Miscount.Line = false, due, m.Number, m.Line
		}
		r.number = m.Number
	}
	return m, nil
}

func (r *Reading) afterBreak(broken *printout.Break, gathered bool) (Move, error) {
	if !r.typedAfterBreak || broken.Rest == nil {
		return Move{}, brokenAt(broken, r.given+1)
	}
	typed := r.text.typed(io.MultiReader(strings.NewReader("\n"), broken.Rest))
	typed.tokens.line += broken.Line - 2
	typed.ahead.line += broken.Line - 2
	r.source = typed
	return r.Next(gathered)
}

// Skipped gives the first few lines whose text was outside the pattern, and how many there were in all.
func (r *Reading) Skipped() (lines []int, count uint64) {
	if r.scanner == nil {
		return nil, 0
	}
	return r.scanner.Skipped, r.scanner.SkippedCount
}

// Doubt is for moves that were no solution, and illegal says that the last one given was refused. It gives an *Error
// if the reading may be to blame and not the writer.
func (r *Reading) Doubt(illegal bool) error {
	switch {
	case illegal && r.restart != nil:
		return r.restart
	case illegal && r.afterGap != nil && r.given <= r.afterGap.Move+1:
		return r.afterGap
	case illegal && r.accidental:
		return &Error{Cause: NoMoves}
	case r.scanner == nil:
		return nil
	}
	doubt := r.scanner.Doubt
	if r.rareText && r.scanner.Between != nil {
		doubt = r.scanner.Between
	}
	if doubt == nil && illegal && r.given <= 3 {
		doubt = r.scanner.Beside
	}
	if doubt == nil {
		return nil
	}
	before, _ := slices.BinarySearchFunc(r.sample, doubt.Line, func(m Move, line int) int { return m.Line - line })
	return brokenAt(doubt, uint64(before)+1)
}

// Other is for when the last move given was refused, for naming the wrong disc or otherwise. It gives a second reading of
// the sample that the text allows as well, or nil: one without disc numbers, or one with each move's pegs the other way round.
func (r *Reading) Other(wrongDisc bool) *Reading {
	other := moveList(slices.Clone(r.sample))
	switch {
	case r.scanner == nil:
		return nil
	case wrongDisc && r.UnsureDiscs && !r.Ring:
		for i := range other {
			other[i].Disc = printout.None
		}
	case r.given <= 2 && !r.OrderStated && r.Discs == 0:
		rename := [4]uint8{0, 1, 2, 3}
		if r.Unordered {
			rename[0], rename[1] = 1, 0
		}
		for i, m := range other {
			other[i].From, other[i].To = rename[m.To%4], rename[m.From%4]
		}
	default:
		return nil
	}
	return r.text.newReading(r.Layout, other, &other)
}

type moveList []Move

func (l *moveList) Next() (m Move, err error) {
	if len(*l) == 0 {
		return m, io.EOF
	}
	m, *l = (*l)[0], (*l)[1:]
	return m, nil
}
