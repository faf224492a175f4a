package view

import (
	"strings"

	"hanoi/bot/internal/art"
	"hanoi/game/puzzle"
)

// Glyphs spells each thing that one row of one peg can hold.
type Glyphs struct {
	air, pole string
	discs     [8]string
	// home has the discs of a puzzle, marked as being where its goal has them.
	home         [7]string
	bases, goals [4]string
	// gap parts three pegs. Four fill a row without it.
	gap string
	// blank is invisible, so it is dropped from the end of a row.
	blank string
}

// unicodeGlyphs gives discs more ink as they grow. Emoji are the only characters of one width, so even air is a faint dot.
var unicodeGlyphs = &Glyphs{
	air: "▪️▪️▪️", pole: "▪️🔹▪️", gap: "▪️",
	discs: [8]string{"▪️1️⃣▪️", "🔶2️⃣🔶", "🟡3️⃣🟡", "🟩4️⃣🟩", "🟦5️⃣🟦", "🟪6️⃣🟪", "🟥7️⃣🟥", "🟫8️⃣🟫"},
	home:  [7]string{"▪️1️⃣✅", "🔶2️⃣✅", "🟡3️⃣✅", "🟩4️⃣✅", "🟦5️⃣✅", "🟪6️⃣✅", "🟥7️⃣✅"},
	bases: [4]string{"➖🇦➖", "➖🇧➖", "➖🇨➖", "➖🇩➖"},
	goals: [4]string{"🏁🇦🏁", "🏁🇧🏁", "🏁🇨🏁", "🏁🇩🏁"},
}

// TileGlyphs spells the drawn board, given each uploaded tile's markup.
func TileGlyphs(markup func(art.Tile) string) *Glyphs {
	spell := func(p art.Piece) string { return markup(p[0]) + markup(p[1]) + markup(p[2]) }
	g := &Glyphs{air: spell(art.Air()), pole: spell(art.Pole()), blank: markup(art.Air()[0])}
	for i := range g.discs {
		g.discs[i] = spell(art.Disc(i + 1))
	}
	for i := range g.home {
		g.home[i] = spell(art.HomeDisc(i + 1))
	}
	for peg := range puzzle.Peg(len(g.bases)) {
		g.bases[peg], g.goals[peg] = spell(art.Base(peg, false)), spell(art.Base(peg, true))
	}
	return g
}

// glyphs is nil for the text style.
func (l Look) glyphs() *Glyphs {
	switch {
	case l.Style == Text:
		return nil
	case l.Style == Drawn && l.Tiles != nil:
		return l.Tiles
	}
	return unicodeGlyphs
}

// grid sets columns of one height side by side.
func (g *Glyphs) grid(pegs int, column func(puzzle.Peg) []string) string {
	columns := make([][]string, pegs)
	for peg := range columns {
		columns[peg] = column(puzzle.Peg(peg))
	}
	rows, cells := make([]string, 0, len(columns[0])), make([]string, len(columns))
	for level := len(columns[0]) - 1; level >= 0; level-- {
		for peg, column := range columns {
			cells[peg] = column[level]
		}
		row := strings.Join(cells, when(len(cells) < 4, g.gap))
		// One tile stays, to keep the row's height.
		for g.blank != "" && row != g.blank && strings.HasSuffix(row, g.blank) {
			row = strings.TrimSuffix(row, g.blank)
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, "\n")
}
