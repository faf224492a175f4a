package view

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/words"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

var (
	// figures are the drawing, the counts and the code, with their fixed labels.
	figures = regexp.MustCompile("<[:t][^>]*>|`[^`]*`|(?m)^(Moves|Room:|Links:) .*$")
	word    = regexp.MustCompile(`[A-Za-z']{2,}|\ba\b`)
)

func countWords(m discord.Message) int {
	return len(word.FindAllString(figures.ReplaceAllString(m.Text, ""), -1))
}

func liveButtons(m discord.Message) (labels []string) {
	for _, row := range m.Rows {
		for _, c := range row {
			if !c.Disabled {
				labels = append(labels, c.Label)
			}
		}
	}
	return labels
}

// eachPuzzleScreen plays every kind in every mode to a perfect win, a slower one, a loss and a surrender.
func eachPuzzleScreen(visit func(Board)) {
	look := Look{Language: words.English(), Style: Drawn, Tiles: longestTiles}
	for kind := range puzzle.Kind(4) {
		task := puzzle.Deal(kind, 1200, 1, func(puzzle.Task) bool { return false })
		for i, contest := range []game.Contest{{}, {Day: 20812, Puzzle: true}, {Race: 1}, {}} {
			for _, detours := range []int{0, 1, 99, -1} {
				at, g := time.Unix(1e9, 0), game.NewPuzzle(task, 25)
				b := Board{
					Board: store.Board{Contest: store.Contest(contest), NewKind: true, Private: true, Rating: 1000, RatingChange: -detours},
					Look:  look,
				}
				b.Standing = Standing{Streak: 3, Rank: 1, Players: 2, DailyWaits: contest.Mode() == ""}
				if b.Game = g.DealtAs(contest.Mode(), at); contest.Mode() == "" {
					b.Game.Mode = game.Rated
				}
				if shared := i == 3; shared && detours < 0 {
					continue // practice has no Give up
				} else if shared {
					b.Game.Mode, b.SharerMoves, b.Standing = game.Practice, new(detours*g.Fewest()), Standing{}
				}
				for visit(b); !b.Game.Over(); visit(b) {
					switch at = at.Add(time.Second); {
					case detours < 0:
						b.Event = b.Game.GiveUp(at)
					case len(b.Game.Moves)%2 == 1 && len(b.Game.Moves) < 2*detours:
						b.Event = b.Game.PressUndo(at)
					default:
						b.Event = b.Game.Move(task.BestMoves(b.Game.Position())[0], at)
					}
				}
			}
		}
	}
}

func TestAPuzzlesScreensKeepTheirLimitsOnWordsAndButtons(t *testing.T) {
	eachPuzzleScreen(func(b Board) {
		m := b.Message()
		if count := countWords(m); count > 40 {
			t.Fatalf("%d words:\n%s", count, figures.ReplaceAllString(m.Text, ""))
		}
		if !b.Game.Over() {
			return
		}
		if live := strings.Join(liveButtons(m), ", "); live != "Next puzzle, Review, Share, Try again" {
			t.Fatal("the ending offers", live)
		}
		all := strings.Split(m.Text, "\n")
		if !strings.Contains(all[1], "**") || !strings.Contains(all[len(all)-1], "Position") {
			t.Fatalf("the result is not first, or the code not last:\n%s", m.Text)
		}
		if !b.Game.Won() && !strings.Contains(m.Text, "Goal") {
			t.Fatalf("the goal has gone:\n%s", m.Text)
		}
	})
}
