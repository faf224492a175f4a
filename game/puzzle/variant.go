package puzzle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// MinPlayable is the smallest tower that a board offers.
const MinPlayable = 3

// customSizes are for unnamed rules and for goals that are no tower, which each need a search of their own.
var customSizes = Sizes{MinPlayable, 7}

// Variant is one set of rules, usually with a name.
type Variant struct {
	key   string
	rules Rules
	// moves is in the order that breaks ties between shortest ways.
	moves       []Move
	maxPlayable int
	// rule says in a few words which moves are permitted.
	rule string
	// closedForm marks rules under which any move of any tower is a formula.
	closedForm bool
	// towers is nil in an unnamed variant.
	towers *towerTables
}

var variants = []*Variant{
	named(Variant{key: "classic", moves: movesOf("AB BA CA AC BC CB"), maxPlayable: 8, closedForm: true,
		rule: "discs move between any of three pegs"}),
	named(Variant{key: "four-pegs", moves: movesOf("AB AC AD BA BC BD CA CB CD DA DB DC"), maxPlayable: 8,
		rule: "discs move between any of four pegs"}),
	named(Variant{key: "adjacent", moves: movesOf("AB BC BA CB"), maxPlayable: 5,
		rule: "discs move only to a neighbour"}),
	named(Variant{key: "cyclic", moves: movesOf("AB BC CA"), maxPlayable: 5,
		rule: "discs move only A→B, B→C, C→A"}),
}

func named(v Variant) *Variant {
	for _, m := range v.moves {
		v.rules.moves |= m.bit()
		v.rules.pegs = max(v.rules.pegs, uint8(m.To)+1)
	}
	v.towers = new(towerTables)
	return &v
}

func movesOf(pairs string) []Move {
	var moves []Move
	for pair := range strings.FieldsSeq(pairs) {
		moves = append(moves, Move{Peg(pair[0] - 'A'), Peg(pair[1] - 'A')})
	}
	return moves
}

// Variant gives the named variant with these rules, or else a new unnamed one. Compare those by their Rules.
func (r Rules) Variant() *Variant {
	for _, v := range variants {
		if v.rules == r {
			return v
		}
	}
	v := &Variant{rules: r, maxPlayable: customSizes.Max, rule: "discs move only to a linked peg that has room"}
	for from := range Peg(r.pegs) {
		for to := range Peg(r.pegs) {
			if m := (Move{from, to}); r.Allows(m) {
				v.moves = append(v.moves, m)
			}
		}
	}
	return v
}

// Classic is the puzzle as Lucas published it.
func Classic() *Variant { return variants[0] }

// Variants lists the named variants, Classic first.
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

// String is the variant's key, or empty if it has no name.
func (v *Variant) String() string { return v.key }

// Named reports whether the variant is one of Variants.
func (v *Variant) Named() bool { return v != nil && v.key != "" }

// Rules gives the variant's rules. A nil variant has the zero Rules.
func (v *Variant) Rules() Rules {
	if v == nil {
		return Rules{}
	}
	return v.rules
}

// Pegs counts the pegs.
func (v *Variant) Pegs() int { return v.Rules().Pegs() }

// Goal is the last peg, where a game must end.
func (v *Variant) Goal() Peg { return Peg(v.Pegs() - 1) }

func (v *Variant) pegRange() string {
	return fmt.Sprintf("%s has pegs A to %s", cmp.Or(v.key, "this puzzle"), v.Goal())
}

// Moves lists the moves that the rules permit, whatever the discs.
func (v *Variant) Moves() []Move { return slices.Clone(v.moves) }

// Sizes is an inclusive range of disc counts.
type Sizes struct{ Min, Max int }

// Has reports whether a disc count is in the range.
func (s Sizes) Has(discs int) bool { return s.Min <= discs && discs <= s.Max }

// Playable gives the sizes that a board offers.
func (v *Variant) Playable() Sizes { return Sizes{MinPlayable, v.maxPlayable} }

// Solvable gives the sizes that are offered for solving and checking.
func (v *Variant) Solvable() Sizes {
	if v.closedForm {
		return Sizes{1, MaxDiscs}
	}
	return v.Playable()
}

// Judge says whether a move can be made from a position.
func (v *Variant) Judge(p Position, m Move) Fault { return v.Rules().Judge(p, m) }
