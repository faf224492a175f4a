package view

import (
	"bytes"
	"fmt"
	"math/bits"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/game/puzzle"
)

const (
	movesPerPage  = 32
	mostDiscsSent = 16

	year = 31_557_600 // seconds, with the leap days
)

// mostInALife is the tallest classic tower that 100 years of a move a second can finish.
var mostInALife = bits.Len64(100*year+1) - 1

// Solution is the answer to /solve.
type Solution struct {
	puzzle.Solution
	Format puzzle.Format
}

// LastPage is the number of the last page, counted from 0.
func (s Solution) LastPage() uint64 { return (max(s.Len(), 1) - 1) / movesPerPage }

// HasFile reports whether the whole list is sent as a file.
func (s Solution) HasFile() bool { return s.LastPage() > 0 && s.Start.Discs() <= mostDiscsSent }

// File is the whole list.
func (s Solution) File() (*discord.File, error) {
	var text bytes.Buffer
	err := s.Format.Write(&text, s.Solution)
	return &discord.File{Name: fmt.Sprintf("hanoi-%d-discs.txt", s.Start.Discs()), ContentType: "text/plain; charset=utf-8", Data: text.Bytes()}, err
}

// Page lists one page of the moves.
func (s Solution) Page(page uint64) discord.Message {
	number := page * movesPerPage
	var moves []string
	for step := range s.Steps(number) {
		number++
		if moves = append(moves, "`"+puzzle.Count(number)+".` "+s.Format.Line(step)); len(moves) == movesPerPage {
			break
		}
	}
	m := card(s.title(), s.summary(), lines(moves...), lines(
		when(s.LastPage() > 0, fmt.Sprintf("Page %s of %s", puzzle.Count(page+1), puzzle.Count(s.LastPage()+1))),
		when(s.Start.Discs() > mostDiscsSent, "That is too many for a file. Add `move:` to see any one of them."),
	))
	m.KeepFiles = true
	if s.LastPage() > 0 {
		action := customid.Action{Verb: customid.Page, Solution: s.Solution, Format: s.Format}
		m.Rows = append(m.Rows, pager(action, page, s.LastPage(), s.LastPage() > 1))
	}
	if Watchable(s.Solution) {
		m.Rows = append(m.Rows, discord.Row{
			discord.Button("Step through", discord.Green, customid.Action{Verb: customid.StepOpen, Solution: s.Solution}.String()),
			discord.Button("Animate", discord.Green, customid.Action{Verb: customid.Animate, Solution: s.Solution}.String()),
		})
	}
	return m
}

// Watchable reports whether a solution can be stepped through and animated.
func Watchable(s puzzle.Solution) bool {
	return s.Len() > 0 && s.Start.Discs() <= s.Variant.Playable().Max
}

// Move gives one move and the position after it.
func (s Solution) Move(number uint64, look Look) discord.Message {
	return card(s.title(), s.summary(),
		lines("Number "+puzzle.Count(number)+" is:", "**"+s.Format.Line(s.Step(number))+"**"),
		lines("The position after it is `"+s.After(number).String()+"`:", look.after(s.Solution, number)))
}

// OfRunningGame says that a solution has marked the player's game.
func OfRunningGame(m discord.Message) discord.Message {
	m.Content = "From where your board stands. " + markedAsHelped
	return m
}

func (s Solution) title() string { return dotted("Solution", size(s.Variant, s.Start.Discs())) }

func (s Solution) summary() string {
	moves, from := s.Len(), "position `"+s.Start.String()+"`"
	if moves == 0 {
		return fmt.Sprintf("The tower is on %s already, so it takes 0 moves. Pick another peg with `to:`.", s.Goal)
	}
	if s.Start.IsTower() {
		from = s.Start.PegOf(1).String()
	}
	var life string
	if s.Start.Discs() == mostInALife {
		life = ", the most that fits in a 100-year life"
	} else if s.Start.Discs() > mostInALife {
		life = fmt.Sprintf(". A 100-year life has room for %d discs", mostInALife)
	}
	return lines(restriction(s.Variant),
		fmt.Sprintf("**%s** from %s to %s.", counted(moves, "move"), from, s.Goal),
		"At one move a second: "+span(moves)+life+".")
}

// span writes a long time in its two largest units, or in years alone once there are ten.
func span(seconds uint64) string {
	units := []struct {
		name    string
		seconds uint64
	}{{"year", year}, {"day", 86400}, {"hour", 3600}, {"minute", 60}, {"second", 1}}
	for len(units) > 1 && seconds < units[0].seconds {
		units = units[1:]
	}
	whole := counted(seconds/units[0].seconds, units[0].name)
	if len(units) == 1 || seconds >= 10*year {
		return whole
	}
	part := seconds % units[0].seconds / units[1].seconds
	return whole + when(part > 0, " "+counted(part, units[1].name))
}
