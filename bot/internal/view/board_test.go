package view

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"hanoi/bot/internal/art"
	"hanoi/bot/internal/discord"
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
		all = append(all, Look{style, Pegs, longestTiles}, Look{style, OneTap, longestTiles})
	}
	return all
}

func checkLimits(t *testing.T, m discord.Message) {
	t.Helper()
	text := m.Embed.Description
	if utf8.RuneCountInString(text) > 4096 || len(anyEmoji.FindAllString(text, -1)) > 160 || flag.MatchString(text) {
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
		return g.Move(g.Solution().Step(1).Move, time.Now())
	}
	return g.Press(puzzle.Peg(random.IntN(g.Variant.Pegs())), time.Now())
}

func layout(m discord.Message) string {
	shape := strings.Repeat("\n", strings.Count(m.Embed.Description, "\n"))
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
				first := layout(b.Message())
				for presses := 0; !b.Game.Over(); presses++ {
					if presses < 60 || presses%10 == 0 {
						m := b.Message()
						checkLimits(t, m)
						if layout(m) != first || utf8.RuneCountInString(b.status()) > 36 {
							t.Fatalf("the buttons moved, or the status would wrap:\n%s", m.Embed.Description)
						}
					}
					b.Event = randomPress(random, &b.Game)
				}
				checkLimits(t, b.Message())
				checkLimits(t, Steps(puzzle.Solution{Variant: v, Start: v.Scramble(discs, 1), Goal: v.Goal()}, 0, look))
			}
		}
	}
}

func TestLessonsKeepTheLimits(t *testing.T) {
	for _, look := range looks() {
		for page := range LastLesson + 1 {
			checkLimits(t, Learn(page, look))
		}
	}
}

// The art's own test shows that tiles differ in greyscale, so for them distinct names are enough.
func TestEveryPositionDiffersWithoutColour(t *testing.T) {
	grey := regexp.MustCompile(`[🟥🟧🟨🟩🟦🟪🟫⬜]`)
	for _, look := range looks() {
		seen := map[string]tableau{}
		for code := range 3 * 3 * 3 * 3 * 3 {
			p, err := puzzle.Classic().ParsePosition(string([]byte{'A' + byte(code%3), 'A' + byte(code/3%3), 'A' + byte(code/9%3), 'A' + byte(code/27%3)}))
			if err != nil {
				t.Fatal(err)
			}
			shown := tableau{variant: puzzle.Classic(), position: p, goal: puzzle.Peg(code / 81)}
			picture := grey.ReplaceAllString(look.picture(shown), "■")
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
