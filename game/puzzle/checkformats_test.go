package puzzle

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// printer is one made-up program's way of printing its moves.
type printer struct {
	wording, baseCase, numbering, banner, total, lineEnd string
	names                                                []string
	firstDisc                                            int
}

func randomPrinter(r *rand.Rand, discs int) printer {
	pick := func(from ...string) string { return from[r.IntN(len(from))] }
	invented := func() string {
		return pick("zor", "mik", "pla", "вел", "ğün") + pick("to", "ven", "ush", "ka", "rim", "el")
	}
	p := printer{
		wording: pick("Move disk {d} from {f} to {t}", "{f} -> {t}", "{f} => {t} (disk {d})", "{d} / {f} > {t}", "{d},{f},{t}",
			"Przenieś krążek {d} z {f} na {t}", "把{d}号盘从{f}搬到{t}", "Lleva el disco {d} desde {f} hasta {t}", "Mueve de {f} a {t}",
			"to {t} from {f}", "{t} ⟵ {f}", "\x1b[32mdisc {d}\x1b[0m: \x1b[1m{f}\x1b[0m to {t}", "({f}, {t})", "{f} {t}",
			"円盤{d}を{f}から{t}へ移動", "shift top disk: pole {f} to pole {t}", "Переложить диск {d} со стержня {f} на стержень {t}",
			invented()+" {d} "+invented()+" {f} "+invented()+" {t}", invented()+" {f} "+invented()+" {t} ["+invented()+" {d}]"),
		numbering: pick("", "", "", "%d. ", "Step %d: ", "[%d] ", "%3d) "),
		banner: pick(
			"",
			"",
			"Tower of Hanoi\n\n",
			fmt.Sprintf("How many discs? %d\n", discs),
			fmt.Sprintf("=== Torres ===\nn = %d\n", discs),
		),
		total:   pick("", "", "done after 7 steps\n", "\nTotal moves: 15\n"),
		lineEnd: pick("\n", "\n", "\r\n", "\r", " "),
		names: strings.Fields(
			pick("A B C", "A B C", "a b c", "1 2 3", "0 1 2", "west mid east", "Inicio Auxiliar Final", "X Y Z", "S A D"),
		),
		firstDisc: min(r.IntN(8), 1),
	}
	if strings.HasPrefix(p.wording, "Move") && r.IntN(2) == 0 {
		p.baseCase = "Move disk {d} from rod {f} to rod {t}"
	}
	return p
}

func (p printer) print(steps []Step) string {
	text := bytes.NewBufferString(p.banner)
	for i, s := range steps {
		if p.numbering != "" {
			fmt.Fprintf(text, p.numbering, i+1)
		}
		wording := p.wording
		if s.Disc == 1 && p.baseCase != "" {
			wording = p.baseCase
		}
		wording = strings.Replace(wording, "{d}", fmt.Sprint(s.Disc-1+p.firstDisc), 1)
		text.WriteString(strings.ReplaceAll(strings.ReplaceAll(wording, "{f}", p.names[s.From]), "{t}", p.names[s.To]) + "\n")
	}
	return strings.ReplaceAll(text.String()+p.total, "\n", p.lineEnd)
}

func TestGeneratedFormatsAreReadAndTheirMistakesNeverPass(t *testing.T) {
	const formats = 400
	r, refused := rand.New(rand.NewPCG(12, 1)), 0
	for range formats {
		o := CheckOptions{Discs: 2 + r.IntN(4) + r.IntN(40)/39*4}
		p := randomPrinter(r, o.Discs)
		steps := slices.Collect(Solution{Classic(), Tower(o.Discs, 0), 2}.Steps(0))
		switch report, err := Classic().CheckText(strings.NewReader(p.print(steps)), o); {
		case err != nil:
			refused++
			t.Logf("refused %.150q: %v", p.print(steps), err)
		case !report.Solved() || report.Moves != report.Fewest():
			t.Errorf("%.200q: %s", p.print(steps), report)
		}
		at := []int{0, len(steps) - 1, r.IntN(len(steps))}[r.IntN(3)]
		s := steps[at]
		mistakes := map[string][]Step{"dropped": {}, "doubled": {s, s}, "reversed": {{s.reverse(), s.Disc}}}
		if strings.Contains(p.wording, "{d}") {
			mistakes["wrong disc"] = []Step{{s.Move, s.Disc + 1 + r.IntN(2)}}
			if len(steps) == 3 { // Discs written 1, 2, 3 are what a numbered list looks like.
				mistakes["wrong disc"][0].Disc = s.Disc + 1
			}
		}
		for mistake, instead := range mistakes {
			text := p.print(slices.Concat(steps[:at], instead, steps[at+1:]))
			if report, err := Classic().CheckText(strings.NewReader(text), o); err == nil && report.Solved() {
				t.Errorf("%s at move %d passes: %.200q", mistake, at+1, text)
			}
		}
	}
	if refused > formats/50 {
		t.Errorf("%d of %d formats were refused", refused, formats)
	}
}
