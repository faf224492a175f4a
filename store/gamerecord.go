package store

import (
	"cmp"
	"errors"
	"fmt"

	"hanoi/game"
	"hanoi/game/puzzle"
)

type gameRecord struct {
	Variant      string      `json:"variant"`
	Start        string      `json:"start"`
	Origin       game.Origin `json:"origin"`
	Budget       int         `json:"budget"`
	Moves        string      `json:"moves"`
	Held         string      `json:"held,omitempty"`
	Helped       bool        `json:"helped,omitempty"`
	Begun        bool        `json:"begun,omitempty"`
	FirstPress   int64       `json:"first_press,omitempty"`
	LastPress    int64       `json:"last_press,omitempty"`
	Warned       game.Help   `json:"warned,omitempty"`
	WarnedAt     int64       `json:"warned_at,omitempty"`
	JustRestored bool        `json:"just_restored,omitempty"`
	Replaced     *gameRecord `json:"replaced,omitempty"`
	// Mode is absent only where the origin names it: in a race, and a replaced game, of an older format.
	Mode     game.Mode `json:"mode,omitempty"`
	Closes   int64     `json:"closes,omitempty"`
	Glimpsed bool      `json:"glimpsed,omitempty"`
	LookedUp []string  `json:"looked_up,omitempty"`
	Illegal  bool      `json:"ended_illegally,omitempty"`

	// The rest is for a game with a goal of its own. With Room or Links, Variant gives only the pegs.
	Goal   string   `json:"goal,omitempty"`
	Room   []int    `json:"room,omitempty"`
	Links  []string `json:"links,omitempty"`
	GaveUp bool     `json:"gave_up,omitempty"`
	Trick  string   `json:"trick,omitempty"`
}

func recordGame(g *game.Game) *gameRecord {
	if g == nil {
		return nil
	}
	moves := make([]byte, 0, 2*len(g.Moves))
	for _, m := range g.Moves {
		moves = append(moves, 'A'+byte(m.From), 'A'+byte(m.To))
	}
	r := &gameRecord{
		Variant: g.Variant.String(), Start: g.Start.String(), Origin: g.Origin, Budget: g.Budget, Moves: string(moves),
		Helped: g.Helped, GaveUp: g.GaveUp, Begun: g.Begun, Warned: g.Warned, WarnedAt: millisOf(g.WarnedAt), JustRestored: g.JustRestored,
		FirstPress: millisOf(g.FirstPress), LastPress: millisOf(g.LastPress), Replaced: recordGame(g.Replaced),
		Mode: g.Mode, Closes: millisOf(g.Closes), Glimpsed: g.Glimpsed, Illegal: g.EndedIllegally,
	}
	for _, start := range g.LookedUp {
		r.LookedUp = append(r.LookedUp, start.String())
	}
	if g.Goal.Discs() > 0 {
		r.Goal, r.Trick = g.Goal.String(), g.Trick.String()
	}
	if !g.Variant.Named() {
		r.recordRules(g.Variant.Rules())
	}
	if g.Holding {
		r.Held = g.HeldFrom.String()
	}
	return r
}

func (r *gameRecord) game() (*game.Game, error) {
	if len(r.Moves)%2 != 0 {
		return nil, errors.New("its last move is cut short")
	}
	if r.Budget < 0 {
		return nil, errors.New("its budget is negative")
	}
	variant, err := r.variant()
	if err != nil {
		return nil, err
	}
	start, goal, err := r.positions(variant)
	if err != nil {
		return nil, err
	}
	g := &game.Game{
		Variant: variant, Start: start, Goal: goal, GaveUp: r.GaveUp, Origin: r.Origin, Mode: cmp.Or(r.Mode, game.Mode(r.Origin)),
		Budget: r.Budget, Helped: r.Helped, Begun: r.Begun, JustRestored: r.JustRestored, Closes: timeOf(r.Closes), Glimpsed: r.Glimpsed,
		FirstPress: timeOf(r.FirstPress), LastPress: timeOf(r.LastPress), Warned: r.Warned, WarnedAt: timeOf(r.WarnedAt),
	}
	g.Trick, g.EndedIllegally = trickNamed(r.Trick), r.Illegal
	for _, code := range r.LookedUp {
		p, err := variant.ParsePosition(code)
		if err != nil {
			return nil, err
		}
		g.LookedUp = append(g.LookedUp, p)
	}
	g.Moves = make([]puzzle.Move, 0, len(r.Moves)/2+1)
	for p, rest := start, r.Moves; len(rest) >= 2; rest = rest[2:] {
		m := puzzle.Move{From: puzzle.Peg(rest[0] - 'A'), To: puzzle.Peg(rest[1] - 'A')}
		if variant.Judge(p, m) != puzzle.Legal {
			return nil, fmt.Errorf("move %d is illegal", len(g.Moves)+1)
		}
		p, g.Moves = p.After(m), append(g.Moves, m)
	}
	if g.Holding = r.Held != ""; g.Holding {
		if g.HeldFrom, err = variant.ParsePeg(r.Held); err != nil {
			return nil, err
		}
	}
	if r.Replaced != nil {
		g.Replaced, err = r.Replaced.game()
	}
	return g, err
}

func (r *gameRecord) recordRules(rules puzzle.Rules) {
	unrestricted, _ := puzzle.NewRules(rules.Pegs(), nil, nil) // the rules have these pegs
	r.Variant = unrestricted.Variant().String()
	for peg := range puzzle.Peg(rules.Pegs()) {
		r.Room = append(r.Room, rules.Room(peg))
	}
	for _, pair := range rules.Pairs() {
		r.Links = append(r.Links, pair.String())
	}
}

func (r *gameRecord) variant() (*puzzle.Variant, error) {
	variant, err := puzzle.ParseVariant(r.Variant)
	if err != nil || r.Room == nil && r.Links == nil {
		return variant, err
	}
	links := make([]puzzle.Move, len(r.Links))
	for i, pair := range r.Links {
		if len(pair) == 2 {
			links[i] = puzzle.Move{From: puzzle.Peg(pair[0] - 'A'), To: puzzle.Peg(pair[1] - 'A')}
		}
	}
	rules, err := puzzle.NewRules(variant.Pegs(), r.Room, links)
	return rules.Variant(), err
}

func (r *gameRecord) positions(variant *puzzle.Variant) (start, goal puzzle.Position, err error) {
	if start, err = variant.ParsePosition(r.Start); err != nil {
		return start, goal, err
	}
	sizes := variant.Playable()
	if r.Origin == game.FromPuzzle {
		sizes = game.PuzzleSizes()
	}
	if r.Goal != "" || r.Origin == game.FromPuzzle {
		if goal, err = variant.ParsePosition(r.Goal); err != nil {
			return start, goal, err
		}
		if goal.Discs() != start.Discs() {
			return start, goal, errors.New("its start and goal have different discs")
		}
	}
	return start, goal, require(sizes.Has(start.Discs()), "its start is not a playable position")
}
