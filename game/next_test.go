package game

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"hanoi/game/puzzle"
)

func isTrap(task puzzle.Task) bool {
	return len(task.HabitWay(task.Start)) != len(task.Way(task.Start))
}

func TestFirstPuzzlesAreGentleAndMeetEachKind(t *testing.T) {
	for seed := range uint64(20) {
		for played, kind := range []puzzle.Kind{puzzle.ThreePegs, puzzle.ThreePegs, puzzle.FourPegs, puzzle.ShortPegs, puzzle.Links} {
			if task := NextPuzzle(Rating{1400, 200}, played, seed, noneHad); task.Rules.Kind() != kind || isTrap(task) {
				t.Errorf("puzzle %d is %s", played+1, task.Code())
			}
		}
	}
}

func TestALongRunAtEitherEnd(t *testing.T) {
	t.Parallel()
	run := sized(18, 90, 600)
	for _, value := range []float64{lowestRating, 2500} {
		var had []puzzle.Task
		traps, difficulty := 0, 0
		for played := range run {
			recent := had[max(played-500, 0):]
			task := NextPuzzle(
				Rating{value, leastDeviation},
				len(lessons)+played,
				uint64(played),
				func(t puzzle.Task) bool { return slices.Contains(recent, t) },
			)
			if slices.Contains(recent, task) || played > 0 && task.Rules.Kind() == had[played-1].Rules.Kind() {
				t.Fatalf("%s repeats a puzzle or a kind", task.Code())
			}
			if had, difficulty = append(had, task), difficulty+task.Difficulty(); isTrap(task) {
				traps++
			}
		}
		t.Logf("rating %v: %d traps, mean difficulty %d", value, traps, difficulty/run)
		if value > hardest && traps < run*3/4 || value < gentlest && difficulty/run > gentlest+100 {
			t.Error("the puzzles do not suit the rating")
		}
	}
}

func TestStrongerPlayersGetDeeperPuzzles(t *testing.T) {
	t.Parallel()
	// Each rating is high enough that even a breather has the depth.
	for rating, depth := range map[float64]int{1260: 1, 1440: 2} {
		for played := range sized(6, 18, 200) {
			task := NextPuzzle(Rating{rating, leastDeviation}, len(lessons)+played, uint64(181*played), noneHad)
			habit, want := task.HabitWay(task.Start), depth
			if task.Rules.Kind() == puzzle.ThreePegs {
				want = 1
			}
			if lost := len(habit) - len(task.Way(task.Start)); habit != nil && lost < want {
				t.Errorf("at %v the habit loses only %d on %s", rating, lost, task.Code())
			}
		}
	}
}

func BenchmarkDeal(b *testing.B) {
	for kind := range puzzle.Links + 1 {
		for _, difficulty := range []int{gentlest, 1200, hardest + 70} {
			b.Run(fmt.Sprintf("kind=%d/difficulty=%d", kind, difficulty), func(b *testing.B) {
				var had []puzzle.Task
				timeEach(b, func(i int) {
					recent := had[max(i-500, 0):]
					had = append(
						had,
						puzzle.Deal(kind, difficulty, uint64(i), func(t puzzle.Task) bool { return slices.Contains(recent, t) }),
					)
				})
			})
		}
	}
	b.Run("calendar", func(b *testing.B) { timeEach(b, func(i int) { (firstDay + Day(i)).PuzzleOfTheDay() }) })
}

func timeEach(b *testing.B, work func(i int)) {
	var times []time.Duration
	for b.Loop() {
		start := time.Now()
		work(len(times))
		times = append(times, time.Since(start))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
}
