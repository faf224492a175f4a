package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hanoi/bot/internal/art"
	"hanoi/game/puzzle"
)

// A tile takes about 28 of a message's 4,000 characters. These counts leave 700 for a board's words, and 1,300 for a list of moves.
const mostTiles, mostTilesBesideMoves = 117, 96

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

// snug cuts a puzzle's scene down to the height of its discs and lids, to leave room for text. A tower keeps its full poles.
func (s scene) snug() scene {
	if !s.task.Match {
		return s
	}
	needed := art.TallestPile(s.position)
	for peg := range puzzle.Peg(s.task.Rules.Pegs()) {
		if s.short(peg) {
			needed = max(needed, s.room(peg))
		}
	}
	s.rows = min(s.rows, needed+1)
	return s
}

// short reports whether a peg cannot hold all the discs.
func (s scene) short(peg puzzle.Peg) bool { return s.room(peg) < s.task.Goal.Discs() }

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
	if s.ticked && g.hasTicks() {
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
		case level == s.room(peg) && s.short(peg):
			column = append(column, g.lids[level-1])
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

// drawing is the pegs without their links. A tower's goal is flagged on its base, or beneath it if the base has no space.
func (s scene) drawing(g *Glyphs) string {
	bases, flagged := g.bases, s.task.Goal.PegOf(1)
	switch {
	case s.task.Match:
		return s.spelt(g, bases)
	case g.goals[flagged] == "":
		return lines(s.spelt(g, bases), strings.Repeat(g.air+g.gap, int(flagged))+"🏁")
	}
	bases[flagged] = g.goals[flagged]
	return s.spelt(g, bases)
}

// picture draws a scene in the player's style, or lists its piles if there are more discs than glyphs.
func (l Look) picture(s scene) string {
	g := l.glyphs()
	if g == nil || s.position.Discs() > len(g.discs) {
		piles := l.piles(s.position, s.task.Rules.Pegs(), "board.pile", "board.empty_pile")
		return lines(piles, when(!s.task.Match, l.Fill("board.goal_peg", with{Goal: s.task.Goal.PegOf(1)})))
	}
	return lines(s.drawing(g), g.links(s.task.Rules))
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
	g := l.glyphs()
	if g == nil {
		return lines(l.puzzleRules(s.task), l.picture(s), l.goalPiles(s.task), l.atHome(s))
	}
	now, links := s.drawing(g), g.links(s.task.Rules)
	// Only a code can ask for so much.
	if links != "" && g == l.Tiles && s.tiles() > mostTiles {
		links = l.puzzleRules(s.task)
	} else {
		links = lines(links, l.oneWayRule(s.task.Rules))
	}
	ticked := g.hasTicks() && slices.ContainsFunc(g.home[:], func(disc string) bool { return strings.Contains(now, disc) })
	return lines(l.Say("board.goal"), s.goal().drawing(g.small), l.Say(either(ticked, "drawing.now_ticked", "drawing.now")),
		now, links, when(!g.hasTicks(), l.atHome(s)))
}

func (s scene) goal() scene {
	return scene{task: s.task, position: s.task.Goal, rows: art.TallestPile(s.task.Goal)}
}

// tiles is the most that a puzzle's pegs, links and goal can take, wherever the discs are.
func (s scene) tiles() int {
	return (3*(s.rows+1)+s.goal().rows+1)*s.task.Rules.Pegs() + len(art.LinkRow(s.task.Rules))
}

// atHome names the discs that stand as the goal has them, for styles that have no tick.
func (l Look) atHome(s scene) string {
	var home []int
	for peg := range puzzle.Peg(s.task.Rules.Pegs()) {
		home = append(home, s.position.Pile(peg)[:s.homeOn(peg)]...)
	}
	slices.Sort(home)
	return l.Fill(either(len(home) == 0, "status.none_home", "status.home"), with{Text: discList(home)})
}

func (l Look) goalPiles(task Task) string {
	return l.piles(task.Goal, task.Rules.Pegs(), "board.goal_pile", "board.empty_goal_pile")
}

// positionAndGoal draws a task's start, and leaves room for a list of moves: the goal of a large puzzle is only listed.
func (l Look) positionAndGoal(task Task) string {
	s, g := newScene(task, task.Start).snug(), l.glyphs()
	listed := small(strings.ReplaceAll(l.goalPiles(task), "\n", " · "))
	switch {
	case g == nil:
		return lines(l.puzzleRules(task), l.picture(s), listed)
	case !task.Match || g == l.Tiles && s.tiles() > mostTilesBesideMoves:
		return lines(l.picture(s), listed)
	}
	return lines(l.picture(s), l.Say("board.goal"), s.goal().drawing(g.small))
}
