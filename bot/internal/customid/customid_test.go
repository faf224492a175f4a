package customid

import (
	"math"
	"testing"

	"hanoi/game/puzzle"
)

// These ids are on messages that players can still press.
var issued = []string{
	"h1:peg:a:b:0:C", "h1:move:a:b:1:A:C", "h1:hint:a:b:0", "h1:undo:a:b:0", "h1:new:a:b:0", "h1:size:a:b:0",
	"h1:review:a:b:0", "h1:slips:a:b:zz:1:2", "h1:replay:a:b:0", "h1:share:a:b:0", "h1:start:cyclic:4", "h1:page:classic:64:B:rods:z:1",
	"h1:steps:four-pegs:ABD:D", "h1:step:classic:3:C:2:0", "h1:animate:adjacent:5:C", "h1:learn:3:1",
	"h1:join:zz", "h1:standings:zz", "h1:forget:a",
	"h1:pair:a:b:0:A:C", "h1:use-pairs:a:b:0", "h1:review-game:a:b:zz", "h1:replay-game:a:b:zz", "h1:run:daily", "h1:help:1",
	"h1:choose:board",
	"h1:give-up:a:b:0", "h1:next-puzzle:a", "h1:again:a:b", "h1:today:0", "h1:line-open:ABC-to-CAB:rods:a", "h1:line:0:ABC-to-CAB:rods:2:1",
	"h1:line-gif:ABC-to-CAB:0", "h1:keep-playing:a:b:0",
	"h1:table:week:classic:3:1", "h1:solution:fs6", "h1:race-again:zz", "h1:reset:a",
	"h1:lesson:a:3:1", "h1:moves:0:classic:64:B:rods:z:1", "h1:walk:a:classic:3:C:short:2:0", "h1:sample:a:2",
	"h1:walk-open:cyclic:3:C:rods:a", "h1:gif:classic:3:C:a",
	"h1:trick:9", "h1:trick-puzzle:9",
}

func TestIssuedIDsStillRead(t *testing.T) {
	verbs := map[Verb]bool{}
	for _, id := range issued {
		a, err := Parse(id)
		if err != nil {
			t.Errorf("%s: %v", id, err)
		}
		verbs[a.Verb] = true
	}
	if len(verbs) != len(layouts) {
		t.Errorf("%d of %d verbs are pinned", len(verbs), len(layouts))
	}
	if a, _ := Parse("h1:move:a:b:1:A:C"); a != (Action{Verb: Move, Owner: 10, Board: 11, Copy: 1, Move: puzzle.Move{From: 0, To: 2}}) {
		t.Errorf("%+v", a)
	}
}

func TestTheLongestIDsFit(t *testing.T) {
	const most = math.MaxUint64
	task, _ := puzzle.ParseCode("ABCDABC-to-BCDABCD-room7777-viaABACADBCBD", nil)
	for verb := range layouts {
		a := Action{
			Verb: verb, Owner: most, Board: most, Copy: most, Ended: most, Task: task, Format: puzzle.Letters, Name: "leaderboard",
			Solution: puzzle.Solution{Variant: puzzle.Classic(), Start: puzzle.Tower(64, 0)},
			Page:     most, PagerButton: 9, Poster: most, Sample: most, Ago: 9, Discs: most, Day: most, Race: most,
		}
		if _, err := Parse(a.String()); err != nil {
			t.Errorf("%s: %v", a, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, id := range append(issued, "", "h2:peg:a:b:0:C", "peg:a:b:0:C", "h1:peg:a:b:0:E", "h1:steps:cyclic:9:C",
		"h1:steps:classic:A-B:C", "h1:x") {
		f.Add(id)
	}
	f.Fuzz(func(t *testing.T, id string) {
		a, err := Parse(id)
		if err != nil {
			return
		}
		if a.String() != id || a.Move.From > 3 || a.Move.To > 3 {
			t.Fatalf("%q read as %+v", id, a)
		}
		if s := a.Solution; s.Start.Discs() > 0 &&
			(!s.Variant.Solvable().Has(s.Start.Discs()) || s.After(s.Len()) != puzzle.Tower(s.Start.Discs(), s.Goal)) {
			t.Fatalf("%q cannot be solved", id)
		}
	})
}
