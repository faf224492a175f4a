package view

import (
	"cmp"
	"fmt"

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
	PressedPeg bool
	InDM       bool
	// Lapsed says that the game's race has closed.
	Lapsed   bool
	Standing Standing
}

// Message draws the board. During play its height never changes, so the buttons stay under the player's thumb.
func (b Board) Message() discord.Message {
	g := &b.Game
	var m discord.Message
	if title := b.boardTitle(b.Board); !g.Over() {
		m = card(title, lines(b.header(), b.counts(), b.movesLeft(), b.pegs()), lines(b.news(), b.prompt()))
	} else if m = card(title, b.ending()...); g.Won() {
		m.Color = green
	} else {
		m.Color = red
	}
	m.Private, m.Rows = b.Private, b.rows()
	return m
}

func (b Board) pegs() string {
	g := &b.Game
	s := newScene(GameTask(g), g.Position())
	s.holding, s.heldFrom = b.holding(), g.HeldFrom
	switch {
	case g.Won():
		// The discs are the goal.
		return b.picture(s.snug())
	case g.Over():
		return b.withGoal(s.snug())
	}
	return b.withGoal(s.withHeadroom())
}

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

// header has the rules and terms of a game under way. A newcomer to a kind of puzzle is told the basic rule too.
func (b Board) header() string {
	g, traits := &b.Game, b.Game.Traits()
	return lines(
		when(b.NewKind, lines(b.Say("status.onto_smaller"), b.Say(kindWords[g.Variant.Rules().Kind()].about))), b.restrictionOf(g),
		when(traits.ShowsCode == game.Always || b.Lapsed, b.code()), b.terms(), when(g.Glimpsed, b.Say("board.glimpsed")))
}

func (b Board) terms() string {
	switch g := &b.Game; {
	case b.Lapsed:
		return b.Say("race.closed")
	case !g.Closes.IsZero():
		return b.Fill("board.timed_until", with{Time: fmt.Sprintf("<t:%d:f>", g.Closes.Unix())})
	case b.InDM && g.Traits().Ranking == game.ByDay:
		return b.Say("board.in_dm")
	}
	return when(b.Game.Traits().ClockFromDeal, b.Say("board.timed"))
}

func (b Board) code() string { return b.Fill("board.code", with{Code: b.Game.Task().Code()}) }

// counts and movesLeft take a line each: on one, a phone would wrap them as the numbers grow.
func (b Board) counts() string {
	return b.Fill("status.moves", with{Moves: len(b.Game.Moves), Fewest: b.Game.Fewest()})
}

func (b Board) movesLeft() string {
	return b.Fill(either(b.Game.Helped, "status.moves_left_helped", "status.moves_left"), with{Moves: b.Game.MovesLeft()})
}

// controls stay pegs after a lift on a message from before a change of controls, so that the move can be finished.
func (b Board) controls() string {
	return either(b.PressedPeg && b.Game.Holding, Pegs, b.ControlsFor(&b.Game))
}

// holding is false for controls that have no way to drop a disc, and so must not show one in the air.
func (b Board) holding() bool { return b.Game.Holding && b.controls() == Pegs }
