package art

import (
	"strconv"

	"hanoi/game/puzzle"
)

// strip is where a piece is drawn: one row of one peg, three square cells wide. Origin is its top left corner.
type strip struct {
	canvas
	origin point
	cell   float64
}

func (s strip) at(x, y float64) point { return point{s.origin.x + x*s.cell, s.origin.y + y*s.cell} }

func (s strip) disc(number int) {
	// Disc 1 fits the middle cell, and disc 8 all but fills the strip.
	half := 0.46 + float64(number-1)*0.142
	fill := discColors[number-1]
	topLeft, bottomRight := s.at(1.5-half, 0.03), s.at(1.5+half, 0.97)
	s.roundRect(blend(fill, ink, 0.28), topLeft.x, topLeft.y, bottomRight.x, bottomRight.y, 0.36*s.cell)
	s.roundRect(fill, topLeft.x, topLeft.y, bottomRight.x, bottomRight.y-0.08*s.cell, 0.36*s.cell)
	s.text(ink, strconv.Itoa(number), s.at(1.5, 0.47), 0.78*s.cell, alignCentre)
}

// tick is a badge in the right cell. Its ring parts it from a green disc and from a dark theme.
func (s strip) tick() {
	s.dot(white, s.at(2.52, 0.5), 0.47*s.cell)
	s.dot(goalColor, s.at(2.52, 0.5), 0.42*s.cell)
	s.stroke(white, 0.14*s.cell, s.at(2.31, 0.52), s.at(2.46, 0.68), s.at(2.73, 0.34))
}

func (s strip) pole() {
	topLeft, bottomRight := s.at(1.42, 0), s.at(1.58, 1)
	s.roundRect(poleColor, topLeft.x, topLeft.y, bottomRight.x, bottomRight.y, 0)
}

// lid tops a short peg, and says how many discs it holds.
func (s strip) lid(room int) {
	topLeft, bottomRight := s.at(1.04, 0.8), s.at(1.96, 1)
	s.roundRect(poleColor, topLeft.x, topLeft.y, bottomRight.x, bottomRight.y, 0.08*s.cell)
	s.text(poleColor, "≤"+strconv.Itoa(room), s.at(1.5, 0.42), 0.68*s.cell, alignCentre)
}

// smallDisc fits the middle cell.
func (s strip) smallDisc(number int) {
	half, fill := 0.28+float64(number-1)*0.034, discColors[number-1]
	topLeft, bottomRight := s.at(1.5-half, 0.04), s.at(1.5+half, 0.96)
	s.roundRect(blend(fill, ink, 0.28), topLeft.x, topLeft.y, bottomRight.x, bottomRight.y, 0.28*s.cell)
	s.roundRect(fill, topLeft.x, topLeft.y, bottomRight.x, bottomRight.y-0.08*s.cell, 0.28*s.cell)
	s.text(ink, strconv.Itoa(number), s.at(1.5, 0.47), 0.7*s.cell, alignCentre)
}

// smallBase fits the middle cell, and has the goal's colour.
func (s strip) smallBase(peg puzzle.Peg) {
	topLeft, bottomRight := s.at(1.03, 0), s.at(1.97, 0.8)
	s.roundRect(goalColor, topLeft.x, topLeft.y, bottomRight.x, bottomRight.y, 0.14*s.cell)
	s.text(white, peg.String(), s.at(1.5, 0.4), 0.64*s.cell, alignCentre)
}

// base marks the goal with a flag as well as a colour.
func (s strip) base(peg puzzle.Peg, goal bool) {
	fill := baseColor
	if goal {
		fill = goalColor
	}
	topLeft, bottomRight := s.at(0.04, 0), s.at(2.96, 0.9)
	s.roundRect(fill, topLeft.x, topLeft.y, bottomRight.x, bottomRight.y, 0.14*s.cell)
	s.text(white, peg.String(), s.at(1.5, 0.45), 0.72*s.cell, alignCentre)
	if goal {
		s.flag()
	}
}

func (s strip) flag() {
	s.line(white, s.at(2.2, 0.14), s.at(2.2, 0.78), 0.08*s.cell)
	s.polygon(white, s.at(2.2, 0.14), s.at(2.72, 0.33), s.at(2.2, 0.52))
}
