package puzzle

import (
	"slices"
	"testing"
)

func never(Task) bool { return false }

// plainWithout is the fewest moves when some are barred, or -1 if that is more than the limit.
func plainWithout(t Task, limit int, barred func(Step) bool) int {
	seen, layer, all := map[Position]bool{t.Start: true}, []Position{t.Start}, t.Rules.Variant().moves
	for moves := 0; moves <= limit; moves++ {
		if slices.Contains(layer, t.Goal) {
			return moves
		}
		var next []Position
		for _, p := range layer {
			for _, m := range all {
				if t.Rules.Judge(p, m) == Legal && !barred(Step{m, p.Top(m.From)}) && !seen[p.After(m)] {
					seen[p.After(m)], next = true, append(next, p.After(m))
				}
			}
		}
		layer = next
	}
	return -1
}

func TestDealtPuzzlesAreLivelyAndFitTheBoard(t *testing.T) {
	for kind := range Links + 1 {
		for seed := range uint64(40) {
			difficulty := 650 + 23*int(seed)
			task := Deal(kind, difficulty, seed, never)
			if seed%2 == 1 {
				task = DealDay(kind, max(difficulty, 950), 20454+seed)
			} else if off := task.Difficulty() - difficulty; kind != ThreePegs && max(off, -off) > 150 || task != Deal(kind, difficulty, seed, never) {
				t.Errorf("%s is %d from %d, or was not dealt again", task.Code(), off, difficulty)
			}
			code, discs, pegs, par := task.Code(), task.Start.Discs(), task.Rules.Pegs(), len(task.Way(task.Start))
			if read, err := ParseCode(code, nil); err != nil || read != task {
				t.Errorf("%s reads as %v, %v", code, read, err)
			}
			if task.Rules.Kind() != kind || discs < 3 || discs > 7 || par < 4 || par > 16 || task.Goal.IsTower() {
				t.Errorf("%s: kind %d, par %d", code, kind, par)
			}
			for peg := range Peg(pegs) {
				if room := task.Rules.Room(
					peg,
				); (room > 0) != (kind == ShortPegs) || room > discs ||
					discs+task.Goal.height(peg) > 18-2*pegs {
					t.Errorf("%s does not fit the board at %s", code, peg)
				}
			}
			if (len(task.Rules.Pairs()) < pegs*(pegs-1)/2) != (kind == Links) {
				t.Errorf("%s has the wrong links", code)
			}
			if free := (Task{unrestricted(pegs).rules, task.Start, task.Goal}); kind >= ShortPegs && len(free.Way(free.Start)) == par {
				t.Errorf("%s: the rule never bites", code)
			}
			for disc := 1; disc <= discs && discs < 7; disc++ {
				if plainWithout(task, par, func(s Step) bool { return s.Disc == disc }) >= 0 {
					t.Errorf("%s: disc %d need not move", code, disc)
				}
			}
		}
	}
}

func TestGrades(t *testing.T) {
	for code, lively := range map[string]bool{
		"BBB-to-CCA":            true,
		"BBBA-to-CCAA":          false, // disc 4 stays
		"adjacent-AAA-to-CCB":   false, // every move is forced
		"AAA-to-BCD":            false, // too short
		"AAAA-to-DDCB":          true,
		"AAAA-to-DDCB-room4444": false, // room for all
	} {
		task := must(ParseCode(code, nil))
		if _, got := newGrader(task.Rules, task.Goal).lively(task.Start); got != lively {
			t.Errorf("%s: lively is %t", code, got)
		}
	}
	trap, longer := must(ParseCode("AABA-to-DDDC", nil)), must(ParseCode("BBBB-to-BBAA", fourPegs))
	if trap.Difficulty() <= longer.Difficulty() || (Task{}).Difficulty() != 0 {
		t.Errorf("a trap of 5 moves is %d, and no trap of 8 is %d", trap.Difficulty(), longer.Difficulty())
	}
	if cyclic.Rules().Kind() != Links || must(NewRules(4, []int{0, 1, 0, 0}, movesOf("AB BC"))).Kind() != ShortPegs {
		t.Error("wrong kinds")
	}
}

func TestDealingLeavesTheCacheAlone(t *testing.T) {
	before := slices.Clone(searches.order)
	for kind := range Links + 1 {
		task := Deal(kind, 1200, 99, never)
		if task.Difficulty(); task.HabitMoves(task.Start) == nil && kind < ShortPegs || !slices.Equal(before, searches.order) {
			t.Errorf("%s changed the cache", task.Code())
		}
	}
}

func TestDealEndsWhenEverythingWasHad(t *testing.T) {
	if task := Deal(ThreePegs, 650, 1, func(Task) bool { return true }); task.Difficulty() == 0 {
		t.Errorf("got %v", task)
	}
}
