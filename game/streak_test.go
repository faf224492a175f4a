package game

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

func zoneAt(hours int) *time.Location { return time.FixedZone("", hours*60*60) }

func runsOf(c Calendar, days ...Day) (runs Runs) {
	for _, day := range days {
		runs = runs.With(day, c)
	}
	return runs
}

func TestStreaks(t *testing.T) {
	for _, c := range []struct {
		name           string
		won, pardoned  []Day
		today          Day
		alive, longest int
	}{
		{"no wins", nil, nil, 10, 0, 0},
		{"today is won", []Day{8, 9, 10}, nil, 10, 3, 3},
		{"today is still to play", []Day{8, 9}, nil, 10, 2, 2},
		{"yesterday was missed", []Day{7, 8}, nil, 10, 0, 2},
		{"a gap starts another run", []Day{5, 6, 7, 9, 10}, nil, 10, 2, 3},
		{"both games of a day count once", []Day{9, 9, 10, 10, 9}, nil, 10, 2, 2},
		{"yesterday's game, finished late, joins two runs", []Day{7, 8, 10, 9}, nil, 10, 4, 4},
		{"a pardoned day is no gap and no win", []Day{7, 8, 10}, []Day{9}, 10, 3, 3},
		{"a pardoned day is won late", []Day{7, 8, 10, 9}, []Day{9}, 10, 4, 4},
		{"both games of a pardoned day are won late", []Day{6, 8, 10, 9, 9}, []Day{7, 9}, 10, 4, 4},
		{"yesterday was pardoned", []Day{7, 8}, []Day{9}, 10, 2, 2},
		{"one of two missed days was pardoned", []Day{6, 7, 10}, []Day{9}, 10, 1, 2},
		{"tomorrow was won further east", []Day{10, 11}, nil, 10, 2, 2},
	} {
		calendar := Calendar{Pardoned: c.pardoned}
		runs := runsOf(calendar, c.won...)
		if alive, longest := runs.Alive(c.today, calendar), runs.Longest(); alive != c.alive || longest != c.longest {
			t.Errorf("%s: %d alive and %d at longest, want %d and %d", c.name, alive, longest, c.alive, c.longest)
		}
	}
}

func TestRunsAgreeWithCountingTheDaysInAnyOrder(t *testing.T) {
	const days = 20
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		var calendar Calendar
		var won []Day
		for day := Day(1); day <= days; day++ {
			switch random.IntN(8) {
			case 0:
				calendar.Pardoned = append(calendar.Pardoned, day)
			case 1, 2:
			case 3:
				won = append(won, day, day)
			default:
				won = append(won, day)
			}
		}
		random.Shuffle(len(won), func(i, j int) { won[i], won[j] = won[j], won[i] })
		runs := runsOf(calendar, won...)
		isWon := func(day Day) bool { return slices.Contains(won, day) }
		var streak, longest int
		for day := Day(1); day <= days; day++ {
			pardoned := slices.Contains(calendar.Pardoned, day)
			if isWon(day) {
				streak++
			} else if !pardoned {
				streak = 0
			}
			longest = max(longest, streak)
			if !pardoned && (runs.Has(day) != isWon(day) || calendar.RunTo(day, isWon) != streak) {
				t.Fatalf("won %v, pardoned %v: day %d ends a streak of %d, but the runs are %v", won, calendar.Pardoned, day, streak, runs)
			}
		}
		if runs.Longest() != longest || runs.Alive(days+1, calendar) != streak {
			t.Fatalf("won %v, pardoned %v: runs %v, want %d alive and %d at longest", won, calendar.Pardoned, runs, streak, longest)
		}
	}
}

func TestAStreakAsItStoodOnADay(t *testing.T) {
	runs := runsOf(Calendar{}, 5, 6, 7, 10)
	for day, want := range map[Day]int{4: 0, 5: 1, 6: 2, 7: 3, 8: 3, 9: 0, 10: 1, 11: 1, 12: 0} {
		if got := runs.AsOf(day); got != want {
			t.Errorf("day %d: %d, want %d", day, got, want)
		}
	}
}

func TestARunIsForgottenOnceNoOpenGameCanJoinIt(t *testing.T) {
	old := runsOf(Calendar{}, 10)
	if !old.With(100, Calendar{}).Has(10) || old.With(101, Calendar{}).Has(10) {
		t.Error("a run must be kept for 90 days, and no longer")
	}
	if !slices.Equal(old, Runs{{First: 10, Last: 10}}) {
		t.Errorf("With changed its receiver to %v", old)
	}
}

func TestOnlyAMoveEastwardsPardonsDays(t *testing.T) {
	today := DayOf(noon)
	for _, c := range []struct {
		name     string
		from, to *time.Location
		want     []Day
	}{
		{"west", time.UTC, zoneAt(-8), nil},
		{"the same offset", zoneAt(2), zoneAt(2), nil},
		{"east, cutting today short", time.UTC, zoneAt(2), []Day{today}},
		{"east, into tomorrow", zoneAt(-11), zoneAt(14), []Day{today, today + 1}},
		{"east, from the zero calendar", nil, zoneAt(2), []Day{today}},
		{"east, to the zero calendar's zone", zoneAt(-5), nil, []Day{today}},
	} {
		if got := (Calendar{Zone: c.from}).MovedTo(c.to, noon); got.Zone != c.to || !slices.Equal(got.Pardoned, c.want) {
			t.Errorf("%s: %v, want %v", c.name, got.Pardoned, c.want)
		}
	}
}

func TestTheLastTwelvePardonsAreKeptOnceEach(t *testing.T) {
	calendar, want := Calendar{Zone: time.UTC}, []Day(nil)
	for i := range 20 {
		at := noon.AddDate(0, 0, i)
		calendar = calendar.MovedTo(zoneAt(1), at).MovedTo(zoneAt(2), at).MovedTo(time.UTC, at)
		want = append(want, DayOf(at))
	}
	if !slices.Equal(calendar.Pardoned, want[8:]) {
		t.Errorf("got %v, want %v", calendar.Pardoned, want[8:])
	}
}
