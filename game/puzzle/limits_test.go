package puzzle

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestTowersAboveThePlayableSizes(t *testing.T) {
	for _, c := range []struct {
		variant *Variant
		discs   int
		goal    Peg
		want    uint64
	}{
		{adjacent, 6, 2, 728}, {adjacent, 9, 1, 9841}, {adjacent, 40, 2, 12157665459056928800},
		{cyclic, 6, 2, 447}, {cyclic, 9, 1, 6687}, {cyclic, 9, 2, 9135},
		{fourPegs, 9, 3, 41}, {fourPegs, 10, 1, 49}, {fourPegs, 20, 2, 289}, {fourPegs, 64, 3, 18433},
	} {
		s := Solution{c.variant, Tower(c.discs, 0), c.goal}
		if s.Err() != nil || s.Len() != c.want || s.After(c.want) != Tower(c.discs, c.goal) || s.Step(c.want).To != c.goal {
			t.Fatalf("%s, %d discs: %d moves, %v", c.variant, c.discs, s.Len(), s.Err())
		}
		if plan := s.Plan(); plan[len(plan)-1].To != s.Step(1).To {
			t.Errorf("%s, %d discs: plan %v", c.variant, c.discs, plan)
		}
		if c.want < 20000 {
			way := slices.Collect(s.Steps(0))
			if checkWay(t, Task{c.variant.Rules(), s.Start, Tower(c.discs, c.goal)}, way); uint64(len(way)) != c.want {
				t.Errorf("%s, %d discs: %d steps", c.variant, c.discs, len(way))
			}
		}
	}
}

func TestRecursionAgreesWithSearchAndWalking(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, v := range []*Variant{Classic(), adjacent, cyclic} {
		for discs := 1; discs <= 9; discs++ {
			s := Solution{v, randomPosition(random, 3, discs), Peg(random.IntN(3))}
			if want := plainDistance(Task{Rules: v.Rules(), Goal: Tower(discs, s.Goal)}, s.Start); s.Len() != uint64(want) {
				t.Fatalf("%v: %d moves, want %d", s, s.Len(), want)
			}
			p, made := s.Start, uint64(0)
			for step := range s.Steps(0) {
				if p, made = p.After(step.Move), made+1; s.After(made) != p {
					t.Fatalf("%v: move %d differs when jumped to", s, made)
				}
			}
		}
		for _, p := range everyPosition(v, 4) {
			if s := (Solution{v, p, 1}); !reflect.DeepEqual(s.Plan(), s.walkedPlan()) {
				t.Fatalf("%v: plan %v, want %v", s, s.Plan(), s.walkedPlan())
			}
		}
	}
	tower := Solution{Classic(), Tower(64, 0), 2}
	rest := Solution{Classic(), tower.After(5), 2}
	if rest.Step(1<<63) != tower.Step(1<<63+5) || len(tower.Plan()) != 64 || tower.Err() != nil {
		t.Error("64 discs are misjudged")
	}
}

func TestNoAnswer(t *testing.T) {
	cutOff := must(NewRules(3, nil, movesOf("AB"))).Variant()
	for _, s := range []Solution{
		{}, {new(Variant), Tower(3, 0), 2}, {nil, Tower(3, 0), 2},
		{Classic(), Tower(3, 0), 3}, {Classic(), Tower(20, 0), 3}, {fourPegs, Tower(3, 0), 200}, {Classic(), position("ABD"), 2},
		{adjacent, Tower(41, 0), 2}, {cyclic, Tower(64, 0), 2}, {fourPegs, position("ABCDABCDA"), 3},
		{cutOff, Tower(3, 0), 2}, {cutOff, Tower(9, 0), 1},
	} {
		var text strings.Builder
		_, numberErr := s.ParseMoveNumber("1")
		if s.Err() == nil || s.Len() != NoAnswer || s.After(1) != (Position{}) || s.Step(1) != (Step{}) || s.Plan() != nil ||
			slices.Collect(s.Steps(0)) != nil || Letters.Write(&text, s) == nil || text.Len() > 0 || numberErr == nil {
			t.Errorf("%s to %s has an answer", s.Start, s.Goal)
		}
	}
	for _, task := range []Task{{}, Classic().Task(Tower(9, 0)), {Classic().Rules(), Tower(3, 0), Tower(4, 0)}, Classic().Task(position("ABD"))} {
		if moves, reachable := task.Distance(
			task.Start,
		); moves != -1 || reachable || task.Way(task.Start) != nil ||
			task.BestMoves(task.Start) != nil {
			t.Errorf("%v has an answer", task)
		}
	}
	for _, v := range variants {
		s := Solution{v, Tower(3, 0), v.Goal()}
		if s.Step(0) != (Step{}) || s.Step(s.Len()+1) != (Step{}) || Short.Line(s.Step(0)) != "" ||
			Format("morse").Write(new(strings.Builder), s) == nil {
			t.Errorf("%s wrote what is not there", v)
		}
	}
}

func TestScrambleOutsideThePlayableSizes(t *testing.T) {
	tight := must(NewRules(3, []int{1, 1, 1}, nil)).Variant()
	for _, v := range append(Variants(), nil, new(Variant), tight, must(NewRules(3, nil, movesOf("AB"))).Variant()) {
		for _, discs := range []int{-1, 0, 1, 2, 6, 8, 9, 17, 65} {
			p := v.Scramble(discs, 1)
			if !v.Named() || discs < 2 || discs > 8 {
				if p != (Position{}) {
					t.Errorf("%s, %d discs: dealt %s", v, discs, p)
				}
			} else if p.Discs() != discs || p.IsTower() || 2*v.Distance(p, v.Goal()) < v.Distance(Tower(discs, 0), v.Goal()) {
				t.Errorf("%s, %d discs: dealt %q", v, discs, p)
			}
		}
	}
}

func TestPositionsWithBadArguments(t *testing.T) {
	p := position("ABC")
	for i, got := range []Position{Tower(-1, 0), Tower(65, 0), Tower(3, 4), p.After(Move{0, 4}), p.After(Move{9, 0}), p.After(Move{1, 0})} {
		if got != (Position{}) {
			t.Errorf("case %d gave %s", i, got)
		}
	}
	if p.Top(4) != 0 || p.Pile(4) != nil || p.PegOf(0).String() != "?" || p.PegOf(4).String() != "?" {
		t.Error("a missing peg or disc was found")
	}
}

func TestCheckOutsideTheSolvableSizes(t *testing.T) {
	for v, sizes := range map[*Variant][]int{Classic(): {-1, 0, 65}, fourPegs: {9}, adjacent: {41}, new(Variant): {3}, nil: {3}} {
		for _, discs := range sizes {
			if verdict, err := v.Check(discs, strings.NewReader("")); err == nil || verdict != (Verdict{}) {
				t.Errorf("%s, %d discs: %s", v, discs, verdict)
			}
		}
	}
	if got := judge(adjacent, 9, strings.NewReader("AB")); !strings.Contains(got, "19,681 more moves. Next: Move disc 1 from B to C") {
		t.Error(got)
	}
	short := must(NewRules(4, []int{0, 1, 0, 0}, nil)).Variant()
	if got := judge(short, 3, strings.NewReader("AC AB CB")); got != "Illegal move 3 (C to B): peg B is full." {
		t.Error(got)
	}
	if none := (Verdict{}); none.Solved() || !strings.HasPrefix(none.String(), "No verdict") {
		t.Error(none)
	}
}
