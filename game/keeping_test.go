package game

import (
	"testing"
	"time"
)

func TestThingsAreKeptForNinetyDays(t *testing.T) {
	last := noon.AddDate(0, 0, 90)
	if Expired(noon, last) || !Expired(noon, last.Add(time.Millisecond)) || Expired(last, noon) {
		t.Error("something must expire just after 90 days, and not before")
	}
}

func TestHowEachBoardIsKept(t *testing.T) {
	for name, c := range map[string]struct {
		game    *Game
		with    Mode
		expires bool
	}{
		"a tower":                 {dealt(Tower), Tower, true},
		"a scramble":              {dealt(Scramble), Tower, true},
		"practice":                {dealt(Practice), Practice, true},
		"an open daily":           {dealt(Daily), Daily, true},
		"an open race":            {dealt(Race), Race, true},
		"an open day's puzzle":    {dealt(DailyPuzzle), DailyPuzzle, true},
		"an open rated puzzle":    {dealt(Rated), Rated, false},
		"a finished daily":        {solved(dealt(Daily)), Tower, true},
		"a finished rated puzzle": {spent(dealt(Rated)), Practice, true},
		"a checked solution":      {solved(dealt(Checked)), Checked, true},
	} {
		if with, expires := c.game.KeptWith(), c.game.MayExpire(); with != c.with || expires != c.expires {
			t.Errorf("%s is kept with %q, and may expire: %v", name, with, expires)
		}
	}
}
