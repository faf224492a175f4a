package view

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// literal makes a user's text show as typed, on one line, and isolates it so that its direction cannot reorder the line.
// Control codes go, and so do the direction marks, which could end the isolation early.
func literal(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		switch {
		case unicode.IsSpace(r):
			escaped.WriteByte(' ')
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
		case strings.ContainsRune("\\*_~`|<>[]#-@:", r):
			escaped.WriteString(`\` + string(r))
		default:
			escaped.WriteRune(r)
		}
	}
	shown := strings.TrimSpace(escaped.String())
	return when(shown != "", "\u2068"+shown+"\u2069")
}

// name is a display name, cut so that a list of names made of emoji stays under the count at which clients stop drawing.
func (l Look) name(display string) string {
	const longest, mostEmoji = 32, 6
	runes, emoji := 0, 0
	for clusters := uniseg.NewGraphemes(display); clusters.Next(); {
		if runes += len(clusters.Runes()); mayBeEmoji(clusters.Runes()) {
			emoji++
		}
		if runes > longest || emoji > mostEmoji {
			from, _ := clusters.Positions()
			display = display[:from] + "…"
			break
		}
	}
	return cmp.Or(literal(display), l.Say("label.nameless"))
}

// mayBeEmoji errs towards yes: emoji are found among symbols and punctuation, and a selector or keycap turns other characters into them.
func mayBeEmoji(cluster []rune) bool {
	return cluster[0] > unicode.MaxASCII && (unicode.IsSymbol(cluster[0]) || unicode.IsPunct(cluster[0])) ||
		slices.Contains(cluster, '\ufe0f') || slices.Contains(cluster, '\u20e3')
}
