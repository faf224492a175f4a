package view

import (
	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/game/puzzle"
)

func (l Look) button(label string, style discord.Style, action customid.Action) discord.Component {
	return discord.Button(l.Say(label), style, action.String())
}

// startTower deals the smallest classic tower.
var startTower = customid.Action{Verb: customid.Start, Solution: puzzle.Solution{Variant: puzzle.Classic()}, Discs: puzzle.MinPlayable}

// run is the same as typing a command with no options.
func run(command string) customid.Action { return customid.Action{Verb: customid.Run, Name: command} }

var today = customid.Action{Verb: customid.Today}

func (l Look) todaysPuzzle() discord.Component {
	return l.button("button.todays_puzzle", discord.Green, today)
}

// pager turns the pages from 0 to last. With ends, it also jumps to the first and the last.
func (l Look) pager(action customid.Action, at, last uint64, ends bool) discord.Row {
	var row discord.Row
	add := func(label string, style discord.Style, to uint64) {
		action.Page, action.PagerButton = to, uint64(len(row))
		button := l.button(label, style, action)
		button.Disabled = to == at
		row = append(row, button)
	}
	if ends {
		add("button.first", discord.Grey, 0)
	}
	add("button.back", discord.Grey, max(at, 1)-1)
	add("button.next", discord.Blue, min(at+1, last))
	if ends {
		add("button.last", discord.Grey, last)
	}
	return row
}
