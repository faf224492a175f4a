package art

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"slices"
	"strings"
	"sync"

	"hanoi/game/puzzle"
)

// artVersion starts every tile's name. Change it when a released tile is redrawn, so that hosts upload the new ones.
// Names are short because a board spells out up to 120 of them.
const artVersion = "h2"

const (
	tileSize       = 128
	maxPuzzleDiscs = 7
)

// Tile is one emoji of the drawn board.
type Tile struct {
	Name  string
	third int
	paint func(strip)
}

// Piece is the tiles of one row of one peg, left to right.
type Piece [3]Tile

var blank = Tile{Name: artVersion + "_", paint: func(strip) {}}

func piece(paint func(strip), left, middle, right string) Piece {
	p := Piece{blank, blank, blank}
	for third, name := range []string{left, middle, right} {
		if name != "" {
			p[third] = Tile{artVersion + name, third, paint}
		}
	}
	return p
}

// Air is the space above a peg.
func Air() Piece { return Piece{blank, blank, blank} }

// Pole is a row with no disc.
func Pole() Piece { return piece(strip.pole, "", "p", "") }

// Disc is a numbered disc, from 1 to 8.
func Disc(number int) Piece {
	paint := func(s strip) { s.disc(number) }
	if number == 1 {
		return piece(paint, "", "m1", "")
	}
	return piece(paint, fmt.Sprint("l", number), fmt.Sprint("m", number), fmt.Sprint("r", number))
}

// HomeDisc is a disc from 1 to 7 that is where the goal wants it. Only its right tile differs from Disc's.
func HomeDisc(number int) Piece {
	p := Disc(number)
	p[2] = Tile{fmt.Sprint(artVersion, "k", number), 2, func(s strip) { s.disc(number); s.tick() }}
	return p
}

// Base is the lettered foot of a peg.
func Base(peg puzzle.Peg, goal bool) Piece {
	kind := "b"
	if goal {
		kind = "g"
	}
	return piece(func(s strip) { s.base(peg, goal) }, kind+"l", kind+string(rune('a'+peg)), kind+"r")
}

// Lid is the row above a peg with room for 1 to 6 discs.
func Lid(room int) Piece { return piece(func(s strip) { s.lid(room) }, "", fmt.Sprint("t", room), "") }

// SmallDisc is a disc from 1 to 7 in one tile, for a goal.
func SmallDisc(number int) Tile {
	return Tile{fmt.Sprint(artVersion, number), 1, func(s strip) { s.smallDisc(number) }}
}

// SmallBase is the foot of a goal's peg, in one tile.
func SmallBase(peg puzzle.Peg) Tile {
	return Tile{artVersion + string(rune('a'+peg)), 1, func(s strip) { s.smallBase(peg) }}
}

// Tiles lists every tile once.
func Tiles() []Tile {
	pieces, all := []Piece{Pole()}, linkTiles()
	for number := range len(discColors) {
		pieces = append(pieces, Disc(number+1))
	}
	for number := range maxPuzzleDiscs {
		pieces, all = append(pieces, HomeDisc(number+1)), append(all, SmallDisc(number+1))
	}
	for room := 1; room < maxPuzzleDiscs; room++ {
		pieces = append(pieces, Lid(room))
	}
	for peg := range puzzle.Peg(4) {
		pieces, all = append(pieces, Base(peg, false), Base(peg, true)), append(all, SmallBase(peg))
	}
	for _, p := range pieces {
		all = append(all, p[:]...)
	}
	slices.SortFunc(all, func(a, b Tile) int { return strings.Compare(a.Name, b.Name) })
	return slices.CompactFunc(all, func(a, b Tile) bool { return a.Name == b.Name })
}

// PNG draws the tile on a transparent ground, which suits both dark and light themes.
func (t Tile) PNG() ([]byte, error) { return tilePNGs()[t.Name]() }

// tilePNGs draws each tile at most once, however many bots or retries ask for it.
var tilePNGs = sync.OnceValue(func() map[string]func() ([]byte, error) {
	pngs := map[string]func() ([]byte, error){}
	for _, tile := range Tiles() {
		pngs[tile.Name] = sync.OnceValues(tile.draw)
	}
	return pngs
})

func (t Tile) draw() ([]byte, error) {
	c := newCanvas(3*tileSize, tileSize)
	t.paint(strip{canvas: c, cell: tileSize})
	return encodePNG(c.SubImage(image.Rect(t.third*tileSize, 0, (t.third+1)*tileSize, tileSize)))
}

func encodePNG(picture image.Image) ([]byte, error) {
	var encoded bytes.Buffer
	err := png.Encode(&encoded, picture)
	return encoded.Bytes(), err
}
