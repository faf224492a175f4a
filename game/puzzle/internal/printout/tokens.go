// Package printout finds the pattern in what a program printed, and reads its moves. It knows no rules of play,
// so no reading is ever chosen because it makes a solution pass.
package printout

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type kind uint8

const (
	word kind = iota
	number
	rightArrow
	leftArrow
)

type token struct {
	kind kind
	// start and end are its place in the line.
	start, end uint16
	// text is in lower case, except for a single letter: "de A a C" has two pegs.
	text string
	// gap is the spaces and punctuation before the token.
	gap string
}

func (t token) value() int {
	n, _ := strconv.Atoi(t.text)
	return n
}

func (t token) marks() string { return strings.ReplaceAll(strings.TrimSpace(t.gap), " ", "") }

// Colour codes come as they were printed, or as a paste shows them.
var colours = regexp.MustCompile(`(?:\x1b|␛|\^\[|\\033|\\e|\\x1b|\\u001[bB])\[[0-9;?]*[A-Za-z]|\[[0-9;]+m`)

func uncoloured(line string) string {
	if !strings.Contains(line, "[") || !strings.ContainsAny(line, "m\x1b") {
		return line
	}
	return colours.ReplaceAllString(line, "")
}

// PointsLeft reports whether a character is an arrow that reverses a move.
func PointsLeft(r rune) bool {
	return r == '<' || r > 0x2000 && strings.ContainsRune("←⬅⟵⇐⟸↤⟻⇦⇠⇽↢↩↼↽⇇⇚⇜⭠⮜◀◄◁◂＜🠔🡐🡠🡨🡸👈", r)
}

func pointsRight(r rune) bool {
	return r == '>' || r > 0x2000 && strings.ContainsRune("→⇒⟶➡➔⟹↦⟼⇨⇢⇾➜➝➞➙➤⭢⮕▶►▷▸＞🠖🡒🡢🡪🡺👉", r)
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// unspaced scripts give no sign of where a word ends, so each of their characters is a token.
func unspaced(r rune) bool {
	return r >= 0xe00 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Thai)
}

// western is true of Latin, Greek and Cyrillic letters, Vietnamese ones among them.
func western(r rune) bool { return r < 0x590 || 0x1e00 <= r && r < 0x2000 }

// wordEnd finds where a word stops. It parts "fromA", "CMove" and "A에서", where a program printed no space.
func wordEnd(s string) int {
	// Most words are plain English, and need no tables.
	plain := 1
	for plain < len(s) && 'a' <= s[plain] && s[plain] <= 'z' {
		plain++
	}
	if plain == len(s) || s[plain] < 'A' {
		return plain
	}
	var last rune
	lastAt := 0
	for i, r := range s {
		if i > 0 && (!unicode.IsLetter(r) && !unicode.IsMark(r) || unspaced(r) || unspaced(last) ||
			western(r) != western(last) || unicode.IsLower(last) && unicode.IsUpper(r)) {
			return i
		}
		if lastAt > 0 && unicode.IsUpper(last) && unicode.IsLower(r) {
			return lastAt
		}
		last, lastAt = r, i
	}
	return len(s)
}

// beforeParticle is the length of a word without the Korean "from" or "to" that is joined to a name.
func beforeParticle(w string) int {
	for _, particle := range [...]string{"에서", "으로", "로"} {
		if w[0] < utf8.RuneSelf || w == particle {
			break
		}
		if strings.HasSuffix(w, particle) {
			return len(w) - len(particle)
		}
	}
	return len(w)
}

func tokenize(tokens []token, line string) []token {
	gap := 0
	for i := 0; i < len(line); {
		r, size := utf8.DecodeRuneInString(line[i:])
		t := token{gap: line[gap:i]}
		switch {
		case isDigit(r):
			for i+size < len(line) && isDigit(rune(line[i+size])) {
				size++
			}
			t.kind, t.text = number, line[i:i+size]
			if rest := line[i+size:]; len(rest) >= 2 && isOrdinal(rest[:2]) && wordEnd(rest) == 2 {
				size += 2
			}
		case unicode.IsLetter(r):
			if name, n := joinedName(r, line[i:]); n > 0 {
				size, t.text = n, name
			} else if n := beforeParticle(line[i : i+wordEnd(line[i:])]); n > size && !startsWithPeg(line[i:i+n]) {
				size, t.text = n, strings.ToLower(line[i:i+n])
			} else {
				t.text = line[i : i+size]
			}
		case pointsRight(r) && len(tokens) > 0: // At the start of a line it is a prompt or a quotation mark.
			t.kind, t.text = rightArrow, ">"
		case PointsLeft(r):
			t.kind, t.text = leftArrow, "<"
		default:
			i += size
			continue
		}
		t.start, t.end = uint16(i), uint16(i+size)
		tokens = append(tokens, t)
		i += size
		gap = i
	}
	return tokens
}

func isOrdinal(s string) bool { return s == "st" || s == "nd" || s == "rd" || s == "th" }

// startsWithPeg is true of "AC", "ac" and the "Ato" of "AtoC".
func startsWithPeg(w string) bool {
	if len(w) == 2 {
		return w[0] != w[1] && (strings.Trim(w, "ABCD") == "" || strings.Trim(w, "abc") == "")
	}
	return len(w) == 3 && w[1:] == "to" && 'A' <= w[0] && w[0] <= 'D'
}

func isPegLetter(s string) bool { return len(s) == 1 && 'a' <= s[0]|0x20 && s[0]|0x20 <= 'd' }

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for w := range strings.FieldsSeq(words) {
		set[w] = true
	}
	return set
}

// These words only break ties. A text that has none of them is read by its shape.
var (
	fromWords = wordSet("from source src von vom de du desde depuis da dal dalla van från fra z ze из с со з від από từ dari 从 從 由")
	toWords   = wordSet("to onto into destination dest dst target nach auf zu zum vers " +
		"à a al alla hacia hasta para naar till til na do на в до στο sang ke 到 至")
	// These follow the peg that a move leaves.
	sourceParticles = wordSet("か 에서 移 搬")
	viaWords        = wordSet("via through über через")
	discWords       = wordSet("disc disk discs disks ring rings plate plates disco discos disque disques " +
		"scheibe scheiben schijf krążek dysk диск кольцо đĩa cakram piringan 盘 盤 子 원반 원판 ディスク")
	// The value is how many pegs on from A→B→C→A.
	directions = map[string]uint8{
		"right": 1, "clockwise": 1, "cw": 1, "R": 1, "rechts": 1, "droite": 1, "derecha": 1, "direita": 1,
		"destra": 1, "вправо": 1, "右": 1,
		"left": 2, "counterclockwise": 2, "anticlockwise": 2, "ccw": 2, "L": 2, "links": 2, "gauche": 2,
		"izquierda": 2, "esquerda": 2, "sinistra": 2, "влево": 2, "左": 2,
	}
)
