package art

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"slices"
	"testing"

	"hanoi/game/puzzle"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// find counts the pixels of a colour in a part of a picture, and gives the box around them.
func find(picture image.Image, within image.Rectangle, want color.RGBA) (count int, box image.Rectangle) {
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			if color.RGBAModel.Convert(picture.At(x, y)) == want {
				count, box = count+1, box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return count, box
}

func TestHomeDiscsAddOnlyATick(t *testing.T) {
	for number := 1; number <= 7; number++ {
		home, plain := HomeDisc(number), Disc(number)
		tile := must(png.Decode(bytes.NewReader(must(home[2].PNG()))))
		if green, _ := find(tile, tile.Bounds(), goalColor); green < tileSize*tileSize/3 || home[0].Name != plain[0].Name ||
			home[1].Name != plain[1].Name {
			t.Errorf("disc %d: tiles %s and %s, and a badge of %d pixels", number, home[0].Name, home[1].Name, green)
		}
	}
}

func TestCounterShowsTheMoveBeingMade(t *testing.T) {
	f := animation(3, 0)
	s, frames := newScene(f), must(gif.DecodeAll(bytes.NewReader(must(f.GIF())))).Image
	shown, perMove := image.NewPaletted(s.empty.Rect, s.palette), len(frames)/len(f.Moves)
	for i, frame := range frames {
		draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
		move := (i + perMove - 1) / perMove
		if want := s.caption(f.count(move)); !bytes.HasPrefix(shown.Pix, want.Pix) {
			t.Fatalf("frame %d does not count move %d", i, move)
		}
	}
}

func TestPuzzleScenesShowTheirRulesAndGoal(t *testing.T) {
	target := must(puzzle.Classic().ParsePosition("BCA"))
	for _, links := range [][]puzzle.Move{nil, {{From: 0, To: 1}, {From: 1, To: 2}}} {
		task := puzzle.Task{Rules: must(puzzle.NewRules(3, []int{0, 2, 1}, links)), Start: puzzle.Tower(3, 0), Goal: target}
		s := newScene(Animation{Task: task, ShowGoal: true})
		width, floor := s.empty.Rect.Dx(), s.slot(0, -2).Y
		if green, _ := find(s.empty, image.Rect(0, 0, width, floor), goalColor); green > 0 {
			t.Error("a peg is flagged")
		}
		if arcs, _ := find(s.empty, image.Rect(0, floor, width, floor+sceneMargin), white); (arcs > 0) != (links != nil) {
			t.Errorf("links %v are drawn with %d pixels", links, arcs)
		}
		for peg, rows := range []int{3, 2, 1} {
			left := s.slot(puzzle.Peg(peg), 0).X
			if _, pole := find(s.empty, image.Rect(left, 0, left+3*sceneCell, floor-sceneCell), poleColor); pole.Dy() != rows*sceneCell {
				t.Errorf("peg %d is %d pixels tall, for %d discs", peg, pole.Dy(), rows)
			}
			disc := target.Top(puzzle.Peg(peg))
			if pixels, _ := find(s.empty, image.Rect(left, floor, left+3*sceneCell, s.empty.Rect.Dy()), discColors[disc-1]); pixels < 100 {
				t.Errorf("the goal lacks disc %d under peg %d", disc, peg)
			}
		}
	}
}

func TestRatingChartsMarkThePeakAndTheLatest(t *testing.T) {
	for _, ratings := range [][]int{{800, 800}, {800, 950}, {1200, 1100, 700}, {0, 3000, 2999}, slices.Repeat([]int{801, 800}, 50)} {
		chart := must(png.Decode(bytes.NewReader(must(RatingChart{ratings}.PNG()))))
		_, peak := find(chart, chart.Bounds(), discColors[2])
		_, latest := find(chart, chart.Bounds(), white)
		atPeak := ratings[len(ratings)-1] == slices.Max(ratings)
		if peak.Empty() || latest.Empty() != atPeak || !peak.Union(latest).In(chart.Bounds().Inset(4)) {
			t.Errorf("%v: the peak is marked at %v and the latest at %v", ratings, peak, latest)
		}
	}
	if _, err := (RatingChart{[]int{800}}).PNG(); err == nil {
		t.Error("one rating made a chart")
	}
}
