package game

import (
	"slices"
	"testing"
)

func TestWhomSeatsAdmit(t *testing.T) {
	pair, resting := Seats{Players: []uint64{1, 2}}, Seats{Open: true, Resting: 2}
	for _, c := range []struct {
		name  string
		seats Seats
		want  []uint64
	}{
		{"no seats", Seats{}, nil},
		{"a player's game", Holder{Player: 2}.Seats(), []uint64{2}},
		{"a channel's game", Holder{Channel: 2}.Seats(), []uint64{1, 2, 3}},
		{"a pair, without one", pair.Without(1), []uint64{2}},
		{"a pair, without both", pair.Without(1).Without(2), nil},
		{"a pair", pair, []uint64{1, 2}},
		{"one rests", resting, []uint64{1, 3}},
		{"one rests, without another", resting.Without(1), []uint64{1, 3}},
		{"one rests, without them", resting.Without(2), []uint64{1, 2, 3}},
	} {
		got := slices.DeleteFunc([]uint64{1, 2, 3}, func(player uint64) bool { return !c.seats.Admit(player) })
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: admits %v, want %v", c.name, got, c.want)
		}
	}
}
