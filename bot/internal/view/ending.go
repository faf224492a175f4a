package view

import (
	"fmt"

	"hanoi/game"
	"hanoi/game/puzzle"
)

func (b Board) win() string {
	g := &b.Game
	extra := len(g.Moves) - g.Fewest()
	verdict, next := "🎉 **Perfect!**", ""
	if extra > 0 {
		verdict, next = "**Solved** with "+counted(extra, "extra move")+".", "Review shows where they went."
	} else if bigger := g.Start.Discs() + 1; g.Variant.Playable().Has(bigger) && g.Origin == game.FromTower {
		next = fmt.Sprintf("Ready for %d discs? Pick them below.", bigger)
	}
	return lines(verdict+" Time: "+clock(g.Score().Time)+when(g.Helped, ", with help")+".", b.standing(), next)
}

func (b Board) standing() string {
	switch {
	case b.Contest.Day != 0:
		return "Streak: " + counted(b.Streak, "day") + ". Share your result!"
	case b.Contest.Race != 0:
		return "Your result is in the standings."
	case b.Game.Origin != game.FromTower:
		return "Only games from the tower set bests."
	case b.NewBest:
		return "🏆 That is a new best!"
	}
	return "Your earlier best stands."
}

func (b Board) loss() string {
	return lines("**Out of moves.** "+method(&b.Game),
		"Review shows where the moves went"+when(isClassicTower(&b.Game), ", and `/learn` teaches the pattern")+".")
}

func isClassicTower(g *game.Game) bool {
	return g.Variant == puzzle.Classic() && g.Origin == game.FromTower
}

func fromTheStart(g *game.Game) puzzle.Solution {
	return puzzle.Solution{Variant: g.Variant, Start: g.Start, Goal: g.Variant.Goal()}
}

// toSparePeg aims a classic tower's solution at the peg that is neither its start nor its goal.
func toSparePeg(s puzzle.Solution) puzzle.Solution {
	s.Goal = s.Plan()[0].Aside[0]
	return s
}

// method explains the recursion for a game's own start.
func method(g *game.Game) string {
	s, opening := fromTheStart(g), "The method for "+counted(g.Start.Discs(), "disc")+":"
	if isClassicTower(g) {
		return lines(opening, threeSteps(s), fmt.Sprintf("Move each smaller pile in the same three steps. So disc 1 goes to %s first.", s.Step(1).To))
	}
	_, main := reasons(s)
	return opening + " work on the largest disc that is not home. " + main + " Clear the way for each of those in the same manner, and repeat."
}

// threeSteps splits the solution for a classic tower.
func threeSteps(s puzzle.Solution) string {
	largest, from, half := s.Plan()[0], s.Start.PegOf(1), counted(s.Len()/2, "move")
	pile, spare := discsBelow(largest.Disc), largest.Aside[0]
	return lines(
		fmt.Sprintf("1. Move %s from %s to %s (%s).", pile, from, spare, half),
		fmt.Sprintf("2. Move disc %d from %s to %s.", largest.Disc, from, s.Goal),
		fmt.Sprintf("3. Move %s from %s to %s (%s).", pile, spare, s.Goal, half),
	)
}
