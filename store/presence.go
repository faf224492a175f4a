package store

import (
	"context"
	"slices"
	"time"

	"hanoi/game"
	"hanoi/store/internal/table"
)

// playNotedEvery spares a write for each press in a server that has removed the bot.
const playNotedEvery = 24 * time.Hour

// presenceRecord says whether a server has the bot user. One that never had it may still have the commands, and is never erased.
type presenceRecord struct {
	// Joined is when the bot was first seen there, or seen to be back.
	Joined int64 `json:"joined,omitempty"`
	// Removed is when it was found to be gone, or when someone last played there after that.
	Removed int64 `json:"removed,omitempty"`
}

func (r presenceRecord) present() bool { return r.Joined != 0 && r.Removed == 0 }

// abandoned waits until the server's games have all expired, so that sweeping them cannot write to it again.
func (r presenceRecord) abandoned(now time.Time) bool {
	return r.Removed != 0 && game.Expired(timeOf(r.Removed).Add(playNotedEvery), now)
}

func (r serverRecord) posting() bool { return r.Posts && r.Removed == 0 }

// NotePlay learns from a visit to a server, as Locate gave it: that the bot is there if it sees the channel, and that it is in use.
func (s *Store) NotePlay(v Visit, server Server, botSeesChannel bool) error {
	switch was := server.presence; {
	case v.Guild == 0:
	case botSeesChannel && (!was.present() || server.Lacks.Bot):
		return s.db.Write(func(t *txn) error { return notePresent(t, v.Guild, v.At) })
	case was.Removed != 0 && v.At.Sub(timeOf(was.Removed)) > playNotedEvery:
		return s.db.Write(func(t *txn) error {
			r := serverOf(t, v.Guild)
			if r.Removed == 0 {
				return nil
			}
			r.Removed = v.At.UnixMilli()
			return serversBucket.Put(t, key(v.Guild), r)
		})
	}
	return nil
}

func notePresent(t *txn, id uint64, now time.Time) error {
	r := serverOf(t, id)
	if r.Lacks.Bot {
		r.Lacks = Lacks{}
	}
	r.presenceRecord = presenceRecord{Joined: now.UnixMilli()}
	return saveServer(t, id, r, now)
}

// NoteAbsent stops a server's posts and the edits of its races, as Discord, asked at a time, said that the bot is not there.
func (s *Store) NoteAbsent(id uint64, asked time.Time) error {
	return s.db.Write(func(t *txn) error { return noteAbsent(t, id, asked) })
}

func noteAbsent(t *txn, id uint64, asked time.Time) error {
	r := serverOf(t, id)
	if r.Removed != 0 || r.Joined > asked.UnixMilli() {
		return nil
	}
	if r.Lacks.Bot = true; r.Joined != 0 {
		r.Removed = asked.UnixMilli()
	}
	var races []uint64
	for k := range racesByServer.Under(t, key(id)) {
		races = append(races, table.KeyPart(k, 2))
	}
	for _, race := range races {
		err := changeRace(t, race, func(r *raceRecord) (changed bool) {
			changed, r.Editable = r.Editable, false
			return changed
		})
		if err != nil {
			return err
		}
	}
	return saveServer(t, id, r, asked)
}

// CallRoll takes the whole list of the servers that have the bot, as asked for at a time. It gives those that have been
// without the bot and without players for long enough to be erased.
func (s *Store) CallRoll(servers []uint64, asked time.Time) (abandoned []uint64, err error) {
	listed := make(map[uint64]bool, len(servers))
	var changed []uint64
	err = s.db.Read(func(t *txn) error {
		for _, id := range servers {
			if listed[id] = true; !serverOf(t, id).present() {
				changed = append(changed, id)
			}
		}
		for k := range serversBucket.Under(t, nil) {
			switch r, found := serversBucket.Get(t, k); {
			case !found || listed[table.KeyPart(k, 0)]:
			case r.present():
				changed = append(changed, table.KeyPart(k, 0))
			case r.abandoned(asked):
				abandoned = append(abandoned, table.KeyPart(k, 0))
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return abandoned, inChunks(s, changed, func(t *txn, id uint64) error {
		if listed[id] {
			return notePresent(t, id, asked)
		}
		return noteAbsent(t, id, asked)
	})
}

// Erase drops the settings, rankings, names and bars of the servers that CallRoll gave. Call it after a Sweep.
// The next Open clears the freed bytes from the file.
func (s *Store) Erase(ctx context.Context, servers []uint64, now time.Time) error {
	if len(servers) == 0 {
		return nil
	}
	going := map[uint64]bool{}
	for _, id := range servers {
		if err := ctx.Err(); err != nil {
			return err
		}
		// Someone may have played there since.
		abandoned, err := read(s, func(t *txn) (bool, error) { return serverOf(t, id).abandoned(now), nil })
		if going[id] = abandoned; abandoned {
			err = s.ResetRankings(id)
		}
		if err != nil {
			return err
		}
	}
	if err := dropPlayersOf(s, namesBucket, going); err != nil {
		return err
	}
	if err := dropPlayersOf(s, barsBucket, going); err != nil {
		return err
	}
	// The server's own record goes last, so that an erasure that is cut short is taken up again.
	return inChunks(s, servers, func(t *txn, id uint64) error {
		if !serverOf(t, id).abandoned(now) {
			return nil
		}
		if err := t.AskForScrub(); err != nil {
			return err
		}
		return serversBucket.Drop(t, key(id))
	})
}

// dropPlayersOf empties a bucket, keyed by user and server, of some servers.
func dropPlayersOf[Record any](s *Store, bucket *table.Bucket[Record], servers map[uint64]bool) error {
	keys, err := read(s, func(t *txn) (keys [][]byte, _ error) {
		for k := range bucket.Under(t, nil) {
			if len(k) == 2*8 && servers[table.KeyPart(k, 1)] {
				keys = append(keys, slices.Clone(k))
			}
		}
		return keys, nil
	})
	if err != nil {
		return err
	}
	return inChunks(s, keys, bucket.Drop)
}

func inChunks[Item any](s *Store, items []Item, change func(*txn, Item) error) error {
	for chunk := range slices.Chunk(items, table.Chunk) {
		err := s.db.Write(func(t *txn) error {
			for _, item := range chunk {
				if err := change(t, item); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}
