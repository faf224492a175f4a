package customid

import (
	"strconv"

	"hanoi/game/puzzle"
)

var (
	owner  = numberField(func(a *Action) *uint64 { return &a.Owner })
	board  = numberField(func(a *Action) *uint64 { return &a.Board })
	copyNo = numberField(func(a *Action) *uint64 { return &a.Copy })
	ended  = numberField(func(a *Action) *uint64 { return &a.Ended })

	page        = numberField(func(a *Action) *uint64 { return &a.Page })
	pagerButton = numberField(func(a *Action) *uint64 { return &a.PagerButton })
	poster      = numberField(func(a *Action) *uint64 { return &a.Poster })
	sample      = numberField(func(a *Action) *uint64 { return &a.Sample })
	ago         = numberField(func(a *Action) *uint64 { return &a.Ago })
	discs       = numberField(func(a *Action) *uint64 { return &a.Discs })
	day         = numberField(func(a *Action) *uint64 { return &a.Day })
	race        = numberField(func(a *Action) *uint64 { return &a.Race })

	from    = pegField(func(a *Action) *puzzle.Peg { return &a.Move.From })
	to      = pegField(func(a *Action) *puzzle.Peg { return &a.Move.To })
	goal    = field{func(a *Action) string { return a.Solution.Goal.String() }, readGoal}
	start   = field{writeStart, readStart}
	name    = field{func(a *Action) string { return a.Name }, func(a *Action, text string) error { a.Name = text; return nil }}
	variant = field{
		func(a *Action) string { return a.Solution.Variant.String() },
		func(a *Action, text string) (err error) {
			a.Solution.Variant, err = puzzle.ParseVariant(text)
			return err
		},
	}
	task = field{
		func(a *Action) string { return a.Task.Code() },
		func(a *Action, text string) (err error) { a.Task, err = puzzle.ParseCode(text, nil); return err },
	}
	format = field{
		func(a *Action) string { return string(a.Format) },
		func(a *Action, text string) (err error) {
			// With none, moves are in the player's language.
			if text != "" {
				a.Format, err = puzzle.ParseFormat(text)
			}
			return err
		},
	}
)

type field struct {
	write func(*Action) string
	// read may be lenient: Parse accepts only what writing the action gives back.
	read func(*Action, string) error
}

func numberField(of func(*Action) *uint64) field {
	return field{
		func(a *Action) string { return strconv.FormatUint(*of(a), 36) },
		func(a *Action, text string) (err error) { *of(a), err = strconv.ParseUint(text, 36, 64); return err },
	}
}

func pegField(of func(*Action) *puzzle.Peg) field {
	return field{
		func(a *Action) string { return of(a).String() },
		func(a *Action, text string) error {
			if len(text) != 1 || text < "A" || text > "D" {
				return ErrUnknown
			}
			*of(a) = puzzle.Peg(text[0] - 'A')
			return nil
		},
	}
}

// writeStart gives a tower on A as its height, since the code of a tall one would not fit.
func writeStart(a *Action) string {
	if height := a.Solution.Start.Discs(); a.Solution.Start == puzzle.Tower(height, 0) {
		return strconv.Itoa(height)
	}
	return a.Solution.Start.String()
}

func readStart(a *Action, text string) (err error) {
	v := a.Solution.Variant
	if height, err := strconv.Atoi(text); err == nil && v.Solvable().Has(height) {
		a.Solution.Start = puzzle.Tower(height, 0)
		return nil
	}
	if a.Solution.Start, err = v.ParsePosition(text); err != nil || !v.Playable().Has(len(text)) {
		return ErrUnknown
	}
	return nil
}

func readGoal(a *Action, text string) (err error) {
	a.Solution.Goal, err = a.Solution.Variant.ParsePeg(text)
	return err
}
