package game

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"
)

var everyDay = flag.Bool("every-day", false, "run the tests of dealing at full size: ten years of dates, and long runs of puzzles")

// sized picks how much dealing a test does.
func sized(short, usual, full int) int {
	switch {
	case *everyDay:
		return full
	case testing.Short():
		return short
	}
	return usual
}

// testdata/release2-calendar.tsv is what 3db9cc5 deals on each date of ten years: the puzzle of the day, then the daily tower.
// It must never be written again.
func TestTheCalendarDealsWhatWasReleased(t *testing.T) {
	t.Parallel()
	file, err := os.ReadFile("testdata/release2-calendar.tsv")
	if err != nil {
		t.Fatal(err)
	}
	released := strings.Split(strings.TrimSpace(strings.ReplaceAll(string(file), "\r", "")), "\n")
	first := DayOf(time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC))
	end := DayOf(time.Date(2036, time.January, 1, 0, 0, 0, 0, time.UTC))
	if len(released) != int(end-first) {
		t.Fatalf("the file has %d days, want %d", len(released), end-first)
	}
	// Weekdays and kinds come round in 21 days. A stride that shares no factor with 21 meets every pairing of them.
	stride := Day(sized(170, 19, 1))
	const parts = 4
	for part := range Day(parts) {
		t.Run(fmt.Sprint("part ", int(part)+1), func(t *testing.T) {
			t.Parallel()
			for day := first + part*stride; day < end; day += parts * stride {
				got := fmt.Sprintf("%s\t%s\t%s", day, day.PuzzleOfTheDay().Code(), day.Tower())
				if want := released[day-first]; got != want {
					t.Fatalf("dealt %q, where the release dealt %q", got, want)
				}
			}
		})
	}
}
