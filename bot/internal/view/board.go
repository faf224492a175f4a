package view

import (
	"cmp"

	"hanoi/bot/internal/discord"
	"hanoi/game"
	"hanoi/store"
)

// Board is a game's message, as it looks after an event.
type Board struct {
	store.Board
	Look
	Event game.Event
	// CaughtUp says that the press only made an older copy the live one.
	CaughtUp bool
	// ChosePairs says that the press took up the offer of pair buttons.
	ChosePairs bool
	InDM       bool
	// Lapsed says that the game's race has closed.
	Lapsed   bool
	Standing Standing
}

// Message draws the board. During play its height never changes, so the buttons stay under the player's thumb.
func (b Board) Message() discord.Message {
	g := &b.Game
	var color int
	var status string
	switch {
	case g.Won():
		color, status = green, b.win()
	case g.Over():
		color, status = red, b.loss()
	default:
		color, status = blue, lines(b.news(), b.prompt())
	}
	m := card(b.boardTitle(b.Board), lines(b.header(), b.pegs()), status)
	m.Color, m.Private, m.Rows = color, b.Private, b.rows()
	return m
}

func (b Board) pegs() string {
	g := &b.Game
	s := newScene(GameTask(g), g.Position())
	s.holding, s.heldFrom = b.holding(), g.HeldFrom
	if g.Over() {
		// An ending has more to say, and no room for a picture of the goal.
		return lines(b.puzzleRules(s.task), b.picture(s.snug()))
	}
	return b.withGoal(s.withHeadroom())
}

// holding is false for controls that have no way to drop a disc, and so must not show one in the air.
func (b Board) holding() bool { return b.Game.Holding && b.ControlsFor(b.Game.Variant) == Pegs }

var modeTitles = map[game.Mode]string{
	game.Daily: "title.daily", game.Race: "title.race", game.Rated: "title.puzzle", game.DailyPuzzle: "title.daily_puzzle",
	game.Practice: "title.practice",
}

func (l Look) boardTitle(b store.Board) string {
	kind := l.Fill(cmp.Or(modeTitles[b.Game.Mode], "title.tower"), with{Date: b.Contest.Day})
	if b.PastDay != 0 {
		kind = l.Fill("title.past_puzzle", with{Date: b.PastDay})
	}
	return dotted(kind, l.subject(GameTask(&b.Game)))
}

// boardName tells a player which of their boards a command took.
func (l Look) boardName(b store.Board) string {
	return dotted(l.boardTitle(b), l.counted("label.moves_made", len(b.Game.Moves)))
}

// header takes two lines for the counts: on one, a phone would wrap them as the numbers grow.
func (b Board) header() string {
	g, traits := &b.Game, b.Game.Traits()
	var code string
	if traits.ShowsCode == game.Always || traits.ShowsCode == game.AtTheEnd && (g.Over() || b.Lapsed) {
		code = b.Fill("board.code", with{Code: g.Task().Code()})
	}
	return lines(
		when(b.NewKind && !g.Over(), b.Say(kindWords[g.Variant.Rules().Kind()].about)), b.restrictionOf(g), code,
		when(traits.Rates && !g.Over(), b.Say("board.rated")),
		when(traits.ClockFromDeal && !g.Over(), b.Say(either(b.Lapsed, "race.closed", "board.timed"))),
		when(g.Glimpsed, b.Say("board.glimpsed")),
		when(b.InDM && traits.Ranking == game.ByDay && !g.Over(),
			b.Fill("board.in_dm", with{Code: either(g.IsPuzzle(), "/puzzle daily:true", "/daily")})),
		b.Fill("status.moves", with{Moves: len(g.Moves), Fewest: g.Fewest()}),
		b.Fill(either(g.Helped, "status.moves_left_helped", "status.moves_left"), with{Moves: g.MovesLeft()}),
	)
}
