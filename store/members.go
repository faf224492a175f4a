package store

import (
	"math"
	"time"

	"hanoi/game"
	"hanoi/store/internal/table"
)

// memberRecord is a player's part in a shared game. It is how their export and deletion find that game.
type memberRecord struct {
	Game   uint64 `json:"game,string"`
	Server uint64 `json:"server,string,omitempty"`
	Kind   string `json:"kind"`
	Name   string `json:"name,omitempty"`
	// Moves are those that they added to a relay's chain.
	Moves int `json:"moves,omitempty"`
}

func (r memberRecord) valid(k []byte) error { return belongsAt(k, key(r.Game)) }

func (r memberRecord) moverKey(user uint64) []byte {
	return key(r.Game, math.MaxUint64-uint64(r.Moves), user)
}

func memberIsStale(t *txn, _ []byte, r memberRecord, _ time.Time) bool {
	return !sharedBucket.Has(t, key(r.Game))
}

// togetherRecord is a game.Together. Its chain is that of relays which have been swept; the rest are read as they stand.
type togetherRecord struct {
	DuelsPlayed  int `json:"duels_played"`
	DuelsWon     int `json:"duels_won"`
	LongestChain int `json:"longest_chain"`
}

// chainRecord is a server's longest chain, and the relay that made it. It names nobody.
type chainRecord struct {
	Chain int    `json:"chain"`
	Relay uint64 `json:"relay,string"`
}

func join(t *txn, v Visit, g SharedGame, moves int) error {
	old, found := membersBucket.Get(t, key(v.User, g.ID))
	member := memberRecord{Game: g.ID, Server: g.Guild, Kind: "duel", Name: v.Name, Moves: old.Moves + moves}
	if g.Relay != nil {
		member.Kind = "relay"
	}
	if found && member == old {
		return nil
	}
	return membersBucket.Put(t, key(v.User, g.ID), member)
}

// tookPart records a press that changed a game.
func tookPart(t *txn, v Visit, g SharedGame, verdict game.Verdict) error {
	if g.Relay == nil || verdict != game.Counted {
		return join(t, v, g, 0)
	}
	if record, _ := chainsBucket.Get(t, key(g.Guild)); g.Relay.Beats(record.Chain) {
		if err := chainsBucket.Put(t, key(g.Guild), chainRecord{g.Relay.Chain, g.ID}); err != nil {
			return err
		}
	}
	return join(t, v, g, 1)
}

func membersOf(t *txn, id uint64) (users []uint64) {
	for k := range movers.Under(t, key(id)) {
		users = append(users, table.KeyPart(k, 2))
	}
	return users
}

// tallyShared enters a game in its members' records: a duel when it ends, and a relay when it is swept.
func tallyShared(t *txn, g SharedGame) error {
	for _, user := range membersOf(t, g.ID) {
		old, _ := togetherBucket.Get(t, key(user))
		if record := togetherRecord(game.Together(old).After(g.Shared, user)); record != old {
			if err := togetherBucket.Put(t, key(user), record); err != nil {
				return err
			}
		}
	}
	return nil
}

func keepSweptChain(t *txn, r sharedRecord) error {
	if g, err := r.shared(); err == nil && g.Relay != nil {
		return tallyShared(t, g)
	}
	return nil
}

// Together gives a player's duels, and the longest chain that they took part in.
func (s *Store) Together(user uint64) (game.Together, error) {
	return read(s, func(t *txn) (game.Together, error) {
		record, _ := togetherBucket.Get(t, key(user))
		together := game.Together(record)
		for _, member := range membersBucket.List(t, key(user)) {
			if g, err := loadShared(t, member.Game); err == nil && g.Relay != nil {
				together = together.After(g.Shared, user)
			}
		}
		return together, nil
	})
}

// SharedView is a game with all that its message says of it.
type SharedView struct {
	SharedGame
	// Names has those of the players on show. One who is deleted or removed has none.
	Names map[uint64]string
	// Record is the server's longest chain, and HoldsRecord says that this relay made it.
	Record      int
	HoldsRecord bool
	// TopMover made the most of a relay's moves, TopMoves.
	TopMover uint64
	TopMoves int
}

// SharedView reads a game to draw it, at a cost that neither its chain nor its crowd adds to.
func (s *Store) SharedView(id uint64) (SharedView, error) {
	return read(s, func(t *txn) (view SharedView, err error) {
		if view.SharedGame, err = loadShared(t, id); err != nil {
			return view, err
		}
		var onShow []uint64
		if relay := view.Relay; relay != nil {
			record, _ := chainsBucket.Get(t, key(view.Guild))
			view.Record, view.HoldsRecord = record.Chain, record.Relay == id
			for k := range movers.Under(t, key(id)) {
				view.TopMover, view.TopMoves = table.KeyPart(k, 2), int(math.MaxUint64-table.KeyPart(k, 1))
				break
			}
			onShow = []uint64{relay.Last.Player, relay.Resting, view.TopMover}
		} else {
			onShow = []uint64{view.Duel.Sides[0].Player, view.Duel.Sides[1].Player}
		}
		view.Names = map[uint64]string{}
		for _, user := range onShow {
			member, _ := membersBucket.Get(t, key(user, id))
			view.Names[user] = member.Name
		}
		return view, nil
	})
}

// leaveShared takes a player who is being forgotten out of their games, and has each drawn again.
func leaveShared(t *txn, user uint64) error {
	for _, k := range membersBucket.Keys(t, key(user)) {
		if len(k) != 2*8 {
			continue
		}
		err := changeShared(t, table.KeyPart(k, 1), func(g *SharedGame) bool {
			g.Forget(user)
			g.redraw = atOnce
			return true
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// removeFromShared takes a player's name off a server's games, and its record from any relay that they moved in.
func removeFromShared(t *txn, server, user uint64) (found bool, err error) {
	for _, member := range membersBucket.List(t, key(user)) {
		if member.Server != server || member.Name == "" {
			continue
		}
		found, member.Name = true, ""
		if err := membersBucket.Put(t, key(user, member.Game), member); err != nil {
			return found, err
		}
		if record, _ := chainsBucket.Get(t, key(server)); record.Relay == member.Game && member.Moves > 0 {
			if err := chainsBucket.Drop(t, key(server)); err != nil {
				return found, err
			}
		}
		err := changeShared(t, member.Game, func(g *SharedGame) bool {
			if g.redraw = atOnce; member.Moves > 0 && g.Relay != nil {
				g.Relay.Unranked = true
			}
			return true
		})
		if err != nil {
			return found, err
		}
	}
	return found, nil
}
