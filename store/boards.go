package store

import (
	"cmp"
	"slices"
	"time"

	"hanoi/game"
)

// maxBoards is how many of each sort a player keeps.
const maxBoards = 50

// Board is a message's game. It may be on show in several copies, numbered from 0, of which one is live.
type Board struct {
	Owner, ID, Channel   uint64
	Private              bool
	LiveCopy, NewestCopy int
	Contest              Contest
	// NewBest says that the game, now won, set the owner's best.
	NewBest bool
	// Shared says that the result has been posted.
	Shared bool
	Game   game.Game

	// PastDay is the day whose puzzle this replays, unranked.
	PastDay game.Day
	// SharerMoves is set on a copy of a shared puzzle. It is 0 if the sharer did not solve it.
	SharerMoves *int
	// NewKind says that the owner had solved no puzzle of this kind when it was dealt.
	NewKind bool
	// Difficulty is a rated puzzle's. Rating and RatingChange are its owner's once it has ended.
	Difficulty, Rating, RatingChange int

	touched time.Time
}

// NextCopy numbers a copy that is about to be posted and makes it the live one.
func (b *Board) NextCopy() {
	b.NewestCopy++
	b.LiveCopy = b.NewestCopy
}

// Table is the leaderboard that an unaided win on the board would enter, if its mode has one.
func (b *Board) Table() (Table, bool) {
	in, ranked := b.Game.Table(game.Contest(b.Contest))
	return tableOf(in), ranked
}

// AddBoard saves the visitor's new board, and drops their longest idle one if they have too many.
func (s *Store) AddBoard(v Visit, b Board) (Board, error) {
	return writeFor(s, v, func(t *txn) (Board, error) { return addBoard(t, v, b) })
}

func addBoard(t *txn, v Visit, b Board) (Board, error) {
	b.Owner, b.Channel = v.User, v.Channel
	b.NewKind = progressOf(t, v.User).progress().IsNew(&b.Game)
	if len(boardsBucket.Keys(t, key(v.User))) >= maxBoards {
		if err := makeRoom(t, v, b.Game.KeptWith()); err != nil {
			return b, err
		}
	}
	return touchBoard(t, v, b)
}

// makeRoom drops the longest idle boards of each sort past maxBoards, leaving space for one more of a sort.
func makeRoom(t *txn, v Visit, sort game.Mode) error {
	counts := map[game.Mode]int{sort: 1}
	// With no time given, boards that have expired are listed too, and go first.
	for _, old := range boardsByRecency(t, v.User, time.Time{}) {
		if counts[old.Game.KeptWith()]++; counts[old.Game.KeptWith()] <= maxBoards {
			continue
		}
		if err := boardsBucket.Drop(t, key(v.User, old.ID)); err != nil {
			return err
		}
	}
	return nil
}

func saveBoard(t *txn, b Board) (Board, error) {
	return b, boardsBucket.Put(t, key(b.Owner, b.ID), recordBoard(&b))
}

// touchBoard saves a board as its owner's latest.
func touchBoard(t *txn, v Visit, b Board) (Board, error) {
	b.touched = v.At
	return saveBoard(t, b)
}

func boardsByRecency(t *txn, user uint64, now time.Time) (boards []Board) {
	for _, record := range boardsBucket.List(t, key(user)) {
		if b, ok := record.board(user, now); ok {
			boards = append(boards, b)
		}
	}
	slices.SortFunc(boards, func(a, b Board) int { return cmp.Or(b.touched.Compare(a.touched), cmp.Compare(b.ID, a.ID)) })
	return boards
}

func loadBoard(t *txn, v Visit, id uint64) (Board, error) {
	if record, found := boardsBucket.Get(t, key(v.User, id)); found {
		if b, ok := record.board(v.User, v.At); ok {
			return b, nil
		}
	}
	return Board{}, ErrNotFound
}

// reopen makes a new copy of a board the live one.
func reopen(t *txn, v Visit, id uint64) (Board, error) {
	b, err := loadBoard(t, v, id)
	if err != nil {
		return b, err
	}
	b.Channel = v.Channel
	b.NextCopy()
	return touchBoard(t, v, b)
}

// Board gives one of the visitor's boards.
func (s *Store) Board(v Visit, id uint64) (Board, error) {
	return read(s, func(t *txn) (Board, error) { return loadBoard(t, v, id) })
}

// Play changes one of the visitor's boards. If that ends the game, the result is committed with it.
// The change runs inside a transaction, so it must be quick and must not call the store.
func (s *Store) Play(v Visit, id uint64, change func(*Board) (game.Event, error)) (b Board, event game.Event, err error) {
	b, err = write(s, func(t *txn) (Board, error) {
		b, err := loadBoard(t, v, id)
		if err != nil {
			return b, err
		}
		begun := b.Game.Begun
		if event, err = change(&b); err != nil {
			return b, err
		}
		if event.Kind == game.GaveUp || event.Kind == game.Moved && (!begun || b.Game.Over()) {
			if err := tally(t, v, &b, !begun); err != nil {
				return b, err
			}
		}
		return touchBoard(t, v, b)
	})
	return b, event, err
}

// Mark notes something on one of the visitor's boards. Unlike Play, it leaves which board is the latest, and may make no move.
func (s *Store) Mark(v Visit, id uint64, change func(*Board) error) (Board, error) {
	return write(s, func(t *txn) (Board, error) {
		b, err := loadBoard(t, v, id)
		if err != nil {
			return b, err
		}
		if err := change(&b); err != nil {
			return b, err
		}
		return saveBoard(t, b)
	})
}

// Boards lists the boards that the visitor has played on, the one last dealt or pressed first.
func (s *Store) Boards(v Visit) ([]Board, error) {
	boards, err := read(s, func(t *txn) ([]Board, error) { return boardsByRecency(t, v.User, v.At), nil })
	return slices.DeleteFunc(boards, func(b Board) bool { return b.Game.Mode == game.Checked }), err
}

// Unfinished lists the visitor's unfinished boards, the latest first.
func (s *Store) Unfinished(v Visit) ([]Board, error) {
	boards, err := s.Boards(v)
	return slices.DeleteFunc(boards, func(b Board) bool { return b.Game.Over() }), err
}
