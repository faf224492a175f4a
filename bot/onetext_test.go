package bot_test

import (
	"image/gif"
	"image/png"
	"strings"
	"testing"
)

func TestVerdictReviewAndReplayAgree(t *testing.T) {
	h, p := serve(t)
	for _, c := range []struct {
		moves, discs string
		all          []string
	}{
		{perfectThree, "3", []string{"Perfect", "7 moves"}},
		{perfectThree + " CA AC", "3", []string{"Solved in 9", "2 extra moves", "!Perfect"}},
		{perfectThree + " CA AC CB BC", "3", []string{"Solved in 11", "4 extra moves", "!Perfect"}},
		{perfectThree + " CA", "3", []string{"Unfinished after 8 moves", "!Perfect", "!Solved"}},
		{perfectThree + " AB", "3", []string{"Illegal move 8", "!Perfect", "!Solved"}},
		{perfectThree + " CA AC AB", "3", []string{"Illegal move 10", "!Perfect", "!Solved"}},
		{"AC AB AB", "3", []string{"Illegal move 3", "!Unfinished"}},
		{perfectThree, "5", []string{"Unfinished after 7 moves", "5 discs", "!Perfect"}},
		{perfectThree, "4", []string{"Unfinished after 7 moves", "4 discs", "!Perfect"}},
	} {
		verdict := p.Command("check", "moves:"+c.moves, "discs:"+c.discs)
		review, replay := p.Press(verdict, "Review"), p.Press(verdict, "Replay")
		for _, m := range []message{verdict, review, replay} {
			says(t, m, c.all...)
		}
		must(png.Decode(picture(h, review)))
		must(gif.Decode(picture(h, replay)))
	}
}

func TestAPasteThatDiscordCutIsToldToComeAsAFile(t *testing.T) {
	_, p := serve(t)
	const hint = "attach it as `file`"
	long := strings.Repeat("Move disk 1 from A to B Move disk 1 from B to A ", 130)
	// Discord trims the space that a cut may end on.
	for shift := range 24 {
		cut := strings.TrimSpace((strings.Repeat("=", shift) + " " + long)[:6000])
		privately(t, p.Command("check", "moves:"+cut), hint)
	}
	says(t, p.Command("check", "moves:"+long[:4800]), "!"+hint)
	says(t, p.CommandWithFile("check", "file", "out.txt", []byte(long[:6000])), "!"+hint)
}

func TestAFaultInAPasteIsNamedByItsMoveAndQuoted(t *testing.T) {
	_, p := serve(t)
	flat := strings.ReplaceAll(printed, "\r\n", " ")
	for paste, want := range map[string][]string{
		strings.Replace(flat, "disk 2: mid", "disk 3: mid", 1): {"Illegal move 6", "Your text has it as", "disk 3"},
		"AC AB AB":                {"Illegal move 3", "Your text has it as"},
		perfectThree + " CA":      {"already solved before move 8."},
		"AC AB CB ae BA":          {"read move 4", "ae"},
		"1. AC 2. AB 4. CB 5. AC": {"Number 3 is missing at move 3"},
		"hanoi(2, A, C, B) hanoi(1, A, B, C) hanoi(1, B, C, A)": {"calls of a function", "Print each move"},
	} {
		privately(t, p.Command("check", "moves:"+paste, "discs:3"), append(want, "!line ", "!Lines")...)
	}
}
