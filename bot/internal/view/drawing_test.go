package view

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"hanoi/bot/internal/art"
	"hanoi/bot/internal/words"
	"hanoi/game"
	"hanoi/game/puzzle"
)

var (
	drawn   = Look{Language: words.English(), Style: Drawn, Tiles: longestTiles}
	anyTile = regexp.MustCompile(`<:(\w+):\d+>`)
	// labels is all that a drawn board may hold beside its tiles.
	labels = regexp.MustCompile(`\*\*Goal\*\*|\*\*Board\*\*( · ✓ means home)?|\n`)
)

// checkDrawn draws the start, the goal and positions on the way, as in play and as at an ending. It gives the longest length.
func checkDrawn(t *testing.T, task Task) (longest int) {
	t.Helper()
	positions, p := []puzzle.Position{task.Start, task.Goal}, task.Start
	way := task.Way(p)
	for i, step := range way {
		if p = p.After(step.Move); i%(len(way)/4+1) == 0 {
			positions = append(positions, p)
		}
	}
	for _, p := range positions {
		s := newScene(task, p)
		lifted := s.withHeadroom()
		lifted.holding, lifted.heldFrom = true, p.PegOf(1)
		for _, s := range []scene{s.withHeadroom(), lifted, s.snug()} {
			text := drawn.withGoal(s)
			length := utf8.RuneCountInString(text)
			if longest = max(longest, length); length > 3300 || strings.Count(text, "<") > 150 {
				t.Fatalf("%s takes %d characters and %d tiles", task.Code(), length, strings.Count(text, "<"))
			}
			for row := range strings.Lines(text) {
				if row[0] == '<' && (strings.Count(row, "<") > 12 || !onlyTiles(row)) ||
					row[0] != '<' && labels.ReplaceAllString(row, "") != "" {
					t.Fatalf("%s has a row that is too wide, or not drawn: %s", task.Code(), row)
				}
			}
		}
	}
	return longest
}

func onlyTiles(row string) bool {
	return strings.Count(row, "><") == strings.Count(row, "<")-1 && strings.HasSuffix(strings.TrimSpace(row), ">")
}

func TestEveryBoardIsDrawn(t *testing.T) {
	days, deals := game.Day(366), 1000
	if testing.Short() {
		days, deals = 21, 40
	}
	const newYear2026 game.Day = 20454
	longest := 0
	for day := newYear2026; day < newYear2026+days; day++ {
		longest = max(
			longest,
			checkDrawn(t, Task{day.PuzzleOfTheDay(), true}),
			checkDrawn(t, Task{Task: puzzle.Classic().Task(day.Tower())}),
		)
	}
	for i := range deals {
		task := game.NextPuzzle(game.Rating{Value: float64(600 + i*1000/deals)}, i, uint64(i), func(puzzle.Task) bool { return false })
		longest = max(longest, checkDrawn(t, Task{task, true}))
	}
	for _, v := range puzzle.Variants() {
		longest = max(longest, checkDrawn(t, Task{Task: v.Task(puzzle.Tower(v.Playable().Max, 0))}))
	}
	t.Log("the longest drawing has", longest, "characters")
}

func TestEveryTileThatIsSpeltIsUploaded(t *testing.T) {
	uploaded := map[string]bool{}
	for _, tile := range art.Tiles() {
		uploaded[tile.Name] = true
	}
	tasks, _ := crowdedPuzzles(t)
	for _, task := range tasks {
		for _, found := range anyTile.FindAllStringSubmatch(drawn.withGoal(newScene(Task{task, true}, task.Start)), -1) {
			if !uploaded[found[1]] {
				t.Errorf("%s needs the tile %s", task.Code(), found[1])
			}
		}
	}
}

func TestAPuzzleHasNoFlagAndItsLegendNamesOnlyATickThatIsThere(t *testing.T) {
	tick, random := regexp.MustCompile(`:h2k\d:`), rand.New(rand.NewPCG(1883, 0))
	met := map[bool]bool{}
	tasks, dealt := crowdedPuzzles(t)
	for _, task := range tasks[:dealt] {
		for _, step := range task.Way(task.Start) {
			s := newScene(Task{task, true}, task.Start)
			s.holding, s.heldFrom = random.IntN(2) == 0, step.From
			text := drawn.withGoal(s)
			ticked := tick.MatchString(text)
			if met[ticked] = true; ticked != strings.Contains(text, "means home") || strings.Contains(text, ":h2gr:") {
				t.Fatalf("%s has a flag, or a legend that does not match it:\n%s", task.Code(), text)
			}
			task.Start = task.Start.After(step.Move)
		}
	}
	if len(met) != 2 {
		t.Error("the boards were all ticked, or none was")
	}
}

func TestTheLegendNeverWraps(t *testing.T) {
	for _, locale := range words.Locales() {
		if legend := strings.ReplaceAll(words.For(locale).Say("drawing.now_ticked"), "*", ""); uniseg.StringWidth(legend) > 32 {
			t.Errorf("%s: %s", locale, legend)
		}
	}
}

func TestDifferentRulesLookDifferentInEveryStyle(t *testing.T) {
	task, _ := puzzle.ParseCode("ABCD-to-BCDA", nil)
	var all []puzzle.Rules
	pairs := task.Rules.Pairs()
	for set := 1; set < 1<<len(pairs); set++ {
		var links []puzzle.Move
		for i, pair := range pairs {
			if set&(1<<i) != 0 {
				links = append(links, pair)
			}
		}
		rules, _ := puzzle.NewRules(4, nil, links)
		all = append(all, rules)
	}
	for room := range 3 * 3 {
		rules, _ := puzzle.NewRules(4, []int{4, 1 + room%3, 4, 1 + room/3}, nil)
		all = append(all, rules)
	}
	for _, style := range Styles() {
		look, seen := drawn, map[string]string{}
		look.Style = style
		for _, task.Rules = range all {
			text := look.withGoal(newScene(Task{task, true}, task.Start).snug())
			if other, same := seen[text]; same || style != Text && strings.Contains(text, "Links:") {
				t.Fatalf("%s looks like %s in the %s style, or its links are not drawn", task.Code(), other, style)
			}
			seen[text] = task.Code()
		}
	}
}
