package store

import "time"

// nameRecord is kept per server, so that a nickname never shows in another.
type nameRecord struct {
	Server uint64 `json:"server,string"`
	Name   string `json:"name"`
}

func (r nameRecord) valid(k []byte) error { return belongsAt(k, key(r.Server)) }

func saveName(t *txn, v Visit) error {
	return namesBucket.Put(t, key(v.User, v.Guild), nameRecord{v.Guild, v.Name})
}

func nameOf(t *txn, user, server uint64) string {
	record, _ := namesBucket.Get(t, key(user, server))
	return record.Name
}

// RefreshName updates the visitor's stored name. It stores none for a player who is in no ranking or race.
func (s *Store) RefreshName(v Visit) error {
	outdated := func(t *txn) (bool, error) {
		stored := nameOf(t, v.User, v.Guild)
		return stored != "" && stored != v.Name, nil
	}
	if is, err := read(s, outdated); !is {
		return err
	}
	return s.db.Write(func(t *txn) error {
		// A deletion may have come since the read.
		if is, err := outdated(t); !is {
			return err
		}
		return saveName(t, v)
	})
}

func nameUnused(t *txn, k []byte, _ nameRecord, _ time.Time) bool {
	return !placingsBucket.Has(t, k) && !entrants.Has(t, k)
}
