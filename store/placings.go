package store

import (
	"bytes"
	"slices"
	"strings"

	"hanoi/game"
	"hanoi/store/internal/table"
)

// mostPoints is what points are taken from, so that the most sort first.
const mostPoints = 1 << 30

// placingRecord is a game.Placing in one server. In a day's puzzle, one with no moves says only that its player took part.
type placingRecord struct {
	Server uint64   `json:"server,string"`
	Table  string   `json:"table"`
	Day    game.Day `json:"day,omitempty"`
	scoreRecord
	Points int `json:"points,omitempty"`
}

func placingKey(user, server uint64, name string) []byte {
	return append(key(user), tablePrefix(server, name)...)
}

func (r placingRecord) ranked() bool {
	return game.Placing{Score: r.score(), Points: r.Points}.Ranked()
}

func (r placingRecord) ofDayPuzzle() bool { return strings.HasPrefix(r.Table, dayPuzzleTables) }

func (r placingRecord) valid(k []byte) error {
	if err := belongsAt(k, tablePrefix(r.Server, r.Table)); err != nil {
		return err
	}
	return require(r.ranked() || r.ofDayPuzzle(), "it has neither moves nor points")
}

func (r placingRecord) rankKey(user uint64) []byte {
	order := uint64(r.Moves)
	if r.Points > 0 {
		order = uint64(mostPoints - r.Points)
	} else if !r.ranked() {
		order = unlisted
	}
	return append(tablePrefix(r.Server, r.Table), key(order, uint64(r.Millis), user)...)
}

// placingKeyOf undoes rankKey, which holds a placing's key in another order. A key too short for that gives nil.
func placingKeyOf(rank []byte) []byte {
	if len(rank) < 3*8 {
		return nil
	}
	return slices.Concat(rank[len(rank)-8:], rank[:len(rank)-3*8])
}

func placingOf(t *txn, user, server uint64, in game.Table) game.Placing {
	r, _ := placingsBucket.Get(t, placingKey(user, server, tableName(tableOf(in))))
	return game.Placing{Table: in, Score: r.score(), Points: r.Points}
}

func savePlacing(t *txn, user, server uint64, p game.Placing) error {
	r := placingRecord{Server: server, Table: tableName(tableOf(p.Table)), Day: p.Table.Day, scoreRecord: recordScore(p.Score), Points: p.Points}
	if err := outdatePost(t, r); err != nil {
		return err
	}
	return placingsBucket.Put(t, placingKey(user, server, r.Table), r)
}

// place saves placings in the visitor's server, with the name to show beside them.
func place(t *txn, v Visit, placings ...game.Placing) error {
	for _, p := range placings {
		if err := savePlacing(t, v.User, v.Guild, p); err != nil {
			return err
		}
		if !p.Ranked() {
			continue
		}
		if err := saveName(t, v); err != nil {
			return err
		}
	}
	return nil
}

// rank enters a board in the tables of the visitor's server.
func rank(t *txn, v Visit, b *Board) error {
	here := venue(t, v.User, v.Guild)
	held := func(in game.Table) game.Placing { return placingOf(t, v.User, v.Guild, in) }
	if part, counted := game.Contest(b.Contest).TakingPart(here, held); counted {
		if err := place(t, v, part); err != nil {
			return err
		}
	}
	return place(t, v, b.Game.Placings(game.Contest(b.Contest), here, held)...)
}

// rankRating enters the visitor's rating in their server, and brings it up to date in every other that shows it.
func rankRating(t *txn, v Visit, rating game.Placing) error {
	for _, k := range placingsBucket.Keys(t, key(v.User)) {
		if len(k) < 2*8 {
			continue
		}
		if server := table.KeyPart(k, 1); server != v.Guild && bytes.Equal(k, placingKey(v.User, server, tableName(tableOf(rating.Table)))) {
			if err := savePlacing(t, v.User, server, rating); err != nil {
				return err
			}
		}
	}
	if !venue(t, v.User, v.Guild).Ranks() {
		return nil
	}
	return place(t, v, rating)
}
