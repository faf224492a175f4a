package view

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/game/puzzle"
	"hanoi/store"
)

const racersNamed = 20

func public(m discord.Message) discord.Message {
	m.Private = false
	return m
}

// Race is a race's message, with its standings as of now.
func Race(race store.Race, racers []store.Racer, now time.Time) discord.Message {
	g := &race.Game
	standings := []string{"**Standings**", when(len(racers) == 0, "Nobody has joined yet.")}
	for i, racer := range racers[:min(len(racers), racersNamed)] {
		switch racer.State {
		case store.Finished:
			standings = append(standings, placeLine(store.Place{Rank: i + 1, Name: racer.Name, Score: racer.Score}, g.Fewest()))
		case store.Racing:
			standings = append(standings, "⏳ "+dotted(name(racer.Name), "racing"))
		case store.OutOfMoves:
			standings = append(standings, "❌ "+dotted(name(racer.Name), "out of moves"))
		}
	}
	door := fmt.Sprintf("Press Join for your own private board. Joining closes <t:%d:R>.", race.Closes().Unix())
	if now.After(race.Closes()) {
		door = "Joining has closed. `/race` starts another."
	}
	m := card(dotted("Race", size(g.Variant, g.Start.Discs())),
		lines("One scrambled position, one attempt each. Unaided beats helped, then fewer moves, then less time.", door),
		lines(append(standings, when(len(racers) > racersNamed, fmt.Sprintf("And %d more.", len(racers)-racersNamed)))...))
	m.Rows = []discord.Row{{
		discord.Button("Join", discord.Green, customid.Action{Verb: customid.Join, Number: race.ID}.String()),
		discord.Button("Standings", discord.Grey, customid.Action{Verb: customid.Standings, Number: race.ID}.String()),
	}}
	return public(m)
}

func placeLine(place store.Place, fewest int) string {
	return fmt.Sprintf("**%s.** %s", puzzle.Count(uint64(place.Rank)), dotted(name(place.Name), score(place.Score, fewest)))
}

// Leaderboard is the top of one of a server's tables, then the asker's own rank.
func Leaderboard(table store.Table, board store.Leaderboard, asker string) discord.Message {
	subject, start := size(table.Variant, table.Discs), puzzle.Tower(table.Discs, 0)
	wayIn := fmt.Sprintf("Win `/hanoi discs:%d%s` without help to get on it.", table.Discs, when(table.Variant != puzzle.Classic(), " variant:"+table.Variant.String()))
	if table.Day != 0 {
		subject, start, wayIn = dailyTitle(table.Day), table.Day.Puzzle(), "It takes a `/daily` won here without help, and each day brings a new one."
	}
	least := int(table.Variant.Distance(start, table.Variant.Goal()))
	top := []string{"Unaided wins in this server", when(board.Players == 0, "None yet.")}
	for _, place := range board.Top {
		top = append(top, placeLine(place, least))
	}
	own := fmt.Sprintf("You are not ranked yet, %s. %s", name(asker), wayIn)
	if board.Own.Rank > 0 {
		own = fmt.Sprintf("Your rank, %s: **%s** of %s, with %s", name(asker),
			puzzle.Count(uint64(board.Own.Rank)), puzzle.Count(uint64(board.Players)), score(board.Own.Score, least))
	}
	return public(card(dotted("Leaderboard", subject), lines(top...), own))
}

// Share is a finished daily puzzle's result: a square for each move, which names no peg or disc.
func Share(player string, b store.Board, streak int) discord.Message {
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
	result := "out of moves"
	if g.Won() {
		result = score(g.Score(), g.Fewest())
	}
	return public(card(dotted(dailyTitle(b.Contest.Day), size(g.Variant, g.Start.Discs())),
		lines(dotted("**"+name(player)+"**", result), when(g.Won(), "Streak: "+counted(streak, "day"))),
		lines(rows...)+when(len(g.Moves) > mostSquares, "…"),
		"Green gained, yellow stayed level, red lost ground. Your turn: `/daily`"))
}
