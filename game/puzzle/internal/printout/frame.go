package printout

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Frame is what stands around the moves: prompts, totals, calls and an editor's own lines.
type Frame struct {
	// Text is the text with all that blanked, so that its numbers cannot be taken for a move's.
	Text string
	// Discs and Total are what the text says of itself, or None.
	Discs, Total int
	// Blanked lists the lines that lost something, in order.
	Blanked []int
	// Calls says that calls were among it.
	Calls bool
}

const (
	manyDiscs = `dis[ck]s|dis[ck]\(s\)|rings|plates|scheiben|discos|disques|dischi|schijven|krążk(?:ów|i|ami)|dysk(?:ów|i)|` +
		`диск(?:ов|ів|ами|и)|колец|кілець`
	howMany  = `number|how many|jumlah|banyak|số(?: lượng)?|kaç`
	oneDisc  = `dis[ck]|ring|cakram|piringan|đĩa`
	discsKey = manyDiscs + `|(?:` + howMany + `) (?:of )?(?:` + oneDisc + `)|dis[ck] (?:count|sayısı)|\bn\b|\bheight|\blevels|\btower size|` +
		`[盘盤碟环環][子片]?[的の]?[个個枚]?[数數]|[层層][数數]|枚数|段数|ディスクの?数|원[반판]의? ?[개갯]?수`
	manyMoves = `moves|steps|movements|züge|zügen|schritten?|movimientos|pasos|mouvements|déplacements|coups|étapes|mosse|passi|` +
		`movimentos|passos|zetten|stappen|ruchów|ruchy|kroków|ход(?:ов|ів|а|и)|шагов|кроків|перемещений|переміщень`
	totalKey = manyMoves + `|total|totaal|gesamt|razem|всего|итого|усього|всього|toplam|tổng|(?:move|step) count|hamle sayısı|` +
		`jumlah (?:langkah|gerakan)|số (?:bước|lần)|[步次回手][数數]|[总總][共计計]|合計|횟수`
	titledPeg = `(?:(?:peg|rod|pole|tower) )?\w+`
	// A label runs from its key word to the number, past a hint in brackets.
	label = `)((?:[^\d\n:=?：？()>]{0,32}(?:\([^()\n]{0,24}\) *)?[:=?：？][ >]*| (?:is|are|was|were|required is|taken is) ))(\d+(?:,\d{3})*)`
)

var (
	labelledDiscs = regexp.MustCompile(`(?i)(?:` + discsKey + label)
	unanswered    = regexp.MustCompile(`(?i)(?:` + discsKey + `)[^\d\n:=?：？()>]{0,32}[:=?：？]`)
	labelledTotal = regexp.MustCompile(`(?i)(?:` + totalKey + label)
	countedDiscs  = regexp.MustCompile(`(?i)()(\d+)(?: (?:` + manyDiscs + `|диска)|-dis[ck]| ?[个個] ?[圆圓]?[盘盤]| ?[层層枚]| ?개|` +
		` (?:đĩa|cakram|piringan|disk için|diskli) ?(?:[:.\n]|$))`)
	countedTotal = regexp.MustCompile(`(?i)()(\d+(?:,\d{3})*)(?: (?:total )?(?:` + manyMoves + `)|` +
		`(?: (?:move|step|hamle\pL*|adım\pL*|langkah|bước)| ?[步次回手번회])[.!。]?\s*$)`)
	movesWord = regexp.MustCompile(`(?i)` + totalKey)
	// A number after these is a bound, an ordinal or part of a sum.
	qualified = regexp.MustCompile(`(?i)(?:max\w*\.?|up to|most|least|than|between \d+ and|\d ?[-–^]|\d to|第|dis[ck]|ring) ?$`)
	ideal     = regexp.MustCompile(`(?i)minim|optim|expect|fewest|theor|миним|最[少小]`)
	otherNoun = regexp.MustCompile(`(?i)\b(?:pegs|rods|poles|towers|time|from|to [a-d])\b`)
	// headingPegs ends a heading that has no colon. It is no move if it names a third peg, or nothing else says "from".
	headingPegs = regexp.MustCompile(`(?i)^ from ` + titledPeg + ` to ` + titledPeg + `(,? (?:using|via) ` + titledPeg + `)?`)

	drivePath = regexp.MustCompile(`\b[A-Za-z]:(?:\\|/\w)`)
	launch    = regexp.MustCompile(`(?:\bPS |\[Running\] |RESTART: )?(?:"[^"\n]*[A-Za-z]:[\\/][^"\n]*"|[^\s\[]*(?:\\|:/)[^\s\[]*)|` +
		` -[A-Za-z]\S*|\S+\.(?:py|exe|java|js)\b|\(process \d+\)`)
	exitCode = regexp.MustCompile(`(?i)(?:exit(?:ed with)? code[ =:]*|process returned |return value )\d+(?: in [\d.]+ seconds)?|` +
		`press (?:any key|enter) to \w+`)
)

// Flat reports whether a text is one line.
func Flat(text string) bool { return !strings.ContainsAny(strings.TrimSpace(text), "\r\n") }

// Claims stand within this many bytes of either end.
const margin = 600

type framer struct {
	text    []byte
	flat    bool
	blanked []int
}

// FrameOf parts the start of a text, or the whole, from its frame.
func FrameOf(sample string, whole bool) Frame {
	f, frame := framer{text: []byte(sample), flat: Flat(sample)}, Frame{Total: None}
	ends := [][2]int{{0, min(len(sample), margin)}}
	if whole && len(sample) > margin {
		ends = append(ends, [2]int{len(sample) - margin, len(sample)})
	}
	f.blankLaunch()
	if strings.Contains(sample, "(") && call.MatchString(sample[:min(len(sample), 4*margin)]) {
		end := strings.LastIndexByte(sample, '\n') + 1
		if whole || end == 0 {
			end = len(sample)
		}
		frame.Calls = f.blankAll(call, 0, end)
	}
	// A total's label may name the size, as in "Moves for 3 discs: 7", so that is taken out first.
	counted, labelled := None, None
	for _, end := range ends {
		if end = f.unrepeated(end); end[0] == end[1] {
			continue
		}
		f.blankAll(exitCode, end[0], end[1])
		counted = firstStated(counted, f.claim(countedDiscs, end))
		labelled = firstStated(labelled, f.claim(labelledDiscs, end))
		frame.Total = firstStated(f.claim(labelledTotal, end), f.claim(countedTotal, end), frame.Total)
	}
	f.blankUnanswered()
	if frame.Discs = firstStated(labelled, counted); frame.Discs < 1 || frame.Discs > 64 {
		frame.Discs = None
	}
	frame.Text, frame.Blanked = string(f.text), f.lines()
	return frame
}

// unrepeated narrows a stretch to the surroundings of its rare words, since the patterns are slow and claims are made once.
func (f *framer) unrepeated(within [2]int) [2]int {
	tokens, counts := tokenize(nil, string(f.text[within[0]:within[1]])), map[string]int{}
	for _, t := range tokens {
		counts[t.text]++
	}
	start, end := within[1], within[0]
	for _, t := range tokens {
		if t.kind == word && counts[t.text] <= 3 && !isPegLetter(t.text) {
			start, end = min(start, within[0]+int(t.start)), within[0]+int(t.end)
		}
	}
	if start > end {
		return [2]int{}
	}
	return [2]int{max(start-24, within[0]), min(end+48, within[1])}
}

// TotalIn gives the total that the end of a long text states, or None.
func TotalIn(end string) int {
	f, all := framer{text: []byte(end)}, [2]int{max(len(end)-margin, 0), len(end)}
	return firstStated(f.claim(labelledTotal, all), f.claim(countedTotal, all))
}

func firstStated(numbers ...int) int {
	for _, n := range numbers {
		if n != None {
			return n
		}
	}
	return None
}

// claim finds a number that the text states once, and blanks its phrase. A phrase that repeats is part of the moves.
func (f *framer) claim(phrase *regexp.Regexp, within [2]int) int {
	text, stated := string(f.text), None
	for _, at := range phrase.FindAllStringSubmatchIndex(text[within[0]:within[1]], 4) {
		start, digits, digitsEnd, end := within[0]+at[0], within[0]+at[4], within[0]+at[5], within[0]+at[1]
		number, err := strconv.Atoi(strings.ReplaceAll(text[digits:digitsEnd], ",", ""))
		before, words := text[max(start-24, 0):start], text[start:digits]+text[digitsEnd:end]
		before = before[strings.LastIndexAny(before, "\r\n")+1:]
		after, _, _ := strings.Cut(text[end:min(end+80, len(text))], "\n")
		switch {
		case err != nil, end == within[1] && end < len(text), start == within[0] && start > 0:
			continue
		case start < digits:
			if strings.Count(text, words) > 1 || otherNoun.MatchString(words) || !f.standsFree(number, after) {
				continue
			}
			// In a paste, "the moves are: 2 A B" starts the moves, unless the number could be a tower's total.
			if phrase == labelledTotal && f.flat && start < len(text)/2 && number&(number+1) != 0 && len(tokenize(nil, after)) > 2 {
				continue
			}
			if phrase == labelledDiscs && movesWord.MatchString(words) {
				continue
			}
		case number < 2 && phrase == countedDiscs, qualified.MatchString(before), strings.HasPrefix(after, "目"), repeats(text, words):
			continue
		case leavesPeg(after):
			// The pegs of "3 discs from A to C" would pass for a move if they were left alone.
			colon := strings.Index(after, ": ")
			if phrase == countedTotal {
				continue
			}
			stated = firstStated(stated, number)
			pegs := headingPegs.FindStringSubmatch(after)
			if pegs != nil && colon > len(pegs[0]) && mayHoldMove(after[len(pegs[0]):colon]) {
				colon = -1 // It belongs to what follows the moves.
			}
			switch {
			case f.flat && colon >= 0 && !strings.ContainsAny(after[max(colon-1, 0):colon], "0123456789"):
				end += colon + 1
			case f.flat && pegs != nil && (pegs[1] != "" || strings.Count(strings.ToLower(text), "from") == 1):
				start, end = f.phraseStart(start), end+len(pegs[0])
			default:
				continue
			}
		}
		if phrase == labelledDiscs {
			start = f.phraseStart(start)
		}
		f.blank(start, end)
		if phrase == labelledDiscs || phrase == countedDiscs || !ideal.MatchString(before+words) {
			stated = firstStated(stated, number)
		}
	}
	return stated
}

// blankUnanswered takes out a prompt whose answer was not echoed, so that the first move has its line to itself.
func (f *framer) blankUnanswered() {
	near := f.unrepeated([2]int{0, min(len(f.text), margin/2)})
	if at := unanswered.FindIndex(f.text[near[0]:near[1]]); at != nil {
		start, end := near[0]+at[0], near[0]+at[1]
		if words := f.text[start:end]; bytes.Count(f.text, words) == 1 && !otherNoun.Match(words) &&
			!bytes.ContainsAny(f.text[:start], "0123456789>") {
			f.blank(f.phraseStart(start), end)
		}
	}
}

// phraseStart goes back from a prompt's key word to the start of its line, unless a move may stand between.
func (f *framer) phraseStart(key int) int {
	start := bytes.LastIndexAny(f.text[:key], "\r\n") + 1
	tokens := tokenize(nil, string(f.text[start:key]))
	if len(tokens) > 10 ||
		slices.ContainsFunc(tokens, func(t token) bool { return t.kind != word || isPegLetter(t.text) && t.text != "a" }) {
		return key
	}
	return start
}

// repeats reports whether some words follow different numbers, or very many.
func repeats(text, words string) bool {
	var digits []byte
	for piece := range strings.SplitSeq(text[:strings.LastIndex(text, words)], words) {
		if before := strings.TrimRight(piece, "0123456789"); before != piece && !strings.HasSuffix(before, "第") {
			digits = append(digits, piece[len(piece)-1])
		}
	}
	return len(digits) > 2 || len(slices.Compact(digits)) > 1
}

func mayHoldMove(text string) bool {
	plain := func(t token) bool { return t.kind == word && !isPegLetter(t.text) }
	return len(slices.DeleteFunc(tokenize(nil, text), plain)) >= 2
}

func leavesPeg(after string) bool {
	tokens := tokenize(nil, after)
	return len(tokens) > 1 && tokens[0].marks() == "" && fromWords[tokens[0].text]
}

// standsFree reports whether the number after a label is its answer. Where input is not echoed, it starts the first move.
func (f *framer) standsFree(number int, after string) bool {
	tokens := tokenize(nil, after)
	switch {
	case strings.HasPrefix(after, "^"), strings.HasPrefix(after, "*"):
		return false
	case len(tokens) == 0:
		return true
	case !f.flat:
		return number > 1 && tokens[0].kind == word && len(tokens[0].text) > 1 && !toWords[tokens[0].text] && !fromWords[tokens[0].text]
	}
	return number > 1 && (after[0] == ' ' || after[0] == '.') && tokens[0].kind != rightArrow
}

// blankLaunch takes out the paths with which an editor starts a program. Their drive letters would pass for pegs.
func (f *framer) blankLaunch() {
	text := string(f.text)
	if !strings.Contains(text, `:\`) && !strings.Contains(text, ":/") {
		return
	}
	start := 0
	for line := range strings.Lines(text) {
		if drivePath.MatchString(line) {
			if f.flat {
				f.blankAll(launch, start, start+len(line))
			} else {
				f.blank(start, start+len(line))
			}
		}
		start += len(line)
	}
}

func (f *framer) blankAll(pattern *regexp.Regexp, start, end int) (found bool) {
	for _, at := range pattern.FindAllIndex(f.text[start:end], -1) {
		f.blank(start+at[0], start+at[1])
		found = true
	}
	return found
}

func (f *framer) blank(start, end int) {
	f.blanked = append(f.blanked, start)
	for i := start; i < end; i++ {
		if f.text[i] != '\n' && f.text[i] != '\r' {
			f.text[i] = ' '
		}
	}
}

// lines turns the blanked places into line numbers.
func (f *framer) lines() (lines []int) {
	slices.Sort(f.blanked)
	line, at := 1, 0
	for _, place := range f.blanked {
		for ; at < place; at++ {
			if f.text[at] == '\n' || f.text[at] == '\r' && f.text[at+1] != '\n' {
				line++
			}
		}
		lines = append(lines, line)
	}
	return slices.Compact(lines)
}
