package store

import (
	"errors"

	"hanoi/game"
	"hanoi/game/puzzle"
)

var (
	// ErrAttemptUsed is returned when a player entered a contest and that board has since been dropped.
	ErrAttemptUsed = errors.New("the one attempt is used")
	// ErrRaceClosed is returned to a new racer who comes too late.
	ErrRaceClosed = errors.New("the race is closed")
)

// EnterDaily gives the visitor's board for the day's tower: the one they have, as a new copy, or else a new one.
func (s *Store) EnterDaily(v Visit, boardID uint64, allowancePercent int) (Board, error) {
	day := v.Today()
	tower := game.New(puzzle.Classic(), day.Tower(), game.FromScramble, allowancePercent)
	return writeFor(s, v, func(t *txn) (Board, error) { return enter(t, v, game.Contest{Day: day}, boardID, tower) })
}

// Attempt reports whether a player has entered a contest, and whether that game is over.
func (s *Store) Attempt(user uint64, c Contest) (entered, over bool, err error) {
	err = s.db.Read(func(t *txn) error {
		var attempt game.Attempt
		attempt, entered = loadAttempt(t, user, game.Contest(c))
		over = attempt.Over
		return nil
	})
	return entered, over, err
}

func loadAttempt(t *txn, user uint64, c game.Contest) (game.Attempt, bool) {
	record, found := entriesBucket.Get(t, entryKey(user, c))
	return record.attempt(), found
}

// saveAttempt also has a race's standings drawn again.
func saveAttempt(t *txn, user uint64, a game.Attempt) error {
	if err := entriesBucket.Put(t, entryKey(user, a.Contest), recordAttempt(a)); err != nil {
		return err
	}
	return outdateRace(t, a.Race)
}

// enter deals the visitor's one attempt at a contest, or returns to it.
func enter(t *txn, v Visit, c game.Contest, boardID uint64, g game.Game) (Board, error) {
	if attempt, entered := loadAttempt(t, v.User, c); entered {
		b, err := reopen(t, v, attempt.Board)
		if errors.Is(err, ErrNotFound) {
			return b, ErrAttemptUsed
		}
		if err != nil || c.Race != 0 {
			return b, err
		}
		return b, countHere(t, v, &b, attempt)
	}
	if c.Day != 0 {
		if err := saveRecord(t, v.User, recordOf(t, v.User).AfterDeal(c)); err != nil {
			return Board{}, err
		}
	}
	g = g.DealtAs(c.Mode(), v.At)
	recallGlimpses(t, v.User, c, &g)
	b, err := addBoard(t, v, Board{ID: boardID, Private: true, Contest: Contest(c), Game: g})
	if err != nil {
		return b, err
	}
	return b, countHere(t, v, &b, c.Enter(b.ID, venue(t, v.User, v.Guild), v.At))
}

// countHere saves an attempt that is on show where the visitor is, and enters it there if it is yet to be counted.
func countHere(t *txn, v Visit, b *Board, attempt game.Attempt) error {
	if err := noteDailyServer(t, v, game.Contest(b.Contest)); err != nil {
		return err
	}
	attempt, uncounted := attempt.ShownIn(v.Guild)
	if uncounted {
		if err := rank(t, v, b); err != nil {
			return err
		}
	}
	return saveAttempt(t, v.User, attempt)
}

func finishAttempt(t *txn, v Visit, b *Board) error {
	before, entered := loadAttempt(t, b.Owner, game.Contest(b.Contest))
	if !entered {
		return nil
	}
	attempt := before.Finished(&b.Game).Readmitted(venue(t, b.Owner, before.Server))
	// Their name went when they were removed.
	if before.Removed && !attempt.Removed && v.Guild == attempt.Server {
		if err := saveName(t, v); err != nil {
			return err
		}
	}
	return countHere(t, v, b, attempt)
}
