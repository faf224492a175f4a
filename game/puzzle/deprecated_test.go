package puzzle

import (
	"slices"
	"testing"
)

func TestRuleSaysWhatWasReleased(t *testing.T) {
	want := []string{
		"discs move between any of three pegs", "discs move between any of four pegs",
		"discs move only to a neighbour", "discs move only A→B, B→C, C→A",
	}
	var got []string
	for _, v := range Variants() {
		got = append(got, v.Rule())
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
