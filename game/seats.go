package game

import "slices"

// Holder is whom a game belongs to: a player, or else a channel, where several may press it.
type Holder struct{ Player, Channel uint64 }

// Seats say who may act on a game now.
type Seats struct {
	// Open lets in anyone but the Resting player. Otherwise only the Players may act.
	Open    bool
	Resting uint64
	Players []uint64
}

// Seats are those of a game with no turns: its player's alone, or open to all of its channel.
func (h Holder) Seats() Seats {
	if h.Player == 0 {
		return Seats{Open: true}
	}
	return Seats{Players: []uint64{h.Player}}
}

// Admit reports whether a player may act.
func (s Seats) Admit(player uint64) bool {
	if s.Open {
		return player != s.Resting
	}
	return slices.Contains(s.Players, player)
}

// Without is the seats with no trace of a player.
func (s Seats) Without(player uint64) Seats {
	if s.Resting == player {
		s.Resting = 0
	}
	s.Players = slices.DeleteFunc(slices.Clone(s.Players), func(seated uint64) bool { return seated == player })
	return s
}
