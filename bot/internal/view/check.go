package view

import (
	"hanoi/bot/internal/discord"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

// LongestCheck is the most characters that Discord lets an option hold.
const LongestCheck = 6000

// LargestCheckFile is the most bytes that an attached solution may have.
const LargestCheckFile = 8 << 20

// Verdict judges a written solution, says how it was read, and shows where it got to if that is not the goal.
// If its legal moves were kept as a board, buttons offer to review and replay them.
func (l Look) Verdict(v *puzzle.Variant, report puzzle.Report, kept *store.Board) discord.Message {
	var notes []string
	for _, note := range report.Notes {
		notes = append(notes, l.readingNote(note))
	}
	color, position := green, ""
	if !report.Solved() {
		rest := puzzle.Solution{Variant: v, Start: report.End, Goal: report.Goal()}
		color, position = red, lines(l.Say("check.position"), l.towerAt(rest, report.End))
	}
	m := card(dotted(l.Say("title.check"), l.size(v, report.End.Discs())),
		sentences(l.outcome(v, report.Verdict), l.whereWritten(report)),
		lines(notes...), position)
	if m.Color = color; kept != nil {
		m.Rows = []discord.Row{Board{Board: *kept, Look: l}.reviewRow()}
	}
	return m
}

// whereWritten helps to find an illegal move: by its line if the text has lines, and by its own words.
func (l Look) whereWritten(report puzzle.Report) string {
	quoted := literal(report.Text)
	return sentences(when(report.Line > 0, l.Fill("check.on_line", with{Number: uint64(report.Line)})),
		when(quoted != "", l.Fill("check.quoted", with{Name: quoted})))
}

// CutShort warns, above the answer to a paste, that its end may be missing.
func (l Look) CutShort(answer discord.Message) discord.Message {
	answer.Text = join("\n\n", l.Fill("check.cut", with{Number: LongestCheck}), answer.Text)
	return answer
}

// checkedOutcome repeats the verdict on the solution that a game was made from.
func (l Look) checkedOutcome(g *game.Game) string {
	moves, fewest := uint64(len(g.Moves)), uint64(g.Fewest())
	switch {
	case g.EndedIllegally:
		return l.Fill("review.illegal", with{Number: moves + 1})
	case !g.Won():
		return l.Fill("check.unfinished", with{Count: moves})
	}
	return l.solvedIn(moves, fewest)
}

func (l Look) solvedIn(moves, fewest uint64) string {
	if moves == fewest {
		return l.Fill("check.perfect", with{Count: moves})
	}
	return l.Fill("check.solved", with{Number: moves, Count: moves - fewest, Total: fewest})
}

func (l Look) outcome(v *puzzle.Variant, verdict puzzle.Verdict) string {
	if !verdict.Solved() {
		return l.failure(v, verdict)
	}
	return l.solvedIn(verdict.Moves, verdict.Fewest())
}

func (l Look) failure(v *puzzle.Variant, verdict puzzle.Verdict) string {
	end, step := verdict.End, verdict.Refused
	var reason string
	switch verdict.Fault {
	case puzzle.Legal:
		return sentences(l.Fill("check.unfinished", with{Count: verdict.Moves}),
			l.Fill(either(end.IsTower() && verdict.Moves > 0, "check.elsewhere", "check.not_there"),
				with{Peg: end.PegOf(1), Goal: verdict.Goal()}),
			l.Fill("check.needs", with{Count: verdict.Remaining()}), l.Fill("check.next", ofStep(verdict.Next())))
	case puzzle.OntoSmaller:
		reason = l.Fill("check.onto_smaller", with{Disc: end.Top(step.From), Smaller: end.Top(step.To)})
	case puzzle.WrongDisc:
		reason = l.Fill("check.wrong_disc", with{From: step.From, Smaller: end.Top(step.From), Disc: step.Disc})
	default:
		reason = l.fault(v, verdict.Fault, step)
	}
	return sentences(l.Fill("check.illegal", with{Number: verdict.Moves + 1, From: step.From, To: step.To}), reason)
}
