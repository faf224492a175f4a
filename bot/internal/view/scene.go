package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hanoi/bot/internal/art"
	"hanoi/game/puzzle"
)

// A drawn tile takes 28 of a message's 4,000 characters, and clients stop drawing emoji soon after 160.
const mostTiles, mostEmoji = 120, 156

// scene is a position to draw, on the pegs of a task.
type scene struct {
	task     Task
	position puzzle.Position
	// ticked marks the discs that stand as the goal has them.
	ticked   bool
	holding  bool
	heldFrom puzzle.Peg
	// rows is the height above the bases. It must not change during a game, or the buttons would move.
	rows int
}

// newScene is high enough for any position of the task.
func newScene(task Task, p puzzle.Position) scene {
	s := scene{task: task, position: p, ticked: task.Match}
	for peg := range puzzle.Peg(task.Rules.Pegs()) {
		s.rows = max(s.rows, min(s.room(peg)+1, p.Discs()))
	}
	return s
}

// withHeadroom gives a tower an extra row, where a lifted disc floats. A puzzle's two pictures cannot spare one.
func (s scene) withHeadroom() scene {
	if !s.task.Match {
		s.rows++
	}
	return s
}

// snug cuts a puzzle's scene down to the height of its discs, to leave room for text. A tower keeps its full poles.
func (s scene) snug() scene {
	if s.task.Match {
		s.rows = min(s.rows, art.TallestPile(s.position)+1)
	}
	return s
}

// room is how many discs a peg holds.
func (s scene) room(peg puzzle.Peg) int { return cmp.Or(s.task.Rules.Room(peg), s.task.Goal.Discs()) }

// homeOn counts the discs from the bottom of a peg that stand as the goal has them.
func (s scene) homeOn(peg puzzle.Peg) (home int) {
	pile, goal := s.position.Pile(peg), s.task.Goal.Pile(peg)
	for home < min(len(pile), len(goal)) && pile[home] == goal[home] {
		home++
	}
	return home
}

// column spells a peg from its base upwards, with a pole as high as its room.
func (s scene) column(g *Glyphs, peg puzzle.Peg, base string) []string {
	column, pile, home := append(make([]string, 0, s.rows+1), base), s.position.Pile(peg), 0
	if s.ticked {
		home = s.homeOn(peg)
	}
	for level := range s.rows {
		switch {
		case level < home:
			column = append(column, g.home[pile[level]-1])
		case level < len(pile):
			column = append(column, g.discs[pile[level]-1])
		case level < s.room(peg):
			column = append(column, g.pole)
		default:
			column = append(column, g.air)
		}
	}
	if s.holding && peg == s.heldFrom && len(pile) > 0 {
		column[len(pile)] = g.pole
		column[s.rows] = g.discs[pile[len(pile)-1]-1]
	}
	return column
}

func (s scene) spelt(g *Glyphs, bases [4]string) string {
	return g.grid(s.task.Rules.Pegs(), func(peg puzzle.Peg) []string { return s.column(g, peg, bases[peg]) })
}

// picture draws a scene in the player's style, or lists its piles if there are more discs than glyphs.
func (l Look) picture(s scene) string {
	g, flagged := l.glyphs(), s.task.Goal.PegOf(1)
	if g == nil || s.position.Discs() > len(g.discs) {
		piles := l.piles(s.position, s.task.Rules.Pegs(), "board.pile", "board.empty_pile")
		return lines(piles, when(!s.task.Match, l.Fill("board.goal_peg", with{Goal: flagged})))
	}
	bases := g.bases
	if !s.task.Match {
		bases[flagged] = g.goals[flagged]
	}
	return s.spelt(g, bases)
}

// towerAt draws any position on the pegs of a tower's solution.
func (l Look) towerAt(s puzzle.Solution, p puzzle.Position) string {
	return l.picture(newScene(TowerTask(s), p))
}

// after draws a tower once some moves of its solution are made.
func (l Look) after(s puzzle.Solution, moves uint64) string { return l.towerAt(s, s.After(moves)) }

// piles has a line for each peg, bottom disc first. Pile and empty are the catalog's keys for a line.
func (l Look) piles(p puzzle.Position, pegs int, pile, empty string) string {
	var rows []string
	for peg := range puzzle.Peg(pegs) {
		discs := discList(p.Pile(peg))
		rows = append(rows, l.Fill(either(discs == "", empty, pile), with{Peg: peg, Text: discs}))
	}
	return lines(rows...)
}

func discList(discs []int) string { return strings.Trim(fmt.Sprint(discs), "[]") }

// withGoal draws a scene and any goal to match. The goal goes above, so that the buttons stay next to the pegs that they move.
func (l Look) withGoal(s scene) string {
	if !s.task.Match {
		return l.picture(s)
	}
	if g := l.glyphs(); g != nil {
		goal, now := l.bothPictures(g, s)
		return lines(l.Say("board.goal"), goal, l.Say("board.now"), l.puzzleRules(s.task), now)
	}
	var home []int
	for peg := range puzzle.Peg(s.task.Rules.Pegs()) {
		home = append(home, s.position.Pile(peg)[:s.homeOn(peg)]...)
	}
	slices.Sort(home)
	atHome := l.Fill(either(len(home) == 0, "status.none_home", "status.home"), with{Text: discList(home)})
	return lines(l.puzzleRules(s.task), l.picture(s), l.goalPiles(s.task), atHome)
}

func (l Look) goalPiles(task Task) string {
	return l.piles(task.Goal, task.Rules.Pegs(), "board.goal_pile", "board.empty_goal_pile")
}

// plainGoalBases are green, as the drawn ones are. A row of Unicode flags would hide the letters.
var plainGoalBases = [4]string{"🟩🇦🟩", "🟩🇧🟩", "🟩🇨🟩", "🟩🇩🟩"}

// bothPictures fits two pictures into one message. Where tiles run short, the bases are Unicode, which is far shorter.
// Only a code can ask for a goal so tall that it must be listed.
func (l Look) bothPictures(g *Glyphs, now scene) (string, string) {
	goal, pegs := scene{task: now.task, position: now.task.Goal, rows: art.TallestPile(now.task.Goal)}, now.task.Rules.Pegs()
	goalBases, bases, spareRows := g.goals, g.bases, mostTiles/(3*pegs)-now.rows-goal.rows
	if spareRows < 0 || (now.rows+goal.rows+2)*min(4*pegs-1, 12) > mostEmoji {
		return l.goalPiles(now.task), l.picture(now)
	}
	if g == unicodeGlyphs {
		// Here, green would run into the green disc.
		goalBases = g.bases
	} else if spareRows < 2 {
		goalBases = plainGoalBases
	}
	if spareRows < 1 {
		bases = unicodeGlyphs.bases
	}
	return goal.spelt(g, goalBases), now.spelt(g, bases)
}

// positionAndGoal draws only a task's start, to leave room for a list of moves.
func (l Look) positionAndGoal(task Task) string {
	goal := small(strings.ReplaceAll(l.goalPiles(task), "\n", " · "))
	return lines(l.puzzleRules(task), l.picture(newScene(task, task.Start).snug()), goal)
}
