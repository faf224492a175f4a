package store

import (
	"time"

	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store/internal/table"
)

// SharedGame is a relay or a duel, and the message that shows it.
type SharedGame struct {
	game.Shared
	ID, Guild uint64
	// Copy is the interaction that posted the live message. A later one takes its place.
	Copy uint64
	// Message is 0 until it is known. Editable says that the bot may edit it unasked, and Locale is the server's in Discord.
	Message  uint64
	Editable bool
	Locale   string

	touched time.Time
	redraw  int64
}

func loadShared(t *txn, id uint64) (SharedGame, error) {
	if record, found := sharedBucket.Get(t, key(id)); found {
		if g, err := record.shared(); err == nil {
			return g, nil
		}
	}
	return SharedGame{}, ErrNotFound
}

func saveShared(t *txn, g SharedGame) error { return sharedBucket.Put(t, key(g.ID), recordShared(g)) }

// Shared gives a game as it was last saved.
func (s *Store) Shared(id uint64) (SharedGame, error) {
	return read(s, func(t *txn) (SharedGame, error) { return loadShared(t, id) })
}

// AddShared saves a game in the visitor's channel. For a relay where one is running, it gives that one instead.
func (s *Store) AddShared(v Visit, g SharedGame) (SharedGame, error) {
	g.Guild, g.Holder, g.touched = v.Guild, game.Holder{Channel: v.Channel}, v.At
	return writeFor(s, v, func(t *txn) (SharedGame, error) {
		if g.Relay != nil {
			return addRun(t, g)
		}
		// Whoever is invited is listed too, so that their export and deletion find the invitation.
		if invited := g.Duel.Sides[1].Player; invited != 0 {
			if err := join(t, Visit{User: invited}, g, 0); err != nil {
				return g, err
			}
		}
		if err := join(t, v, g, 0); err != nil {
			return g, err
		}
		return g, saveShared(t, g)
	})
}

// addRun keeps a channel to one run. One that is past its time goes now, or a press could revive it before the sweep.
func addRun(t *txn, g SharedGame) (SharedGame, error) {
	for _, k := range runningRelays.Keys(t, key(g.Holder.Channel)) {
		running, err := loadShared(t, table.KeyPart(k, 1))
		if err != nil {
			continue
		}
		if !game.Expired(running.touched, g.touched) {
			running.touched = g.touched
			return running, saveShared(t, running)
		}
		if err := tallyShared(t, running); err != nil {
			return g, err
		}
		if err := dropShared(t, running.ID); err != nil {
			return g, err
		}
	}
	return g, saveShared(t, g)
}

// DropShared removes a game that could not be shown.
func (s *Store) DropShared(id uint64) error {
	return s.db.Write(func(t *txn) error { return dropShared(t, id) })
}

func dropShared(t *txn, id uint64) error {
	for _, user := range membersOf(t, id) {
		if err := membersBucket.Drop(t, key(user, id)); err != nil {
			return err
		}
	}
	return sharedBucket.Drop(t, key(id))
}

// PlayShared applies the visitor's press to a game as it stands at that moment. The transaction orders the players.
// The press runs inside it, so it must be quick and must not call the store.
func (s *Store) PlayShared(v Visit, id uint64, press func(*SharedGame, game.Venue) game.Verdict) (game.Verdict, error) {
	return writeFor(s, v, func(t *txn) (verdict game.Verdict, _ error) {
		g, err := loadShared(t, id)
		if err != nil {
			return verdict, err
		}
		wasOver, passed := g.Over(), g.Advance(v.At)
		if verdict = press(&g, venue(t, v.User, g.Guild)); !verdict.Changed() && !passed {
			return verdict, nil
		}
		if verdict.Changed() {
			g.touched = v.At
			if err := tookPart(t, v, g, verdict); err != nil {
				return verdict, err
			}
		} else if verdict != game.Stale {
			// The presser gets a note, so the deadline that passed is still to be drawn.
			g.redraw = atOnce
		}
		return verdict, saveSharedResult(t, g, wasOver)
	})
}

// saveSharedResult saves a game, and counts a duel that has just ended.
func saveSharedResult(t *txn, g SharedGame, wasOver bool) error {
	if g.Duel != nil && g.Over() && !wasOver {
		if err := tallyShared(t, g); err != nil {
			return err
		}
	}
	return saveShared(t, g)
}

// changeShared does nothing to a game that has been dropped, or if change reports false.
func changeShared(t *txn, id uint64, change func(*SharedGame) bool) error {
	g, err := loadShared(t, id)
	if err != nil {
		return nil
	}
	if wasOver := g.Over(); change(&g) {
		return saveSharedResult(t, g, wasOver)
	}
	return nil
}

// PlaceShared notes the message that shows a game, unless a later copy does, and whether the bot may edit it unasked.
func (s *Store) PlaceShared(id, copyID, message uint64, editable bool) error {
	return s.db.Write(func(t *txn) error {
		return changeShared(t, id, func(g *SharedGame) bool {
			if copyID < g.Copy || copyID == g.Copy && g.Message == message && g.Editable == editable {
				return false
			}
			g.Copy, g.Message, g.Editable = copyID, message, editable
			return true
		})
	})
}

// SharedDue lets a game's deadlines pass, and marks its message as owed a drawing until a time. It gives the live copy.
// Until SharedDrawn says otherwise the game is due again then, so neither a crash nor a failure loses the drawing.
func (s *Store) SharedDue(id uint64, now, retry time.Time) (copyID uint64, err error) {
	err = s.db.Write(func(t *txn) error {
		return changeShared(t, id, func(g *SharedGame) bool {
			g.Advance(now)
			g.redraw, copyID = retry.UnixMilli(), g.Copy
			return true
		})
	})
	return copyID, err
}

// SharedDrawn ends what SharedDue began with the same retry, unless a drawing has been asked for again since.
func (s *Store) SharedDrawn(id uint64, retry time.Time) error {
	return s.db.Write(func(t *txn) error {
		return changeShared(t, id, func(g *SharedGame) bool {
			if g.redraw != retry.UnixMilli() {
				return false
			}
			g.redraw = 0
			return true
		})
	})
}

// SharedRefused notes that Discord turned a drawing down. It is tried again after as long as the game has been idle, so
// less and less often, and not after two hours. The next press draws it in any case.
func (s *Store) SharedRefused(id uint64, now time.Time) error {
	return s.db.Write(func(t *txn) error {
		return changeShared(t, id, func(g *SharedGame) bool {
			idle := now.Sub(g.touched)
			if g.redraw = 0; idle < 2*time.Hour {
				g.redraw = now.Add(max(idle, time.Minute)).UnixMilli()
			}
			return true
		})
	})
}

// ResumeShared is for a start. It makes up for the time in which nobody could press, and has each duel on the clock drawn again.
func (s *Store) ResumeShared(now time.Time) error {
	return s.db.Write(func(t *txn) error {
		for _, k := range sharedDue.Keys(t, nil) {
			err := changeShared(t, table.KeyPart(k, 1), func(g *SharedGame) bool {
				g.Resume(now)
				g.redraw = atOnce
				return g.Duel != nil
			})
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// LiveInShared reports whether a task would give away the puzzle of a relay or a duel that is kept from the visitor.
func (s *Store) LiveInShared(v Visit, task puzzle.Task) (bool, error) {
	aims := game.AimsNear(task)
	return read(s, func(t *txn) (bool, error) {
		for _, aim := range aims {
			for k := range sharedByAim.Under(t, key(aim)) {
				g, err := loadShared(t, table.KeyPart(k, 1))
				if err != nil {
					continue
				}
				involved := g.Guild != 0 && g.Guild == v.Guild || membersBucket.Has(t, key(v.User, g.ID))
				if (involved || game.KeptFromStrangers(task, v.At.Sub(g.touched))) && g.GivenAwayBy(task) {
					return true, nil
				}
			}
		}
		return false, nil
	})
}
