package reading

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"unicode"
	"unicode/utf8"

	"hanoi/game/puzzle/internal/printout"
)

// maxWord bounds memory when the text has no separators at all.
const maxWord = 64 << 10

type tokenKind uint8

const (
	endToken     tokenKind = iota
	lettersToken           // one or more peg letters
	numberToken
	toToken
	fromToken
	discToken
	moveToken
	fillerToken
	unknownToken
)

var keywords = map[string]tokenKind{
	"to": toToken, "onto": toToken, "into": toToken, "from": fromToken,
	"disc": discToken, "disk": discToken, "ring": discToken,
	"move": moveToken, "moves": moveToken, "moved": moveToken, "moving": moveToken, "step": moveToken,
	"rod": fillerToken, "peg": fillerToken, "tower": fillerToken, "pole": fillerToken, "stack": fillerToken,
	"the": fillerToken, "top": fillerToken, "then": fillerToken, "and": fillerToken,
	"first": fillerToken, "next": fillerToken, "finally": fillerToken, "source": fillerToken, "destination": fillerToken,
	// A pasted code block opens with its language.
	"text": fillerToken, "txt": fillerToken, "plaintext": fillerToken, "csv": fillerToken,
}

type token struct {
	kind tokenKind
	text string
	line int
	// start and end are its place in the text.
	start, end int
	// listMark is set on a number written like "7.", "7)" or "7:".
	listMark bool
	// dotted is the first of those.
	dotted bool
	// destination is set on the token that follows the word "destination".
	destination bool
}

// tokenizer cuts written moves into words, numbers and arrows, and drops the separators between them.
type tokenizer struct {
	scanner *bufio.Scanner
	seen    *window
	word    []byte
	// at is the end of the last word.
	line, at         int
	listMark, dotted bool
}

func newTokenizer(r io.Reader) *tokenizer {
	seen := &window{from: r}
	t := &tokenizer{scanner: bufio.NewScanner(seen), seen: seen, line: 1}
	t.scanner.Buffer(make([]byte, 1024), maxWord)
	t.scanner.Split(t.split)
	return t
}

func (t *tokenizer) next() (token, error) {
	destination := false
	for t.scanner.Scan() {
		word := t.lower(t.scanner.Bytes())
		if len(word) == 4 && string(word[1:3]) == "to" && isPegLetters(word[:1]) && isPegLetters(word[3:]) {
			word = []byte{word[0], word[3]}
		}
		if kind := classify(word); kind != fillerToken {
			return token{kind, string(word), t.line, t.at - len(t.scanner.Bytes()), t.at, t.listMark, t.dotted, destination}, nil
		}
		destination = destination || string(word) == "destination"
	}
	if errors.Is(t.scanner.Err(), bufio.ErrTooLong) {
		return token{}, &Error{Cause: WordTooLong, Line: t.line}
	}
	return token{kind: endToken, line: t.line}, t.scanner.Err()
}

// lower gives a word in lower case, which holds until the next call.
func (t *tokenizer) lower(word []byte) []byte {
	t.word = t.word[:0]
	for _, b := range word {
		if b >= utf8.RuneSelf {
			return bytes.ToLower(word)
		}
		if 'A' <= b && b <= 'Z' {
			b += 'a' - 'A'
		}
		t.word = append(t.word, b)
	}
	return t.word
}

func classify(word []byte) tokenKind {
	if kind, ok := keywords[string(word)]; ok {
		return kind
	}
	switch first, _ := utf8.DecodeRune(word); {
	case isDigit(first):
		return numberToken
	case isArrow(first):
		return toToken
	case isPegLetters(word):
		return lettersToken
	}
	return unknownToken
}

func isPegLetters(word []byte) bool { return len(bytes.Trim(word, "abcd")) == 0 }
func isDigit(r rune) bool           { return '0' <= r && r <= '9' }
func isArrow(r rune) bool {
	return r == '>' || r == '→' || r == '⇒' || r == '⟶' || r == '➡' || r == '➔'
}

// isSeparator excludes left arrows, which would reverse a move, and control codes, which mean this is not text.
func isSeparator(r rune) bool {
	if printout.PointsLeft(r) || unicode.IsControl(r) && !unicode.IsSpace(r) {
		return false
	}
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !isArrow(r)
}

func (t *tokenizer) split(data []byte, atEOF bool) (int, []byte, error) {
	start := 0
	for start < len(data) && (atEOF || utf8.FullRune(data[start:])) {
		r, size := utf8.DecodeRune(data[start:])
		if !isSeparator(r) {
			break
		}
		if r == '\n' {
			t.line++
		}
		start += size
	}
	rest := data[start:]
	first, length := utf8.DecodeRune(rest)
	switch {
	case isDigit(first):
		length = len(rest) - len(bytes.TrimLeftFunc(rest, isDigit))
	case unicode.IsLetter(first):
		length = len(rest) - len(bytes.TrimLeftFunc(rest, unicode.IsLetter))
	}
	after := rest[length:]
	if length == 0 || !atEOF && len(after) < utf8.UTFMax {
		t.at += start
		return start, nil, nil
	}
	// "1:3" and "1.3" are moves, so those marks count only when no digit follows at once.
	t.listMark = len(after) > 0 && (after[0] == ')' ||
		(after[0] == '.' || after[0] == ':') && (len(after) == 1 || !isDigit(rune(after[1]))))
	t.at, t.dotted = t.at+start+length, t.listMark && after[0] == '.'
	return start + length, rest[:length], nil
}
