package command

import (
	"maps"
	"sync"
	"time"

	"hanoi/bot/internal/customid"
	"hanoi/game"
)

// recentTaps remembers each player's last press on a message for a moment. A press may redraw the message, and put
// another button under the finger.
type recentTaps struct {
	mu     sync.Mutex
	last   map[tapper]tap
	pruned time.Time
}

type tapper struct{ user, message uint64 }

type tap struct {
	verb customid.Verb
	at   time.Time
}

// stray reports whether a press is a second tap that has landed on something costly. Any other press is remembered.
func (taps *recentTaps) stray(who tapper, action customid.Action, at time.Time) bool {
	taps.mu.Lock()
	defer taps.mu.Unlock()
	if last, tapped := taps.last[who]; tapped && game.Hasty(last.at, at) && costsAfter(last.verb, action) {
		return true
	}
	// Presses wait in queues, so they are kept for longer than they count.
	if kept := 10 * game.Glance; at.Sub(taps.pruned).Abs() > kept {
		maps.DeleteFunc(taps.last, func(_ tapper, old tap) bool { return at.Sub(old.at) > kept })
		taps.pruned = at
	}
	taps.last[who] = tap{action.Verb, at}
	return false
}

// costsAfter reports whether an action would share, start the clock of a daily, or replace the ending just reached.
func costsAfter(previous customid.Verb, action customid.Action) bool {
	switch action.Verb {
	case previous:
		return false
	case customid.Share, customid.Today:
		return true
	case customid.Run:
		return action.Name == dailyCommand.name
	default:
		return previous == customid.GiveUp && (action.Verb == customid.TryAgain || action.Verb == customid.NextPuzzle)
	}
}
