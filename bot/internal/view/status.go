package view

import (
	"hanoi/game"
	"hanoi/game/puzzle"
)

var eventNews = map[game.EventKind]string{
	game.Moved: "status.moved", game.Doubled: "status.moved", game.PutBack: "status.put_back", game.Undone: "status.undone",
	game.NothingToUndo: "status.nothing_to_undo", game.Restored: "status.restored",
}

// news is the first line of the status: what the last press did.
func (b Board) news() string {
	g, step := &b.Game, b.Event.Step
	p := g.Position()
	switch kind := b.Event.Kind; {
	case kind == game.Hinted:
		return b.Fill("status.hint", ofStep(step))
	case kind == game.Warned && g.Warned == game.GivingUp:
		return b.Say(either(g.Traits().Rates, "status.cost_give_up_rated", "status.cost_give_up"))
	case kind == game.Warned:
		return b.Say(costOfHelp(g).onBoard)
	case b.holding():
		return b.Fill("status.holding", with{Disc: p.Top(g.HeldFrom), From: g.HeldFrom})
	case b.CaughtUp:
		return b.Say("status.caught_up")
	case kind == game.Refused, kind == game.NoMove:
		return b.refusal(g.Variant, b.Event)
	case b.Event.Back:
		return b.Fill("status.moved_back", ofStep(step))
	case p.IsTower() && p != g.Start && !g.IsPuzzle():
		return b.Fill("status.wrong_peg", with{Goal: g.Variant.Goal(), Peg: p.PegOf(1)})
	case kind == game.Restarted && g.Replaced != nil:
		return b.Say("status.restarted")
	case eventNews[kind] != "":
		return b.Fill(eventNews[kind], ofStep(step))
	}
	return b.Fill(either(g.IsPuzzle(), "status.match", "status.goal"), with{Goal: g.Variant.Goal()})
}

// refusal says why a press made no move.
func (l Look) refusal(v *puzzle.Variant, event game.Event) string {
	switch step := event.Step; {
	case event.Kind == game.NoMove && step.Disc == 0:
		return l.Fill("status.both_empty", with{From: min(step.From, step.To), To: max(step.From, step.To)})
	case event.Fault == puzzle.Forbidden && v.Named():
		// The board's header has the rule already.
		return l.Fill("status.forbidden", ofStep(step))
	}
	return l.fault(v, event.Fault, event.Step)
}

// fault names the rule that a move breaks.
func (l Look) fault(v *puzzle.Variant, fault puzzle.Fault, step puzzle.Step) string {
	switch {
	case fault == puzzle.EmptyPeg:
		return l.Fill("status.empty_peg", ofStep(step))
	case fault == puzzle.OntoSmaller:
		return l.Say("status.onto_smaller")
	case step.From == step.To:
		return l.Say("check.same_peg")
	case fault == puzzle.NoRoom:
		return l.Fill("status.no_room", with{To: step.To, Count: uint64(v.Rules().Room(step.To))})
	case !v.Named():
		return l.Fill("status.unlinked", ofStep(step))
	}
	return l.restriction(v)
}

var askAgain = map[game.Help]string{
	game.HintHelp: "status.hint_again", game.UndoHelp: "status.undo_again", game.GivingUp: "status.give_up_again",
}

var prompts = map[string]string{Pegs: "status.press_peg", OneTap: "status.pick_move", Pairs: "status.pick_pair"}

// prompt is the second line of the status: what to do next.
func (b Board) prompt() string {
	g, kind := &b.Game, b.Event.Kind
	switch {
	case kind == game.Warned:
		return b.Say(askAgain[g.Warned])
	case kind == game.Refused, kind == game.NoMove:
		return b.Say("status.not_moved")
	case g.IsPuzzle() && g.OutOfReach():
		// Undo wins no move back here.
		return b.Say(either(g.Traits().MayGiveUp, "status.out_of_reach_give_up", "status.out_of_reach"))
	case g.OutOfReach():
		return b.Fill(either(kind == game.Hinted, "status.hint_too_few", "status.too_few"), with{Moves: g.UndosNeeded()})
	case b.holding() && kind == game.Hinted:
		return b.Fill("status.drop_on", ofStep(b.Event.Step))
	case g.NoneSpare():
		return b.Say("status.none_spare")
	case b.holding():
		return b.Say("status.drop")
	}
	return b.Say(prompts[b.controls()])
}

// cost says what help would cost, in a status line and in a command's answer.
type cost struct{ onBoard, inFull string }

func costOfHelp(g *game.Game) cost {
	switch traits := g.Traits(); {
	case !traits.WarnsOfHelp:
		return cost{onBoard: "status.cost_mark"}
	case traits.Rates:
		return cost{"status.cost_rating", "hint.cost_rating"}
	case traits.Ranking == game.InRace:
		return cost{"status.cost_race", "hint.cost_race"}
	}
	return cost{"status.cost_rank", "hint.cost_rank"}
}
