package game

import (
	"math/rand/v2"
	"slices"
	"testing"

	"hanoi/game/puzzle"
)

func noneHad(puzzle.Task) bool { return false }

// playOut plays a puzzle on the usual budget, until it is over or the player has no move.
func playOut(task puzzle.Task, choose func(puzzle.Task, puzzle.Position) []puzzle.Step) *Game {
	g := &Game{Variant: task.Rules.Variant(), Start: task.Start, Goal: task.Goal}
	g.Budget = g.Fewest() + max(3, (g.Fewest()+3)/4)
	for !g.Over() {
		steps := choose(task, g.Position())
		if len(steps) == 0 {
			break
		}
		for _, step := range steps[:min(len(steps), g.MovesLeft())] {
			g.Moves = append(g.Moves, step.Move)
		}
	}
	return g
}

// careless follows the habit, but makes one move in five at random.
func careless(random *rand.Rand) func(puzzle.Task, puzzle.Position) []puzzle.Step {
	return func(task puzzle.Task, p puzzle.Position) []puzzle.Step {
		if way := task.HabitWay(p); way != nil && random.IntN(5) > 0 {
			return way[:1]
		}
		legal := slices.DeleteFunc(task.Rules.Variant().Moves(), func(m puzzle.Move) bool { return task.Rules.Judge(p, m) != puzzle.Legal })
		return []puzzle.Step{{Move: legal[random.IntN(len(legal))]}}
	}
}

func TestPlayersSettleApart(t *testing.T) {
	t.Parallel()
	const early, late = 20, 50
	players := sized(2, 6, 6)
	random := rand.New(rand.NewPCG(5, 6))
	above := 1 << 20
	for _, c := range []struct {
		name   string
		choose func(puzzle.Task, puzzle.Position) []puzzle.Step
	}{{"perfect", puzzle.Task.Way}, {"habit", puzzle.Task.HabitWay}, {"careless", careless(random)}} {
		var soon int
		var ends []int
		for range players {
			r := NewRating()
			for played := range late {
				task := NextPuzzle(r, played, random.Uint64(), noneHad)
				if r = r.After(task.Difficulty(), playOut(task, c.choose)); played == early-1 {
					soon += r.Points()
				}
			}
			ends = append(ends, r.Points())
		}
		slices.Sort(ends)
		soon, end := soon/players, ends[players/2]
		t.Logf("%s: mean %d after %d puzzles; median %d, from %d to %d, after %d", c.name, soon, early, end, ends[0], ends[players-1], late)
		// One who never errs has no true rating, and creeps on beyond the hardest puzzles.
		if drift := min(end, hardest) - min(soon, hardest); max(drift, -drift) > 100 || ends[players-1] > above-100 {
			t.Errorf("%s has not settled, or not 100 below the %d of a better player", c.name, above)
		}
		above = ends[0]
	}
}

func TestAPerfectPlayersRatingSettlesAndSaysWhy(t *testing.T) {
	task, _ := puzzle.ParseCode("BBB-to-CCA", nil)
	perfect, r := playOut(task, puzzle.Task.Way), NewRating()
	for range 300 {
		r = r.After(hardest, perfect)
	}
	change := r.After(hardest, perfect).Points() - r.Points()
	if change != 0 || perfect.Result(Contest{}).Explains(change) != TooEasy {
		t.Errorf("%v still moves by %d", r, change)
	}
}

func TestResultsMoveTheRatingTheRightWay(t *testing.T) {
	task, _ := puzzle.ParseCode("BBB-to-CCA", nil)
	perfect, helped, sloppy, lost := playOut(
		task,
		puzzle.Task.Way,
	), playOut(
		task,
		puzzle.Task.Way,
	), playOut(
		task,
		puzzle.Task.Way,
	), playOut(
		task,
		puzzle.Task.Way,
	)
	helped.Helped, lost.Moves = true, nil
	sloppy.Moves = append([]puzzle.Move{{From: 1, To: 0}, {From: 0, To: 1}}, sloppy.Moves...)
	for value := 101.5; value < hardest+outgrownBy-1; value += 97 {
		for _, deviation := range []float64{leastDeviation, 160, firstDeviation} {
			for _, difficulty := range []int{550, 1000, 1700} {
				r := Rating{value, deviation}
				after := func(g *Game) int { return r.After(difficulty, g).Points() }
				if after(perfect) <= r.Points() || after(lost) >= r.Points() || after(helped) != after(lost) || after(lost) < lowestRating ||
					after(sloppy) > after(perfect) || after(sloppy) < after(lost) ||
					deviation > 150 && after(sloppy) < r.Points() ||
					r.After(difficulty, lost).Deviation < leastDeviation {
					t.Fatalf(
						"%v against %d: perfect %d, sloppy %d, helped %d, lost %d",
						r,
						difficulty,
						after(perfect),
						after(sloppy),
						after(helped),
						after(lost),
					)
				}
			}
		}
	}
	// By hand from Glicko's formulas: an even game leaves a deviation of 246.6, and is worth 175 points.
	if r := NewRating().After(firstRating, perfect); r.Points() != 975 || int(r.Deviation) != 246 {
		t.Errorf("got %v", r)
	}
}
