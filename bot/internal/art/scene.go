package art

import (
	"image"
	"image/color"

	"hanoi/game/puzzle"
)

const (
	sceneCell   = 40
	sceneMargin = 12
	captionRow  = 44

	noPeg puzzle.Peg = 255

	// Indexes in the palette.
	unchanged = 0
	ground    = 1
)

// palette has a ramp for each pair of colours that meet at an anti-aliased edge.
func palette() color.Palette {
	colors := color.Palette{unchanged: color.RGBA{}, ground: backdrop}
	ramp := func(from, to color.RGBA, steps int) {
		for step := range steps {
			colors = append(colors, blend(from, to, float64(step)/float64(steps)))
		}
	}
	for _, c := range discColors {
		ramp(c, ink, 7)
		ramp(c, backdrop, 4)
	}
	for _, c := range []color.RGBA{backdrop, baseColor, goalColor} {
		ramp(white, c, 6)
	}
	for _, c := range []color.RGBA{poleColor, baseColor, goalColor} {
		ramp(c, backdrop, 4)
	}
	return append(colors, ink)
}

// scene composes frames from pieces that are drawn and reduced to the palette only once.
type scene struct {
	discs   int
	pegs    int
	empty   *image.Paletted
	sprites []*image.Paletted
	nearest map[color.RGBA]uint8
	palette color.Palette
}

func newScene(f Animation) *scene {
	discs := f.Start.Discs()
	s := &scene{discs: discs, pegs: f.Rules.Pegs(), nearest: map[color.RGBA]uint8{}, palette: palette()}
	width, floor := 2*sceneMargin+3*sceneCell*s.pegs, captionRow+(discs+2)*sceneCell
	goalTop := floor + linksDepth(LinksToShow(f.Rules)) + sceneMargin
	if !f.ShowGoal {
		s.empty = s.render(width, goalTop, func(c canvas) { s.drawPegs(c, f.Rules, f.Goal.PegOf(1)) })
	} else {
		s.empty = s.render(width, goalTop+goalHeight(f.Goal)+sceneMargin, func(c canvas) {
			s.drawPegs(c, f.Rules, noPeg)
			s.drawGoal(c, f.Rules, f.Goal, float64(goalTop))
		})
	}
	for disc := range discs {
		s.sprites = append(s.sprites, s.render(3*sceneCell, sceneCell, func(c canvas) { strip{canvas: c, cell: sceneCell}.disc(disc + 1) }))
	}
	return s
}

func (s *scene) drawPegs(c canvas, rules puzzle.Rules, flagged puzzle.Peg) {
	for peg := range puzzle.Peg(s.pegs) {
		row := func(level int) strip {
			at := s.slot(peg, level)
			return strip{c, point{float64(at.X), float64(at.Y)}, sceneCell}
		}
		row(-1).base(peg, peg == flagged)
		for level := range poleRows(rules, peg, s.discs) {
			row(level).pole()
		}
	}
	for _, link := range LinksToShow(rules) {
		drawLink(c, rules, link, float64(s.slot(0, -2).Y))
	}
}

func (s *scene) render(width, height int, paint func(canvas)) *image.Paletted {
	c := newCanvas(width, height)
	c.fill(backdrop)
	paint(c)
	reduced := image.NewPaletted(c.Rect, s.palette)
	last, index := backdrop, uint8(ground)
	for i := range reduced.Pix {
		if pixel := (color.RGBA{c.Pix[4*i], c.Pix[4*i+1], c.Pix[4*i+2], 0xff}); pixel != last {
			var known bool
			if index, known = s.nearest[pixel]; !known {
				index = uint8(s.palette.Index(pixel))
				s.nearest[pixel] = index
			}
			last = pixel
		}
		reduced.Pix[i] = index
	}
	return reduced
}

// slot is the corner of a peg's row. Level 0 is the bottom disc, -1 the base and discs the air above.
func (s *scene) slot(peg puzzle.Peg, level int) image.Point {
	return image.Pt(sceneMargin+3*sceneCell*int(peg), captionRow+(s.discs-level)*sceneCell)
}

// flight is a disc between pegs.
type flight struct {
	disc int
	at   image.Point
}

func (s *scene) compose(into *image.Paletted, p puzzle.Position, flying flight, caption *image.Paletted) {
	copy(into.Pix, s.empty.Pix)
	copy(into.Pix, caption.Pix)
	for peg := range puzzle.Peg(s.pegs) {
		for level, disc := range p.Pile(peg) {
			if disc != flying.disc {
				stamp(into, s.sprites[disc-1], s.slot(peg, level))
			}
		}
	}
	if flying.disc != 0 {
		stamp(into, s.sprites[flying.disc-1], flying.at)
	}
}

func (s *scene) caption(text string) *image.Paletted {
	return s.render(s.empty.Rect.Dx(), captionRow, func(c canvas) {
		c.text(white, text, point{sceneMargin + 4, captionRow / 2}, 22, alignLeft)
	})
}

func stamp(onto, sprite *image.Paletted, at image.Point) {
	for y := range sprite.Rect.Dy() {
		row := onto.Pix[onto.PixOffset(at.X, at.Y+y):]
		for x, index := range sprite.Pix[y*sprite.Stride : (y+1)*sprite.Stride] {
			if index != ground {
				row[x] = index
			}
		}
	}
}
