package game

import (
	"slices"
	"time"

	"hanoi/game/puzzle"
)

// Fair play is one rule: nobody ranks on a position that they could practise or look up in the bot.
// This file says what is refused and what stays private. What is let through is a Glimpse.

// Stage is how far a player is with a ranked position.
type Stage uint8

// The stages.
const (
	Unentered Stage = iota
	Attempting
	Spent
)

// StageOf is the stage of an attempt that may have been entered, and may be over.
func StageOf(entered, over bool) Stage {
	switch {
	case over:
		return Spent
	case entered:
		return Attempting
	}
	return Unentered
}

// Stake is a ranked position, as it concerns one player in one place. A new kind of ranked game needs only to be listed as one.
type Stake struct {
	// Day is set for a daily game.
	Day  Day
	Task puzzle.Task
	// Puzzle says that the goal is a position to match.
	Puzzle bool
	Stage  Stage
	// Moves are those of the player's open attempt.
	Moves []puzzle.Move
	// Contested says that others here may yet rank on it.
	Contested bool
}

// Stakes are all the ranked positions that concern a player at a moment, and the date where they are.
type Stakes struct {
	At    time.Time
	Today Day
	All   []Stake
}

// AddBoard lists one of the player's own games, if it is an open attempt or part of an open race.
func (s *Stakes) AddBoard(g *Game) {
	open := g.AtStake(s.At)
	if racing := !g.Closes.IsZero() && !g.ClosedAt(s.At); open || racing {
		s.All = append(s.All, Stake{Task: g.Task(), Puzzle: g.IsPuzzle(), Stage: StageOf(true, !open), Moves: g.Moves, Contested: racing})
	}
}

// AddRace lists the game of a race that is open here.
func (s *Stakes) AddRace(g *Game) {
	s.All = append(s.All, Stake{Task: g.Task(), Puzzle: g.IsPuzzle(), Contested: true})
}

// AddDay lists the tower or the puzzle of a day that is today in some zone.
func (s *Stakes) AddDay(c Contest, task puzzle.Task, stage Stage) {
	s.All = append(s.All, Stake{Day: c.Day, Task: task, Puzzle: c.Puzzle, Stage: stage, Contested: c.Day >= s.Today})
}

// AtStake reports whether the game is an attempt that can still rank. One whose race has closed has lapsed.
func (g *Game) AtStake(at time.Time) bool {
	return g.Traits().WarnsOfHelp && !g.Over() && !g.ClosedAt(at)
}

// Ruling says whether a player may have a position outside their attempt at it.
type Ruling uint8

// The rulings. A later one overrules an earlier.
const (
	Allowed Ruling = iota
	// Forgoes allows a past day's puzzle at the price of the attempt, which another zone would still give.
	Forgoes
	TowerFirst
	PuzzleFirst
	FinishFirst
)

// RuleOnPuzzle says whether a player at some stage of a day's puzzle may replay it, or see its solution.
func (d Day) RuleOnPuzzle(stage Stage, today Day, at time.Time) Ruling {
	switch earliest, _ := DaysAt(at); {
	case stage == Attempting:
		return FinishFirst
	case stage == Spent, d < earliest:
		return Allowed
	case d >= today:
		return PuzzleFirst
	}
	return Forgoes
}

// Practise says whether the player may have a free board for a task, and which day's game is in the way.
// A race that they have not met and another day's tower are allowed, since a refusal would give them away.
func (s Stakes) Practise(task puzzle.Task) (ruling Ruling, day Day) {
	for _, stake := range s.All {
		if own := s.ruleOn(stake); own > ruling && stake.givenAwayBy(task) {
			ruling, day = own, stake.Day
		}
	}
	return ruling, day
}

func (s Stakes) ruleOn(stake Stake) Ruling {
	switch {
	case stake.Stage == Attempting:
		return FinishFirst
	case stake.Day != 0 && stake.Puzzle:
		return stake.Day.RuleOnPuzzle(stake.Stage, s.Today, s.At)
	case stake.Day == s.Today && stake.Stage == Unentered:
		return TowerFirst
	}
	return Allowed
}

// Secret reports whether any of some tasks must be kept out of the channel.
func (s Stakes) Secret(tasks ...puzzle.Task) bool {
	return slices.ContainsFunc(s.All, func(stake Stake) bool {
		// What others may rank on is the start, wherever this player has been since.
		stake.Stage, stake.Moves = Unentered, nil
		return stake.Contested && slices.ContainsFunc(tasks, stake.givenAwayBy)
	})
}

// Chosen reports whether the player picked the game's position. One that the dice picked tells nobody anything,
// and hiding it would.
func (g *Game) Chosen() bool { return g.Traits().Chosen }

// givenAwayBy is wider than shownBy, as a refusal that was not needed costs the player less than a mark would.
func (s Stake) givenAwayBy(task puzzle.Task) bool {
	if Plain(task) {
		return false
	}
	// The more discs, the more positions there are, and the less a near one is chance.
	nearTower := !s.Puzzle && s.Task.Within(task, s.Task.Start.Discs()-puzzle.MinPlayable)
	return s.shownBy(task) || nearTower || (s.Puzzle || s.Stage == Attempting) && sameAim(task, s.Task)
}

// shownBy reports whether a task is the stake's, from any position that the attempt has been in.
// Towers have so few positions that only the very same one counts. A puzzle's neighbours count too.
func (s Stake) shownBy(task puzzle.Task) bool {
	if Plain(task) {
		return false
	}
	neighbours := min(s.Task.Start.Discs()-2, 3)
	met, passed := s.Task.SameAs(task) || s.Puzzle && (s.Task.Near(task) || s.Task.Within(task, neighbours)), s.Task
	for _, m := range s.Moves {
		passed.Start = passed.Start.After(m)
		// Near its end any game is the same as some small one, which is met by chance.
		met = met || task.Start.Discs() == passed.Start.Discs() && passed.SameAs(task)
	}
	return met
}

// Plain reports whether a task takes a whole tower to another peg under named rules, which is open to everyone at all times.
func Plain(task puzzle.Task) bool {
	return task.Start.IsTower() && task.Goal.IsTower() && task.Rules.Variant().Named()
}

// NeedsMatching reports whether a task is anything but a named variant's way to a tower on the last peg.
func NeedsMatching(task puzzle.Task) bool {
	v := task.Rules.Variant()
	return !v.Named() || task != v.Task(task.Start)
}

// sameAim catches a puzzle that is an attempt's in all but its start, or one disc of its goal, or the way round.
// Every tower has the same goal, so for one of those it says nothing.
func sameAim(task, attempt puzzle.Task) bool {
	return NeedsMatching(task) && task.Rules == attempt.Rules && (alike(task.Goal, attempt.Goal) || alike(task.Start, attempt.Goal))
}

func alike(a, b puzzle.Position) bool {
	elsewhere := 0
	for disc := 1; disc <= a.Discs(); disc++ {
		if a.PegOf(disc) != b.PegOf(disc) {
			elsewhere++
		}
	}
	return a.Discs() == b.Discs() && elsewhere <= 1
}

// Scramble is one that is none of the stakes, as 4 discs often would be by chance, or by asking again and again.
func (s Stakes) Scramble(v *puzzle.Variant, discs int, seed uint64) (start puzzle.Position) {
	// Enough open races could cover every scramble of a small size.
	const mostTries = 20
	for try := range uint64(mostTries) {
		start = v.Scramble(discs, seed+try)
		if !slices.ContainsFunc(s.All, func(stake Stake) bool { return stake.Task.SameAs(v.Task(start)) }) {
			break
		}
	}
	return start
}
