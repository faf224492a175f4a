package game

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"hanoi/game/puzzle"
)

// firstDay is a Monday.
var firstDay = DayOf(time.Date(2025, time.December, 29, 0, 0, 0, 0, time.UTC))

func TestTenYearsOfPuzzles(t *testing.T) {
	t.Parallel()
	weeks := sized(3, 26, 522)
	dealt, traps := map[puzzle.Task]Day{}, map[int]int{}
	days := map[int]int{}
	var sums [7]int
	for week := range Day(weeks) {
		kinds := map[puzzle.Kind]bool{}
		var difficulty [7]int
		for weekday := range Day(7) {
			day := firstDay + 7*week + weekday
			task := day.PuzzleOfTheDay()
			if earlier, repeat := dealt[task]; repeat {
				t.Fatalf("%s repeats %s", day, earlier)
			}
			dealt[task], kinds[task.Rules.Kind()], difficulty[weekday] = day, true, task.Difficulty()
			days[day.Start().Year()]++
			if sums[weekday] += difficulty[weekday]; isTrap(task) {
				traps[day.Start().Year()]++
			}
		}
		if len(kinds) != 4 || difficulty[0] > 1000 || min(difficulty[5], difficulty[6]) < 1300 {
			t.Errorf("week %d has %d kinds and difficulties %v", week, len(kinds), difficulty)
		}
	}
	for year := 2026; year < 2036; year++ {
		if 2*traps[year] < days[year] {
			t.Errorf("%d has %d traps", year, traps[year])
		}
	}
	for weekday, sum := range sums {
		if t.Logf(
			"day %d of the week: mean difficulty %d",
			weekday+1,
			sum/weeks,
		); weekday > 0 && sum <= sums[weekday-1] &&
			!testing.Short() {
			t.Error("that is no harder than the day before")
		}
	}
	t.Logf("traps: %v", traps)
	for seed := range uint64(sized(30, 300, 300)) {
		if day, found := dealt[NextPuzzle(NewRating(), 1, seed, noneHad)]; found {
			t.Fatalf("NextPuzzle gave away %s", day)
		}
	}
}

func TestAMonthOfPuzzlesIsPinned(t *testing.T) {
	var got strings.Builder
	for day := range 31 {
		d := DayOf(time.Date(2027, time.January, 1+day, 0, 0, 0, 0, time.UTC))
		task := d.PuzzleOfTheDay()
		fmt.Fprintf(&got, "%s\t%s\t%d\t%d\n", d, task.Code(), len(task.Way(task.Start)), task.Difficulty())
	}
	want, err := os.ReadFile("testdata/january.tsv")
	if err != nil || got.String() != strings.ReplaceAll(string(want), "\r", "") {
		t.Errorf("%v, got:\n%s", err, &got)
	}
}
