package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
)

// Format is a way of writing moves.
type Format string

// The formats.
const (
	Letters Format = "letters"
	Rods    Format = "rods"
	Short   Format = "short"
)

// ParseFormat reads a format's name in any case.
func ParseFormat(name string) (Format, error) {
	switch f := Format(squash(name)); f {
	case Letters, Rods, Short:
		return f, nil
	}
	return "", errors.New("the formats are letters, rods and short")
}

// Line writes one move. The zero Step is no move, and gives an empty line. An unknown format is written as Letters.
func (f Format) Line(s Step) string {
	if s == (Step{}) {
		return ""
	}
	switch f {
	case Rods:
		return fmt.Sprintf("Move disk %d from rod %d to rod %d", s.Disc, s.From+1, s.To+1)
	case Short:
		return fmt.Sprintf("Move %d to %d", s.From+1, s.To+1)
	case Letters:
	}
	return fmt.Sprintf("Move disc %d from %s to %s", s.Disc, s.From, s.To)
}

// Write streams a whole solution, a move a line, in bounded memory. The zero Format is Letters.
func (f Format) Write(w io.Writer, s Solution) error {
	f, err := ParseFormat(string(cmp.Or(f, Letters)))
	if err != nil {
		return err
	}
	if err := s.Err(); err != nil {
		return err
	}
	const chunk = 64 << 10
	// Few distinct lines occur, so each is formatted once.
	var lines [MaxDiscs + 1][maxPegs][maxPegs]string
	buffer := make([]byte, 0, chunk+64)
	for step := range s.Steps(0) {
		line := &lines[step.Disc][step.From][step.To]
		if *line == "" {
			*line = f.Line(step) + "\n"
		}
		if buffer = append(buffer, *line...); len(buffer) >= chunk {
			if _, err := w.Write(buffer); err != nil {
				return err
			}
			buffer = buffer[:0]
		}
	}
	_, err = w.Write(buffer)
	return err
}

// A separator must be followed by a full group, so that 1.5 is never taken for 15.
var moveNumber = regexp.MustCompile(`^(?:move|no\.?)?\s*#?\s*(\d+|\d{1,3}(?:[,._'’\pZ]\d{2,3})*[,._'’\pZ]\d{3})(?:st|nd|rd|th)?$`)

// ErrNotANumber is ParseMoveNumber's error for text that is no whole number, as against one that is out of range.
var ErrNotANumber = errors.New("the move must be a whole number, like 12 or 1,000,000")

// ParseMoveNumber reads the number of one of the solution's moves, with or without thousands separators.
func (s Solution) ParseMoveNumber(text string) (uint64, error) {
	if err := s.Err(); err != nil {
		return 0, err
	}
	match := moveNumber.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if match == nil {
		return 0, ErrNotANumber
	}
	number, err := strconv.ParseUint(squash(match[1]), 10, 64)
	if err != nil || number == 0 || number > s.Len() {
		return 0, fmt.Errorf("the move must be from 1 to %s", Count(s.Len()))
	}
	return number, nil
}

// Count writes a number of moves with thousands separators.
func Count(n uint64) string {
	if n < 1000 {
		return strconv.FormatUint(n, 10)
	}
	return fmt.Sprintf("%s,%03d", Count(n/1000), n%1000)
}

// Counted writes a number with its noun, like "1 move" or "1,023 moves".
func Counted(n uint64, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Count(n) + " " + noun
}
