// Package view turns values into messages. It holds every sentence that a player reads, and does no I/O.
package view

import (
	"cmp"
	"fmt"
	"strings"
	"time"
	"unicode"

	"hanoi/bot/internal/discord"
	"hanoi/game"
	"hanoi/game/puzzle"
)

// The colours of a card's edge.
const (
	blue  = 0x5865F2
	green = 0x3BA55D
	red   = 0xED4245
)

// card makes a private message with one embed. Empty paragraphs are left out.
func card(title string, paragraphs ...string) discord.Message {
	return discord.Message{Private: true, Embed: &discord.Embed{Title: title, Description: join("\n\n", paragraphs...), Color: blue}}
}

func lines(texts ...string) string { return join("\n", texts...) }

func dotted(texts ...string) string { return join(" · ", texts...) }

func join(separator string, texts ...string) string {
	kept := make([]string, 0, len(texts))
	for _, text := range texts {
		if text != "" {
			kept = append(kept, text)
		}
	}
	return strings.Join(kept, separator)
}

// when gives the text if the condition holds, and otherwise nothing.
func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

func counted[Number int | uint64](n Number, noun string) string {
	return puzzle.Counted(uint64(n), noun)
}

func capitalised(ascii string) string { return strings.ToUpper(ascii[:1]) + ascii[1:] }

// size names a puzzle, like "5 discs" or "5 discs · cyclic".
func size(v *puzzle.Variant, discs int) string {
	return dotted(counted(discs, "disc"), when(v != puzzle.Classic(), v.String()))
}

// clock writes a playing time, like "12.3 s", "4:05" or "1:02:03".
func clock(d time.Duration) string {
	seconds := int(d.Seconds())
	switch {
	case d < time.Minute:
		return fmt.Sprintf("%.1f s", d.Truncate(100*time.Millisecond).Seconds())
	case d < time.Hour:
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

// score writes a result with its marks.
func score(s game.Score, fewest int) string {
	return dotted(counted(s.Moves, "move"), clock(s.Time), when(s.Moves == fewest, "⭐ perfect"), when(s.Helped, "💡 helped"))
}

// literal makes a user's text show as typed, on one line. Control codes go, and so do those that turn the line around.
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
	return escaped.String()
}

// name is a display name, cut so that a list of names made of emoji stays under the count at which clients stop drawing.
func name(display string) string {
	const longest, mostEmoji = 32, 6
	runes, emoji := []rune(display), 0
	for i, r := range runes {
		if unicode.Is(unicode.So, r) || r == '\u20e3' {
			emoji++
		}
		if i == longest || emoji > mostEmoji {
			runes = append(runes[:i], '…')
			break
		}
	}
	return cmp.Or(strings.TrimSpace(literal(string(runes))), "A player")
}
