package view

import (
	"hanoi/bot/internal/discord"
	"hanoi/game"
	"hanoi/store"
)

// Hint gives the next move of a game under way, and why.
func (l Look) Hint(b store.Board) discord.Message {
	g := &b.Game
	way := g.Task().Way(g.Position())
	return card(l.Say("title.hint"),
		lines(
			l.boardName(b), bold(l.move(way[0])), l.counted("hint.to_go", len(way)),
			l.outOfReach(g),
			when(Board{Board: b, Look: l}.holding() && g.HeldFrom != way[0].From, l.Fill("hint.put_back", with{From: g.HeldFrom})),
		),
		lines(l.Say("hint.why"), l.why(g)), l.Say("hint.marked"))
}

func (l Look) outOfReach(g *game.Game) string {
	switch {
	case !g.OutOfReach():
		return ""
	case g.IsPuzzle():
		// Undo on a puzzle is a move too, so it wins nothing back.
		return l.Say("hint.out_of_reach")
	}
	return l.counted("hint.too_few", g.UndosNeeded())
}

func (l Look) why(g *game.Game) string {
	if g.IsPuzzle() {
		task, at := g.Task(), g.Position()
		trap, _ := task.Trap(at)
		return lines(l.purpose(task.Way(at)), l.trick(task, trap))
	}
	texts, _ := l.reasons(g.Solution())
	for i, text := range texts {
		texts[i] = bullet(text)
	}
	return lines(texts...)
}

// NoHint says that the player's latest game is over.
func (l Look) NoHint(b store.Board) discord.Message {
	return note(lines(l.boardName(b), l.Say("hint.over")), l.button("button.new_game", discord.Green, startTower))
}

// HelpWarning says what the help that a command asked for would cost.
func (l Look) HelpWarning(b store.Board) discord.Message {
	return note(lines(bold(l.boardName(b)), l.Say(costOfHelp(&b.Game).inFull),
		l.Say(either(b.Game.Warned == game.SolveHelp, "hint.solve_again", "hint.hint_again"))))
}
