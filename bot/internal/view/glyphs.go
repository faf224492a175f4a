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
	// home has the discs of a puzzle, marked as being where its goal has them. It is empty if there is no space for the mark.
	home [7]string
	// lids top the short pegs, by their room less one.
	lids         [6]string
	bases, goals [4]string
	// gap parts the pegs.
	gap string
	// blank is invisible, so it is dropped from the end of a row.
	blank string
	// links draws what goes under the bases, if not every peg leads to every other.
	links func(puzzle.Rules) string
	// small spells a goal, in one emoji for each row of a peg.
	small *Glyphs
}

// unicodeGlyphs are one emoji wide, with spaces between the pegs. Wider discs would need a filler beside every pole to keep
// the columns straight, and no emoji is faint in both themes.
var unicodeGlyphs = func() *Glyphs {
	g := &Glyphs{
		air: "▫️", pole: "🔹", gap: "\u2003\u2003", links: unicodeLinks,
		discs: [8]string{"1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣"},
		lids:  [6]string{"⛔", "⛔", "⛔", "⛔", "⛔", "⛔"},
		bases: [4]string{"🇦", "🇧", "🇨", "🇩"},
	}
	goal := *g
	// Without a gap, two letters would fuse into a country's flag.
	goal.gap = "\u2009"
	g.small = &goal
	return g
}()

// unicodeLinks uses plain letters, since emoji letters would run into the bases.
func unicodeLinks(rules puzzle.Rules) string {
	var links []string
	for _, link := range art.LinksToShow(rules) {
		back := puzzle.Move{From: link.To, To: link.From}
		arrow := either(rules.Allows(link) && rules.Allows(back), "↔", "→")
		if !rules.Allows(link) {
			link = back
		}
		links = append(links, link.From.String()+arrow+link.To.String())
	}
	return when(len(links) > 0, "🔗 "+strings.Join(links, "\u2003"))
}

// TileGlyphs spells the drawn board, given each uploaded tile's markup.
func TileGlyphs(markup func(art.Tile) string) *Glyphs {
	row := func(tiles []art.Tile) string {
		var spelt strings.Builder
		for _, tile := range tiles {
			spelt.WriteString(markup(tile))
		}
		return spelt.String()
	}
	spell, blank := func(p art.Piece) string { return row(p[:]) }, markup(art.Air()[0])
	g := &Glyphs{air: spell(art.Air()), pole: spell(art.Pole()), blank: blank}
	g.small = &Glyphs{air: blank, pole: markup(art.Pole()[1]), blank: blank}
	g.links = func(rules puzzle.Rules) string { return g.trimmed(row(art.LinkRow(rules))) }
	for i := range g.discs {
		g.discs[i] = spell(art.Disc(i + 1))
	}
	for i := range g.home {
		g.home[i], g.small.discs[i] = spell(art.HomeDisc(i+1)), markup(art.SmallDisc(i+1))
	}
	for i := range g.lids {
		g.lids[i], g.small.lids[i] = spell(art.Lid(i+1)), blank
	}
	for peg := range puzzle.Peg(len(g.bases)) {
		g.bases[peg], g.goals[peg], g.small.bases[peg] = spell(art.Base(peg, false)), spell(art.Base(peg, true)), markup(art.SmallBase(peg))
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

func (g *Glyphs) hasTicks() bool { return g.home[0] != "" }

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
		rows = append(rows, g.trimmed(strings.Join(cells, g.gap)))
	}
	return strings.Join(rows, "\n")
}

// trimmed drops the blanks that end a row. One tile stays, to keep the row's height.
func (g *Glyphs) trimmed(row string) string {
	for g.blank != "" && row != g.blank && strings.HasSuffix(row, g.blank) {
		row = strings.TrimSuffix(row, g.blank)
	}
	return row
}
