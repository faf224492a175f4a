package view

import (
	"slices"

	"hanoi/bot/internal/discord"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

// PuzzleReview shows where a finished puzzle lost par and why, and the best line.
func (l Look) PuzzleReview(b store.Board) discord.Message {
	g := &b.Game
	slips := g.Review().Slips
	// The line shown keeps the player's own moves for as long as they were among the best.
	kept := len(g.Moves)
	if len(slips) > 0 {
		kept = slips[0].Number - 1
	}
	rest := GameTask(g)
	rest.Start = g.PositionAfter(kept)
	var line []puzzle.Step
	for made, m := range g.Moves[:kept] {
		line = append(line, puzzle.Step{Move: m, Disc: g.PositionAfter(made).Top(m.From)})
	}
	line = append(line, rest.Way(rest.Start)...)

	var verdict, why string
	switch {
	case len(slips) > 0:
		verdict, why = l.parLost(slips, rest), l.whyLost(g, slips[0], rest)
	case g.Won():
		verdict, why, rest = l.counted("review.perfect", kept), l.twist(g.InsightAt(g.Start)), GameTask(g)
	default:
		verdict, why = lines(l.counted("review.gave_up", len(line)-kept), l.positionAndGoal(rest)), l.twist(g.InsightAt(rest.Start))
	}
	m := card(dotted(l.Say("title.review"), l.subject(rest)), verdict, why, lines(l.Say("review.best_line"), l.listedWay(line, "", kept+1)))
	m.Rows = []discord.Row{l.watchRow(rest, ""), {l.button("button.next_puzzle", discord.Blue, run("puzzle"))}}
	return m
}

func (l Look) parLost(slips []game.Slip, from Task) string {
	first := slips[0]
	played := with{Disc: first.Played.Disc, From: first.Played.From, To: first.Played.To, Count: uint64(first.Cost)}
	return lines(
		l.Fill("review.par_lost", with{Number: uint64(first.Number)}), l.positionAndGoal(from),
		sentences(l.Fill("review.you_moved", played), l.Fill("review.better", ofStep(first.Better))),
		when(len(slips) > 1, l.Fill("review.later_slips", with{Count: uint64(len(slips) - 1)})))
}

func (l Look) whyLost(g *game.Game, slip game.Slip, from Task) string {
	in := g.InsightAt(from.Start)
	aim := with{Disc: in.Disc, Goal: in.Home}
	blocked := l.blocked(slip.Played, from.Way(from.Start))
	switch byHabit := slices.Contains(from.HabitMoves(from.Start), slip.Played.Move); {
	case byHabit && in.Twist != game.NoTwist:
		return sentences(l.Fill("trap.fell", aim), l.twist(in))
	case blocked != "":
		return blocked
	case byHabit:
		return l.Fill("trap.wrong_tie", aim)
	case slip.Kind == game.StraightBack || slip.Kind == game.SameDiscTwice:
		return l.Say(slipWords[slip.Kind].advice)
	case in.Twist != game.NoTwist:
		return l.twist(in)
	}
	return l.Fill("trap.off_course", aim)
}

// blocked names the next larger disc to move in the best line, if the played one has got in its way.
func (l Look) blocked(played puzzle.Step, best []puzzle.Step) string {
	at := slices.IndexFunc(best, func(s puzzle.Step) bool { return s.Disc > played.Disc })
	if at < 0 || best[at].From != played.To && best[at].To != played.To {
		return ""
	}
	return l.Fill(either(best[at].To == played.To, "trap.blocks", "trap.buries"),
		with{Smaller: played.Disc, Disc: best[at].Disc, From: best[at].From, To: best[at].To})
}

var twistWords = [...]string{
	game.LargerStepsAside: "trap.steps_aside", game.StopsOnTheWay: "trap.stops", game.TakesItsTime: "trap.takes_time",
}

// twist says what a shortest way does that the usual tower method would not, if anything.
func (l Look) twist(in game.Insight) string {
	return when(in.Twist != game.NoTwist,
		l.Fill(twistWords[in.Twist], with{Disc: in.Key.Disc, To: in.Key.To, From: in.Key.From, Goal: in.Home, Count: uint64(in.Arrives)}))
}
