package class

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"hanoi/game/puzzle"
)

// faultOf names the kind of a report's fault. It is empty for a perfect solution.
func faultOf(report puzzle.Report) string {
	switch {
	case report.Fault == puzzle.OntoSmaller:
		return "A disc put on a smaller one"
	case report.Fault == puzzle.EmptyPeg:
		return "A move from an empty peg"
	case report.Fault == puzzle.WrongDisc:
		return "The wrong disc named"
	case report.Fault != puzzle.Legal:
		return "A move that the rules forbid"
	case !report.Solved() && report.End.IsTower() && report.End.PegOf(1) != 0:
		return "The tower on the wrong peg"
	case !report.Solved():
		return "Unfinished"
	case report.Moves > report.Fewest():
		return "Extra moves"
	}
	return ""
}

// faultSummary gives lines that list the files by kind of fault, and within each kind by likely cause.
func faultSummary(rows []Row) (lines []string) {
	kinds := groups(rows, func(row Row) string { return row.Fault })
	for _, kind := range kinds {
		if kind[0].Fault == "" {
			continue
		}
		lines = append(lines, fmt.Sprintf("%s: %d", kind[0].Fault, len(kind)))
		for _, alike := range groups(kind, func(row Row) string { return row.Cause }) {
			var files []string
			for _, row := range alike {
				files = append(files, onOneLine(row.File))
			}
			line := "  " + strings.Join(files, ", ")
			if alike[0].Cause != "" {
				line += ": " + alike[0].Cause
			}
			lines = append(lines, line)
		}
	}
	if lines == nil {
		return nil
	}
	return slices.Concat([]string{""}, lines, []string{""})
}

// groups sorts rows by a key into groups, the largest first.
func groups(rows []Row, key func(Row) string) (sorted [][]Row) {
	byKey := map[string][]Row{}
	for _, row := range rows {
		byKey[key(row)] = append(byKey[key(row)], row)
	}
	for _, name := range slices.Sorted(maps.Keys(byKey)) {
		sorted = append(sorted, byKey[name])
	}
	slices.SortStableFunc(sorted, func(a, b []Row) int { return len(b) - len(a) })
	return sorted
}
