package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strings"

	"hanoi/cmd/hanoi/internal/class"
	"hanoi/game/puzzle"
)

func check(in *invocation) error {
	to := in.String("to", "", "the goal `PEG`, or any (default: the last)")
	form := in.String("report", "", "give a row for each file, as `text`, csv or json")
	s, paths, err := in.tower(math.MaxInt)
	if err != nil {
		return err
	}
	judge := func(text io.Reader) (puzzle.Report, error) {
		return s.Variant.CheckText(text, puzzle.CheckOptions{Discs: s.Start.Discs(), To: *to})
	}
	if len(paths) == 0 {
		paths = []string{class.StandardInput}
	}
	if info, err := os.Stat(paths[0]); *form == "" && len(paths) == 1 && (err != nil || !info.IsDir()) {
		return checkOne(paths[0], judge)
	}
	write, known := class.Forms[strings.ToLower(strings.Trim(cmp.Or(*form, "text"), " ."))]
	if !known {
		return usageError{errors.New("--report takes text, csv or json")}
	}
	rows := class.Check(paths, judge, s.Len())
	if len(rows) == 0 {
		return fmt.Errorf("there is no file to check in %s", strings.Join(paths, ", "))
	}
	if err := write(os.Stdout, rows); err != nil || class.Solved(rows) == len(rows) {
		return err
	}
	return errReported
}

func checkOne(path string, judge class.Judge) error {
	report, err := judge.File(path)
	if unread, ok := errors.AsType[*puzzle.ReadError](err); ok && unread.Cause == puzzle.ReadNoSuchGoal {
		return usageError{err}
	} else if err != nil {
		return err
	}
	if fmt.Println(report); !report.Solved() {
		return errReported
	}
	return nil
}
