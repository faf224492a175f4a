package view

import (
	"fmt"

	"hanoi/game"
	"hanoi/game/puzzle"
)

var kindWords = [...]struct{ name, about string }{
	puzzle.ThreePegs: {"kind.three_pegs", "kind.three_pegs_about"},
	puzzle.FourPegs:  {"kind.four_pegs", "kind.four_pegs_about"},
	puzzle.ShortPegs: {"kind.short_pegs", "kind.short_pegs_about"},
	puzzle.Links:     {"kind.links", "kind.links_about"},
}

func (l Look) kind(rules puzzle.Rules) string { return l.Say(kindWords[rules.Kind()].name) }

// subject names what is played: a puzzle's kind, or a tower's size.
func (l Look) subject(t Task) string {
	if t.Match {
		return l.kind(t.Rules)
	}
	return l.size(t.Rules.Variant(), t.Start.Discs())
}

// restrictionOf is empty for a puzzle, whose rules stand beside its pegs.
func (l Look) restrictionOf(g *game.Game) string {
	return when(!g.IsPuzzle(), l.restriction(g.Variant))
}

// oneWayRule is empty if every link works in both directions.
func (l Look) oneWayRule(rules puzzle.Rules) string {
	for _, pair := range rules.Pairs() {
		if !rules.Allows(pair) || !rules.Allows(puzzle.Move{From: pair.To, To: pair.From}) {
			return l.restriction(rules.Variant())
		}
	}
	return ""
}

// puzzleRules says which pegs are short and which are linked. It is empty for a tower, whose rule is its variant's restriction.
func (l Look) puzzleRules(task Task) string {
	if !task.Match {
		return ""
	}
	rules := task.Rules
	if rule := l.oneWayRule(rules); rule != "" {
		return rule
	}
	var rooms, links []string
	for peg := range puzzle.Peg(rules.Pegs()) {
		if room := rules.Room(peg); room != 0 {
			rooms = append(rooms, fmt.Sprint(peg, " ", room))
		}
	}
	for _, pair := range rules.Pairs() {
		links = append(links, pair.From.String()+"-"+pair.To.String())
	}
	return lines(
		when(len(rooms) > 0, l.Fill("board.room", with{Text: join(", ", rooms...)})),
		when(len(links) < rules.Pegs()*(rules.Pegs()-1)/2, l.Fill("board.links", with{Text: join(", ", links...)})))
}
