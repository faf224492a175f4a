package view

import (
	"slices"
	"strconv"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/game"
	"hanoi/game/puzzle"
)

// pairsWorthIt is the length of game from which two presses a move is a chore.
const pairsWorthIt = 31

func (b Board) id(verb customid.Verb, m puzzle.Move) string {
	return customid.Action{Verb: verb, Owner: b.Owner, Board: b.ID, Copy: uint64(b.LiveCopy), Ended: Ended(&b.Game), Move: m}.String()
}

func (b Board) tool(label string, style discord.Style, verb customid.Verb) discord.Component {
	return discord.Button(b.Say(label), style, b.id(verb, puzzle.Move{}))
}

func (b Board) offersPairs() bool {
	return b.Game.Won() && len(b.Game.Moves) >= pairsWorthIt && !b.Game.IsPuzzle() && b.ControlsFor(b.Game.Variant) == Pegs
}

func (b Board) rows() []discord.Row {
	rows, traits := b.moveRows(), b.Game.Traits()
	// Undo stays enabled with nothing to undo: a quick player may press it on the drawing from before their move.
	tools := discord.Row{b.tool("button.hint", discord.Grey, customid.Hint), b.tool("button.undo", discord.Grey, customid.Undo)}
	if b.Game.Over() {
		// The move buttons stay, disabled, so that a quick player's extra press does not hit another button.
		for _, row := range rows {
			for i := range row {
				row[i].Disabled = true
			}
		}
		tools = b.reviewRow()
		if traits.Shares {
			tools = append(tools, b.tool("button.share", discord.Green, customid.Share))
		} else if traits.Rates {
			tools = append(tools, b.button("button.todays_puzzle", discord.Blue, today))
		}
	}
	switch onward := b.onward(); {
	case onward != nil:
		rows = append(rows, tools, onward)
	case traits.MayGiveUp:
		rows = append(rows, append(tools, b.tool("button.give_up", discord.Red, customid.GiveUp)))
	case traits.MayRestart && b.Game.IsPuzzle():
		rows = append(rows, append(tools, b.tool("button.try_again", discord.Grey, customid.NewGame)))
	case traits.MayRestart:
		rows = append(rows, append(tools, b.tool("button.new_game", discord.Grey, customid.NewGame)), discord.Row{b.selector()})
	default:
		rows = append(rows, tools)
	}
	if b.offersPairs() {
		rows = append(rows, discord.Row{b.tool("button.use_pairs", discord.Green, customid.UsePairs)})
	}
	return rows
}

func (b Board) reviewRow() discord.Row {
	return discord.Row{
		b.tool("button.review", discord.Grey, customid.ReviewGame), b.tool("button.replay", discord.Grey, customid.ReplayGame),
	}
}

// onward is where an ending leads, for the games that lead to puzzles.
func (b Board) onward() discord.Row {
	traits := b.Game.Traits()
	switch tower := !b.Game.IsPuzzle(); {
	case !b.Game.Over(), tower && !traits.KeepsStreak:
		return nil
	case tower:
		return discord.Row{b.todaysPuzzle()}
	}
	// A rated puzzle may take the place of neither a public board nor a result that is to be kept.
	next := b.button("button.next_puzzle", discord.Green, run("puzzle"))
	if b.Private && traits.Ranking == game.Unranked {
		next = b.tool("button.next_puzzle", discord.Green, customid.NextPuzzle)
	}
	if traits.MayRestart {
		return discord.Row{next, b.tool("button.try_again", discord.Grey, customid.NewGame)}
	}
	return discord.Row{next, b.tool("button.try_again", discord.Grey, customid.TryAgain)}
}

func (b Board) moveRows() []discord.Row {
	g := &b.Game
	switch b.ControlsFor(g.Variant) {
	case OneTap:
		return b.moveButtons(g.Variant.Moves(), "→", customid.Move)
	case Pairs:
		return b.moveButtons(g.Variant.Rules().Pairs(), "↔", customid.Pair)
	}
	var buttons discord.Row
	for peg := range puzzle.Peg(g.Variant.Pegs()) {
		style, fault := discord.Blue, g.Variant.Judge(g.Position(), puzzle.Move{From: g.HeldFrom, To: peg})
		if g.Holding && g.HeldFrom == peg {
			style = discord.Green
		} else if g.Holding && (fault == puzzle.Forbidden || fault == puzzle.NoRoom) {
			// Grey warns of a missing link or a full peg, which are hard to see in the picture.
			style = discord.Grey
		}
		buttons = append(buttons, discord.Button(peg.String(), style, b.id(customid.Peg, puzzle.Move{From: peg})))
	}
	return []discord.Row{buttons}
}

func (b Board) moveButtons(moves []puzzle.Move, arrow string, verb customid.Verb) []discord.Row {
	var buttons discord.Row
	for _, m := range moves {
		buttons = append(buttons, discord.Button(m.From.String()+arrow+m.To.String(), discord.Blue, b.id(verb, m)))
	}
	perRow := 3
	if len(moves) == 4 {
		perRow = 2
	}
	return slices.Collect(slices.Chunk(buttons, perRow))
}

func (b Board) selector() discord.Component {
	var options []discord.SelectOption
	for sizes, discs := b.Game.Variant.Playable(), puzzle.MinPlayable; sizes.Has(discs); discs++ {
		label := b.counted("label.discs", discs)
		options = append(options, discord.SelectOption{Label: label, Value: strconv.Itoa(discs), Default: discs == b.Game.Start.Discs()})
	}
	return discord.Select(b.Say("button.discs"), options, b.id(customid.Resize, puzzle.Move{}))
}
