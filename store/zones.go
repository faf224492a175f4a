package store

import (
	"slices"
	"sync"
	"time"
	_ "time/tzdata" // the image has no zone files

	"hanoi/game"
	"hanoi/store/internal/table"
)

// hostRecord is the key among the servers of the zone for those that have none, and for DMs.
const hostRecord = 0

// zones has a *time.Location for each name in use, as loading one reads a file.
var zones sync.Map

func loadZone(name string) (*time.Location, error) {
	if zone, ok := zones.Load(name); ok {
		return zone.(*time.Location), nil
	}
	zone, err := time.LoadLocation(name)
	if err == nil {
		zones.Store(name, zone)
	}
	return zone, err
}

// calendarOf is a server's own, or else the host's.
func calendarOf(t *txn, server serverRecord) game.Calendar {
	name, pardoned := server.Zone, server.Pardoned
	if name == "" {
		host := serverOf(t, hostRecord)
		name, pardoned = host.Zone, slices.Concat(pardoned, host.Pardoned)
	}
	zone, _ := loadZone(name) // a record that reads has a zone that loads, and no name is UTC
	return game.Calendar{Zone: zone, Pardoned: pardoned}
}

func (v Visit) calendar() game.Calendar {
	if v.located == nil {
		return game.Calendar{}
	}
	return v.located.calendar
}

// Today is the visitor's date.
func (v Visit) Today() game.Day { return v.calendar().Today(v.At) }

// pardon notes the days that a change of zone takes from players.
func (r *serverRecord) pardon(from, to *time.Location, now time.Time) {
	r.Pardoned = game.Calendar{Zone: from, Pardoned: r.Pardoned}.MovedTo(to, now).Pardoned
}

// SetHostZone sets where the day turns for DMs, and for servers that have not chosen.
func (s *Store) SetHostZone(zone *time.Location, now time.Time) error {
	return s.db.Write(func(t *txn) error {
		host := serverOf(t, hostRecord)
		old := calendarOf(t, host).Zone
		if old.String() == zone.String() {
			return nil
		}
		host.Zone = zone.String()
		host.pardon(old, zone, now)
		if err := serversBucket.Put(t, key(hostRecord), host); err != nil {
			return err
		}
		for _, k := range serversBucket.Keys(t, nil) {
			if server, _ := serversBucket.Get(t, k); server.Posts && server.Zone == "" {
				if err := saveServer(t, table.KeyPart(k, 0), server, now); err != nil {
					return err
				}
			}
		}
		return nil
	})
}
