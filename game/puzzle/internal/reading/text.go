// Package reading turns a written solution into moves, in bounded memory: either what a person typed, or what a program
// printed. It knows no rules of play. Its caller makes the moves, and tells it how they went.
package reading

import (
	"errors"
	"io"
	"slices"
	"strings"

	"hanoi/game/puzzle/internal/printout"
)

const (
	// sampleSize is how much of a text is held, to learn how it is written.
	sampleSize = 64 << 10
	// A text is endless after mostText bytes with no move, or when it keeps to more than textPerMove for each.
	mostText, textPerMove = 1 << 20, 4 << 10
	maxDiscs              = 64
)

// Move is a move as it is written.
type Move = printout.Move

// Tower is what a text is meant to solve. Discs is 0 if the size is unknown, and then Fewest, its fewest moves, is unused.
type Tower struct {
	Pegs, Discs int
	Fewest      uint64
}

// text is a written solution, with a sample from its start.
type text struct {
	tower  Tower
	sample string
	// whole says that the sample is all of the text.
	whole bool
	roles numberRoles
	frame printout.Frame
	// flat says that the text is one line, as far as the sample shows.
	flat bool
	// lone holds the bare numbers before and after the moves.
	lone []int
	// seen holds the end of a text that is longer than its sample.
	seen *window
	// all is the text from its start, of which allowance more bytes may be read before the next move.
	all       io.Reader
	allowance int
}

// Open chooses how to read a text. Its errors are an *Error or the text's own.
func Open(r io.Reader, tower Tower) (*Reading, error) {
	sample, err := io.ReadAll(io.LimitReader(r, sampleSize))
	if err != nil {
		return nil, err
	}
	t := &text{tower: tower, sample: string(sample), whole: len(sample) < sampleSize, allowance: mostText}
	switch {
	case t.whole && strings.Trim(t.sample, " \t\r\n\ufeff") == "":
		return nil, &Error{Cause: Empty}
	case printout.IsBinary(t.sample):
		return nil, &Error{Cause: Binary}
	case printout.IsSourceCode(t.sample):
		return nil, &Error{Cause: SourceCode}
	}
	if t.whole && !strings.Contains(t.sample, "\n") {
		t.sample = strings.ReplaceAll(t.sample, "\r", "\n")
	}
	t.flat, t.frame = printout.Flat(t.sample), printout.FrameOf(t.sample, t.whole)
	if t.sample = t.frame.Text; t.whole {
		t.sample = printout.Unglued(t.sample)
	}
	if t.all = t.start(); !t.whole {
		t.seen = &window{from: io.MultiReader(t.all, r)}
		t.all = t.seen
	}
	if tower.Discs == 0 && t.frame.Discs != printout.None {
		t.tower.Discs, t.tower.Fewest = t.frame.Discs, 1<<t.frame.Discs-1
	}
	reading := t.choose()
	switch {
	case reading.Calls, t.frame.Calls && len(reading.sample) == 0:
		return nil, &Error{Cause: CallTrace}
	case len(t.frame.Blanked) > 0 && len(reading.sample) == 0 && t.whole && reading.scanner == nil:
		return nil, &Error{Cause: NoMoves}
	}
	return reading, nil
}

// choose settles the shape, from the text alone.
func (t *text) choose() *Reading {
	if reading := t.asGrid(); reading != nil {
		return reading
	}
	if t.whole {
		t.restoreLines()
	}
	var plain bool
	t.roles, plain = t.typed(t.start()).survey(t.whole)
	// A plain text is taken as it stands, unless it has many lines: those may end in a total, which only a pattern skips.
	if !plain || !t.whole && strings.Count(t.sample, "\n") > sampleSize/200 {
		if reading := t.byPattern(plain); reading != nil {
			return reading
		}
	}
	return t.asTyped()
}

// restoreLines makes a paste the file that it was, and takes out the bare numbers around the moves.
func (t *text) restoreLines() {
	lines, wasFlat := printout.Unflattened(t.sample, t.tower.Pegs)
	var places []int
	t.sample, t.lone, places = printout.WithoutLone(lines)
	t.flat, t.frame.Blanked, t.all = t.flat || wasFlat, append(t.frame.Blanked, places...), t.start()
}

// asGrid reads a text of bare numbers, or gives nil.
func (t *text) asGrid() (first *Reading) {
	// A pair or two may as well be a slip in typing, for which the typed notations have words.
	if !t.whole || len(strings.Fields(t.sample)) <= 2 {
		return nil
	}
	for _, grid := range printout.Grids(t.sample, t.tower.Pegs) {
		moves := moveList(grid.Moves)
		r := t.newReading(grid.Layout, grid.Moves, &moves)
		if r.lone, r.skipped = grid.Lone, grid.Skipped; first == nil {
			first = r
		} else {
			first.Tied = r
		}
	}
	return first
}

func (t *text) start() io.Reader { return strings.NewReader(t.sample) }

// Read gives up on a text that goes on without moves.
func (t *text) Read(p []byte) (int, error) {
	if t.allowance <= 0 {
		return 0, &Error{Cause: Endless}
	}
	n, err := t.all.Read(p)
	t.allowance -= n
	return n, err
}

func (t *text) typed(from io.Reader) *typedReader {
	r := &typedReader{numberRoles: t.roles, pegs: t.tower.Pegs, tokens: newTokenizer(from)}
	r.take()
	if t.tower.Discs > 0 {
		r.skipCount(t.tower.Fewest)
	}
	return r
}

func (t *text) asTyped() *Reading {
	first := t.typed(t.start())
	moves, err := collect(first)
	r := t.newReading(&printout.Layout{}, moves, t.typed(t))
	r.Prose = len(moves) == 0 && len(strings.Fields(t.sample)) > 3
	r.accidental, r.SkippedTotal = first.straddles && !errors.Is(err, io.EOF), first.skipped
	return r
}

// byPattern reads the text as a program's printout, or gives nil if it has no pattern to trust.
func (t *text) byPattern(plain bool) *Reading {
	layout := printout.Learn(t.sample, t.tower.Pegs)
	if layout == nil {
		return nil
	}
	first := layout.Scan(t.start())
	moves, _ := collect(first)
	// One bare pair of pegs is no pattern to skip text by.
	trusted := len(moves) != 1 || layout.OrderStated || first.SkippedCount == 0
	if plain || len(moves) == 1 && t.flat {
		typed, _ := collect(t.typed(t.start()))
		if plain {
			trusted = first.SkippedCount <= 1 && len(moves) > 0 && samePegs(moves[:len(moves)-1], typed)
		} else if len(typed) > 2 {
			// Moves typed in a mix of notations repeat nothing, so their whole line would pass for one.
			trusted = false
		}
	}
	if !trusted {
		return nil
	}
	scanner := layout.Scan(t)
	r := t.newReading(layout, moves, scanner)
	r.scanner, r.typedAfterBreak = scanner, plain
	return r
}

type moveSource interface{ Next() (Move, error) }

// collect gives the moves up to the first error, which is io.EOF if all went well.
func collect(source moveSource) (moves []Move, err error) {
	for {
		m, err := source.Next()
		if err != nil {
			return moves, err
		}
		moves = append(moves, m)
	}
}

// samePegs reports whether two readings of a sample agree, but for its last moves, which it may have cut short.
func samePegs(some, all []Move) bool {
	return len(some)+2 >= len(all) && slices.EqualFunc(some, all[:min(len(some), len(all))], func(a, b Move) bool {
		return a.From == b.From && a.To == b.To && a.Disc == b.Disc
	})
}
