// Package art draws the board's emoji tiles, and the GIFs and charts that share their look.
package art

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

var (
	backdrop   = color.RGBA{0x2b, 0x2d, 0x31, 0xff}
	ink        = color.RGBA{0x16, 0x17, 0x1a, 0xff}
	white      = color.RGBA{0xf2, 0xf3, 0xf5, 0xff}
	poleColor  = color.RGBA{0x7c, 0x81, 0x8b, 0xff}
	axisColor  = color.RGBA{0x8a, 0x8f, 0x99, 0xff}
	baseColor  = color.RGBA{0x58, 0x5d, 0x68, 0xff}
	goalColor  = color.RGBA{0x1f, 0x80, 0x4c, 0xff}
	discColors = [...]color.RGBA{
		{0xf2, 0x5a, 0x5f, 0xff}, {0xf7, 0x92, 0x2f, 0xff}, {0xf2, 0xcf, 0x3b, 0xff}, {0x62, 0xbf, 0x62, 0xff},
		{0x2f, 0xc4, 0xc0, 0xff}, {0x52, 0xa2, 0xf5, 0xff}, {0xa9, 0x82, 0xeb, 0xff}, {0xf0, 0x82, 0xc0, 0xff},
	}
)

var boldFont = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(gobold.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	return parsed
})

// canvas draws anti-aliased shapes and text, in pixels.
type canvas struct{ *image.RGBA }

func newCanvas(width, height int) canvas {
	return canvas{image.NewRGBA(image.Rect(0, 0, width, height))}
}

type point struct{ x, y float64 }

func (c canvas) polygon(fill color.Color, points ...point) {
	var box image.Rectangle
	for _, p := range points {
		box = box.Union(image.Rect(int(p.x)-1, int(p.y)-1, int(p.x)+2, int(p.y)+2))
	}
	box = box.Intersect(c.Rect)
	path := vector.NewRasterizer(box.Dx(), box.Dy())
	for i, p := range points {
		x, y := float32(p.x)-float32(box.Min.X), float32(p.y)-float32(box.Min.Y)
		if i == 0 {
			path.MoveTo(x, y)
		} else {
			path.LineTo(x, y)
		}
	}
	path.ClosePath()
	path.Draw(c.RGBA, box, image.NewUniform(fill), image.Point{})
}

func (c canvas) roundRect(fill color.Color, left, top, right, bottom, radius float64) {
	const stepsPerCorner = 10
	var outline []point
	centres := []point{
		{right - radius, bottom - radius}, {left + radius, bottom - radius}, {left + radius, top + radius}, {right - radius, top + radius},
	}
	for corner, centre := range centres {
		for step := range stepsPerCorner + 1 {
			sin, cos := math.Sincos((float64(corner) + float64(step)/stepsPerCorner) * math.Pi / 2)
			outline = append(outline, point{centre.x + radius*cos, centre.y + radius*sin})
		}
	}
	c.polygon(fill, outline...)
}

func (c canvas) fill(with color.Color) {
	draw.Draw(c.RGBA, c.Rect, image.NewUniform(with), image.Point{}, draw.Src)
}

func (c canvas) dot(fill color.Color, at point, radius float64) {
	c.roundRect(fill, at.x-radius, at.y-radius, at.x+radius, at.y+radius, radius)
}

func (c canvas) line(stroke color.Color, from, to point, width float64) {
	scale := width / 2 / math.Hypot(to.x-from.x, to.y-from.y)
	dx, dy := (to.y-from.y)*scale, (from.x-to.x)*scale
	c.polygon(stroke, point{from.x + dx, from.y + dy}, point{to.x + dx, to.y + dy}, point{to.x - dx, to.y - dy},
		point{from.x - dx, from.y - dy})
}

func (c canvas) star(fill color.Color, at point, radius float64) {
	var outline []point
	for corner := range 10 {
		sin, cos := math.Sincos(float64(corner) * math.Pi / 5)
		reach := radius / float64(1+corner%2)
		outline = append(outline, point{at.x + reach*sin, at.y - reach*cos})
	}
	c.polygon(fill, outline...)
}

// stroke is a line through points, with round joints and ends.
func (c canvas) stroke(with color.Color, width float64, points ...point) {
	for i, p := range points {
		if i > 0 {
			c.line(with, points[i-1], p, width)
		}
		c.dot(with, p, width/2)
	}
}

// How much of a text lies left of its anchor.
const (
	alignLeft   = 0
	alignCentre = 0.5
	alignRight  = 1
)

// text centres capitals and digits on the anchor's height.
func (c canvas) text(fill color.Color, text string, anchor point, size, align float64) {
	face, _ := opentype.NewFace(boldFont(), &opentype.FaceOptions{Size: size, DPI: 72}) // its error is always nil
	pen := font.Drawer{Dst: c.RGBA, Src: image.NewUniform(fill), Face: face}
	pen.Dot = fixed.Point26_6{
		X: fixed.Int26_6(anchor.x*64 - float64(pen.MeasureString(text))*align),
		Y: fixed.Int26_6((anchor.y + size*0.36) * 64),
	}
	pen.DrawString(text)
}

func blend(from, to color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share) }
	return color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 0xff}
}
