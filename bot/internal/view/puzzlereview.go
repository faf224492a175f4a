package view

import (
	"slices"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

// PuzzleReview shows where a finished puzzle left the shortest way and why, its trick, and the best line.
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

	var verdict string
	switch {
	case len(slips) > 0:
		verdict = l.firstSlip(slips, rest)
	case g.Won():
		verdict, rest = l.counted("review.perfect", kept), GameTask(g)
	default:
		verdict = lines(l.counted("review.stopped", len(line)-kept), l.positionAndGoal(rest))
	}
	trap, isTrap := g.Task().Trap(g.Start)
	m := card(dotted(l.Say("title.review"), l.subject(rest)), verdict,
		when(isTrap, lines(l.trick(g.Task(), trap), l.habitCost(g.Task()))),
		lines(l.Say("review.best_line"), l.listedWay(line, "", kept+1),
			when(rest.Start != g.Start, small(l.Fill("review.starts_at", with{Number: uint64(kept + 1)})))))
	m.Rows = []discord.Row{l.watchRow(rest, ""), l.afterReview(b, trap.Trick)}
	return m
}

func (l Look) afterReview(b store.Board, trick puzzle.Trick) (row discord.Row) {
	if len(b.Game.Moves) > 0 {
		replay := customid.Action{Verb: customid.ReplayGame, Owner: b.Owner, Board: b.ID, Ended: Ended(&b.Game)}
		row = append(row, l.button("review.replay_button", discord.Grey, replay))
	}
	if trick != puzzle.NoTrick {
		row = append(row, l.button("trick.learn_button", discord.Grey, customid.Action{Verb: customid.TrickLesson, Page: lessonOn(trick)}))
	}
	return append(row, l.button("button.next_puzzle", discord.Blue, run("puzzle")))
}

func (l Look) firstSlip(slips []game.Slip, from Task) string {
	first := slips[0]
	played := with{Disc: first.Played.Disc, From: first.Played.From, To: first.Played.To, Count: uint64(first.Cost)}
	return lines(
		l.Fill("review.first_slip", with{Number: uint64(first.Number)}), l.positionAndGoal(from),
		sentences(l.Fill("review.you_moved", played), l.whyLost(first, from)),
		sentences(l.Fill("review.better", ofStep(first.Better)), l.purpose(from.Way(from.Start))),
		when(len(slips) > 1, l.Fill("review.later_slips", with{Count: uint64(len(slips) - 1)})))
}

// whyLost gives one reason at most. It never advises the habit, which may be what lost the move.
func (l Look) whyLost(slip game.Slip, from Task) string {
	if slip.Kind == game.StraightBack || slip.Kind == game.SameDiscTwice {
		return l.Say(slipWords[slip.Kind].advice)
	}
	if !slices.Contains(from.HabitMoves(from.Start), slip.Played.Move) {
		return l.blocked(slip.Played, from.Way(from.Start))
	}
	largest := from.Start.Discs()
	for from.Start.PegOf(largest) == from.Goal.PegOf(largest) {
		largest--
	}
	return l.Fill("trap.hasty", with{Disc: largest, Goal: from.Goal.PegOf(largest)})
}

// nextLarger finds the first move of a disc that is larger than the given one.
func nextLarger(way []puzzle.Step, disc int) int {
	return slices.IndexFunc(way, func(s puzzle.Step) bool { return s.Disc > disc })
}

// blocked names the next larger disc to move in the best line, if the played one has got in its way.
func (l Look) blocked(played puzzle.Step, best []puzzle.Step) string {
	at := nextLarger(best, played.Disc)
	if at < 0 || best[at].From != played.To && best[at].To != played.To {
		return ""
	}
	// Where the best line passes through that peg too, being there is not the fault.
	if slices.ContainsFunc(best[:at], func(s puzzle.Step) bool { return s.Disc == played.Disc && s.To == played.To }) {
		return ""
	}
	return l.Fill(either(best[at].To == played.To, "trap.blocks", "trap.buries"),
		with{Smaller: played.Disc, Disc: best[at].Disc, From: best[at].From, To: best[at].To})
}

// purpose says what the first move of a shortest way is for, as read from the rest of that way.
func (l Look) purpose(way []puzzle.Step) string {
	first, rest := way[0], way[1:]
	again := slices.IndexFunc(rest, func(s puzzle.Step) bool { return s.Disc == first.Disc })
	if again < 0 {
		return l.Fill("hint.stays", with{Disc: first.Disc, To: first.To})
	}
	for _, later := range rest[:again] {
		if later.Disc > first.Disc && (later.From == first.From || later.To == first.From) {
			return l.Fill("hint.makes_way", ofStep(later))
		}
	}
	return l.Fill("hint.passes", with{Disc: first.Disc, From: first.To, To: rest[again].To})
}
