package puzzle

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
)

// Scramble deals a position of a playable size that is no tower, at least half as far from the goal as the farthest.
// Daily puzzles depend on a seed giving the same position in every release, hence SHA-256 and not a random generator.
func (v *Variant) Scramble(discs int, seed uint64) Position {
	farthest := uint64(slices.Max(v.table(v.Goal())[:v.positions(discs)]))
	for attempt := uint64(0); ; attempt++ {
		dice := sha256.Sum256(binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(nil, seed), attempt))
		var p Position
		for i := range discs {
			p.piles[int(binary.BigEndian.Uint16(dice[2*i:]))%v.pegs] |= 1 << i
		}
		if !p.IsTower() && 2*v.Distance(p, v.Goal()) >= farthest {
			return p
		}
	}
}
