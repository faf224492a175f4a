package view

import (
	"slices"
	"strings"

	"hanoi/bot/internal/discord"
	"hanoi/game"
	"hanoi/store"
)

// Share is a finished daily's result: a square for each move, which names no peg or disc.
// Unranked says that it has no place in this server. The reason is never given, as it may be a moderator's bar.
func (l Look) Share(player string, b store.Board, streak int, unranked bool) discord.Message {
	const perRow, mostSquares = 10, 150
	g := &b.Game
	distances := g.Review().Distances
	var squares, rows []string
	for move := range min(len(g.Moves), mostSquares) {
		// A move gains one at best, but under one-way rules it can lose several.
		squares = append(squares, [...]string{"🟩", "🟨", "🟥"}[min(distances[move+1]-distances[move]+1, 2)])
	}
	for row := range slices.Chunk(squares, perRow) {
		rows = append(rows, strings.Join(row, ""))
	}
	m := card(l.Say(either(g.IsPuzzle(), "table.puzzle", "table.daily")), dotted(l.date(b.Contest.Day), l.subject(GameTask(g))),
		lines(dotted(bold(l.name(player)), l.result(g, unranked)), l.Fill("share.fewest", with{Fewest: g.Fewest()}),
			when(g.Won() && unranked, l.Say("share.unranked")),
			when(g.Won(), l.counted("ending.streak", streak))),
		when(len(rows) > 0, lines(lines(rows...)+when(len(g.Moves) > mostSquares, "…"), small(l.Say("share.key")))))
	m.Rows = []discord.Row{{l.todaysPuzzle()}}
	if !g.IsPuzzle() {
		m.Rows = []discord.Row{{l.button("button.daily", discord.Green, run("daily"))}}
	}
	return public(m)
}

func (l Look) result(g *game.Game, unranked bool) string {
	switch {
	case !g.Won():
		return l.Say(either(g.GaveUp, "label.gave_up", "label.out_of_moves"))
	case unranked:
		// The time and the star are what a table's line has.
		return dotted(l.counted("label.moves", len(g.Moves)), when(g.Helped, l.Say("label.helped")))
	}
	return l.score(g.Score(), g.Fewest())
}
