package game

import "hanoi/game/puzzle"

// TableKind is what a leaderboard ranks.
type TableKind uint8

// The kinds of table.
const (
	// TowerTable is a day's tower if the Day is set, and else a variant and size.
	TowerTable TableKind = iota
	PuzzleTable
	// WeekTable is the season that the Day is in.
	WeekTable
	RatingTable
)

// Table names one of a server's leaderboards.
type Table struct {
	Variant *puzzle.Variant
	Discs   int
	Day     Day
	Of      TableKind
}

// ByPoints reports whether the table's places have Points, and not a Score.
func (table Table) ByPoints() bool { return table.Of == WeekTable || table.Of == RatingTable }

// Table is the leaderboard that an unaided win would enter, if the game's mode has one.
func (g *Game) Table(c Contest) (Table, bool) {
	table := Table{Variant: g.Variant, Discs: g.Start.Discs(), Day: c.Day}
	if c.Puzzle {
		table.Of = PuzzleTable
	}
	return table, g.Traits().Ranking == BySize || g.Traits().Ranking == ByDay
}

// Placing is a player's best Score, or their Points, in one table of a server.
type Placing struct {
	Table  Table
	Score  Score
	Points int
}

// Ranked reports whether the placing holds a result.
func (p Placing) Ranked() bool { return p.Score.Moves > 0 || p.Points > 0 }

// TakingPart is the empty placing by which a server counts someone among the players of its day's puzzle.
func (c Contest) TakingPart(here Venue, held func(Table) Placing) (_ Placing, counted bool) {
	table := Table{Of: PuzzleTable, Day: c.Day}
	return Placing{Table: table}, c.Puzzle && here.Ranks() && !held(table).Ranked()
}

// Placings lists those that a game changes in a venue, given the ones that its player holds there.
func (g *Game) Placings(c Contest, here Venue, held func(Table) Placing) []Placing {
	table, ranks := g.Table(c)
	if !ranks || !here.Ranks() {
		return nil
	}
	result, best := g.Result(c), held(table)
	if !result.Unaided() || best.Ranked() && result.Score.Compare(best.Score) >= 0 {
		return nil
	}
	best.Score = result.Score
	if table.Of != PuzzleTable {
		return []Placing{best}
	}
	week := held(Table{Of: WeekTable, Day: table.Day})
	week.Points += SeasonPoints(result.Extra == 0)
	return []Placing{best, week}
}

// Placing is the player's in the table of ratings. It ranks once a rated puzzle has ended.
func (p Progress) Placing() Placing {
	placing := Placing{Table: Table{Of: RatingTable}}
	if p.Played > 0 {
		placing.Points = p.Rating.Points()
	}
	return placing
}

// Place is a line of a leaderboard. Rank counts from 1, and is shared by results that look equal.
type Place struct {
	Rank   int
	Name   string
	Score  Score
	Points int
}

// Ranker numbers scores that come best first, as in 1, 2, 2, 4.
type Ranker struct {
	count, rank int
	last        Score
}

// Next is the rank of the next score.
func (r *Ranker) Next(score Score) int {
	if r.count++; r.count == 1 || score.AsShown() != r.last {
		r.rank, r.last = r.count, score.AsShown()
	}
	return r.rank
}
