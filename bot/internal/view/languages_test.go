package view

import (
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/bot/internal/words"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

// Drawn boards, with the longest ids, leave the least room for words.
func TestTheLongestScreensFitInEveryLanguage(t *testing.T) {
	crowded, _ := crowdedPuzzles(t)
	tallest := game.New(puzzle.Variants()[1], puzzle.Variants()[1].Scramble(8, 1), game.FromScramble, 25)
	lost := tallest
	lost.Budget = 0
	places := slices.Repeat([]store.Place{{Rank: 1, Name: strings.Repeat("😀", 6) + strings.Repeat("*", 26),
		Score: game.Score{Moves: 7, Time: 100 * time.Hour}}}, 10)
	racers := slices.Repeat(
		[]store.Racer{{Rank: 1, Name: places[0].Name, Score: game.Score{Helped: true, Moves: 7, Time: 100 * time.Hour}}}, RacersNamed)
	for _, locale := range words.Locales() {
		t.Run(locale, func(t *testing.T) {
			look := Look{Language: words.For(locale), Style: Drawn, Controls: Pegs, Tiles: longestTiles}
			for page := range LastLesson + 1 {
				m, _ := look.Learn(page)
				checkLimits(t, m)
			}
			for _, task := range crowded[12:] {
				b := Board{Board: store.Board{Game: game.NewPuzzle(task, 25).DealtAs(game.DailyPuzzle, time.Now()), NewKind: true},
					Look: look, InDM: true}
				checkLimits(t, b.Message())
				b.Game.Move(task.Way(task.Start)[0].Move, time.Now())
				b.Game.MoveBetween(b.Game.Moves[0], time.Now())
				checkLimits(t, look.PuzzleReview(b.Board))
				checkLimits(t, look.DaySolution(1, task))
			}
			for _, g := range []game.Game{tallest, lost} {
				checkLimits(t, Board{Board: store.Board{Game: g}, Look: look}.Message())
			}
			checkLimits(t, look.StepThrough(TowerTask(tallest.Solution()), "", 0))
			choice := TableChoice{Name: puzzleTable, Variant: puzzle.Classic(), Discs: 3}
			full := store.Leaderboard{Top: places, Own: places[0], Players: 100_000}
			ranking := Ranking{Choice: choice, Table: choice.On(1), Leaderboard: full, Fewest: 7}
			checkLimits(t, look.Leaderboard(ranking, places[0].Name))
			checkLimits(t, look.Overview(ranking, ranking, ranking, places[0].Name))
			recap := store.Recap{Played: 9, Run: 9, Podium: places[:5], Champions: places[:5]}
			checkLimits(t, look.DailyPost(4, crowded[0], crowded[1], recap))
			for _, now := range []time.Time{{}, time.Now()} {
				checkLimits(t, look.Race(store.RaceTable{Race: store.Race{Game: tallest}, Top: racers, Racers: 999}, now))
			}
		})
	}
}
