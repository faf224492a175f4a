package store

import (
	"cmp"
	"encoding/json"
)

// personalBuckets are those whose keys start with a user. The ranks and racers buckets only index them.
var personalBuckets = []bucket{boardsBucket, settingsBucket, statsBucket, entriesBucket, placingsBucket, namesBucket}

type export struct {
	User     uint64          `json:"user,string"`
	Settings settingsRecord  `json:"settings"`
	Stats    statsRecord     `json:"stats"`
	Boards   []boardRecord   `json:"boards"`
	Entries  []entryRecord   `json:"dailies_and_races"`
	Placings []placingRecord `json:"leaderboards"`
	Names    []nameRecord    `json:"names"`
}

// Export gives everything stored about a player, as JSON.
func (s *Store) Export(user uint64) ([]byte, error) {
	data, prefix := export{User: user}, key(user)
	err := s.read(func(t *txn) error {
		var errs [6]error
		_, errs[0] = get(t, settingsBucket, prefix, &data.Settings)
		_, errs[1] = get(t, statsBucket, prefix, &data.Stats)
		data.Boards, errs[2] = list[boardRecord](t, boardsBucket, prefix)
		data.Entries, errs[3] = list[entryRecord](t, entriesBucket, prefix)
		data.Placings, errs[4] = list[placingRecord](t, placingsBucket, prefix)
		data.Names, errs[5] = list[nameRecord](t, namesBucket, prefix)
		return cmp.Or(errs[:]...)
	})
	if err != nil {
		return nil, err
	}
	return json.MarshalIndent(data, "", "  ")
}

// Forget removes everything stored about a player, and lists the races they were in.
// The next Open clears the freed bytes from the file.
func (s *Store) Forget(user uint64) (races []uint64, err error) {
	err = s.write(func(t *txn) error {
		for _, in := range personalBuckets {
			for _, k := range t.keys(in, key(user)) {
				if in == entriesBucket && keyPart(k, 2) != 0 {
					races = append(races, keyPart(k, 2))
				}
				if err := t.drop(in, k); err != nil {
					return err
				}
			}
		}
		return put(t, metaBucket, scrubKey, true)
	})
	return races, err
}

// drop removes a record together with the index key that points to it.
func (t *txn) drop(in bucket, k []byte) error {
	var err error
	if in == entriesBucket {
		err = t.remove(racersBucket, key(keyPart(k, 2), keyPart(k, 0)))
	}
	if in == placingsBucket {
		var placing placingRecord
		if _, err = get(t, in, k, &placing); err == nil {
			err = t.remove(ranksBucket, placing.rankKey(keyPart(k, 0)))
		}
	}
	return cmp.Or(err, t.remove(in, k))
}
