package view

import (
	"slices"

	"hanoi/bot/internal/art"
	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/game"
	"hanoi/store"
)

const slipsPerPage = 8

var slipWords = [...]struct{ name, advice string }{
	game.Detour:           {"slip.detour", "slip.detour_advice"},
	game.StraightBack:     {"slip.back", "slip.back_advice"},
	game.SameDiscTwice:    {"slip.twice", "slip.twice_advice"},
	game.PileTakenApart:   {"slip.apart", "slip.apart_advice"},
	game.SmallestWrongWay: {"slip.wrong_way", "slip.wrong_way_advice"},
}

// Review names a page of a finished game's costly moves, and says how to avoid them all. ReviewChart gives its file's data.
func (l Look) Review(b store.Board, page uint64) discord.Message {
	g := &b.Game
	review := g.Review()
	title := dotted(l.Say("title.review"), l.size(g.Variant, g.Start.Discs()))
	m := card(title, l.noSlip(g))
	if pages := slices.Collect(slices.Chunk(review.Slips, slipsPerPage)); len(pages) > 0 {
		last := uint64(len(pages) - 1)
		page = min(page, last)
		// The advice comes first and once, as a list of slips fills a phone's screen.
		m = card(title, when(page == 0, join("\n\n", l.reviewSummary(g, review), l.wrongPeg(g), l.advice(g, review.Slips))),
			lines(l.Say("review.slips"), l.slipList(pages[page]), l.page(page, last)), small(l.Say("review.chart_key")))
		if last > 0 {
			turn := customid.Action{Verb: customid.Slips, Owner: b.Owner, Board: b.ID, Ended: Ended(g)}
			m.Rows = []discord.Row{l.pager(turn, page, last, last > 1)}
		}
	}
	m.File = &discord.File{Name: "review.png", ContentType: "image/png",
		Description: l.Fill("review.chart_alt",
			with{Fewest: g.Fewest(), Number: uint64(review.Distances[len(g.Moves)]), Moves: len(g.Moves)})}
	return m
}

// LastSlipsPage is the number of a review's last page, counted from 0.
func LastSlipsPage(g *game.Game) uint64 {
	return uint64(max(len(g.Review().Slips), 1)-1) / slipsPerPage
}

// Ended is when a finished game ended, which tells it apart from the others played on its board.
func Ended(g *game.Game) uint64 { return uint64(g.LastPress.UnixMilli()) }

func (l Look) noSlip(g *game.Game) string {
	switch {
	case g.EndedIllegally:
		return sentences(l.checkedOutcome(g), l.Say("review.no_slip_before"))
	case g.Won():
		return l.counted("review.perfect", len(g.Moves))
	}
	return sentences(when(g.Mode == game.Checked, l.checkedOutcome(g)), l.counted("review.perfect_so_far", len(g.Moves)))
}

func (l Look) reviewSummary(g *game.Game, review game.Review) string {
	left := review.Distances[len(g.Moves)]
	cost := len(g.Moves) + left - g.Fewest()
	if g.Mode == game.Checked {
		return sentences(l.checkedOutcome(g), when(left > 0, l.counted("review.ended", left)))
	}
	if g.Won() {
		return l.Fill("review.won", with{Moves: len(g.Moves), Fewest: g.Fewest(), Count: uint64(cost)})
	}
	return sentences(l.Fill("review.spare", with{Count: uint64(g.Budget - g.Fewest()), Moves: cost}),
		l.Fill("review.fatal", with{Number: uint64(review.FatalMove(g.Budget))}), l.counted("review.ended", left))
}

// wrongPeg spots the commonest loss, whose many slips are one mistake: the right method, aimed at another peg.
func (l Look) wrongPeg(g *game.Game) string {
	const telling = 4
	if !isClassicTower(g) {
		return ""
	}
	right, followed := GameTask(g).solution(), 0
	wrong := toSparePeg(right)
	for step := range wrong.Steps(0) {
		if followed == len(g.Moves) || g.Moves[followed] != step.Move {
			break
		}
		followed++
	}
	return when(followed >= telling, sentences(l.Fill("review.wrong_peg", with{Count: uint64(followed), Peg: wrong.Goal}),
		l.Fill("review.right_start", with{Goal: right.Goal, Discs: g.Start.Discs(), To: right.Step(1).To})))
}

func (l Look) slipList(slips []game.Slip) string {
	var explained []string
	for _, slip := range slips {
		explained = append(explained, bullet(sentences(
			l.Fill("review.slip", with{Number: uint64(slip.Number), Moves: slip.Cost, Disc: slip.Played.Disc, To: slip.Played.To}),
			l.slipReason(slip))))
	}
	return lines(explained...)
}

func (l Look) slipReason(slip game.Slip) string {
	if slip.Kind == game.PastTheGoal {
		return l.Say("review.past_goal")
	}
	return sentences(l.Say(slipWords[slip.Kind].name), l.Fill("review.better", ofStep(slip.Better)))
}

func (l Look) advice(g *game.Game, slips []game.Slip) string {
	if slips[0].Kind == game.PastTheGoal {
		return "" // the method was perfect
	}
	tips := []string{l.Say("review.next_time")}
	if discs := g.Start.Discs(); isClassicTower(g) {
		tips = append(tips, bullet(l.Fill("review.sure_way", with{Discs: discs, Text: circuit(discs)})))
	} else {
		_, main := l.reasons(GameTask(g).solution())
		tips = append(tips, bullet(sentences(l.Say("review.plan"), main, l.Say("review.hint_has_plan"))))
	}
	for kind, slip := range slipWords {
		if slices.ContainsFunc(slips, func(s game.Slip) bool { return int(s.Kind) == kind }) {
			tips = append(tips, bullet(l.Say(slip.advice)))
		}
	}
	return lines(tips...)
}

// ReviewChart plots a game's distance to the goal against the perfect line.
func ReviewChart(g *game.Game) ([]byte, error) {
	review := g.Review()
	chart := art.Chart{Distances: review.Distances}
	for _, slip := range review.Slips {
		chart.Slips = append(chart.Slips, slip.Number)
	}
	return chart.PNG()
}
