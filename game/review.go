package game

import "hanoi/game/puzzle"

// SlipKind is the sort of mistake that a costly move was.
type SlipKind uint8

// The kinds of slip. Detour is any that fits no other.
const (
	Detour SlipKind = iota
	StraightBack
	SameDiscTwice
	PileTakenApart
	SmallestWrongWay
	// PastTheGoal is a written solution's move from the finished tower. Its slip has no Better.
	PastTheGoal
)

// Slip is a move that left the shortest way.
type Slip struct {
	Number int
	// Cost is how many moves it added to the shortest possible game.
	Cost           int
	Kind           SlipKind
	Played, Better puzzle.Step
}

// Review compares every move with the exact distance to the goal.
type Review struct {
	// Distances has the start's distance, then the one after each move.
	Distances []int
	Slips     []Slip
}

// Review judges the moves made so far.
func (g *Game) Review() Review {
	p := g.Start
	review := Review{Distances: []int{g.distance(p)}}
	var previous puzzle.Step
	for i, m := range g.Moves {
		played, next := puzzle.Step{Move: m, Disc: p.Top(m.From)}, p.After(m)
		review.Distances = append(review.Distances, g.distance(next))
		if cost := review.Distances[i+1] + 1 - review.Distances[i]; cost > 0 {
			slip := Slip{Number: i + 1, Cost: cost, Kind: PastTheGoal, Played: played}
			if review.Distances[i] > 0 {
				slip.Better = g.bestStep(p)
				slip.Kind = g.slipKind(p, previous, played, slip.Better)
			}
			review.Slips = append(review.Slips, slip)
		}
		p, previous = next, played
	}
	return review
}

func (g *Game) slipKind(before puzzle.Position, previous, played, better puzzle.Step) SlipKind {
	sameDisc := played.Disc == previous.Disc
	switch {
	case sameDisc && played.To == previous.From:
		return StraightBack
	case sameDisc && better.Disc != played.Disc:
		return SameDiscTwice
	case g.isHomeForGood(before, played.Disc):
		return PileTakenApart
	case played.Disc == 1 && better.Disc == 1 && g.Variant.Pegs() == 3:
		return SmallestWrongWay
	}
	return Detour
}

// FatalMove is the first after which the shortest way no longer fits the budget, or the next move's number if there is none.
func (r Review) FatalMove(budget int) int {
	for made, distance := range r.Distances {
		if made+distance > budget {
			return made
		}
	}
	return len(r.Distances)
}

// UndosNeeded counts the moves to take back before the shortest way fits the budget again.
func (g *Game) UndosNeeded() int { return len(g.Moves) - g.Review().FatalMove(g.Budget) + 1 }

// isHomeForGood reports whether a disc and all the larger ones are where the goal has them.
func (g *Game) isHomeForGood(p puzzle.Position, disc int) bool {
	for ; disc <= p.Discs(); disc++ {
		if p.PegOf(disc) != g.Task().Goal.PegOf(disc) {
			return false
		}
	}
	return true
}
