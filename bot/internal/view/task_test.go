package view

import (
	"testing"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/words"
	"hanoi/game/puzzle"
)

func TestButtonsKeepTheWayThatAGoalIsShown(t *testing.T) {
	toB, err := puzzle.ParseCode("ABC-to-BBB", nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, task := range []Task{{toB, false}, {toB, true}} {
		for _, button := range (Look{Language: words.English()}).watchRow(task, "") {
			if action, err := customid.Parse(button.CustomID); err != nil || ActionTask(action) != task {
				t.Errorf("%s does not name %+v: %v", button.CustomID, task, err)
			}
		}
	}
}

func TestTowersOfOneToEightDiscsAreWatchable(t *testing.T) {
	for discs := 1; discs <= puzzle.MaxDiscs; discs++ {
		if got := (Task{Task: puzzle.Classic().Task(puzzle.Tower(discs, 0))}).Watchable(); got != (discs <= 8) {
			t.Errorf("%d discs: %v", discs, got)
		}
	}
}
