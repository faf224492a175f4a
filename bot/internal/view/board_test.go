package view

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"hanoi/bot/internal/art"
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/words"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

// An id of 20 digits is the longest that Discord can ever give.
var longestTiles = TileGlyphs(func(t art.Tile) string { return "<:" + t.Name + ":18446744073709551615>" })

var (
	anyEmoji = regexp.MustCompile(`<:\w+:\d+>|\x{20e3}|[\p{So}]`)
	flag     = regexp.MustCompile(`[\x{1F1E6}-\x{1F1FF}]{2}`)
)

func looks() (all []Look) {
	for _, style := range Styles() {
		for _, controls := range Controls() {
			all = append(all, Look{Language: words.English(), Style: style, Controls: controls, Tiles: longestTiles})
		}
	}
	return all
}

func checkLimits(t *testing.T, m discord.Message) {
	t.Helper()
	text := m.Text
	if utf8.RuneCountInString(text) > 4000 || len(anyEmoji.FindAllString(text, -1)) > 160 || flag.MatchString(text) {
		t.Fatalf("too long, too many emoji, or letters that fuse into a flag:\n%s", text)
	}
	for line := range strings.Lines(text) {
		if len(anyEmoji.FindAllString(line, -1)) > 12 {
			t.Fatalf("a row is too wide:\n%s", text)
		}
	}
}

func randomPress(random *rand.Rand, g *game.Game) game.Event {
	switch random.IntN(12) {
	case 0:
		return g.Hint()
	case 1:
		return g.Undo()
	case 2, 3, 4, 5:
		return g.Move(g.Task().BestMoves(g.Position())[0], time.Now())
	}
	return g.Press(puzzle.Peg(random.IntN(g.Variant.Pegs())), time.Now())
}

func shapeOf(m discord.Message) string {
	shape := strings.Repeat("\n", strings.Count(m.Text, "\n"))
	for _, row := range m.Rows {
		for _, c := range row {
			if !c.Disabled {
				shape += c.Label + " "
			}
		}
		shape += "|"
	}
	return shape
}

func TestBoardsKeepTheirShapeAndTheLimits(t *testing.T) {
	random := rand.New(rand.NewPCG(1883, 0))
	for _, v := range puzzle.Variants() {
		for discs := puzzle.MinPlayable; v.Playable().Has(discs); discs++ {
			for _, look := range looks() {
				b := Board{Board: store.Board{Game: game.New(v, puzzle.Tower(discs, 0), game.FromTower, 25)}, Look: look}
				first := shapeOf(b.Message())
				for presses := 0; !b.Game.Over(); presses++ {
					if presses < 60 || presses%10 == 0 {
						m := b.Message()
						checkLimits(t, m)
						if shapeOf(m) != first || max(uniseg.StringWidth(b.news()), uniseg.StringWidth(b.prompt())) > 32 {
							t.Fatalf("the buttons moved, or the status would wrap:\n%s", m.Text)
						}
					}
					b.Event = randomPress(random, &b.Game)
				}
				checkLimits(t, b.Message())
				checkLimits(t, look.StepThrough(Task{Task: v.Task(v.Scramble(discs, 1))}, puzzle.Rods, 0))
			}
		}
	}
}

func TestLessonsKeepTheLimits(t *testing.T) {
	for _, look := range looks() {
		for page := range LastLesson + 1 {
			m, err := look.Learn(page)
			if err != nil {
				t.Fatal(err)
			}
			checkLimits(t, m)
		}
	}
}

// The art's own test shows that tiles differ in greyscale, so for them distinct names are enough.
func TestEveryPositionDiffersWithoutColour(t *testing.T) {
	grey := regexp.MustCompile(`[🟥🟧🟨🟩🟦🟪🟫⬜🟡🔶🔹]`)
	for _, look := range looks() {
		seen := map[string]puzzle.Solution{}
		for code := range 3 * 3 * 3 * 3 * 3 {
			p, err := puzzle.Classic().ParsePosition(
				string([]byte{'A' + byte(code%3), 'A' + byte(code/3%3), 'A' + byte(code/9%3), 'A' + byte(code/27%3)}))
			if err != nil {
				t.Fatal(err)
			}
			shown := puzzle.Solution{Variant: puzzle.Classic(), Start: p, Goal: puzzle.Peg(code / 81)}
			picture := grey.ReplaceAllString(look.towerAt(shown, p), "■")
			if other, same := seen[picture]; same {
				t.Fatalf("%v and %v look alike in the %s style", shown, other, look.Style)
			}
			seen[picture] = shown
		}
	}
}

func TestTheSmallestDiscRuleAsTaughtPlaysPerfectly(t *testing.T) {
	v := puzzle.Classic()
	for discs := 1; discs <= 8; discs++ {
		round, p := strings.ReplaceAll(circuit(discs), "→", ""), puzzle.Tower(discs, 0)
		for number := 1; number < 1<<discs; number++ {
			next := puzzle.Move{From: p.PegOf(1), To: puzzle.Peg(round[(number/2+1)%3] - 'A')}
			for _, m := range v.Moves() {
				if number%2 == 0 && v.Judge(p, m) == puzzle.Legal && p.Top(m.From) != 1 {
					next = m
				}
			}
			p = p.After(next)
		}
		if p != puzzle.Tower(discs, v.Goal()) {
			t.Errorf("circling %s, %d discs end as %s", circuit(discs), discs, p)
		}
	}
}

func TestTheLongestEndingsFit(t *testing.T) {
	for _, v := range puzzle.Variants() {
		for _, look := range looks() {
			g := game.New(v, v.Scramble(v.Playable().Max, 1), game.FromScramble, 25)
			for turn := 0; !g.Over(); turn++ {
				from := g.Position().PegOf(1)
				g.Move(v.Moves()[slices.IndexFunc(v.Moves(), func(m puzzle.Move) bool { return m.From == from })], time.Now())
			}
			checkLimits(t, Board{Board: store.Board{Game: g}, Look: look}.Message())
		}
	}
}

func TestNamesAreIsolatedAndCut(t *testing.T) {
	for given, want := range map[string]string{
		"שרה": "שרה", "a\u2069\u202eb": "ab", strings.Repeat("‼️", 16): strings.Repeat("‼️", 6) + "…",
		strings.Repeat("‼", 9):  strings.Repeat("‼", 6) + "…",
		strings.Repeat("🇵🇱", 7): strings.Repeat("🇵🇱", 6) + "…", strings.Repeat("1️⃣", 7): strings.Repeat("1️⃣", 6) + "…",
		"👨‍👩‍👧 x":               "👨‍👩‍👧 x",
		strings.Repeat("語", 33): strings.Repeat("語", 32) + "…",
	} {
		if got := looks()[0].name(given); got != "\u2068"+want+"\u2069" {
			t.Errorf("%q is shown as %q", given, got)
		}
	}
}
