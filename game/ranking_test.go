package game

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"hanoi/game/puzzle"
)

func TestWhichPlacingsAGameChanges(t *testing.T) {
	server, day, puzzleDay := Venue{Server: 1}, Contest{Day: 10}, Contest{Day: 10, Puzzle: true}
	bySize := Table{Variant: puzzle.Classic(), Discs: 3}
	byDay := Table{Variant: puzzle.Classic(), Discs: 3, Day: 10}
	ofPuzzle := Table{Variant: dealt(DailyPuzzle).Variant, Discs: 3, Day: 10, Of: PuzzleTable}
	week := Table{Of: WeekTable, Day: 10}
	for name, c := range map[string]struct {
		game    *Game
		contest Contest
		here    Venue
		tables  []Table
		points  int
	}{
		"a tower":          {solved(dealt(Tower)), Contest{}, server, []Table{bySize}, 0},
		"a daily tower":    {solved(dealt(Daily)), day, server, []Table{byDay}, 0},
		"a perfect puzzle": {solved(dealt(DailyPuzzle)), puzzleDay, server, []Table{ofPuzzle, week}, 3},
		"a sloppy puzzle":  {solved(wasting(dealt(DailyPuzzle))), puzzleDay, server, []Table{ofPuzzle, week}, 1},
		"helped":           {solved(hinted(dealt(DailyPuzzle))), puzzleDay, server, nil, 0},
		"lost":             {spent(dealt(Tower)), Contest{}, server, nil, 0},
		"unfinished":       {wasting(dealt(Tower)), Contest{}, server, nil, 0},
		"outside servers":  {solved(dealt(Tower)), Contest{}, Venue{}, nil, 0},
		"barred":           {solved(dealt(Tower)), Contest{}, Venue{Server: 1, Barred: true}, nil, 0},
		"a scramble":       {solved(dealt(Scramble)), Contest{}, server, nil, 0},
		"a race":           {solved(dealt(Race)), Contest{Race: 7}, server, nil, 0},
		"a rated puzzle":   {solved(dealt(Rated)), Contest{}, server, nil, 0},
	} {
		var want []Placing
		for _, table := range c.tables {
			if table.ByPoints() {
				want = append(want, Placing{Table: table, Points: c.points})
			} else {
				want = append(want, Placing{Table: table, Score: c.game.Score()})
			}
		}
		got := c.game.Placings(c.contest, c.here, func(table Table) Placing { return Placing{Table: table} })
		if !slices.Equal(got, want) {
			t.Errorf("%s: %+v, want %+v", name, got, want)
		}
	}
}

func TestAPlacingGivesWayOnlyToABetterScore(t *testing.T) {
	g := solved(dealt(Tower))
	took := g.Score().Time
	for held, want := range map[Score]int{{Moves: 7, Time: took - 1}: 0, g.Score(): 0, {Moves: 7, Time: took + 1}: 1, {Moves: 8}: 1} {
		got := g.Placings(Contest{}, Venue{Server: 1}, func(table Table) Placing { return Placing{Table: table, Score: held} })
		if len(got) != want {
			t.Errorf("holding %+v: %+v", held, got)
		}
	}
}

func TestPointsAddUpOverAWeek(t *testing.T) {
	held := map[TableKind]Placing{}
	for i, g := range []*Game{solved(dealt(DailyPuzzle)), solved(wasting(dealt(DailyPuzzle))), solved(dealt(DailyPuzzle))} {
		delete(held, PuzzleTable)
		for _, p := range g.Placings(Contest{Day: DayOf(noon) + Day(i), Puzzle: true}, Venue{Server: 1}, func(table Table) Placing {
			return Placing{Table: table, Score: held[table.Of].Score, Points: held[table.Of].Points}
		}) {
			held[p.Table.Of] = p
		}
	}
	if got := held[WeekTable].Points; got != 3+1+3 {
		t.Errorf("the week has %d points", got)
	}
}

func TestARatingRanksOnceAPuzzleHasEnded(t *testing.T) {
	if p := (Progress{Rating: NewRating()}).Placing(); p.Ranked() {
		t.Errorf("a newcomer is ranked: %+v", p)
	}
	p := Progress{Rating: Rating{912.6, 100}, Played: 1}.Placing()
	if p != (Placing{Table: Table{Of: RatingTable}, Points: 913}) || !p.Ranked() || !p.Table.ByPoints() {
		t.Errorf("got %+v", p)
	}
}

func TestARankIsOneMoreThanTheScoresThatLookBetter(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	scores := []Score{{}}
	for range 300 {
		scores = append(scores, Score{random.IntN(4) == 0, 7 + random.IntN(2), time.Duration(59_000+random.IntN(3000)) * time.Millisecond})
	}
	slices.SortFunc(scores, Score.Compare)
	var ranker Ranker
	for _, score := range scores {
		want := 1 + slices.IndexFunc(scores, func(other Score) bool { return other.AsShown() == score.AsShown() })
		if got := ranker.Next(score); got != want {
			t.Fatalf("%+v has rank %d, want %d", score, got, want)
		}
	}
}

func TestWhoIsCountedAsTakingPartInADaysPuzzle(t *testing.T) {
	puzzleDay, server := Contest{Day: 10, Puzzle: true}, Venue{Server: 1}
	for name, c := range map[string]struct {
		contest Contest
		here    Venue
		held    Score
		counted bool
	}{
		"a player":          {puzzleDay, server, Score{}, true},
		"one who is ranked": {puzzleDay, server, Score{Moves: 7}, false},
		"barred":            {puzzleDay, Venue{Server: 1, Barred: true}, Score{}, false},
		"outside servers":   {puzzleDay, Venue{}, Score{}, false},
		"the daily tower":   {Contest{Day: 10}, server, Score{}, false},
	} {
		p, counted := c.contest.TakingPart(c.here, func(table Table) Placing { return Placing{Table: table, Score: c.held} })
		if counted != c.counted || counted && p != (Placing{Table: Table{Of: PuzzleTable, Day: 10}}) {
			t.Errorf("%s: %+v, counted: %v", name, p, counted)
		}
	}
}
