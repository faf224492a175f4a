package game

import (
	"testing"
	"time"

	"hanoi/game/puzzle"
)

const fairDay Day = 20815 // a Monday, whose tower has 4 discs

var fairNoon = fairDay.Start().Add(12 * time.Hour)

func coded(code string) puzzle.Task {
	task, err := puzzle.ParseCode(code, nil)
	if err != nil {
		panic(code + ": " + err.Error())
	}
	return task
}

func attemptAt(code string, mode Mode) *Game {
	task := coded(code)
	if NeedsMatching(task) {
		return new(NewPuzzle(task, 25).DealtAs(mode, fairNoon))
	}
	return new(New(task.Rules.Variant(), task.Start, FromScramble, 25).DealtAs(mode, fairNoon))
}

func TestADaysGameIsRefusedOrHiddenByItsDateAndStage(t *testing.T) {
	for _, c := range []struct {
		contest Contest
		stage   Stage
		want    Ruling
		secret  bool
	}{
		{Contest{Day: fairDay}, Unentered, TowerFirst, true},
		{Contest{Day: fairDay}, Attempting, FinishFirst, true},
		{Contest{Day: fairDay}, Spent, Allowed, true},
		{Contest{Day: fairDay + 1}, Unentered, Allowed, true},
		{Contest{Day: fairDay - 1}, Unentered, Allowed, false},
		{Contest{Day: fairDay, Puzzle: true}, Unentered, PuzzleFirst, true},
		{Contest{Day: fairDay, Puzzle: true}, Spent, Allowed, true},
		{Contest{Day: fairDay + 1, Puzzle: true}, Unentered, PuzzleFirst, true},
		{Contest{Day: fairDay - 1, Puzzle: true}, Unentered, Forgoes, false},
		{Contest{Day: fairDay - 1, Puzzle: true}, Attempting, FinishFirst, false},
		{Contest{Day: fairDay - 2, Puzzle: true}, Unentered, Allowed, false},
	} {
		stakes := Stakes{At: fairNoon.Add(-time.Hour), Today: fairDay}
		stakes.AddDay(c.contest, coded("BACA"), c.stage)
		if got, _ := stakes.Practise(coded("ABCB")); got != c.want || stakes.Secret(coded("ABCB")) != c.secret {
			t.Errorf("%+v: the ruling is %v, and secret is %v", c, got, stakes.Secret(coded("ABCB")))
		}
		if got, _ := stakes.Practise(coded("BABAB")); got != Allowed || stakes.Secret(coded("BABAB")) {
			t.Errorf("%+v holds back another position", c)
		}
	}
}

func TestAnOpenAttemptRefusesWhatIsCloseToIt(t *testing.T) {
	g := attemptAt("ABCA-to-CBAB", Rated)
	for _, step := range g.Task().Way(g.Start)[:3] {
		g.Move(step.Move, fairNoon)
	}
	stakes, midway := Stakes{At: fairNoon}, g.Asked().Code()
	stakes.AddBoard(g)
	for code, want := range map[string]Ruling{
		"BACB-to-CABA": FinishFirst, midway: FinishFirst,
		// Only the goal is alike in these, within one disc.
		"CCCC-to-CBAA": FinishFirst, "CBCB-to-AAAC": FinishFirst,
		"CCCC-to-CBBA": Allowed, "AAAA": Allowed,
	} {
		if got, _ := stakes.Practise(coded(code)); got != want {
			t.Errorf("the ruling on %s is %v, want %v", code, got, want)
		}
	}
}

func TestARaceIsAtStakeUntilItCloses(t *testing.T) {
	g := attemptAt("BACA", Race)
	g.Closes = fairNoon.Add(time.Hour)
	for at, open := range map[time.Time]bool{g.Closes: true, g.Closes.Add(time.Millisecond): false} {
		stakes, asked := Stakes{At: at}, *g
		stakes.AddBoard(g)
		ruling, _ := stakes.Practise(g.Task())
		if (ruling == FinishFirst) != open || stakes.Secret(g.Task()) != open || asked.Warns(HintHelp, at) != open {
			t.Errorf("open is %v, and the ruling %v", open, ruling)
		}
	}
	var unmet Stakes
	unmet.Today = fairDay
	unmet.AddRace(g)
	if ruling, _ := unmet.Practise(g.Task()); ruling != Allowed || !unmet.Secret(g.Task()) {
		t.Errorf("the ruling on a race that was not met is %v", ruling)
	}
}

func TestWhichGlimpsesCostAnAttempt(t *testing.T) {
	for _, c := range []struct {
		attempt, seen string
		sinceOpening  time.Duration
		helped        bool
	}{
		{"BACA", "ABCB", 0, true},
		{"BACA", "ABCB", -time.Second, false},
		{"BACA", "CACA", 0, false},
		{"ABCA-to-CBAB", "BBCA-to-CBAB", -time.Hour, true},
		{"ABCA-to-CBAB", "CCCC-to-CBAB", 0, false},
		{"four-pegs-AAAD", "four-pegs-AAA", 0, false},
	} {
		g := attemptAt(c.attempt, Race)
		if g.Recall([]Glimpse{{coded(c.seen), fairNoon.Add(c.sinceOpening)}}, fairNoon); g.Helped != c.helped || g.Glimpsed != c.helped {
			t.Errorf("%+v: helped is %v", c, g.Helped)
		}
	}
	if attemptAt("BACA", Scramble).Notice(Glimpse{coded("BACA"), fairNoon}) {
		t.Error("a free board was marked")
	}
}

func TestHelpOnAPlainTowerShowsNothingUntilItLeavesTheShortestWay(t *testing.T) {
	g := New(puzzle.Classic(), puzzle.Tower(4, 0), FromTower, 25)
	strayed := g
	for _, step := range g.Task().Way(g.Start) {
		if task, shown := g.Shows(g.Hint()); !shown || !Plain(task) {
			t.Fatalf("a hint showed %s", task.Code())
		}
		g.Move(step.Move, fairNoon)
	}
	strayed.Move(puzzle.Move{From: 0, To: 2}, fairNoon)
	if task, _ := strayed.Shows(strayed.Hint()); task != coded("CAAA") {
		t.Errorf("a hint off the way showed %s", task.Code())
	}
}

func TestASolutionStaysWithItsStart(t *testing.T) {
	g := New(puzzle.Classic(), puzzle.Tower(3, 0), FromTower, 25)
	again := func(discs int) bool {
		g.Restart(g.Again(discs, 1, Stakes{}, 25))
		return g.Helped
	}
	if g.AskHelp(HintHelp, fairNoon); again(3) {
		t.Error("a hint outlived its game")
	}
	g.Move(puzzle.Move{From: 0, To: 2}, fairNoon)
	again(3)
	g.AskHelp(SolveHelp, fairNoon)
	if g.Undo(); !g.Helped || len(g.Moves) != 1 {
		t.Error("Undo shook off the solution")
	}
	if !again(3) || again(4) || !again(3) {
		t.Error("the help did not follow the start")
	}
}

func TestAFreeScrambleIsNoDaysTower(t *testing.T) {
	v, avoided := puzzle.Classic(), 0
	for seed := range uint64(200) {
		start := Stakes{All: []Stake{{Task: v.Task(fairDay.Tower())}}}.Scramble(v, 4, seed)
		if start != v.Scramble(4, seed) {
			avoided++
		}
		if v.Task(start).SameAs(v.Task(fairDay.Tower())) {
			t.Fatalf("seed %d deals the day's tower", seed)
		}
	}
	if avoided == 0 {
		t.Error("no seed met the day's tower")
	}
}
