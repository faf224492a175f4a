package puzzle

import (
	"strings"
	"testing"
)

func pasted(text string) string { return strings.TrimSpace(strings.ReplaceAll(text, "\n", " ")) }

func said(text string, discs int) string {
	report, err := Classic().CheckText(strings.NewReader(text), CheckOptions{Discs: discs})
	if err != nil {
		return err.Error()
	}
	return report.String()
}

func TestFieldReportsAsFileAndAsPaste(t *testing.T) {
	const (
		perfect   = "Perfect: solved in 7 moves"
		wrongPeg  = "the tower is on B, but the goal is C"
		code      = "looks like source code"
		calls     = "these are calls"
		neither   = "neither a count from 1 nor the discs that moved"
		pycharm   = `C:\Users\b\PycharmProjects\a\venv\Scripts\python.exe C:\Users\b\PycharmProjects\a\main.py` + "\n"
		intelliJ  = `"C:\Program Files\Java\bin\java.exe" "-javaagent:D:\IDEA 2023.1\lib\rt.jar=51234:D:\bin" -classpath C:\a\out Main` + "\n"
		askedFive = "The text asks for 5 discs."
	)
	usual, triples := printed(3, "Move disk {d} from {f} to {t}", "A B C"), printed(3, "{d} {f} {t}", "1 2 3")
	arrows := func(names string) string { return printed(3, "{f} -> {t}", names) }
	trace := func(call string) (text string) {
		for _, args := range []string{"3 A C B", "2 A B C", "1 A C B", "1 C B A", "2 B C A", "1 B A C", "1 A C B"} {
			a := strings.Fields(args)
			text += strings.NewReplacer("{n}", a[0], "{f}", a[1], "{t}", a[2], "{v}", a[3]).Replace(call) + "\n"
		}
		return text
	}
	for _, c := range []struct {
		text  string
		discs int
		want  string
	}{
		{"2: A -> B\n3: A -> C\n2: B -> C\n", 2, neither},
		{"2: x -> y\n3: x -> z\n2: y -> z\n", 0, neither},
		{"5) A B\n6) A C\n7) B C\n", 2, neither},
		{"1: x -> y\n2: x -> z\n3: y -> z\n", 2, "Perfect"},
		{arrows("source target auxiliary"), 3, wrongPeg},
		{arrows("left right helper"), 3, wrongPeg},
		{arrows("here there temp"), 0, wrongPeg},
		{arrows("kaynak hedef yardımcı"), 3, wrongPeg},
		{arrows("出発 目的 作業"), 3, wrongPeg},
		{strings.ReplaceAll(arrows("nguồn đích _"), "_", "trung gian"), 3, wrongPeg},
		{printed(3, "{f}에서 {t}로 이동", "출발 목표 보조"), 3, wrongPeg},
		{arrows("source auxiliary target"), 3, "the start and the goal are: source, target"},
		{arrows("oak elm ash"), 3, "any but the first counts"},
		{"Enter number of disks: 5\n" + usual, 0, askedFive},
		{"Enter number of disks: 5\n" + usual, 3, "Unfinished after 7 moves"},
		{"How many discs (1-9)? 5\n" + triples, 0, askedFive},
		{"Moving 5 disks from A to C:\n" + arrows("A B C"), 0, askedFive},
		{"Enter number of disks: 2\n" + usual, 3, "asks for 2 discs, which is not"},
		{"Enter number of disks: " + triples, 0, perfect},
		{"Enter number of disks: " + printed(3, "{d}: {f} -> {t}", "A B C"), 0, perfect},
		{usual + "Total moves: 8", 3, "a total of 8 moves"},
		{usual + "Total number of moves is 8\nMinimum moves: 7", 3, "a total of 8 moves"},
		{"oak -> elm\noak -> elm\nelm -> ash\n", 0, "Illegal move 2"},
		{"go 1 to 2\ngo 1 to 3\ngo 1 to 3\n", 0, "Illegal move 3"},
		{trace("hanoi({n}, {f}, {t}, {v})"), 3, calls},
		{trace("Calling solve(n={n}, src='{f}', dst='{t}', aux='{v}')"), 0, calls},
		{trace("hanoi {n} {f} {t} {v}"), 3, calls},
		{trace("Move {n} disks from {f} to {t} using {v}"), 3, calls},
		{printed(3, "hanoi({d}, {f}, {t}, B)\n{f} -> {t}", "A B C"), 3, perfect},
		{printed(3, "enter hanoi({d},{f},{t},2)\nmove {f} to {t}", "1 2 3"), 3, perfect},
		{"def h(n, a, b, c):\n  if n:\n    h(n-1, a, c, b)\n    print(a, '->', c)\n    h(n-1, b, a, c)\nh(3, 'A', 'B', 'C')", 3, code},
		{"void h(int n, char a, char b, char c) {\n if (n == 0) return;\n cout << a << c;\n}", 3, code},
		{"const h = (n, a, b, c) => {\n if (n) { h(n - 1, a, c, b); console.log(a, c) }\n}", 3, code},
		{"hanoi 0 _ _ _ = []\nhanoi n a b c = hanoi (n-1) a c b ++ [(a,b)] ++ hanoi (n-1) c b a", 3, code},
		{triples, 3, perfect},
		{"7\n" + triples, 0, perfect},
		{"3\n" + triples + "7\n", 0, perfect},
		{triples + "Total: 7", 3, perfect},
		{triples + "9", 3, "a total of 9 moves"},
		{"3\n1 1 2\n2 1 3\n1 2 3\n", 0, "Perfect: solved in 3 moves"},
		{strings.Replace(triples, "3 1 3", "2 1 3", 1), 3, "Illegal move 4"},
		{pycharm + usual + "\nProcess finished with exit code 0", 3, perfect},
		{intelliJ + arrows("A B C"), 3, perfect},
		{"==== RESTART: C:/Users/b/h.py ====\n" + triples, 3, perfect},
		{strings.ReplaceAll(usual, "\n", ""), 0, perfect},
		{strings.ReplaceAll(printed(3, "move {f} to {t}", "red green blue"), "\n", ""), 0, perfect},
		{strings.ReplaceAll(arrows("A B C"), "\n", ""), 0, perfect},
		{strings.ReplaceAll(arrows("1 2 3"), "\n", ""), 0, perfect},
		{strings.ReplaceAll(triples, "\n", ""), 0, perfect},
		{"Moving 3 disks from A to C using B\n1) A --> B\n2) A --> C\n3) B --> C\nElapsed: 0.0002 seconds", 3, "Unfinished after 3"},
		{"AC AB CB **oops** BA", 3, "move 4"},
		{printed(3, "Déplacer un disque du piquet 1 vers le piquet {t}", "1 2 3"), 3, "Illegal move 3"},
		{printed(3, "Déplacer un disque de la tour 1 vers la tour {t}", "1 2 3"), 3, "Illegal move 3"},
		{"AC AB CB AC BA BC AC CA AC", 3, "2 extra moves"},
	} {
		for _, text := range []string{c.text, pasted(c.text)} {
			if got := said(text, c.discs); !strings.Contains(got, c.want) {
				t.Errorf("%.70q: got %q, want %q", text, got, c.want)
			}
		}
	}
}

func TestFieldFaultsAreQuotedAndAPasteHasNoLines(t *testing.T) {
	for wording, want := range map[string]string{
		"Move disk {d} from {f} to {t}": "Move disk 1 from 3 to 2", "Zet {d}: {f} => {t}": "Zet 1: 3 => 2",
		"{d} {f} {t}": "1 3 2", "{f}{t}": "32",
	} {
		steps := perfectSteps(3)
		steps[3] = steps[2]
		text := printer{wording: wording, banner: "Discs? 3\n", names: []string{"1", "2", "3"}, lineEnd: "\n", firstDisc: 1}.print(steps)
		for text, line := range map[string]int{text: 5, pasted(text): 0} {
			r := must(Classic().CheckText(strings.NewReader(text), CheckOptions{}))
			if r.Moves != 3 || r.Line != line || r.Text != want || line == 0 && strings.Contains(r.String(), "line") {
				t.Errorf("%q: line %d, %q: %s", text, r.Line, r.Text, r)
			}
		}
	}
}

func TestFieldClaimsOfALongText(t *testing.T) {
	text := "Enter number of disks: 14\n" + printed(13, "Move disk {d} from {f} to {t}", "A B C") + "Total moves: 16,383\n"
	if got := said(text, 0); !strings.HasPrefix(got, "Unfinished") || !strings.Contains(got, "a total of 16,383") {
		t.Error(got)
	}
	glued := strings.ReplaceAll(printed(13, "Move disk {d} from {f} to {t}", "A B C"), "\n", "")
	if got := said(glued, 0); !strings.HasPrefix(got, "Perfect") {
		t.Error(got)
	}
}

func TestFieldGoalsByInitialsAndHeadings(t *testing.T) {
	const perfect, wrongPeg = "Perfect", "the tower is on B, but the goal is C"
	moves := func(names string) string { return printed(2, "{f} -> {t}", names) }
	for _, c := range []struct{ text, to, want string }{
		{moves("S D A"), "", wrongPeg},
		{moves("S D H"), "", wrongPeg},
		{moves("S D T"), "", wrongPeg},
		{moves("S T A"), "", wrongPeg},
		{moves("S A D"), "", perfect},
		{moves("S T D"), "", perfect},
		{moves("S D A"), "A", perfect},
		{moves("R T S"), "", "any but the first counts"},
		{"Moving 2 disks from X to Z using Y\n" + moves("X Z Y"), "", wrongPeg},
		{"Moving 2 disks from X to Z using Y\n" + moves("X Z Y"), "any", perfect},
		{"Moving 2 disks from X to Z using Y\n" + moves("X Y Z"), "", perfect},
		{"Moving 2 disks from left to right:\n" + moves("left right middle"), "", wrongPeg},
		{"Moving 2 disks from left to right\n" + moves("left right middle"), "C", wrongPeg},
		{"Moving 2 disks from A to B using C\n" + moves("A C B"), "", perfect},
		{"Moving 2 disks from A to B using C\n" + moves("A C B"), "C", wrongPeg},
		{"Moving 2 disks from A to B using C\n" + moves("A B C"), "", "the tower is on C, but the goal is B"},
		{"Moving 2 disks from peg 1 to peg 2:\n" + moves("1 3 2"), "", perfect},
		{"Moving 2 disks from A to C using B\n1) A --> C\n2) A --> B\n3) C --> B", "", wrongPeg},
		{printed(2, "Move {d} disks from {f} to {t}", "A C B"), "", wrongPeg},
		{"Moving 2 disks from A to B\n" + moves("A C B"), "", perfect},
		{"Moving 2 disks from left to right\n" + moves("left middle right"), "", perfect},
		{"Moving 2 disks from X to Z using Y\n" + moves("Y X Z"), "", "Illegal move 1"},
		{moves("left right middle"), "C", "any but the first counts"},
	} {
		for _, text := range []string{c.text, pasted(c.text)} {
			report, err := Classic().CheckText(strings.NewReader(text), CheckOptions{Discs: 2, To: c.to})
			if err != nil || !strings.Contains(report.String(), c.want) {
				t.Errorf("%q to %q: got %q, %v, want %q", text, c.to, report, err, c.want)
			}
		}
	}
}

func TestAHeadingDoesNotSwallowAPastesFirstDisc(t *testing.T) {
	if got := said("The sequence of moves is: 2 A B 3 A C 2 B C", 2); strings.HasPrefix(got, "Perfect") {
		t.Error(got)
	}
}

func TestOneMoveAmongOtherWordsIsNotGuessedAt(t *testing.T) {
	for _, text := range []string{"1 P R Number of steps = 1", "Source Destination\n", "1 Move 2 from P to R Number of steps = 1"} {
		if report, err := Classic().CheckText(strings.NewReader(text), CheckOptions{Discs: 2}); err == nil {
			t.Errorf("%q: %v", text, report)
		}
	}
}
