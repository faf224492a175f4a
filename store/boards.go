package store

import (
	"cmp"
	"slices"
	"time"

	"hanoi/game"
)

// What is kept of old games.
const (
	maxBoards = 50
	maxIdle   = 90 * 24 * time.Hour
)

// Board is a message's game. It may be on show in several copies, numbered from 0, of which one is live.
type Board struct {
	Owner, ID, Channel   uint64
	Private              bool
	LiveCopy, NewestCopy int
	Contest              Contest
	// NewBest says that the game, now won, set the owner's best.
	NewBest bool
	Game    game.Game

	touched time.Time
}

// NextCopy numbers a copy that is about to be posted and makes it the live one.
func (b *Board) NextCopy() {
	b.NewestCopy++
	b.LiveCopy = b.NewestCopy
}

func expired(since, now time.Time) bool { return now.Sub(since) > maxIdle }

// AddBoard saves the visitor's new board, and drops their longest idle one if they have too many.
func (s *Store) AddBoard(v Visit, b Board) (Board, error) {
	err := s.write(func(t *txn) error { return t.addBoard(v, &b) })
	return b, err
}

func (t *txn) addBoard(v Visit, b *Board) error {
	if len(t.keys(boardsBucket, key(v.User))) >= maxBoards {
		records, err := t.boardsByRecency(v.User)
		if err != nil {
			return err
		}
		for _, old := range records[maxBoards-1:] {
			if err := t.remove(boardsBucket, key(v.User, old.ID)); err != nil {
				return err
			}
		}
	}
	b.Owner, b.Channel = v.User, v.Channel
	return t.saveBoard(v, b)
}

func (t *txn) saveBoard(v Visit, b *Board) error {
	b.touched = v.At
	return put(t, boardsBucket, key(b.Owner, b.ID), recordBoard(b))
}

func (t *txn) boardsByRecency(user uint64) ([]boardRecord, error) {
	records, err := list[boardRecord](t, boardsBucket, key(user))
	slices.SortFunc(records, func(a, b boardRecord) int {
		return cmp.Or(cmp.Compare(b.Touched, a.Touched), cmp.Compare(b.ID, a.ID))
	})
	return records, err
}

func (t *txn) board(v Visit, id uint64) (Board, error) {
	var record boardRecord
	found, err := get(t, boardsBucket, key(v.User, id), &record)
	if err != nil {
		return Board{}, err
	}
	if !found || expired(time.UnixMilli(record.Touched), v.At) {
		return Board{}, ErrNotFound
	}
	return record.board(v.User)
}

// Board gives one of the visitor's boards.
func (s *Store) Board(v Visit, id uint64) (b Board, err error) {
	err = s.read(func(t *txn) (err error) {
		b, err = t.board(v, id)
		return err
	})
	return b, err
}

// Play changes one of the visitor's boards. If that ends the game, the result is committed with it.
// The change runs inside a transaction, so it must be quick and must not call the store.
func (s *Store) Play(v Visit, id uint64, change func(*Board) (game.Event, error)) (b Board, event game.Event, err error) {
	err = s.write(func(t *txn) (err error) {
		if b, err = t.board(v, id); err != nil {
			return err
		}
		begun := b.Game.Begun
		if event, err = change(&b); err != nil {
			return err
		}
		if event.Kind == game.Moved && (!begun || b.Game.Over()) {
			if err := t.tally(v, &b, !begun); err != nil {
				return err
			}
		}
		return t.saveBoard(v, &b)
	})
	return b, event, err
}

// Unfinished lists the visitor's unfinished boards, the latest first.
func (s *Store) Unfinished(v Visit) (boards []Board, err error) {
	err = s.read(func(t *txn) error {
		records, err := t.boardsByRecency(v.User)
		if err != nil {
			return err
		}
		for _, record := range records {
			b, err := record.board(v.User)
			if err != nil {
				return err
			}
			if !b.Game.Over() && !expired(b.touched, v.At) {
				boards = append(boards, b)
			}
		}
		return nil
	})
	return boards, err
}
