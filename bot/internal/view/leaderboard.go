package view

import (
	"fmt"
	"strconv"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

// The values of /leaderboard's table option.
const (
	TowersTable = "towers"
	DailyTable  = "daily"
	puzzleTable = "puzzle"
	weekTable   = "week"
	ratingTable = "rating"
)

// Tables lists the values of the table option.
func Tables() []string { return []string{TowersTable, DailyTable, puzzleTable, weekTable, ratingTable} }

var tables = map[string]struct {
	of store.TableKind
	// days is how long one table of the kind lasts, or 0 for ever.
	days                       game.Day
	name, heading, wayIn       string
	previousButton, thisButton string
}{
	TowersTable: {store.TowerTable, 0, "table.towers", "leaderboard.heading", "leaderboard.way_in", "", ""},
	DailyTable: {store.TowerTable, 1, "table.daily", "leaderboard.heading", "leaderboard.way_in_daily", "button.yesterday",
		"button.today"},
	puzzleTable: {store.PuzzleTable, 1, "table.puzzle", "leaderboard.heading", "leaderboard.way_in_puzzle", "button.yesterday",
		"button.today"},
	weekTable: {store.WeekTable, 7, "table.week", "leaderboard.heading_week", "leaderboard.way_in_puzzle", "button.last_week",
		"button.this_week"},
	ratingTable: {store.RatingTable, 0, "table.rating", "leaderboard.heading_rating", "leaderboard.way_in_rating", "", ""},
}

// TableChoice is a table as a player asks for it. Variant and Discs are for the towers, and are kept through a switch.
type TableChoice struct {
	Name    string
	Variant *puzzle.Variant
	Discs   int
	// Previous asks for yesterday's, or last week's.
	Previous bool
}

// On is the table that the choice means on a day.
func (c TableChoice) On(today game.Day) store.Table {
	kind := tables[c.Name]
	table := store.Table{Of: kind.of, Variant: c.Variant, Discs: c.Discs}
	if kind.days > 0 {
		table.Day = today
	}
	if c.Previous {
		table.Day -= kind.days
	}
	return table
}

func (l Look) placeLine(place store.Place, fewest int) string {
	return l.rankLine(place, l.score(place.Score, fewest))
}

func (l Look) rankLine(place store.Place, result string) string {
	return fmt.Sprintf("**%d.** %s", place.Rank, dotted(l.name(place.Name), result))
}

// medal is empty below the third rank.
func medal(rank int) string { return map[int]string{1: "🥇 ", 2: "🥈 ", 3: "🥉 "}[rank] }

// Leaderboard is the top of one of a server's tables, then the asker's own rank.
func (l Look) Leaderboard(choice TableChoice, table store.Table, board store.Leaderboard, fewest int, asker string) discord.Message {
	kind := tables[choice.Name]
	result := func(place store.Place) string {
		switch table.Of {
		case store.WeekTable:
			return l.counted("label.points", place.Points)
		case store.RatingTable:
			return strconv.Itoa(place.Points)
		default:
			return l.score(place.Score, fewest)
		}
	}
	top := []string{l.Say(kind.heading), when(board.Players == 0, l.Say("leaderboard.none"))}
	for _, place := range board.Top {
		top = append(top, l.rankLine(place, result(place)))
	}
	wayIn := l.Fill(kind.wayIn,
		with{Code: fmt.Sprint("/hanoi discs:", table.Discs, when(table.Variant != puzzle.Classic(), " variant:"+table.Variant.String()))})
	// The channel is not told that a moderator has barred the asker.
	own := when(!choice.Previous, sentences(l.Fill("leaderboard.unranked", with{Name: l.name(asker)}), when(!board.Barred, wayIn)))
	if board.Own.Rank > 0 {
		own = dotted(l.Fill("leaderboard.own", with{Name: l.name(asker), Number: uint64(board.Own.Rank), Total: uint64(board.Players)}),
			result(board.Own))
	}
	m := card(dotted(l.Say("title.leaderboard"), l.tableTitle(choice, table)), lines(top...), own)
	m.Rows = l.tableControls(choice)
	return public(m)
}

func (l Look) tableTitle(choice TableChoice, table store.Table) string {
	switch choice.Name {
	case DailyTable:
		return l.Fill("title.daily", with{Date: table.Day})
	case puzzleTable:
		return l.Fill("title.daily_puzzle", with{Date: table.Day})
	case weekTable:
		return l.Fill("title.week", with{Date: table.Day.Monday()})
	case ratingTable:
		return l.Say("table.rating")
	}
	return l.size(table.Variant, table.Discs)
}

func (l Look) tableControls(choice TableChoice) []discord.Row {
	action := customid.Action{Verb: customid.Table, Name: "pick", Solution: puzzle.Solution{Variant: choice.Variant},
		Discs: uint64(choice.Discs)}
	var options []discord.SelectOption
	for _, name := range Tables() {
		options = append(options, discord.SelectOption{Label: l.Say(tables[name].name), Value: name, Default: name == choice.Name})
	}
	rows, kind := []discord.Row{{discord.Select(l.Say("button.table"), options, action.String())}}, tables[choice.Name]
	if kind.days == 0 {
		return rows
	}
	if action.Name = choice.Name; choice.Previous {
		return append(rows, discord.Row{l.button(kind.thisButton, discord.Grey, action)})
	}
	action.Ago = 1
	return append(rows, discord.Row{l.button(kind.previousButton, discord.Grey, action)})
}
