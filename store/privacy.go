package store

import (
	"errors"
	"fmt"
	"log/slog"

	"hanoi/store/internal/dbfile"
)

// ErrForgotten is returned for a change that was asked for before its player's data was deleted.
var ErrForgotten = errors.New("the player's data has since been deleted")

// Export gives everything stored about a player, as JSON.
func (s *Store) Export(user uint64) ([]byte, error) {
	return read(s, func(t *txn) ([]byte, error) { return catalog.Export(t, user) })
}

// Forget removes everything stored about a player but their bars, and lists the races they were in.
// The next Open clears the freed bytes from the file.
func (s *Store) Forget(user uint64) (races []uint64, err error) {
	return write(s, func(t *txn) (races []uint64, _ error) {
		s.deletedAt[user] = s.deletions.Add(1)
		for _, entry := range entriesBucket.List(t, key(user, 0)) {
			races = append(races, entry.Race)
			if err := outdateRace(t, entry.Race); err != nil {
				return nil, err
			}
		}
		if err := leaveShared(t, user); err != nil {
			return nil, err
		}
		return races, catalog.Forget(t, user)
	})
}

// ForgetIfKnown is Forget for a host, who may have the wrong id: it says whether anything was stored.
func (s *Store) ForgetIfKnown(user uint64) (known bool, err error) {
	if known, err = read(s, func(t *txn) (bool, error) { return catalog.Knows(t, user), nil }); known {
		_, err = s.Forget(user)
	}
	return known, err
}

// ForgetIn forgets a player in a database that no process has open, and clears the freed bytes at once.
func ForgetIn(path string, user uint64) (known bool, err error) {
	s, err := Open(path, slog.New(slog.DiscardHandler))
	if err != nil {
		return false, err
	}
	known, err = s.ForgetIfKnown(user)
	if err := errors.Join(err, s.Close()); err != nil {
		return known, err
	}
	if err := dbfile.Scrub(path); err != nil {
		return known, fmt.Errorf(
			"the player has no records left, but deleted bytes stay in %s (%w); mend that and run this again",
			path,
			err,
		)
	}
	return known, nil
}
