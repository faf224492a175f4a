package art

import (
	"fmt"
	"image/color"

	"hanoi/game/puzzle"
)

var linkColor = color.RGBA{0x3d, 0x86, 0xe8, 0xff}

// wire is a link's way through the row of tiles under the bases. Each peg has three tiles, one for each other peg.
type wire struct{ left, right, lane int }

// Shorter wires hang inside longer ones, so only A-C and B-D ever cross.
var (
	wires = map[puzzle.Move]wire{
		{From: 0, To: 1}: {2, 3, 0}, {From: 1, To: 2}: {5, 6, 0}, {From: 2, To: 3}: {8, 9, 0},
		{From: 0, To: 2}: {1, 7, 1}, {From: 1, To: 3}: {4, 10, 2}, {From: 0, To: 3}: {0, 11, 3},
	}
	laneDepths = [...]float64{0.38, 0.6, 0.75, 0.92}
)

// junction is what one tile shows of the wires. Equal junctions share a tile.
type junction struct {
	// passing has a bit for each lane whose wire runs straight through.
	passing int
	// side is -1 or 1 if the wire of a lane comes from the left or the right and rises to the base here.
	side, lane int
	// arrow marks the end of a one-way link.
	arrow bool
}

// LinkRow is the tiles that go under the bases, three for each peg. It is empty where any peg leads to any other.
func LinkRow(rules puzzle.Rules) []Tile {
	links := LinksToShow(rules)
	if len(links) == 0 {
		return nil
	}
	junctions := make([]junction, 3*rules.Pegs())
	for _, link := range links {
		w := wires[link]
		for at := w.left + 1; at < w.right; at++ {
			junctions[at].passing |= 1 << w.lane
		}
		left, right := &junctions[w.left], &junctions[w.right]
		left.side, left.lane, left.arrow = 1, w.lane, !rules.Allows(link)
		right.side, right.lane, right.arrow = -1, w.lane, !rules.Allows(puzzle.Move{From: link.To, To: link.From})
	}
	row := make([]Tile, len(junctions))
	for i, j := range junctions {
		row[i] = j.tile()
	}
	return row
}

func (j junction) tile() Tile {
	if j == (junction{}) {
		return blank
	}
	end := 'a' + 4*(j.side+1) + j.lane
	if j.arrow {
		end += 12
	}
	return Tile{Name: fmt.Sprintf("%sw%c%d", artVersion, end, j.passing>>1), paint: j.paint}
}

func (j junction) paint(s strip) {
	width := 0.1 * s.cell
	for lane, depth := range laneDepths {
		if j.passing&(1<<lane) != 0 {
			s.line(linkColor, s.at(0, depth), s.at(1, depth), width)
		}
	}
	if j.side == 0 {
		return
	}
	depth, side := laneDepths[j.lane], float64(j.side)
	s.stroke(linkColor, width, s.at(0.5, 0.1), s.at(0.5, depth-0.12), s.at(0.5+0.12*side, depth), s.at(0.5+0.5*side, depth))
	if j.arrow {
		s.polygon(linkColor, s.at(0.5, -0.04), s.at(0.78, 0.3), s.at(0.22, 0.3))
	} else {
		s.dot(linkColor, s.at(0.5, 0.1), 0.1*s.cell)
	}
}

// linkTiles has the rows of every variant, and of every set of two-way links that a code can ask for.
func linkTiles() (tiles []Tile) {
	for _, v := range puzzle.Variants() {
		tiles = append(tiles, LinkRow(v.Rules())...)
	}
	for _, pegs := range []int{3, 4} {
		free, _ := puzzle.NewRules(pegs, nil, nil)
		pairs := free.Pairs()
		for set := range 1 << len(pairs) {
			var links []puzzle.Move
			for i, pair := range pairs {
				if set&(1<<i) != 0 {
					links = append(links, pair)
				}
			}
			rules, _ := puzzle.NewRules(pegs, nil, links) // its own pairs are valid links
			tiles = append(tiles, LinkRow(rules)...)
		}
	}
	return tiles
}
