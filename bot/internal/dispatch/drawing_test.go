package dispatch

import (
	"testing"
	"time"
)

func TestOfThePressesBehindADrawingOnlyTheLastIsDrawn(t *testing.T) {
	onAClock(t, func(r *rig) {
		board := r.ann.Command("board")
		r.Slow(300*time.Millisecond, 300*time.Millisecond)
		first, second, third := r.press(r.ann, board, "first"), r.press(r.ann, board, "second"), r.press(r.ann, board, "third")
		r.calledBack(first, updated)
		equal(r, "the second's wait", r.calledBack(second, acknowledged).Took.Round(100*time.Millisecond), 300*time.Millisecond)
		equal(r, "the third's wait", r.calledBack(third, updated).Took.Round(100*time.Millisecond), 600*time.Millisecond)
		r.sees(r.ann, "third")
	})
}

func TestTwoMessagesAreDrawnSideBySide(t *testing.T) {
	onAClock(t, func(r *rig) {
		left, right := r.ann.Command("left"), r.ann.Command("right")
		r.Slow(300*time.Millisecond, 300*time.Millisecond)
		r.press(r.ann, left, "left moved")
		took := r.calledBack(r.press(r.ann, right, "right moved"), updated).Took
		equal(r, "the wait", took.Round(100*time.Millisecond), 300*time.Millisecond)
		r.sees(r.ann, "left moved", "right moved")
	})
}
