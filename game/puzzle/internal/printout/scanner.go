package printout

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"
)

// None stands for a number that a move does not have.
const None = -1

// Move is a move as it is written.
type Move struct {
	From, To     uint8
	Disc, Number int
	Line         int
	// AfterText says that something was skipped since the move before.
	AfterText bool
	// Text is the move in the writer's own words.
	Text       string
	start, end int
}

// Break is text that looks like a move and is outside the pattern, or with Jump, pegs that no one move leads to.
type Break struct {
	Line int
	Text string
	Jump bool
	// Rest is the text from that line on, if the line has given no move.
	Rest io.Reader
}

func (b *Break) Error() string { return "the pattern breaks at " + b.Text }

// Scanner streams a text's moves in bounded memory.
type Scanner struct {
	*Layout
	// Skipped lists the first few lines with skipped text, and SkippedCount counts them all.
	Skipped      []int
	SkippedCount uint64
	// Doubt is skipped text that might have been a move. It matters only if the rest is no solution.
	Doubt *Break
	// Beside is text on the line of flattened moves whose pegs are numbers, so that its own numbers may have misled.
	Beside *Break
	// Between is the first text that was skipped among the moves.
	Between *Break

	in                *bufio.Reader
	line, lastSkipped int
	midLine           bool
	carry             string
	tokens            []token
	// text is the piece in hand. The first few tokens, as many as carried, are from the one before.
	text               string
	carried            int
	queue              []Move
	taken              int
	err                error
	started, afterText bool
	// closing reads like a summary, and is one unless a move follows.
	closing *Break
	// aside is the first text skipped after a move.
	aside *Break
	piles []pile
	// stands holds each peg's discs, and on each disc's peg in a ring.
	stands [4]uint64
	on     [65]uint8
}

// Scan reads a text from its beginning.
func (l *Layout) Scan(text io.Reader) *Scanner {
	return &Scanner{Layout: l, in: bufio.NewReaderSize(text, 16<<10), stands: [4]uint64{1<<l.Discs - 1}}
}

// Next gives the next move, or io.EOF, a *Break or the text's own error.
func (s *Scanner) Next() (Move, error) {
	for s.taken == len(s.queue) {
		if s.err != nil {
			return Move{}, s.err
		}
		s.queue, s.taken = s.queue[:0], 0
		s.readLine()
	}
	s.taken++
	return s.queue[s.taken-1], nil
}

// piece gives a line without its end, or as much of one as the buffer holds.
func (s *Scanner) piece() (text string, more bool) {
	data, _ := s.in.Peek(s.in.Buffered())
	end := bytes.IndexAny(data, "\r\n")
	var err error
	if end < 0 || end == len(data)-1 {
		data, err = s.in.Peek(s.in.Size())
		end = bytes.IndexAny(data, "\r\n")
		if !errors.Is(err, io.EOF) && err != nil {
			s.err = err
			return "", false
		}
	}
	next := end + 1
	switch {
	case end < 0 && err != nil:
		end, next, s.err = len(data), len(data), err
	case end < 0 || end == s.in.Size()-1:
		end = cmp.Or(bytes.LastIndexAny(data[:len(data)-1], " \t,;]")+1, len(data)-1)
		next, more = end, true
	case data[end] == '\r' && next < len(data) && data[next] == '\n':
		next++
	}
	text = string(data[:end])
	_, _ = s.in.Discard(next) // It is all in the buffer.
	return text, more
}

func (s *Scanner) readLine() {
	whole := !s.midLine
	if whole {
		s.line++
	}
	var raw string
	raw, s.midLine = s.piece()
	line := uncoloured(raw)
	if s.Discs > 0 {
		if line, s.carry = s.carry+line, ""; s.midLine {
			end := strings.LastIndexByte(line, ']') + 1
			line, s.carry = line[:end], line[end:]
		}
		s.readPiles(line)
		return
	}
	if s.dumps {
		if bare := withoutPiles(line); bare != line {
			s.skip()
			line = bare
		}
	}
	s.text, s.carried = line, len(s.tokens)
	s.tokens = tokenize(s.tokens, line)
	used, broken := s.readTokens(s.tokens)
	s.tokens = append(s.tokens[:0], s.tokens[used:]...)
	if s.err == nil && broken != nil && whole && !s.midLine && len(s.queue) == 0 && broken.Line == s.line {
		broken.Rest = io.MultiReader(strings.NewReader(raw+"\n"), s.in)
	}
	if broken != nil {
		s.err = broken
	}
}

// readTokens queues the moves in a line. Of a line that goes on, it leaves enough for a move that is cut in two.
func (s *Scanner) readTokens(tokens []token) (used int, broken *Break) {
	end := len(tokens)
	if s.midLine {
		end -= longestMove
	}
	i := 0
	for i < end {
		t := s.match(tokens[i:])
		if t == nil || !s.standsAlone(t, tokens[used:i], tokens[i+len(t.tokens):]) {
			i++
			continue
		}
		if broken = s.leftover(tokens[used:i]); broken != nil {
			return used, broken
		}
		if s.closing != nil {
			return used, s.closing
		}
		s.push(t, tokens[i:], s.quote(tokens[i:i+len(t.tokens)], i))
		i += len(t.tokens)
		used = i
	}
	return i, s.leftover(tokens[used:i])
}

// standsAlone keeps a short pattern from matching inside other text. It may follow a prompt for the discs.
func (s *Scanner) standsAlone(t *template, before, after []token) bool {
	if s.flat || t.words >= 3 {
		return true
	}
	prompt := !s.started && slices.ContainsFunc(before, func(at token) bool {
		return discWords[at.text] || at.text == "n" || at.text == "enter" || at.text == "number"
	}) && !slices.ContainsFunc(before[:len(before)-1], func(at token) bool { return at.kind == number })
	return (len(before) == 0 || prompt) && (len(after) == 0 || s.dumps && t.words > 0)
}

// quote gives the words of a move that starts at a given token of the line.
func (s *Scanner) quote(move []token, at int) string {
	switch {
	case at < s.carried:
		return s.breakAt(move).Text
	case len(move) == len(s.tokens):
		return s.text
	}
	return s.text[move[0].start:move[len(move)-1].end]
}

func (s *Scanner) push(t *template, tokens []token, text string) {
	m := Move{Text: text, Disc: None, Number: None, Line: s.line, AfterText: s.afterText && s.started}
	var turn uint8
	for c, r := range t.roles {
		switch r {
		case firstPeg:
			m.From = uint8(slices.Index(s.Names, tokens[c].text))
		case secondPeg:
			m.To = uint8(slices.Index(s.Names, tokens[c].text))
		case direction:
			turn = directions[tokens[c].text]
		case disc:
			m.Disc = tokens[c].value()
		case counter:
			m.Number = tokens[c].value()
		default:
		}
	}
	if s.DestinationFirst {
		m.From, m.To = m.To, m.From
	}
	if s.Ring {
		on := &s.on[min(m.Disc, 64)]
		m.From, m.To = *on, (*on+[]uint8{0, 1, uint8(s.pegs) - 1}[turn])%uint8(s.pegs)
		*on = m.To
	}
	s.Between = s.aside
	s.queue, s.started, s.afterText = append(s.queue, m), true, false
}

func (s *Scanner) skip() {
	if s.afterText = true; s.lastSkipped != s.line {
		s.lastSkipped = s.line
		if s.SkippedCount++; len(s.Skipped) < 5 {
			s.Skipped = append(s.Skipped, s.line)
		}
	}
}
