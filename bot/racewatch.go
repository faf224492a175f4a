package bot

import (
	"maps"
	"sync"
	"time"

	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/view"
)

const (
	// refreshGap keeps inside the five edits in two seconds that one token is allowed.
	refreshGap = 500 * time.Millisecond
	watchFor   = discord.TokenLife - 30*time.Second
)

// raceWatch holds the commands whose race messages can still be edited. Tokens stay in memory, so after
// a restart only the Standings button refreshes a race.
type raceWatch struct {
	mu    sync.Mutex
	races map[uint64]*watchedRace
}

type watchedRace struct {
	command           *discord.Interaction
	stale, refreshing bool
}

func newRaceWatch() raceWatch { return raceWatch{races: map[uint64]*watchedRace{}} }

// expired goes by Discord's clock, which is the one that ends the token.
func (race *watchedRace) expired(now time.Time) bool { return now.Sub(race.command.At()) > watchFor }

func (w *raceWatch) watch(command *discord.Interaction) {
	w.mu.Lock()
	defer w.mu.Unlock()
	maps.DeleteFunc(w.races, func(_ uint64, race *watchedRace) bool { return race.expired(command.At()) })
	w.races[command.ID] = &watchedRace{command: command}
}

// next reports whether the race needs another edit.
func (w *raceWatch) next(race *watchedRace) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	race.refreshing, race.stale = race.stale, false
	return race.refreshing
}

// refreshRace redraws a race's standings in the background. Changes that come close together share an edit.
func (b *Bot) refreshRace(id uint64, now time.Time) {
	b.races.mu.Lock()
	defer b.races.mu.Unlock()
	race := b.races.races[id]
	if race == nil || race.expired(now) {
		return
	}
	race.stale = true
	if race.refreshing {
		return
	}
	race.refreshing = true
	b.working.Go(func() {
		for b.races.next(race) {
			stored, racers, err := b.store.Standings(id)
			if err != nil {
				b.log.Warn("could not read a race's standings", "error", err)
				continue
			}
			_ = b.sender.Edit(race.command, view.Race(stored, racers, now)) // Edit has logged it, and Standings still works
			time.Sleep(refreshGap)
		}
	})
}
