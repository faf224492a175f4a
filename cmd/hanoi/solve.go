package main

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"

	"hanoi/game/puzzle"
)

// tower parses a command line that has --variant and starts with a number of discs.
func (in *invocation) tower(mostArguments int) (s puzzle.Solution, rest []string, err error) {
	variant := in.String("variant", "classic", "the rules `V`: classic, four-pegs, adjacent or cyclic")
	arguments, err := in.parse(1, mostArguments)
	if err != nil {
		return s, nil, err
	}
	v, err := puzzle.ParseVariant(*variant)
	if err != nil {
		return s, nil, usageError{err}
	}
	discs, err := strconv.Atoi(strings.TrimSpace(arguments[0]))
	if sizes := v.Solvable(); err != nil || !sizes.Has(discs) {
		return s, nil, usageError{fmt.Errorf("the number of discs, N, must be from %d to %d for %s; the form is %s",
			sizes.Min, sizes.Max, v, in.command.usage())}
	}
	return puzzle.Solution{Variant: v, Start: puzzle.Tower(discs, 0), Goal: v.Goal()}, arguments[1:], nil
}

func solve(in *invocation) error {
	formatName := in.String("format", string(puzzle.Letters), "the format `F`: letters, rods or short")
	to := in.String("to", "", "the goal `PEG` (default: the last)")
	move := in.String("move", "", "print only move number `K`, and the position after it")
	s, _, err := in.tower(1)
	if err != nil {
		return err
	}
	format, err := puzzle.ParseFormat(*formatName)
	if err == nil && *to != "" {
		s.Goal, err = s.Variant.ParsePeg(*to)
	}
	if err != nil {
		return usageError{err}
	}
	if *move != "" {
		return printMove(s, format, *move)
	}
	// A reader that has seen enough, like head, is no failure.
	signal.Ignore(syscall.SIGPIPE)
	if err := format.Write(os.Stdout, s); !errors.Is(err, syscall.EPIPE) {
		return err
	}
	return nil
}

func printMove(s puzzle.Solution, format puzzle.Format, move string) error {
	if s.Len() == 0 {
		return usageError{fmt.Errorf("the tower starts on %s, so there are no moves", s.Goal)}
	}
	number, err := s.ParseMoveNumber(move)
	if err != nil {
		return usageError{err}
	}
	_, err = fmt.Printf("%s\nPosition after it: %s\n", format.Line(s.Step(number)), s.After(number))
	return err
}
