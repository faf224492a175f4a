package art

import (
	"math"

	"hanoi/game/puzzle"
)

// What a puzzle's scene has under its pegs: the links, then the goal.
const (
	linkDrop   = 20 // for each peg that a link spans
	goalCell   = 26
	goalHeader = 36
)

func pegCentre(peg puzzle.Peg) float64 { return sceneMargin + 3*sceneCell*(float64(peg)+0.5) }

// poleRows is a peg's height, where there is space for so many rows.
func poleRows(rules puzzle.Rules, peg puzzle.Peg, rows int) int {
	if room := rules.Room(peg); room > 0 {
		return min(room, rows)
	}
	return rows
}

// LinksToShow is empty where a disc may go from any peg to any other.
func LinksToShow(rules puzzle.Rules) []puzzle.Move {
	if len(rules.Variant().Moves()) == rules.Pegs()*(rules.Pegs()-1) {
		return nil
	}
	return rules.Pairs()
}

func linksDepth(links []puzzle.Move) (depth int) {
	for _, link := range links {
		depth = max(depth, int(link.To-link.From+1)*linkDrop)
	}
	return depth
}

// drawLink hangs an arc between two bases, with an arrowhead at each end that a disc may move to.
func drawLink(c canvas, rules puzzle.Rules, link puzzle.Move, top float64) {
	const steps, head = 40, 11
	// Shorter links hang inside longer ones.
	span := float64(link.To - link.From)
	left, right := pegCentre(link.From)+(3-span)*18, pegCentre(link.To)-(3-span)*18
	arc := []point{{left, top}}
	for step := range steps + 1 {
		sin, cos := math.Sincos(math.Pi * float64(step) / steps)
		arc = append(arc, point{(left + right - (right-left)*cos) / 2, top + head + span*linkDrop*math.Sqrt(math.Abs(sin))})
	}
	c.stroke(white, 3, append(arc, point{right, top})...)
	arrow := func(x float64, m puzzle.Move) {
		if rules.Allows(m) {
			c.polygon(white, point{x, top - 4}, point{x + 7, top + head - 2}, point{x - 7, top + head - 2})
		}
	}
	arrow(right, link)
	arrow(left, puzzle.Move{From: link.To, To: link.From})
}

// TallestPile counts the discs on the fullest peg.
func TallestPile(p puzzle.Position) (rows int) {
	for peg := range puzzle.Peg(4) {
		rows = max(rows, len(p.Pile(peg)))
	}
	return rows
}

func goalHeight(target puzzle.Position) int { return goalHeader + (TallestPile(target)+1)*goalCell + 8 }

// drawGoal frames a small copy of the goal, each pile under its own peg.
func (s *scene) drawGoal(c canvas, rules puzzle.Rules, target puzzle.Position, top float64) {
	const left, border = sceneMargin, 3
	right, bottom, rows := float64(c.Rect.Dx()-sceneMargin), top+float64(goalHeight(target)), TallestPile(target)
	c.roundRect(goalColor, left, top, right, bottom, 10)
	c.roundRect(backdrop, left+border, top+border, right-border, bottom-border, 10-border)
	c.roundRect(goalColor, left, top, left+44, top+goalHeader, 10)
	strip{c, point{left + 22 - 2.44*sceneCell, top}, sceneCell}.flag()
	for peg := range puzzle.Peg(s.pegs) {
		row := func(level int) strip {
			return strip{c, point{pegCentre(peg) - 1.5*goalCell, top + float64(goalHeader+(rows-1-level)*goalCell)}, goalCell}
		}
		row(-1).base(peg, false)
		for level := range poleRows(rules, peg, rows) {
			row(level).pole()
		}
		for level, disc := range target.Pile(peg) {
			row(level).disc(disc)
		}
	}
}
