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
	return b.Game.Won() && len(b.Game.Moves) >= pairsWorthIt && !b.Game.IsPuzzle() && b.ControlsFor(&b.Game) == Pegs
}

// rows are as many at the ending as in play, so that a second tap on the last move lands on nothing that matters.
func (b Board) rows() []discord.Row {
	rows := b.moveRows()
	if !b.Game.Over() {
		return append(rows, b.playingTools()...)
	}
	for _, row := range rows {
		for i := range row {
			row[i].Disabled = true
		}
	}
	if b.offersPairs() {
		rows[0] = discord.Row{b.tool("button.use_pairs", discord.Green, customid.UsePairs)}
	}
	if b.Game.IsPuzzle() {
		return append(rows, b.puzzleEndingTools()...)
	}
	return append(rows, b.towerEndingTools()...)
}

func (b Board) playingTools() []discord.Row {
	// Undo stays enabled with nothing to undo: a quick player may press it on the drawing from before their move.
	help := discord.Row{b.tool("button.hint", discord.Grey, customid.Hint), b.tool("button.undo", discord.Grey, customid.Undo)}
	switch g := &b.Game; {
	case b.Event.Kind == game.Warned && g.Warned == game.GivingUp:
		keep := b.tool("button.keep_playing", discord.Blue, customid.KeepPlaying)
		return []discord.Row{help, {keep, b.tool("button.give_up", discord.Red, customid.GiveUp)}}
	case g.Traits().MayGiveUp:
		return []discord.Row{help, {b.tool("button.give_up", discord.Grey, customid.GiveUp)}}
	case g.IsPuzzle():
		return []discord.Row{help, {b.tool("button.try_again", discord.Grey, customid.NewGame)}}
	}
	return b.withRestart(help)
}

func (b Board) withRestart(tools discord.Row) []discord.Row {
	return []discord.Row{append(tools, b.tool("button.new_game", discord.Grey, customid.NewGame)), {b.selector()}}
}

func (b Board) reviewRow() discord.Row {
	return discord.Row{
		b.tool("button.review", discord.Grey, customid.ReviewGame), b.tool("button.replay", discord.Grey, customid.ReplayGame),
	}
}

func (b Board) towerEndingTools() []discord.Row {
	if b.Game.Traits().MayRestart {
		return b.withRestart(b.reviewRow())
	}
	looksBack := b.reviewRow()
	if b.Contest.Day != 0 && !b.InDM {
		table := b.showing(TableChoice{Name: DailyTable, Variant: b.Game.Variant, Discs: puzzle.MinPlayable})
		looksBack = append(looksBack, b.button("button.table", discord.Grey, table))
	}
	return []discord.Row{looksBack, b.withShare(b.todaysPuzzle())}
}

func (b Board) puzzleEndingTools() []discord.Row {
	traits := b.Game.Traits()
	// A rated puzzle may take the place of neither a public board nor a result that is to be kept.
	next := b.button("button.next_puzzle", discord.Green, run("puzzle"))
	if b.Private && traits.Ranking == game.Unranked {
		next = b.tool("button.next_puzzle", discord.Green, customid.NextPuzzle)
	}
	again := b.tool("button.try_again", discord.Grey, customid.TryAgain)
	if traits.MayRestart {
		again = b.tool("button.try_again", discord.Grey, customid.NewGame)
	}
	return []discord.Row{{next, b.tool("button.review", discord.Grey, customid.ReviewGame)}, b.withShare(again)}
}

func (b Board) withShare(last discord.Component) discord.Row {
	if !b.Game.MayShare() {
		return discord.Row{last}
	}
	return discord.Row{b.tool("button.share", discord.Blue, customid.Share), last}
}

func (b Board) moveRows() []discord.Row {
	g := &b.Game
	switch b.controls() {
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
	p := b.Game.Position()
	for _, m := range moves {
		meant, style := m, discord.Blue
		if verb == customid.Pair {
			meant = game.Between(p, m)
		}
		// Grey, and not disabled: a quick player may press it for the position after their last move.
		if b.Game.Variant.Judge(p, meant) != puzzle.Legal {
			style = discord.Grey
		}
		buttons = append(buttons, discord.Button(m.From.String()+arrow+m.To.String(), style, b.id(verb, m)))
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
