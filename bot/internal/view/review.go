package view

import (
	"fmt"
	"slices"

	"hanoi/bot/internal/art"
	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

const slipsPerPage = 8

var slipTexts = [...]struct{ name, advice string }{
	game.Detour:           {"a detour", "Before each move, ask which is the largest disc not yet home, and what is in its way."},
	game.StraightBack:     {"straight back", "Sending a disc straight back wastes that move and the one before."},
	game.SameDiscTwice:    {"the same disc twice running", "If a disc moves twice running, another one usually should have had its turn."},
	game.PileTakenApart:   {"a finished pile taken apart", "Once the largest discs are on the goal peg, build on them and leave them be."},
	game.SmallestWrongWay: {"smallest disc the wrong way round", "Before you move disc 1, find the disc that must move after it, and keep disc 1 off both of that move's pegs."},
}

// Review names a page of a finished game's costly moves, and says how to avoid them all.
func Review(b store.Board, page uint64) discord.Message {
	g := &b.Game
	review := g.Review()
	title := dotted("Review", size(g.Variant, g.Start.Discs()))
	if len(review.Slips) == 0 {
		return card(title, "**Perfect.** Every one of your "+counted(len(g.Moves), "move")+" brought the goal one closer.")
	}
	pages := slices.Collect(slices.Chunk(review.Slips, slipsPerPage))
	last := uint64(len(pages) - 1)
	page = min(page, last)
	// The advice comes first and once, as a list of slips fills a phone's screen.
	m := card(title, when(page == 0, join("\n\n", reviewSummary(g, review), wrongPeg(g), advice(g, review.Slips))),
		lines("**The slips**", slipList(pages[page]), when(last > 0, fmt.Sprintf("Page %d of %d", page+1, last+1))))
	m.KeepFiles = true
	if last > 0 {
		m.Rows = []discord.Row{pager(customid.Action{Verb: customid.Slips, Owner: b.Owner, Board: b.ID, Ended: Ended(g)}, page, last, last > 1)}
	}
	return m
}

// Ended tells a finished game from the others played on its board.
func Ended(g *game.Game) uint64 { return uint64(g.LastPress.UnixMilli()) }

func reviewSummary(g *game.Game, review game.Review) string {
	cost := 0
	for _, slip := range review.Slips {
		cost += slip.Cost
	}
	slips := counted(len(review.Slips), "slip")
	if g.Won() {
		return fmt.Sprintf("Solved in %d, where %d would do: %s cost %s.", len(g.Moves), g.Fewest(), slips, counted(cost, "extra move"))
	}
	return fmt.Sprintf("You had %d moves to spare, and %s cost %d. From move %d on, the game could not be won without Undo. It ended %s from the goal.",
		g.Budget-g.Fewest(), slips, cost, fatalMove(g, review), counted(review.Distances[len(g.Moves)], "move"))
}

// fatalMove is the first after which the shortest way no longer fits the budget, or the next move's number if there is none.
func fatalMove(g *game.Game, review game.Review) int {
	for made, distance := range review.Distances {
		if made+distance > g.Budget {
			return made
		}
	}
	return len(review.Distances)
}

// undosNeeded counts the moves to take back before the shortest way fits the budget again.
func undosNeeded(g *game.Game) int { return len(g.Moves) - fatalMove(g, g.Review()) + 1 }

// wrongPeg spots the commonest loss, whose many slips are one mistake: the right method, aimed at another peg.
func wrongPeg(g *game.Game) string {
	const telling = 4
	if !isClassicTower(g) {
		return ""
	}
	right, followed := fromTheStart(g), 0
	wrong := toSparePeg(right)
	for step := range wrong.Steps(0) {
		if followed == len(g.Moves) || g.Moves[followed] != step.Move {
			break
		}
		followed++
	}
	return when(followed >= telling, fmt.Sprintf("**Right method, wrong peg.** Your first %d moves were a perfect way to %s, so their slips are one mistake. "+
		"To finish on %s with %d discs, start with disc 1 to **%s**.", followed, wrong.Goal, right.Goal, g.Start.Discs(), right.Step(1).To))
}

func slipList(slips []game.Slip) string {
	var explained []string
	for _, slip := range slips {
		explained = append(explained, fmt.Sprintf("- At **move %d** (+%d): disc %d to %s, %s. Better: %s.",
			slip.Number, slip.Cost, slip.Played.Disc, slip.Played.To, slipTexts[slip.Kind].name, puzzle.Letters.Line(slip.Better)))
	}
	return lines(explained...)
}

func advice(g *game.Game, slips []game.Slip) string {
	tips := []string{"**Next time**"}
	if discs := g.Start.Discs(); isClassicTower(g) {
		tips = append(tips, fmt.Sprintf("- A sure way with %d discs: on every odd move, take disc 1 one step round %s and back to A. "+
			"On every even move, make the only legal move that leaves disc 1 alone.", discs, circuit(discs)))
	} else {
		_, main := reasons(fromTheStart(g))
		tips = append(tips, "- Plan from the largest disc down. "+main+" `/hint` gives the whole plan at any move.")
	}
	for kind, text := range slipTexts {
		if slices.ContainsFunc(slips, func(s game.Slip) bool { return int(s.Kind) == kind }) {
			tips = append(tips, "- "+text.advice)
		}
	}
	return lines(tips...)
}

// ReviewChart plots a game's distance to the goal against the perfect line.
func ReviewChart(g *game.Game) (*discord.File, error) {
	review := g.Review()
	chart := art.Chart{
		Distances: review.Distances, Title: "Distance to the goal", Axis: "Moves made",
		Played: "Your game", Perfect: "Perfect", Marked: "Slip",
	}
	for _, slip := range review.Slips {
		chart.Slips = append(chart.Slips, slip.Number)
	}
	data, err := chart.PNG()
	return &discord.File{Name: "review.png", ContentType: "image/png", Data: data, Description: fmt.Sprintf(
		"Chart of the distance to the goal. A perfect game falls straight from %d to 0. Yours reaches %d after %s, with %s.",
		g.Fewest(), review.Distances[len(g.Moves)], counted(len(g.Moves), "move"), counted(len(review.Slips), "slip"))}, err
}
