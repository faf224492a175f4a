package store

import "math"

// Standings gives a race and all its racers, best first.
//
// Deprecated: Use RaceTable, which reads only the lines on show.
func (s *Store) Standings(raceID uint64) (Race, []Racer, error) {
	standings, err := s.RaceTable(raceID, 0, math.MaxInt)
	return standings.Race, standings.Top, err
}
