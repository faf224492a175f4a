package store

import (
	"time"

	"hanoi/game"
)

type boardRecord struct {
	ID      uint64     `json:"id,string"`
	Channel uint64     `json:"channel,string"`
	Private bool       `json:"private,omitempty"`
	Live    int        `json:"live_copy,omitempty"`
	Newest  int        `json:"newest_copy,omitempty"`
	Touched int64      `json:"touched"`
	Day     game.Day   `json:"day,omitempty"`
	Race    uint64     `json:"race,string,omitempty"`
	NewBest bool       `json:"new_best,omitempty"`
	Shared  bool       `json:"shared,omitempty"`
	Game    gameRecord `json:"game"`

	PastDay      game.Day `json:"past_day,omitempty"`
	SharerMoves  *int     `json:"sharer_moves,omitempty"`
	NewKind      bool     `json:"new_kind,omitempty"`
	Difficulty   int      `json:"difficulty,omitempty"`
	Rating       int      `json:"rating,omitempty"`
	RatingChange int      `json:"rating_change,omitempty"`
}

func recordBoard(b *Board) boardRecord {
	return boardRecord{
		ID: b.ID, Channel: b.Channel, Private: b.Private, Live: b.LiveCopy, Newest: b.NewestCopy, Touched: b.touched.UnixMilli(),
		Day: b.Contest.Day, Race: b.Contest.Race, NewBest: b.NewBest, Shared: b.Shared, Game: *recordGame(&b.Game),
		PastDay: b.PastDay, NewKind: b.NewKind, Difficulty: b.Difficulty, Rating: b.Rating, RatingChange: b.RatingChange,
		SharerMoves: b.SharerMoves,
	}
}

// board replays the game, which is also the check that it is sound. It is false for one that is damaged or has expired.
func (r boardRecord) board(owner uint64, now time.Time) (Board, bool) {
	g, err := r.Game.game()
	if err != nil || game.Expired(time.UnixMilli(r.Touched), now) && g.MayExpire() {
		return Board{}, false
	}
	return Board{
		Owner: owner, ID: r.ID, Channel: r.Channel, Private: r.Private, LiveCopy: r.Live, NewestCopy: r.Newest,
		Contest: Contest{Day: r.Day, Race: r.Race, Puzzle: g.Mode == game.DailyPuzzle}, NewBest: r.NewBest, Shared: r.Shared, Game: *g,
		PastDay: r.PastDay, NewKind: r.NewKind, Difficulty: r.Difficulty, Rating: r.Rating, RatingChange: r.RatingChange,
		SharerMoves: r.SharerMoves, touched: time.UnixMilli(r.Touched),
	}, true
}

func (r boardRecord) valid(k []byte) error { return belongsAt(k, key(r.ID)) }

func (r boardRecord) sound() error {
	_, err := r.Game.game()
	return err
}

func boardIsStale(_ *txn, _ []byte, r boardRecord, now time.Time) bool {
	if !game.Expired(time.UnixMilli(r.Touched), now) {
		return false
	}
	_, kept := r.board(0, now)
	return !kept
}
