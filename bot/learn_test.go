package bot_test

import (
	"bytes"
	"fmt"
	"image/gif"
	"image/png"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hanoi/bot/fakediscord"
	"hanoi/game/puzzle"
)

func picture(h *host, m message) *bytes.Reader {
	h.Helper()
	if len(m.Attachments) != 1 || m.Attachments[0].Description == "" {
		h.Fatalf("wanted one picture with alt text, got %+v on:\n%s", m.Attachments, text(m))
	}
	return bytes.NewReader(h.File(m.Attachments[0].ID))
}

func TestSolveFormatsAndGoals(t *testing.T) {
	_, p := serve(t)
	privately(t, p.Command("solve"), "`1.` Move disc 1 from A to C", "7 moves", "7 seconds")
	says(t, p.Command("solve", "format:rods"), "`1.` Move disk 1 from rod 1 to rod 3")
	says(t, p.Command("solve", "format:SHORT"), "`1.` Move 1 to 3")
	says(t, p.Command("solve", "to:B"), "`1.` Move disc 1 from A to B")
	says(t, p.Command("solve", "to:A"), "0 moves")
	says(t, p.Command("solve", "variant:four-pegs", "discs:8"), "33 moves from A to D")
	p.Pegs(p.Command("hanoi"), "AB")
	says(t, p.Command("solve"), "`1.` Move disc 1 from B to C", "with help")
}

func TestLongSolutionsArePagedAndAttached(t *testing.T) {
	h, p := serve(t)
	equal(t, "the files for one page", len(p.Command("solve", "discs:5").Attachments), 0)
	for _, discs := range []int{6, 16} {
		last := p.Press(p.Command("solve", fmt.Sprint("discs:", discs)), "Next")
		says(t, last, "`33.` ")
		verdict := must(puzzle.Classic().Check(discs, bytes.NewReader(h.File(last.Attachments[0].ID))))
		equal(t, "the file solves the tower", verdict.Solved() && verdict.Moves == 1<<discs-1, true)
	}
	equal(t, "the files for 17 discs", len(p.Command("solve", "discs:17").Attachments), 0)
	says(t, p.Press(p.Command("solve", "discs:64"), "Last"), "`18,446,744,073,709,551,615.` Move disc 1 from B to C")
}

func TestHugeTowers(t *testing.T) {
	_, p := serve(t)
	says(t, p.Command("solve", "discs:31"), "68 years", "100-year life")
	says(t, p.Command("solve", "discs:64", "move:9,223,372,036,854,775,808"),
		"18,446,744,073,709,551,615", "Move disc 64 from A to C", "A: empty", "C: 64\n")
}

func TestStepThroughAndAnimate(t *testing.T) {
	h, p := serve(t)
	solution := p.Command("solve", "discs:4")
	first := p.Press(solution, "Step through")
	privately(t, first, "Step 0 of 15", "Disc 4 to C: first 1–3 to B", "Disc 1 to B: now")
	stepped := p.Press(first, "Next", "Next", "Back")
	equal(t, "the stepped message", stepped.ID, first.ID)
	says(t, stepped, "Step 1 of 15", "B: 1", "Move disc 2 from A to C")
	says(t, p.Press(stepped, "Last"), "C: 4 3 2 1", "Solved")
	if frames := len(must(gif.DecodeAll(picture(h, p.Press(solution, "Animate")))).Image); frames < 16 {
		t.Errorf("15 moves have %d frames", frames)
	}
}

func TestReviewAndReplay(t *testing.T) {
	slow(t)
	h, p := serve(t)
	won := p.Pegs(p.Command("hanoi"), "AC AB BA AB CB AC BA BC AC")
	review := p.Press(won, "Review")
	privately(t, review, "move 3 (+2)", "Straight back", "Better: Move disc 1 from C to B", "2 extra moves")
	must(png.Decode(picture(h, review)))
	must(gif.DecodeAll(picture(h, p.Press(won, "Replay"))))
	p.Press(won, "New game")
	privately(t, p.Press(won, "Review"), "new game has taken")

	lost := p.Pegs(p.Command("hanoi", "discs:8"), strings.Repeat("AC CA", 159)+"AC")
	review = p.Press(lost, "Review")
	says(t, review, "move 1 ", "wrong way round", "A→B→C", "Page 1 of 40")
	review = p.Press(review, "Last")
	says(t, review, "move 319 ", "Page 40 of 40")
	must(png.Decode(picture(h, review)))
	p.Pegs(p.Press(lost, "3 discs"), perfectThree)
	privately(t, p.Press(review, "Back"), "new game has taken")
}

func TestAFailedUploadStillGivesTheWords(t *testing.T) {
	h, p := serve(t)
	won := p.Pegs(p.Command("hanoi"), perfectThree)
	h.Inject(fakediscord.EditOriginal, fakediscord.Fault{Status: 413})
	says(t, p.Press(won, "Review"), "Perfect", "could not attach")
}

func TestCheck(t *testing.T) {
	_, p := serve(t)
	for moves, want := range map[string]string{
		"1. a->c 2. A to B 3. Move disk 1 from rod 3 to rod 2; 1 3, ba BC ac": "Perfect",
		"AB BA " + perfectThree:     "2 extra moves",
		"AC AC":                     "move 2 (A to C). Disc 2 cannot go on the smaller",
		"AC AB":                     "Unfinished",
		"AC @everyone":              "can't read move 2",
		strings.Repeat("AB ", 2001): "6,000 characters",
	} {
		privately(t, p.Command("check", "moves:"+moves, "discs:3"), want)
	}
	says(t, p.Command("check", "moves:AC", "discs:3", "variant:adjacent"), "neighbour")
}

func TestLearn(t *testing.T) {
	_, p := serve(t)
	page := p.Command("learn")
	for _, phrases := range [][]string{
		{"A: 3 2 1", "C: 3 2 1"},
		{"Move discs 1–3 from A to B (7 moves)", "B: 3 2 1"},
		{"f(n) = 2f(n-1) + 1", "2^n - 1", "f(5) = 2 × 15 + 1 = 31"},
		{"4. Move disc 3 from A to C"},
		{"```python", "def hanoi("},
		{"odd number of discs it circles A→C→B", "even number it circles A→B→C"},
		{"Straight back", "B: 3 2 1"},
		{"7 discs: 127 moves, disc 1 to C first"},
	} {
		privately(t, page, phrases...)
		page = p.Press(page, "Next")
	}
	says(t, page, "Lucas", "1883", "18,446,744,073,709,551,615", "31 discs, which take 68 years")
	equal(t, "the legend's buttons", labels(page), "Back, Next, Play")
}

func TestATowerOnTheWrongPegIsOneMistake(t *testing.T) {
	_, p := serve(t)
	toB := strings.NewReplacer("B", "C", "C", "B").Replace(shortest(puzzle.Classic(), puzzle.Tower(5, 0)))
	board := p.Pegs(p.Command("hanoi", "discs:5"), toB)
	says(t, board, "The goal is C, not B", "Undo 23×")
	says(t, p.Command("hint"), "take back 23 moves")
	lost := p.Pegs(board, strings.Repeat("BA AB", 4))
	says(t, lost, "Out of moves", "disc 1 goes to C first")
	says(t, p.Press(lost, "Review"), "From move 9 on", "first 31 moves were a perfect way to B", "start with disc 1 to C")

	board = p.Pegs(p.Command("hanoi", "discs:5"), toB)
	says(t, p.Press(board, slices.Repeat([]string{"Undo"}, 22)...), "Too few")
	says(t, p.Press(board, "Undo"), "!Too few")
}

func TestHintsFitTheVariant(t *testing.T) {
	_, p := serve(t)
	for variant, reason := range map[string]string{
		"adjacent": "Disc 3 must reach B on its way to C. So discs 1–2 go to C first", "cyclic": "Disc 3 must reach B on its way to C",
		"four-pegs": "Disc 3 must reach D. So discs 1–2 go to B and C first",
	} {
		board := p.Command("hanoi", "variant:"+variant)
		says(t, p.Command("hint"), reason)
		for !strings.Contains(text(board), "Solved with help") {
			pegs := regexp.MustCompile(`from (\w) to (\w)`).FindStringSubmatch(text(p.Press(board, "Hint")))
			board = p.Press(board, pegs[1:]...)
		}
		says(t, p.Press(board, "Review"), "Perfect", variant)
		says(t, p.Press(board, "Replay"), variant)
	}
}
