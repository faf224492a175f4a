package store

import (
	"slices"

	"hanoi/game"
	"hanoi/store/internal/table"
)

// barRecord keeps a player out of one server's tables and races.
type barRecord struct {
	Server uint64 `json:"server,string"`
}

func (r barRecord) valid(k []byte) error { return belongsAt(k, key(r.Server)) }

func venue(t *txn, user, server uint64) game.Venue {
	return game.Venue{Server: server, Barred: barsBucket.Raw(t, key(user, server)) != nil}
}

// BarredAnywhere reports whether a bar of the player's outlives their deletion.
func (s *Store) BarredAnywhere(user uint64) (barred bool, err error) {
	return read(s, func(t *txn) (bool, error) { return barsBucket.Has(t, key(user)), nil })
}

// Remove takes a player out of a server's tables and races, and says whether they were in any. With bar, it keeps them out.
func (s *Store) Remove(server, user uint64, bar bool) (found bool, err error) {
	return write(s, func(t *txn) (bool, error) {
		here := key(user, server)
		found, err := removeFromShared(t, server, user)
		if err != nil {
			return false, err
		}
		found = found || slices.ContainsFunc(placingsBucket.List(t, here), placingRecord.ranked)
		if err := placingsBucket.DropAll(t, here); err != nil {
			return false, err
		}
		for _, entry := range entriesBucket.List(t, key(user, 0)) {
			if entry.Server != server || entry.Removed {
				continue
			}
			found, entry.Removed = true, true
			if err := saveAttempt(t, user, entry.attempt()); err != nil {
				return false, err
			}
		}
		if err := namesBucket.Drop(t, here); err != nil || !bar {
			return found, err
		}
		return found, barsBucket.Put(t, here, barRecord{server})
	})
}

// Unbar lets a player's next results count, and says whether they were barred.
func (s *Store) Unbar(server, user uint64) (was bool, err error) {
	return write(s, func(t *txn) (bool, error) {
		was := venue(t, user, server).Barred
		return was, barsBucket.DropAll(t, key(user, server))
	})
}

// ResetRankings clears a server's tables, a chunk at a time so that no press waits long.
func (s *Store) ResetRankings(server uint64) (err error) {
	for more := true; more && err == nil; {
		more, err = write(s, func(t *txn) (bool, error) {
			var placings [][]byte
			for k := range ranks.Under(t, key(server)) {
				if placings = append(placings, placingKeyOf(k)); len(placings) == table.Chunk {
					break
				}
			}
			for _, k := range placings {
				if err := placingsBucket.Drop(t, k); err != nil {
					return false, err
				}
			}
			if err := chainsBucket.DropAll(t, key(server)); err != nil {
				return false, err
			}
			return len(placings) == table.Chunk, runsBucket.DropAll(t, key(server))
		})
	}
	return err
}
