package puzzle

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	// A code is matched without its separators, so it reads the same whichever were typed. The words that may come
	// with it are those of the board and of the command.
	codeShape = regexp.MustCompile(strings.ReplaceAll(
		`^(?:hanoi)?(?:position)?(?:(?:variant)?(NAME))?(?:position)?`+
			`([a-d]+)(?:to([a-d]+))?(?:room([0-9]{3,4}))?(?:via((?:[a-d]{2})+))?(?:(?:variant)?(NAME))?$`,
		"NAME", variantNames("")))
	variantMention = regexp.MustCompile(`(?i)\b(?:` + variantNames(`[\pP\pZ]?`) + `)\b`)

	// The places where a longer text may hold a code, the surest first. A copy of a drawn message has no backticks,
	// and an option turns line ends into spaces, so there the code runs up to the next thing that a board says.
	codePlaces = []*regexp.Regexp{
		regexp.MustCompile("(?i)position[^\\pL\\pN`]*`+([^`]+)`"),
		regexp.MustCompile("`+([^`]+)`+"),
		regexp.MustCompile(`(?i)position(.+?)(?:[\n·|]|\bmoves\b|$)`),
	}

	// A word of a chat line runs through hyphens, and through the letters that look like a peg's.
	chatWord = regexp.MustCompile(`[\p{Latin}\p{Cyrillic}\p{Greek}\pN]+(?:[\p{Pd}_][\p{Latin}\p{Cyrillic}\p{Greek}\pN]+)*`)
	// spacedPart is a code's goal, room or links, typed with spaces for hyphens.
	spacedPart = regexp.MustCompile(`(?i)[\s,]+(to|via|room)[\s-]*([a-d]{2,}\b|\d|(?-i:[A-Z]{2,}))`)
	// spacedPegs in a sentence leave it unclear where the code begins and ends.
	spacedPegs = regexp.MustCompile(`\b[A-D]+\s+[A-D]+\b`)
)

// variantNames is a pattern for any variant's key, with the given pattern for a hyphen.
func variantNames(hyphen string) string {
	var names []string
	for _, v := range variants {
		names = append(names, strings.ReplaceAll(v.key, "-", hyphen))
	}
	return strings.Join(names, "|")
}

// findCode finds the one code in a text.
func findCode(text string) (code, bool) {
	text = strings.Map(plainRune, text)
	if c, ok := matchCode(text); ok {
		return c, true
	}
	for _, place := range codePlaces {
		var found []code
		for _, match := range place.FindAllStringSubmatch(text, -1) {
			// Two letters in a message are a move.
			if c, ok := matchCode(match[1]); ok && len(c.start) >= MinPlayable {
				found = append(found, c)
			}
		}
		if found = slices.Compact(found); len(found) == 1 {
			return found[0].namedBy(text)
		} else if len(found) > 1 {
			return code{}, false
		}
	}
	return chatCode(text)
}

// chatCode finds the one code among the words of a sentence. Pegs alone must be in capitals, or "bad" would be a code.
func chatCode(text string) (code, bool) {
	var found []code
	for _, word := range chatWord.FindAllString(spacedPart.ReplaceAllString(text, "-$1-$2"), -1) {
		c, ok := matchCode(word)
		if ok && len(c.start) >= MinPlayable && (word == c.start || c != code{start: c.start}) {
			found = append(found, c)
		}
	}
	if found = slices.Compact(found); len(found) != 1 || spacedPegs.MatchString(text) {
		return code{}, false
	}
	return found[0].namedBy(text)
}

// namedBy gives a code that states no rules the variant that the text around it names, as an old board's title does.
func (c code) namedBy(text string) (code, bool) {
	if c.statesRules() {
		return c, true
	}
	for _, name := range variantMention.FindAllString(text, -1) {
		if c.name != "" && c.name != squash(name) {
			return code{}, false
		}
		c.name = squash(name)
	}
	return c, true
}

func matchCode(text string) (code, bool) {
	m := codeShape.FindStringSubmatch(squash(text))
	if m == nil || m[1] != "" && m[6] != "" && m[1] != m[6] {
		return code{}, false
	}
	return code{cmp.Or(m[1], m[6]), strings.ToUpper(m[2]), strings.ToUpper(m[3]), m[4], strings.ToUpper(m[5])}, true
}

// plainRune narrows full-width characters, and drops the invisible fillers, long dashes and apostrophes
// that Unicode counts as letters.
func plainRune(r rune) rune {
	switch {
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case unicode.In(r, unicode.Lm, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point):
		return -1
	}
	return r
}
