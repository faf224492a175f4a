package class

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"
	"unicode/utf8"
)

// Forms write a report, by the value of --report.
var Forms = map[string]func(io.Writer, []Row) error{"text": writeText, "csv": writeCSV, "json": writeJSON}

var columns = []string{"file", "verdict", "moves", "fewest", "line", "message"}

// cells lists a row's columns. The file's name and the message, which a student can influence, go through asText.
func (row Row) cells(asText func(string) string) []string {
	line := ""
	if row.Line > 0 {
		line = strconv.Itoa(row.Line)
	}
	moves, fewest := strconv.FormatUint(row.Moves, 10), strconv.FormatUint(row.Fewest, 10)
	return []string{asText(row.File), string(row.Verdict), moves, fewest, line, asText(row.Message)}
}

func writeText(w io.Writer, rows []Row) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	text := []string{strings.Join(columns, "\t")}
	for _, row := range rows {
		text = append(text, strings.Join(row.cells(onOneLine), "\t"))
	}
	text = append(text, faultSummary(rows)...)
	if _, err := fmt.Fprintf(table, "%s\n%d of %d solved.\n", strings.Join(text, "\n"), Solved(rows), len(rows)); err != nil {
		return err
	}
	return table.Flush()
}

// onOneLine keeps a name from breaking the table, or from sending codes to the terminal.
func onOneLine(text string) string {
	if !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		return strconv.QuoteToGraphic(text)
	}
	return text
}

func writeCSV(w io.Writer, rows []Row) error {
	records := [][]string{columns}
	for _, row := range rows {
		records = append(records, row.cells(notAFormula))
	}
	return csv.NewWriter(w).WriteAll(records)
}

// formulaStart finds what a spreadsheet would run as a formula, also after a semicolon, which in much of Europe starts a new cell.
var formulaStart = regexp.MustCompile(`(^|;)([\s"]*[=+\-@＝＋－＠])`)

func notAFormula(text string) string { return formulaStart.ReplaceAllString(onOneLine(text), "$1'$2") }

func writeJSON(w io.Writer, rows []Row) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(rows)
}
