package puzzle_test

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"hanoi/game/puzzle"
	"hanoi/game/puzzle/internal/students"
)

func FuzzStudentsText(f *testing.F) {
	for o := range students.Outputs(2, 40) {
		f.Add(o.Text[:min(len(o.Text), 400)], uint8(o.Discs), uint8(0), "")
	}
	f.Add("hanoi(3, A, C, B)\n  hanoi(2, A, B, C)\nA -> C\n", uint8(0), uint8(1), "any")
	f.Add("A=[3, 2] B=[] C=[1]\nA=[3] B=[2] C=[1]\n", uint8(3), uint8(2), "B")
	f.Add("\x1b[1mdisc 1 goes left\x1b[0m\ndisc 2 goes right\n", uint8(2), uint8(3), "2")
	f.Fuzz(func(t *testing.T, text string, discs, variant uint8, to string) {
		v := puzzle.Variants()[int(variant)%len(puzzle.Variants())]
		report, err := v.CheckText(strings.NewReader(text), puzzle.CheckOptions{Discs: int(discs % 8), To: to})
		if unread, ok := errors.AsType[*puzzle.ReadError](err); ok && unread.Problem == "" {
			t.Fatalf("the refusal names no cause: %v", err)
		}
		if err != nil {
			return
		}
		if report.String() == "" || report.Solved() && (report.Moves < report.Fewest() || !report.End.IsTower()) {
			t.Fatalf("impossible report: %s", report)
		}
		if cause := report.LikelyCause(text); cause != "" && report.Solved() {
			t.Fatalf("%q for a solved tower", cause)
		}
	})
}

// What the checker may allocate: a fixed amount, and so much for each byte of text.
const (
	allocatedAnyway  = 32 << 20
	allocatedPerByte = 4 << 10
)

var repeatedPieces = []string{
	"A -> B\nB -> A\n", "Move disk 1 from A to BMove disk 1 from B to A", "1 1 2 1 2 1 ", "f(1, A, B)\n", "[", "盘", "7 ",
}

// FuzzRepeatedText repeats a piece up to 32 KB, where allocation that grew as the square of the text would pass the bound.
func FuzzRepeatedText(f *testing.F) {
	for _, piece := range repeatedPieces {
		f.Add("Discs? 3\n", piece)
	}
	f.Fuzz(func(t *testing.T, opening, piece string) {
		text := opening + strings.Repeat(piece, 32<<10/max(len(piece), 1))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, _ = puzzle.Classic().CheckText(strings.NewReader(text), puzzle.CheckOptions{})
		runtime.ReadMemStats(&after)
		if allocated := after.TotalAlloc - before.TotalAlloc; allocated > uint64(allocatedAnyway+allocatedPerByte*len(text)) {
			t.Fatalf("%d bytes allocated for a text of %d", allocated, len(text))
		}
	})
}

func BenchmarkGrowingText(b *testing.B) {
	for i, piece := range repeatedPieces {
		for _, size := range []int{4 << 10, 32 << 10, 256 << 10} {
			text := strings.Repeat(piece, size/len(piece))
			b.Run(fmt.Sprintf("piece%d/%dKB", i, size>>10), func(b *testing.B) {
				b.ReportAllocs()
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					_, _ = puzzle.Classic().CheckText(strings.NewReader(text), puzzle.CheckOptions{Discs: 3})
				}
			})
		}
	}
}
