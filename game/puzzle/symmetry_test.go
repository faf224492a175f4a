package puzzle

import (
	"math/rand/v2"
	"testing"
)

func TestSameAsAndNear(t *testing.T) {
	for _, c := range []struct {
		a, b       string
		same, near bool
	}{
		{"BACA", "ABCB", true, true},
		{"BACA", "CABA-to-BBBB", true, true},
		{"BACA", "CCCC-to-BACA", true, true},
		{"BACA", "BACACC", true, true},
		{"BACA", "CACA", false, true},
		{"BACA", "BACA-to-ACCC", false, true},
		{"BACA", "BABA", false, false},
		{"BACA", "four-pegs-BACA-to-CCCC", false, false},
		{"BACA", "BACA-room444", true, true},
		{"cyclic-BAA", "cyclic-CBB-to-AAA", true, true},
		{"cyclic-BAA", "cyclic-ABB", false, false},
		{"cyclic-BAA", "cyclic-CCC-to-ABB", true, true},
		{"ABC-to-BCD-room1233", "BAC-to-ACD-room2133", true, true},
		{"ABC-to-BCD-room1233", "BAC-to-ACD-room1233", false, false},
		{"ABC-to-BCD-room2222", "ABCD-to-BCDD-room2222", false, false},
		{"ABC-to-BCD-viaABBCCD", "BAC-to-ACD-viaABACCD", true, true},
		{"ABC-to-BCD-viaABBCCD", "BAC-to-ACD-viaABBCCD", false, false},
	} {
		a, errA := ParseCode(c.a, nil)
		b, errB := ParseCode(c.b, nil)
		if errA != nil || errB != nil {
			t.Fatal(c.a, errA, c.b, errB)
		}
		if a.SameAs(b) != c.same || b.SameAs(a) != c.same || a.Near(b) != c.near {
			t.Errorf("%s and %s: same is %v, near is %v", c.a, c.b, a.SameAs(b), a.Near(b))
		}
	}
}

func TestTheSameTasksTakeTheSameMoves(t *testing.T) {
	dice, found := rand.New(rand.NewPCG(1, 2)), 0
	for _, v := range Variants() {
		random := func() (p Position) {
			for disc := range 3 {
				p.piles[dice.IntN(v.Pegs())] |= 1 << disc
			}
			return p
		}
		for range 2000 {
			a, b := Task{v.rules, random(), random()}, Task{v.rules, random(), random()}
			if a.SameAs(b) {
				if found++; len(a.Way(a.Start)) != len(b.Way(b.Start)) {
					t.Fatalf("%s and %s differ in length", a.Code(), b.Code())
				}
			}
		}
	}
	if found < 50 {
		t.Errorf("only %d pairs were the same", found)
	}
}
