package art

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"

	"hanoi/game/puzzle"
)

// maxFrames bounds a GIF's size and cost. Short games spend it on smooth flights, and very long ones skip moves.
const maxFrames = 320

// Animation is a run of moves to animate.
type Animation struct {
	puzzle.Task
	// ShowGoal draws the goal under the pegs. Without it, the goal is a tower and its peg is flagged.
	ShowGoal bool
	Moves    []puzzle.Move
}

func (f Animation) count(move int) string { return fmt.Sprintf("%d / %d", move, len(f.Moves)) }

// GIF animates the moves, in a loop.
func (f Animation) GIF() ([]byte, error) {
	s := newScene(f)
	r := frames{shown: image.NewPaletted(s.empty.Rect, s.palette), next: image.NewPaletted(s.empty.Rect, s.palette)}
	moves := max(1, len(f.Moves))
	flightFrames := min(9, maxFrames/moves-1)
	stride := (moves + maxFrames - 1) / maxFrames
	// Delays are in hundredths of a second.
	rest := 30
	if flightFrames < 3 {
		flightFrames, rest = 0, 22
	}

	p := f.Start
	s.compose(r.next, p, flight{}, s.caption(f.count(0)))
	r.add(120)
	for i, m := range f.Moves {
		if (len(f.Moves)-1-i)%stride != 0 {
			p = p.After(m)
			continue
		}
		caption := s.caption(f.count(i + 1))
		for frame := range flightFrames {
			s.compose(r.next, p, s.fly(p, m, float64(frame+1)/float64(flightFrames+1)), caption)
			r.add(45 / flightFrames)
		}
		p = p.After(m)
		s.compose(r.next, p, flight{}, caption)
		r.add(rest)
	}
	r.Delay[len(r.Delay)-1] = 300
	r.Config = image.Config{ColorModel: s.palette, Width: s.empty.Rect.Dx(), Height: s.empty.Rect.Dy()}
	var encoded bytes.Buffer
	err := gif.EncodeAll(&encoded, &r.GIF)
	return encoded.Bytes(), err
}

// fly places the moving disc a share of the way up, across and down.
func (s *scene) fly(p puzzle.Position, m puzzle.Move, share float64) flight {
	path := [...]image.Point{
		s.slot(m.From, len(p.Pile(m.From))-1), s.slot(m.From, s.discs), s.slot(m.To, s.discs), s.slot(m.To, len(p.Pile(m.To))),
	}
	leg := int(share * 3)
	percent := int((share*3 - float64(leg)) * 100)
	return flight{p.Top(m.From), path[leg].Add(path[leg+1].Sub(path[leg]).Mul(percent).Div(100))}
}

// frames stores of each frame only the pixels that changed.
type frames struct {
	gif.GIF
	shown, next *image.Paletted
}

func (r *frames) add(delay int) {
	var box image.Rectangle
	for y := range r.next.Rect.Dy() {
		before, after := r.rows(y)
		if bytes.Equal(before, after) {
			continue
		}
		left, right := 0, len(after)
		for before[left] == after[left] {
			left++
		}
		for before[right-1] == after[right-1] {
			right--
		}
		box = box.Union(image.Rect(left, y, right, y+1))
	}
	if box.Empty() {
		r.Delay[len(r.Delay)-1] += delay
		return
	}
	frame := image.NewPaletted(box, r.next.Palette)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		if before, after := r.rows(y); !bytes.Equal(before, after) {
			for x := box.Min.X; x < box.Max.X; x++ {
				if before[x] != after[x] {
					frame.Pix[frame.PixOffset(x, y)] = after[x]
				}
			}
		}
	}
	r.Image, r.Delay, r.Disposal = append(r.Image, frame), append(r.Delay, delay), append(r.Disposal, gif.DisposalNone)
	r.shown, r.next = r.next, r.shown
}

func (r *frames) rows(y int) (before, after []uint8) {
	from, to := y*r.next.Stride, (y+1)*r.next.Stride
	return r.shown.Pix[from:to], r.next.Pix[from:to]
}
