// Package class checks many solutions, and reports a row for each.
package class

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hanoi/game/puzzle"
)

// StandardInput is the path that means standard input.
const StandardInput = "-"

// Judge checks one text.
type Judge func(io.Reader) (puzzle.Report, error)

// openingSize is how much of a text is kept to find its likely cause: 1,000 moves of 256 bytes.
const openingSize = 256 << 10

func open(path string) (io.ReadCloser, error) {
	if path == StandardInput {
		return io.NopCloser(os.Stdin), nil
	}
	return os.Open(path)
}

func decoded(text io.Reader) io.Reader {
	return transform.NewReader(text, unicode.BOMOverride(transform.Nop))
}

// File checks the text at a path.
func (judge Judge) File(path string) (puzzle.Report, error) {
	file, err := open(path)
	if err != nil {
		return puzzle.Report{}, err
	}
	defer file.Close()
	return judge(decoded(file))
}

// diagnose is File with the likely cause of a fault.
func (judge Judge) diagnose(path string) (report puzzle.Report, cause string, err error) {
	file, err := open(path)
	if err != nil {
		return report, "", err
	}
	defer file.Close()
	text := decoded(file)
	start, err := io.ReadAll(io.LimitReader(text, openingSize))
	if err != nil {
		return report, "", err
	}
	if report, err = judge(io.MultiReader(bytes.NewReader(start), text)); err != nil {
		return report, "", err
	}
	return report, report.LikelyCause(string(start)), nil
}

// Verdict is a row's result in one word.
type Verdict string

const (
	perfect    Verdict = "perfect"
	solved     Verdict = "solved"
	unfinished Verdict = "unfinished"
	illegal    Verdict = "illegal"
	unreadable Verdict = "unreadable"
)

// Row is one file's result. Moves counts the legal ones, and Line is that of the first fault, or 0.
type Row struct {
	File    string  `json:"file"`
	Verdict Verdict `json:"verdict"`
	Moves   uint64  `json:"moves"`
	Fewest  uint64  `json:"fewest"`
	Line    int     `json:"line"`
	Message string  `json:"message"`
	// Fault is the kind of fault, and Cause the bug that is likely behind it, if any.
	Fault string `json:"fault,omitempty"`
	Cause string `json:"cause,omitempty"`
}

func rowOf(path string, report puzzle.Report, cause string, err error, fewest uint64) Row {
	if err != nil {
		row := Row{File: path, Verdict: unreadable, Fewest: fewest, Message: err.Error(), Fault: "Unreadable"}
		if place, ok := errors.AsType[*puzzle.ReadError](err); ok {
			row.Line = place.Line
		}
		return row
	}
	row := Row{path, solved, report.Moves, report.Fewest(), report.Line, report.String(), faultOf(report), cause}
	if cause != "" {
		row.Message += " Likely cause: " + cause + "."
	}
	switch {
	case report.Fault != puzzle.Legal:
		row.Verdict = illegal
	case !report.Solved():
		row.Verdict = unfinished
	case report.Moves == report.Fewest():
		row.Verdict = perfect
	}
	return row
}

// Solved counts the rows that pass.
func Solved(rows []Row) (count int) {
	for _, row := range rows {
		if row.Verdict == perfect || row.Verdict == solved {
			count++
		}
	}
	return count
}

// Check judges each path that is a file, and every file under each that is a folder. Fewest is for rows with no verdict.
func Check(paths []string, judge Judge, fewest uint64) (rows []Row) {
	add := func(path string, err error) {
		var report puzzle.Report
		var cause string
		if err == nil {
			report, cause, err = judge.diagnose(path)
		}
		rows = append(rows, rowOf(path, report, cause, err, fewest))
	}
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			walk(path, add)
		} else {
			add(path, nil)
		}
	}
	return rows
}

// errNotAFile keeps a pipe that nobody writes to from holding up the rest.
var errNotAFile = errors.New("this is not a plain file; give a text file with the program's output")

// walk leaves out what no student wrote: hidden files, what a zip or Windows adds, and the report that is being written.
func walk(folder string, visit func(path string, err error)) {
	output, _ := os.Stdout.Stat()
	entries, err := os.ReadDir(folder)
	if err != nil {
		visit(folder, err)
	}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		switch info, err := os.Stat(path); {
		case strings.HasPrefix(entry.Name(), "."),
			slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini"}, strings.ToLower(entry.Name())):
		case entry.IsDir():
			walk(path, visit)
		case err != nil:
			visit(path, err)
		case os.SameFile(info, output):
		case info.Mode().IsRegular():
			visit(path, nil)
		default:
			visit(path, errNotAFile)
		}
	}
}
