package printout

import (
	"cmp"
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Grid is a text of bare numbers, read in one shape.
type Grid struct {
	Layout *Layout
	Moves  []Move
	// Lone holds the numbers before and after the moves, and Skipped their lines and those of any words.
	Lone, Skipped []int
	// cost is the bits that it takes to describe the numbers in this shape. The true shape explains them most briefly.
	cost float64
}

// shape gives the column of each part of a move, or None. The destination follows the source.
type shape struct {
	width, from, disc, counter int
	// rarity is the cost of the shape itself.
	rarity float64
}

var shapes = []shape{{2, 0, None, None, 0}, {3, 1, 0, None, 1}, {3, 1, None, 0, 1}, {3, 0, 2, None, 3}, {4, 2, 1, 0, 2}, {4, 1, 3, 0, 4}}

type cell struct {
	value, line, start, end int
	// gap is the marks before it, and a space if there is any.
	gap string
}

var digitRun = regexp.MustCompile(`\d+`)

// Grids gives the best shape for a whole text of bare numbers, and a second if that is as good. It gives none for other texts.
func Grids(text string, pegs int) []Grid {
	cells, skipped := cellsOf(text)
	var grids []Grid
	for _, s := range shapes {
		for lead := range 3 {
			for trail := range 2 {
				for first := range 2 {
					if g, ok := s.read(cells, lead, trail, first, pegs); ok {
						grids = append(grids, g)
					}
				}
			}
		}
	}
	slices.SortStableFunc(grids, func(a, b Grid) int { return cmp.Compare(a.cost, b.cost) })
	if grids = grids[:min(len(grids), 2)]; len(grids) == 2 && grids[1].cost-grids[0].cost >= 1 {
		grids = grids[:1]
	}
	for i := range grids {
		g := &grids[i]
		g.Skipped = slices.Compact(slices.Sorted(slices.Values(append(g.Skipped, skipped...))))
		for j := range g.Moves {
			g.Moves[j].Text = text[g.Moves[j].start:g.Moves[j].end]
		}
	}
	return grids
}

// cellsOf gives the numbers of a text that has words only before and after them, and the lines of those words.
func cellsOf(text string) (cells []cell, skipped []int) {
	const digits = "0123456789"
	start, end := strings.IndexAny(text, digits), strings.LastIndexAny(text, digits)+1
	if start < 0 || strings.Count(text, "[]") > 0 || strings.Trim(text[start:end], digits+" \t\r\n,;|()[]'\"") != "" {
		return nil, nil
	}
	if strings.Count(text, ")") != strings.Count(text, "(") { // "1)" numbers a list.
		return nil, nil
	}
	line, at := 1, 0
	for _, place := range digitRun.FindAllStringIndex(text, -1) {
		gap := text[at:place[0]]
		line += max(strings.Count(gap, "\n"), strings.Count(gap, "\r"))
		value, err := strconv.Atoi(text[place[0]:place[1]])
		if at = place[1]; err != nil {
			return nil, nil
		}
		if marks := strings.Join(strings.Fields(gap), ""); marks != gap {
			gap = marks + " "
		}
		cells = append(cells, cell{value, line, place[0], place[1], gap})
	}
	for _, edge := range []struct {
		text string
		line int
	}{{text[:start], 1}, {text[end:], line}} {
		for i, words := range strings.Split(edge.text, "\n") {
			tokens := tokenize(nil, words)
			if slices.ContainsFunc(tokens, func(t token) bool { return t.kind != word || isPegLetter(t.text) && t.text != "a" }) {
				return nil, nil
			}
			if len(tokens) > 0 {
				skipped = append(skipped, edge.line+i)
			}
		}
	}
	return cells, skipped
}

// fits reports whether the line ends, or in a paste the marks, keep the shape's step.
func (s shape) fits(cells []cell, start, end int) bool {
	flat := cells[0].line == cells[len(cells)-1].line
	for i := max(start, 1); i <= min(end, len(cells)-1); i++ {
		opens := (i-start)%s.width == 0
		switch {
		case !flat && opens == (cells[i].line == cells[i-1].line):
			return false
		case flat && opens && cells[i].gap == "," && cells[start+1].gap != ",":
			return false
		case flat && i > start+s.width && i < end && cells[i].gap != cells[i-s.width].gap:
			return false
		}
	}
	return true
}

func (s shape) read(cells []cell, lead, trail, firstPeg, pegs int) (g Grid, ok bool) {
	count := len(cells) - lead - trail
	if count < s.width || count%s.width != 0 {
		return g, false
	}
	body := cells[lead : lead+count]
	if !s.fits(cells, lead, lead+count) {
		return g, false
	}
	g.cost = s.rarity + float64(1-firstPeg)
	var discs []int
	for i := 0; i < count; i += s.width {
		row := body[i : i+s.width]
		from, to := row[s.from].value-firstPeg, row[s.from+1].value-firstPeg
		if min(from, to) < 0 || max(from, to) >= pegs {
			return g, false
		}
		m := Move{
			From:   uint8(from),
			To:     uint8(to),
			Disc:   None,
			Number: None,
			Line:   row[0].line,
			start:  row[0].start,
			end:    row[s.width-1].end,
		}
		if s.disc != None {
			m.Disc = row[s.disc].value
			discs = append(discs, m.Disc)
		}
		if s.counter != None {
			if m.Number = row[s.counter].value; m.Number != i/s.width+min(body[s.counter].value, 1) {
				return g, false
			}
		}
		if g.cost += 2.6; from == to {
			g.cost += 6
		}
		g.Moves = append(g.Moves, m)
	}
	g.cost += discsCost(discs) + g.outlineCost(cells[:lead], cells[lead+count:])
	g.Layout = &Layout{pegs: pegs, Names: strings.Split("01234"[firstPeg:firstPeg+pegs], ""), OrderStated: true}
	return g, true
}

// outlineCost weighs how the moves start, how many they are, and whether that explains the numbers around them.
func (g *Grid) outlineCost(before, after []cell) (cost float64) {
	moves := len(g.Moves)
	if moves&(moves+1) != 0 {
		cost += 4
	}
	if g.Moves[0].From != 0 {
		cost += 5
	}
	for i, c := range slices.Concat(before, after) {
		g.Lone, g.Skipped = append(g.Lone, c.value), append(g.Skipped, c.line)
		switch size := bits.Len(uint(moves)); {
		case c.value == moves && moves > 1, i < len(before) && c.value == size && size > 1:
			cost += 2
		case c.value > 1 && c.value&(c.value+1) == 0, i < len(before) && c.value > 1 && max(c.value-size, size-c.value) == 1:
			cost += 6
		default:
			cost += 10
		}
	}
	return cost
}

// discsCost is low for the sequences that recursion prints, right or wrong, and high for numbers at large.
func discsCost(discs []int) float64 {
	if len(discs) == 0 {
		return 0
	}
	least, loose, ruler := slices.Min(discs), 1.0, true
	for i, d := range discs {
		loose += 1 + float64(min(d-least, 12))
		ruler = ruler && d == least+bits.TrailingZeros(uint(i+1))
	}
	offset := float64(min(max(least-1, 1-least), 6)) * 2
	if ruler || slices.Max(discs) == least && len(discs) > 2 {
		return offset + min(float64(len(discs)), 2)
	}
	return offset + loose
}
