package printout

import (
	"math/bits"
	"slices"
	"strings"
)

// longestFrame bounds the tokens before and after the moves of a paste.
const longestFrame = 30

// stretch is a run of rows that repeat one pattern.
type stretch struct{ start, width, rows, oddity int }

// Unflattened gives back their line ends to moves that follow each other in step, and reports whether it found any.
func Unflattened(text string, pegs int) (string, bool) {
	lines := strings.SplitAfter(text, "\n")
	if len(lines) > 8 {
		return text, false
	}
	longest := slices.Index(
		lines,
		slices.MaxFunc(lines, func(a, b string) int { return len(strings.TrimSpace(a)) - len(strings.TrimSpace(b)) }),
	)
	line := uncoloured(lines[longest])
	if len(strings.TrimSpace(line))*2 < len(strings.Join(strings.Fields(text), " ")) && len(line) < 200 && len(lines) > 3 {
		return text, false
	}
	tokens := tokenize(nil, line)
	best := bestStretch(tokens, pegs)
	if best.rows < 3 {
		return text, false
	}
	var parted strings.Builder
	done := 0
	for i := best.start; i <= best.start+best.rows*best.width && i < len(tokens); i += best.width {
		// Marks after the last space open the next move.
		at := int(tokens[i].start)
		if space := strings.LastIndexByte(tokens[i].gap, ' '); space >= 0 {
			at -= len(tokens[i].gap) - space - 1
		}
		if i > 0 {
			parted.WriteString(line[done:at] + "\n")
			done = at
		}
	}
	lines[longest] = parted.String() + line[done:]
	return strings.Join(lines, ""), true
}

func bestStretch(tokens []token, pegs int) (best stretch) {
	for width := 2; width <= longestMove && width*max(best.rows, 3) <= len(tokens); width++ {
		for start := 0; start <= longestFrame && start+3*width <= len(tokens); start++ {
			s := stretch{start: start, width: width, rows: rowsInStep(tokens[start:], width, pegs)}
			if outside := len(
				tokens,
			) - s.rows*width; s.rows < max(best.rows, 3) || outside-start > longestFrame ||
				outside > 2*s.rows*width {
				continue
			}
			if s.oddity = s.weigh(tokens); s.oddity < strayMove && (s.rows > best.rows || s.oddity <= best.oddity) {
				best = s
			}
		}
	}
	return best
}

// rowsInStep counts the rows at the start that differ only in their numbers and in two names.
func rowsInStep(tokens []token, width, pegs int) int {
	first := tokens[:width]
	var varying []int
	var names []string
	rows := 1
	for ; (rows+1)*width <= len(tokens); rows++ {
		columns, values, ok := varying, names, true
		for c, t := range tokens[rows*width:][:width] {
			want := first[c]
			if ok = t.kind == want.kind && (c == 0 || t.gap == want.gap || t.marks() == want.marks()); !ok {
				break
			}
			if t.kind == word && t.text != want.text {
				ok = isPegLetter(t.text) == isPegLetter(want.text) && !isLink(t.text) && !isLink(want.text)
				columns, values = including(columns, c), including(including(values, t.text), want.text)
			}
			if ok = ok && len(columns) <= 2 && len(values) <= pegs; !ok {
				break
			}
		}
		if !ok {
			break
		}
		varying, names = columns, values
	}
	if !holdsTwoPegs(first, varying) {
		return 0
	}
	return rows
}

func holdsTwoPegs(row []token, varying []int) bool {
	numbers, others := 0, 0
	for c, t := range row {
		if t.kind == number {
			numbers++
		} else if !slices.Contains(varying, c) && standsAsPeg(row, c) {
			others++
		}
	}
	return len(varying)+others >= 2 || len(varying) == 0 && numbers >= 2 && numbers < len(row)
}

func including[T comparable](values []T, value T) []T {
	if slices.Contains(values, value) {
		return values
	}
	return append(values, value)
}

// strayMove is the oddity of a stretch that leaves a move outside.
const strayMove = 100

// weigh is high where the rows seem to be cut in the middle of each move.
func (s stretch) weigh(tokens []token) (oddity int) {
	end := s.start + s.rows*s.width
	row := tokens[s.start+s.width:][:s.width]
	if gap := row[0].gap; gap != "" && !strings.Contains(gap, " ") || strings.ContainsAny(gap, ":=") || row[0].kind > number ||
		row[s.width-1].kind > number {
		oddity += 2
	}
	for _, outside := range [][]token{tokens[:s.start], tokens[end:]} {
		shared := 0
		for _, t := range outside {
			inRow := slices.ContainsFunc(row, func(r token) bool { return r.text == t.text })
			switch n := t.value(); {
			case t.kind != number && (inRow || isPegLetter(t.text)):
				oddity, shared = oddity+3, shared+1
			case t.kind != number, n == s.rows:
			case n > 1 && (n&(n+1) == 0 || n == bits.Len(uint(s.rows))):
				oddity++
			default:
				oddity += 3
			}
		}
		if shared >= max(s.width-2, 2) {
			return strayMove
		}
	}
	return oddity
}

// WithoutLone blanks a number that has the first or last line to itself: a size, a count or a total.
func WithoutLone(text string) (rest string, numbers, places []int) {
	lines := strings.SplitAfter(text, "\n")
	var filled []int
	for i, line := range lines {
		if strings.TrimSpace(line) != "" {
			filled = append(filled, i)
		}
	}
	lone := func(i int) bool { return strings.Trim(strings.TrimSpace(lines[i]), "0123456789") == "" }
	// Moves may be written like "13" too.
	single := func(i int) bool { return len(tokenize(nil, lines[i])) == 1 }
	if len(filled) < 2 || single(filled[len(filled)/2]) && (len(filled) > 2 || single(filled[0])) {
		return text, nil, nil
	}
	for n, i := range filled {
		if (n < 3 || n >= len(filled)-3) && lone(i) && !betweenMoves(lines, filled, n) {
			numbers, places = append(numbers, token{text: strings.TrimSpace(lines[i])}.value()), append(places, i+1)
			lines[i] = "\n"
		}
	}
	return strings.Join(lines, ""), numbers, places
}

// betweenMoves reports whether the lines on both sides of one have numbers or pegs.
func betweenMoves(lines []string, filled []int, n int) bool {
	busy := func(i int) bool {
		tokens := tokenize(nil, lines[i])
		return len(tokens) > 1 && slices.ContainsFunc(tokens, func(t token) bool { return t.kind != word || isPegLetter(t.text) })
	}
	return slices.ContainsFunc(filled[:n], busy) && slices.ContainsFunc(filled[n+1:], busy)
}
