package view

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/rivo/uniseg"

	"hanoi/bot/internal/words"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

// crowdedPuzzles are dealt ones of each kind, and the largest that a code can ask for.
func crowdedPuzzles(t *testing.T) (tasks []puzzle.Task, dealt int) {
	for seed := range uint64(16) {
		tasks = append(tasks, puzzle.Deal(puzzle.Kind(seed%4), 700+int(seed)*60, seed, func(puzzle.Task) bool { return false }))
	}
	for _, code := range []string{
		"ADDDDDD-to-DDDCCCA-room7777", "ABCDDDD-to-ABCADDD", "DDDDDD-to-ABDDDD", "CCCCCCC-to-ABCCCCC",
		"DDDDDDD-to-ABCDDDD", "DDDDDDD-to-ADDDDDD-viaABACADBCBD", "BBBBBBB-to-ACCCCCC", "cyclic-ABC-to-CAB",
		"ABCDDDD-to-DDDDDDD-viaABACADBCBD",
	} {
		task, err := puzzle.ParseCode(code, nil)
		if err != nil {
			t.Fatal(code, err)
		}
		tasks = append(tasks, task)
	}
	return tasks, 16
}

func TestPuzzleBoardsKeepTheirShapeAndTheLimits(t *testing.T) {
	random := rand.New(rand.NewPCG(1883, 0))
	tasks, _ := crowdedPuzzles(t)
	for _, task := range tasks {
		for _, look := range looks() {
			g := game.NewPuzzle(task, 25).DealtAs(game.DailyPuzzle, time.Now())
			b := Board{Board: store.Board{Game: g, NewKind: true}, Look: look, InDM: true}
			first := shapeOf(b.Message())
			if listed := strings.Contains(b.Message().Text, "Goal A"); listed != (look.Style == Text) {
				t.Errorf("%s has its goal in the wrong style for %s", task.Code(), look.Style)
			}
			for presses := 0; presses < 30 && !b.Game.Over(); presses++ {
				m := b.Message()
				checkLimits(t, m)
				if shapeOf(m) != first || max(uniseg.StringWidth(b.news()), uniseg.StringWidth(b.prompt())) > 32 {
					t.Fatalf("the buttons moved, or the status would wrap:\n%s", m.Text)
				}
				b.Event = randomPress(random, &b.Game)
			}
			b.Game.GaveUp = true
			checkLimits(t, b.Message())
			if look.Controls == Pegs {
				checkLimits(t, look.PuzzleReview(b.Board))
				checkLimits(t, look.StepThrough(Task{task, true}, puzzle.Letters, 0))
			}
		}
	}
}

func TestTheEmojiBoardShowsRoomWithoutFiller(t *testing.T) {
	task, _ := puzzle.ParseCode("ABAC-to-ABBC-room323", nil)
	got := Look{Language: words.English(), Style: Emoji}.picture(newScene(Task{task, true}, task.Start))
	want := strings.ReplaceAll(`⛔ ▫️ ⛔
🔹 ⛔ 🔹
1️⃣ 🔹 🔹
3️⃣ 2️⃣ 4️⃣
🇦 🇧 🇨`, " ", unicodeGlyphs.gap)
	if got != want {
		t.Error(got)
	}
}
