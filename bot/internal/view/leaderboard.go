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

// Ranking is one of a server's tables as one player sees it.
type Ranking struct {
	Choice TableChoice
	Table  store.Table
	store.Leaderboard
	Fewest int
	// Prospect is the player's in today's game, for the tables that it feeds.
	Prospect game.Prospect
	// PlayedPuzzle says that the player, who is looking at a daily tower, has played that day's puzzle.
	PlayedPuzzle bool
}

// OverviewTables lists the tables that /leaderboard shows when it is given no option.
func OverviewTables() []string { return []string{weekTable, puzzleTable, TowersTable} }

// Contest is the game of a day that feeds the chosen table, if there is one.
func (c TableChoice) Contest(day game.Day) (_ game.Contest, daily bool) {
	return game.Contest{Day: day, Puzzle: c.Name != DailyTable}, tables[c.Name].days > 0
}

// Leaderboard is the top of a table, then the asker's own rank. The look's Poster is the asker.
func (l Look) Leaderboard(r Ranking, asker string) discord.Message {
	heading := l.Say(tables[r.Choice.Name].heading)
	switch {
	case r.Table.Of == store.WeekTable:
		heading = lines(l.Fill("title.week", with{Date: r.Table.Day.Monday()}), heading)
	case r.Table.Day != 0:
		heading = lines(l.date(r.Table.Day), heading)
	}
	m := card(dotted(l.Say("title.leaderboard"), l.tableTitle(r)), lines(heading, l.places(r, len(r.Top))), l.ownRank(r, asker),
		when(r.PlayedPuzzle, l.Say("leaderboard.played_puzzle")))
	m.Rows = l.tableControls(r)
	return public(m)
}

// Overview has the podiums of the week and of today's puzzle, then a table of towers in full.
func (l Look) Overview(week, day, towers Ranking, asker string) discord.Message {
	const podium = 3
	brief := func(title string, r Ranking) string {
		return lines(bold(title), l.places(r, podium), when(r.Own.Rank > 0 && r.Players > podium, l.ownRank(r, asker)))
	}
	m := card(l.Say("title.leaderboard"), brief(l.Say("button.this_week"), week),
		lines(brief(l.Say("button.todays_puzzle"), day), when(day.Own.Rank == 0, l.wayIn(day))),
		lines(bold(dotted(l.Say("table.towers"), l.tableTitle(towers))), l.places(towers, len(towers.Top)), l.ownRank(towers, asker)))
	m.Rows = []discord.Row{l.tableSelector(towers.Choice, "")}
	return public(m)
}

func (l Look) places(r Ranking, most int) string {
	top := []string{when(r.Players == 0, l.Say("leaderboard.none"))}
	for _, place := range r.Top[:min(most, len(r.Top))] {
		top = append(top, l.rankLine(place, l.placeResult(r, place)))
	}
	return lines(top...)
}

func (l Look) placeResult(r Ranking, place store.Place) string {
	switch r.Table.Of {
	case store.WeekTable:
		return l.counted("label.points", place.Points)
	case store.RatingTable:
		return strconv.Itoa(place.Points)
	default:
		return l.score(place.Score, r.Fewest)
	}
}

func (l Look) ownRank(r Ranking, asker string) string {
	if r.Own.Rank == 0 {
		return when(!r.Choice.Previous, sentences(l.Fill("leaderboard.unranked", with{Name: l.name(asker)}), l.wayIn(r)))
	}
	return dotted(l.Fill("leaderboard.own", with{Name: l.name(asker), Number: uint64(r.Own.Rank), Total: uint64(r.Players)}),
		l.placeResult(r, r.Own))
}

// wayIn says how to get on a table. The channel is not told that a moderator has barred the asker.
func (l Look) wayIn(r Ranking) string {
	switch {
	case r.Barred:
		return ""
	case r.Prospect == game.NoWayIn:
		return l.Say("leaderboard.spent")
	case r.Prospect == game.WonElsewhere:
		return l.Fill("leaderboard.bring_here", with{Code: either(r.Choice.Name == DailyTable, "/daily", "/puzzle daily:true")})
	}
	variant := when(r.Table.Variant != puzzle.Classic(), " variant:"+r.Table.Variant.String())
	return l.Fill(tables[r.Choice.Name].wayIn, with{Code: fmt.Sprint("/hanoi discs:", r.Table.Discs, variant)})
}

func (l Look) tableTitle(r Ranking) string {
	if r.Choice.Name == TowersTable {
		return l.size(r.Table.Variant, r.Table.Discs)
	}
	return l.Say(tables[r.Choice.Name].name)
}

// showing is the action that shows a table.
func (l Look) showing(c TableChoice) customid.Action {
	action := customid.Action{
		Verb: customid.Ranking, Poster: l.Poster, Name: c.Name, Solution: puzzle.Solution{Variant: c.Variant}, Discs: uint64(c.Discs),
	}
	if c.Previous {
		action.Ago = 1
	}
	return action
}

func (l Look) tableSelector(c TableChoice, selected string) discord.Row {
	var options []discord.SelectOption
	for _, name := range Tables() {
		options = append(options, discord.SelectOption{Label: l.Say(tables[name].name), Value: name, Default: name == selected})
	}
	c.Name, c.Previous = "pick", false
	return discord.Row{discord.Select(l.Say("button.table"), options, l.showing(c).String())}
}

func (l Look) tableControls(r Ranking) []discord.Row {
	rows, kind := []discord.Row{l.tableSelector(r.Choice, r.Choice.Name)}, tables[r.Choice.Name]
	if kind.days == 0 {
		return rows
	}
	otherDay, puzzles := r.Choice, r.Choice
	otherDay.Previous, puzzles.Name = !r.Choice.Previous, puzzleTable
	buttons := discord.Row{l.button(either(r.Choice.Previous, kind.thisButton, kind.previousButton), discord.Grey, l.showing(otherDay))}
	if r.PlayedPuzzle {
		buttons = append(buttons, l.button("table.puzzle", discord.Blue, l.showing(puzzles)))
	}
	return append(rows, buttons)
}
