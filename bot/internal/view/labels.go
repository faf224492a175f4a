package view

import (
	"fmt"
	"time"

	"hanoi/game"
	"hanoi/game/puzzle"
)

const year = 31_557_600 // seconds, with the leap days

// counted fills a sentence that names only a count.
func (l Look) counted(key string, count int) string { return l.Fill(key, with{Count: uint64(count)}) }

// variantWords has the name of each variant, and the rule of those that forbid some moves.
var variantWords = map[string]struct{ name, rule string }{
	"classic": {name: "label.classic"}, "four-pegs": {name: "label.four_pegs"},
	"adjacent": {"label.adjacent", "status.adjacent"}, "cyclic": {"label.cyclic", "status.cyclic"},
}

func (l Look) variant(v *puzzle.Variant) string { return l.Say(variantWords[v.String()].name) }

func (l Look) restriction(v *puzzle.Variant) string { return l.Say(variantWords[v.String()].rule) }

// size names a puzzle, like "5 discs" or "5 discs · cyclic".
func (l Look) size(v *puzzle.Variant, discs int) string {
	return dotted(l.counted("label.discs", discs), when(v != puzzle.Classic(), l.variant(v)))
}

func (l Look) move(step puzzle.Step) string { return l.Fill("label.move", ofStep(step)) }

func (l Look) page(page, last uint64) string {
	return when(last > 0, l.Fill("label.page", with{Number: page + 1, Total: last + 1}))
}

// date belongs at the start of a line: at the end of a title, a phone wraps it at a hyphen.
func (l Look) date(day game.Day) string { return day.Start().Format(l.Say("time.date")) }

// clock writes a playing time, like "12.3 s", "4:05" or "1:02:03".
func (l Look) clock(d time.Duration) string {
	seconds := int(d.Seconds())
	switch {
	case d < time.Minute:
		return l.Fill("time.tenths", with{Number: uint64(seconds), Total: uint64(d.Milliseconds() / 100 % 10)})
	case d < time.Hour:
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

// span writes a long time in its two largest units, or in years alone once there are ten.
func (l Look) span(seconds uint64) string {
	units := []struct {
		key     string
		seconds uint64
	}{{"time.years", year}, {"time.days", 86400}, {"time.hours", 3600}, {"time.minutes", 60}, {"time.seconds", 1}}
	for len(units) > 1 && seconds < units[0].seconds {
		units = units[1:]
	}
	whole := l.Fill(units[0].key, with{Count: seconds / units[0].seconds})
	if len(units) == 1 || seconds >= 10*year {
		return whole
	}
	part := seconds % units[0].seconds / units[1].seconds
	return join(" ", whole, when(part > 0, l.Fill(units[1].key, with{Count: part})))
}

// score writes a result with its marks.
func (l Look) score(s game.Score, fewest int) string {
	return dotted(l.counted("label.moves", s.Moves), l.marks(s, fewest))
}

func (l Look) marks(s game.Score, fewest int) string {
	return dotted(l.clock(s.Time), when(s.Moves == fewest && !s.Helped, l.Say("label.perfect")), when(s.Helped, l.Say("label.helped")))
}

// wording writes moves in a format, which is the same in every language, or with none in the player's own.
func (l Look) wording(format puzzle.Format) func(puzzle.Step) string {
	if format == "" {
		return l.move
	}
	return format.Line
}
