package puzzle

import (
	"fmt"
	"slices"
	"strings"
)

// MinPlayable is the smallest tower that a board offers.
const MinPlayable = 3

// Variant is one set of rules.
type Variant struct {
	key         string
	pegs        int
	moves       []Move
	maxPlayable int
	rule        string
	// closedForm marks rules that can be solved at any size without a search.
	closedForm bool
	tables     [maxPegs]distanceTable
}

var variants = []*Variant{
	{key: "classic", pegs: 3, moves: movesOf("AB BA CA AC BC CB"), maxPlayable: 8, closedForm: true,
		rule: "discs move between any of three pegs"},
	{key: "four-pegs", pegs: 4, moves: movesOf("AB AC AD BA BC BD CA CB CD DA DB DC"), maxPlayable: 8,
		rule: "discs move between any of four pegs"},
	{key: "adjacent", pegs: 3, moves: movesOf("AB BC BA CB"), maxPlayable: 5,
		rule: "discs move only to a neighbour"},
	{key: "cyclic", pegs: 3, moves: movesOf("AB BC CA"), maxPlayable: 5,
		rule: "discs move only A→B, B→C, C→A"},
}

func movesOf(pairs string) []Move {
	var moves []Move
	for pair := range strings.FieldsSeq(pairs) {
		moves = append(moves, Move{Peg(pair[0] - 'A'), Peg(pair[1] - 'A')})
	}
	return moves
}

// Classic is the puzzle as Lucas published it.
func Classic() *Variant { return variants[0] }

// Variants lists every set of rules, Classic first.
func Variants() []*Variant { return slices.Clone(variants) }

// ParseVariant finds a variant by its key, in any case and with any separators.
func ParseVariant(key string) (*Variant, error) {
	var keys []string
	for _, v := range variants {
		if key == v.key || SameName(key, v.key) {
			return v, nil
		}
		keys = append(keys, v.key)
	}
	return nil, fmt.Errorf("the variants are %s", strings.Join(keys, ", "))
}

// String is the variant's key.
func (v *Variant) String() string { return v.key }

// Rule says in a few words which moves are permitted.
func (v *Variant) Rule() string { return v.rule }

// Pegs counts the pegs.
func (v *Variant) Pegs() int { return v.pegs }

// Goal is the last peg, where a game must end.
func (v *Variant) Goal() Peg { return Peg(v.pegs - 1) }

// Moves lists the moves that the rules permit, whatever the discs.
func (v *Variant) Moves() []Move { return slices.Clone(v.moves) }

// Sizes is an inclusive range of disc counts.
type Sizes struct{ Min, Max int }

// Has reports whether a disc count is in the range.
func (s Sizes) Has(discs int) bool { return s.Min <= discs && discs <= s.Max }

// Playable gives the sizes that a board offers.
func (v *Variant) Playable() Sizes { return Sizes{MinPlayable, v.maxPlayable} }

// Solvable gives the sizes that can be solved and checked.
func (v *Variant) Solvable() Sizes {
	if v.closedForm {
		return Sizes{1, MaxDiscs}
	}
	return v.Playable()
}

// Fault is why a move cannot be made.
type Fault uint8

// The faults. WrongDisc is found only in written moves, which may name a disc.
const (
	Legal Fault = iota
	EmptyPeg
	Forbidden
	OntoSmaller
	WrongDisc
)

// Judge says whether a move can be made from a position.
func (v *Variant) Judge(p Position, m Move) Fault {
	switch {
	case !slices.Contains(v.moves, m):
		return Forbidden
	case p.Top(m.From) == 0:
		return EmptyPeg
	case p.Top(m.To) != 0 && p.Top(m.To) < p.Top(m.From):
		return OntoSmaller
	}
	return Legal
}
