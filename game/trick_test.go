package game

import (
	"slices"
	"testing"

	"hanoi/game/puzzle"
)

// allLines lists every shortest way that moves no disc above largest, by a search that shares only the rules with Task.Trap.
func allLines(rules puzzle.Rules, from puzzle.Position, largest int, done func(puzzle.Position) bool) [][]puzzle.Position {
	parents := map[puzzle.Position][]puzzle.Position{from: nil}
	layer := []puzzle.Position{from}
	for len(layer) > 0 && !slices.ContainsFunc(layer, done) {
		reached := map[puzzle.Position][]puzzle.Position{}
		for _, p := range layer {
			for i := range puzzle.Peg(16) {
				m := puzzle.Move{From: i / 4, To: i % 4}
				if !rules.Allows(m) || p.Top(m.From) > largest || rules.Judge(p, m) != puzzle.Legal {
					continue
				}
				next := p.After(m)
				if _, seen := parents[next]; !seen {
					reached[next] = append(reached[next], p)
				}
			}
		}
		layer = nil
		for p, before := range reached {
			parents[p], layer = before, append(layer, p)
		}
	}
	var lines [][]puzzle.Position
	var back func(tail []puzzle.Position)
	back = func(tail []puzzle.Position) {
		if tail[0] == from {
			lines = append(lines, tail)
		}
		for _, p := range parents[tail[0]] {
			back(append([]puzzle.Position{p}, tail...))
		}
	}
	for _, p := range layer {
		if done(p) {
			back([]puzzle.Position{p})
		}
	}
	return lines
}

// habitLines lists every line of the habit as far as bringing one disc home, which it then leaves alone.
func habitLines(task puzzle.Task, last int) [][]puzzle.Position {
	lines := [][]puzzle.Position{{task.Start}}
	for disc := task.Start.Discs(); disc >= last; disc-- {
		var longer [][]puzzle.Position
		stages := map[puzzle.Position][][]puzzle.Position{}
		for _, line := range lines {
			end := line[len(line)-1]
			if _, known := stages[end]; !known {
				stages[end] = allLines(
					task.Rules,
					end,
					disc,
					func(p puzzle.Position) bool { return p.PegOf(disc) == task.Goal.PegOf(disc) },
				)
			}
			for _, stage := range stages[end] {
				longer = append(longer, slices.Concat(line, stage[1:]))
			}
		}
		lines = longer
	}
	return lines
}

// showsTrick reports whether a line of positions does what the trap's name says.
func showsTrick(task puzzle.Task, trap puzzle.Trap, line []puzzle.Position) bool {
	moves, landed := 0, task.Start
	for i, p := range line[1:] {
		if p.PegOf(trap.Disc) != line[i].PegOf(trap.Disc) {
			moves, landed = moves+1, p
		}
	}
	there, home := landed.PegOf(trap.Smaller) == trap.Peg, task.Goal.PegOf(trap.Smaller) == trap.Peg
	return moves > 0 && map[puzzle.Trick]bool{
		puzzle.StepAside:  task.Start.PegOf(trap.Disc) == task.Goal.PegOf(trap.Disc),
		puzzle.LongWay:    moves >= trap.Moves && trap.Moves > 1,
		puzzle.SmallFirst: there && home,
		puzzle.ClearPeg:   landed.Top(trap.Peg) == 0,
		puzzle.Park:       there && !home,
		puzzle.MoveEarly:  !there,
	}[trap.Trick]
}

func checkTrick(t *testing.T, task puzzle.Task, trap puzzle.Trap) {
	t.Helper()
	shows := func(line []puzzle.Position) bool { return showsTrick(task, trap, line) }
	best := allLines(task.Rules, task.Start, task.Start.Discs(), func(p puzzle.Position) bool { return p == task.Goal })
	if len(best) == 0 || slices.ContainsFunc(best, func(line []puzzle.Position) bool { return !shows(line) }) {
		t.Errorf("%s: a shortest way does without %+v", task.Code(), trap)
	}
	if slices.ContainsFunc(habitLines(task, trap.Disc), shows) {
		t.Errorf("%s: the habit finds %+v too", task.Code(), trap)
	}
}

func TestNineTrapsInTenHaveANameThatIsTrue(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		count int
		deal  func(i int) puzzle.Task
	}{
		"dailies": {sized(14, 42, 365), func(i int) puzzle.Task { return (firstDay + 3 + Day(i)).PuzzleOfTheDay() }},
		"rated": {sized(20, 100, 1000), func(i int) puzzle.Task {
			return NextPuzzle(Rating{float64(gentlest + i*97%1000), leastDeviation}, len(lessons)+i, uint64(i), noneHad)
		}},
	} {
		traps, tricks := 0, map[puzzle.Trick]int{}
		for i := range c.count {
			task := c.deal(i)
			trap, found := task.Trap(task.Start)
			if found != isTrap(task) {
				t.Errorf("%s: a trap is found: %v", task.Code(), found)
			}
			if found {
				traps++
				tricks[trap.Trick]++
			}
			if trap.Trick != puzzle.NoTrick {
				checkTrick(t, task, trap)
			}
		}
		t.Logf("%s: %d traps in %d, by trick %v", name, traps, c.count, tricks)
		if traps == 0 || 10*tricks[puzzle.NoTrick] > traps {
			t.Errorf("%s: %d of %d traps have no name", name, tricks[puzzle.NoTrick], traps)
		}
	}
}

func TestEachLessonIsTinyAndNeedsItsTrick(t *testing.T) {
	for _, trick := range puzzle.Tricks() {
		task := TrickLesson(trick)
		trap, _ := task.Trap(task.Start)
		if trap.Trick != trick || len(task.Way(task.Start)) > 7 || task.HabitWay(task.Start) == nil {
			t.Errorf("the lesson for %s is %s, with %+v", trick, task.Code(), trap)
		}
		checkTrick(t, task, trap)
	}
}

func TestNoLessonTouchesARankedPosition(t *testing.T) {
	t.Parallel()
	for i := range sized(7, 42, 1000) {
		day := firstDay + Day(i)
		for _, stake := range []Stake{
			{Task: day.PuzzleOfTheDay(), Puzzle: true},
			{Task: puzzle.Classic().Task(day.Tower())},
			{Task: NextPuzzle(Rating{float64(gentlest + i%400), leastDeviation}, i, uint64(i), noneHad), Puzzle: true},
		} {
			stake.Stage = Attempting
			for _, trick := range puzzle.Tricks() {
				if stake.givenAwayBy(TrickLesson(trick)) {
					t.Errorf("the lesson for %s gives away %s", trick, stake.Task.Code())
				}
			}
		}
	}
}

func TestATrickIsFoundOnlyByAPerfectUnaidedWin(t *testing.T) {
	var p Progress
	for _, r := range []Result{{Won: true}, {Won: true, Extra: 1}, {Won: true, Score: Score{Helped: true}}, {}} {
		p = p.AfterTrick(puzzle.Park, r).AfterTrick(puzzle.NoTrick, r)
	}
	if p.AfterTrick(puzzle.Park, Result{}); len(p.Tricks) != 1 || p.Tricks[puzzle.Park] != (TrickCount{Met: 4, Found: 1}) {
		t.Errorf("%+v", p.Tricks)
	}
}
