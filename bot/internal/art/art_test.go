package art

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"strings"
	"testing"

	"hanoi/game/puzzle"
)

// Tiles are compared as a player without colour vision sees them, on each theme.
func TestTilesDifferInGreyscale(t *testing.T) {
	for _, theme := range []color.Color{backdrop, color.White} {
		seen := map[string]string{}
		for _, tile := range Tiles() {
			encoded, err := tile.PNG()
			if err != nil {
				t.Fatal(err)
			}
			picture, err := png.Decode(bytes.NewReader(encoded))
			if err != nil {
				t.Fatal(err)
			}
			grey := image.NewGray(picture.Bounds())
			draw.Draw(grey, grey.Rect, image.NewUniform(theme), image.Point{}, draw.Src)
			draw.Draw(grey, grey.Rect, picture, image.Point{}, draw.Over)
			if tile.third == 1 && !strings.HasPrefix(tile.Name, artVersion+"t") {
				// The numbers and letters must carry the difference, so shades are thrown away too. A lid has only one shade.
				for i, shade := range grey.Pix {
					grey.Pix[i] = map[bool]uint8{true: 1}[shade < 35] + map[bool]uint8{true: 2}[shade > 225]
				}
			}
			if twin, ok := seen[string(grey.Pix)]; ok && twin[len(twin)-1] != tile.Name[len(tile.Name)-1] {
				t.Errorf("%s looks like %s", tile.Name, twin)
			}
			seen[string(grey.Pix)] = tile.Name
		}
	}
}

// animation wastes some moves and then solves the tower.
func animation(discs, wasted int) Animation {
	f := Animation{Task: puzzle.Classic().Task(puzzle.Tower(discs, 0))}
	for range wasted / 2 {
		f.Moves = append(f.Moves, puzzle.Move{From: 0, To: 2}, puzzle.Move{From: 2, To: 0})
	}
	for step := range (puzzle.Solution{Variant: puzzle.Classic(), Start: f.Start, Goal: 2}).Steps(0) {
		f.Moves = append(f.Moves, step.Move)
	}
	return f
}

func TestGIFsAreSmallAndEndOnTheFinalPosition(t *testing.T) {
	for _, f := range []Animation{animation(3, 0), animation(5, 0), animation(6, 16), animation(8, 64), animation(8, 2000)} {
		encoded, err := f.GIF()
		if err != nil || len(encoded) >= 2e6 {
			t.Fatalf("%d moves: %d bytes, %v", len(f.Moves), len(encoded), err)
		}
		decoded, err := gif.DecodeAll(bytes.NewReader(encoded))
		if err != nil {
			t.Fatal(err)
		}
		s := newScene(f)
		got, want := image.NewPaletted(s.empty.Rect, s.palette), image.NewPaletted(s.empty.Rect, s.palette)
		for _, frame := range decoded.Image {
			for i, index := range frame.Pix {
				if index != unchanged {
					got.SetColorIndex(frame.Rect.Min.X+i%frame.Stride, frame.Rect.Min.Y+i/frame.Stride, index)
				}
			}
		}
		s.compose(want, puzzle.Tower(f.Start.Discs(), 2), flight{}, s.caption(f.count(len(f.Moves))))
		if !bytes.Equal(got.Pix, want.Pix) || len(decoded.Image) < min(len(f.Moves), maxFrames/2) {
			t.Errorf("%d moves: %d frames do not end on the solved tower", len(f.Moves), len(decoded.Image))
		}
	}
}

func BenchmarkLongestGIF(b *testing.B) {
	f := animation(8, 64)
	for b.Loop() {
		encoded, err := f.GIF()
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(len(encoded))/1e6, "MB")
	}
}
