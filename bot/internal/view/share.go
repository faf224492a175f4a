package view

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/game"
	"hanoi/store"
)

// Why a game is not shared.
var (
	StillContested = Refusal{key: "share.contested"}
	FinishToShare  = Refusal{key: "share.unfinished"}
)

// SharedAtHome names the one channel in which a server's puzzles are shared.
func SharedAtHome(channel uint64) Refusal {
	return Refusal{key: "share.at_home", values: with{Text: "<#" + strconv.FormatUint(channel, 10) + ">"}}
}

// SharePuzzle is a finished puzzle for others to try: its start, its goal and the result, and none of the moves.
func (l Look) SharePuzzle(player string, g *game.Game) discord.Message {
	try := customid.Action{Verb: customid.TryIt, Task: g.Task()}
	if g.Won() {
		try.Moves = uint64(len(g.Moves))
	}
	result := dotted(l.result(g, true), when(g.Won() && !g.Helped && len(g.Moves) == g.Fewest(), l.Say("label.perfect")))
	m := card(dotted(l.Say("share.title"), l.subject(GameTask(g))),
		lines(dotted(bold(l.name(player)), result), l.Fill("share.fewest", with{Fewest: g.Fewest()})), l.positionAndGoal(GameTask(g)))
	m.Rows = []discord.Row{{l.button("button.try_it", discord.Green, try)}}
	return public(m)
}

// againstSharer compares a finished copy of a shared puzzle with the game that was shared.
func (b Board) againstSharer() string {
	if b.SharerMoves == nil {
		return ""
	}
	switch own, theirs := len(b.Game.Moves), *b.SharerMoves; {
	case theirs == 0:
		return b.Say(either(b.Game.Won(), "share.only_you", "share.neither"))
	case !b.Game.Won() || own > theirs:
		return b.counted("share.behind", theirs)
	case own < theirs:
		return b.counted("share.ahead", theirs)
	default:
		return b.counted("share.level", theirs)
	}
}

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
