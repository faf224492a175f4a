package view

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/game/puzzle"
	"hanoi/store"
)

const (
	movesPerPage = 32
	// mostDiscsSent is the tallest tower whose whole list is attached as a file.
	mostDiscsSent = 16
)

// mostInALife is the tallest classic tower that 100 years of a move a second can finish.
var mostInALife = bits.Len64(100*year+1) - 1

// Solution is the answer to /solve.
type Solution struct {
	Task
	Look
	Format puzzle.Format
	// Of is the board that is being solved, if any.
	Of *store.Board
}

// LastPage is the number of the last page, counted from 0.
func (s Solution) LastPage() uint64 { return (max(s.Len(), 1) - 1) / movesPerPage }

// Listing is the whole list, for the file of a page that has one.
func (s Solution) Listing() ([]byte, error) {
	text, word := make([]byte, 0, s.ListingBytes()), s.wording(s.Format)
	for step := range s.solution().Steps(0) {
		text = append(append(text, word(step)...), '\n')
	}
	return text, s.solution().Err()
}

// ListingBytes is about the size of Listing.
func (s Solution) ListingBytes() int {
	return int(s.Len()) * (len(s.wording(s.Format)(s.solution().Step(1))) + 2)
}

// listed numbers a page of moves, from first. The one whose number is stressed is bold.
func (l Look) listed(steps iter.Seq[puzzle.Step], format puzzle.Format, first, stressed uint64) string {
	var moves []string
	for step := range steps {
		number, text := first+uint64(len(moves)), l.wording(format)(step)
		if moves = append(moves, "`"+l.Digits(number)+".` "+either(number == stressed, bold(text), text)); len(moves) == movesPerPage {
			break
		}
	}
	return lines(moves...)
}

// listedWay lists a puzzle's moves, which have no pages: only a puzzle from a code can need more than one.
func (l Look) listedWay(way []puzzle.Step, format puzzle.Format, stressed int) string {
	return lines(l.listed(slices.Values(way), format, 1, uint64(stressed)), when(len(way) > movesPerPage, l.Say("solve.step_for_rest")))
}

// Page lists one page of the moves.
func (s Solution) Page(page uint64) discord.Message {
	if s.Match {
		return s.puzzleCard(s.listedWay(s.Way(s.Start), s.Format, 0))
	}
	discs, last, skip := s.Start.Discs(), s.LastPage(), page*movesPerPage
	footer := lines(s.page(page, last), when(discs > mostDiscsSent, s.Say("solve.no_file")))
	m := s.card(s.summary(), s.listed(s.solution().Steps(skip), s.Format, skip+1, 0), footer)
	if last > 0 {
		turn := customid.Action{Verb: customid.Moves, Owner: s.Poster, Solution: s.solution(), Format: s.Format}
		m.Rows = append(m.Rows, s.pager(turn, page, last, last > 1))
	}
	if last > 0 && discs <= mostDiscsSent {
		m.File = &discord.File{Name: fmt.Sprintf("hanoi-%d-discs.txt", discs), ContentType: "text/plain; charset=utf-8"}
	}
	if s.Watchable() {
		m.Rows = append(m.Rows, s.watchRow(s.Task, s.Format))
	}
	return m
}

// Move gives one move, and for a tower the position after it.
func (s Solution) Move(number uint64) discord.Message {
	if s.Match {
		return s.puzzleCard(s.listed(slices.Values(s.Way(s.Start)[number-1:number]), s.Format, number, number))
	}
	tower := s.solution()
	return s.card(s.summary(),
		lines(s.Fill("solve.number", with{Number: number}), bold(s.wording(s.Format)(tower.Step(number)))),
		lines(s.Fill("solve.position_after", with{Code: s.code(tower.After(number))}), s.after(tower, number)))
}

// code names a position so that /hanoi position: can play it, where its size allows that.
func (s Solution) code(p puzzle.Position) string {
	if v := s.Rules.Variant(); v.Playable().Has(p.Discs()) {
		return v.Task(p).Code()
	}
	return p.String()
}

func (s Solution) card(paragraphs ...string) discord.Message {
	var board string
	if s.Of != nil {
		board = lines(s.boardName(*s.Of), when(s.Len() > 0, s.Say(either(s.Of.Game.Over(), "solve.of_finished", "solve.of_running"))))
	}
	return s.shown(card(dotted(s.Say("title.solution"), s.subject(s.Task)), append([]string{board}, paragraphs...)...))
}

func (s Solution) puzzleCard(list string) discord.Message {
	m := s.card(lines(s.Fill("solve.to_goal", with{Count: s.Len()}), list))
	m.Rows = []discord.Row{s.watchRow(s.Task, s.Format)}
	return m
}

// summary says how many moves a tower takes, and how long at one a second.
func (s Solution) summary() string {
	moves, discs, goal := s.Len(), s.Start.Discs(), s.Goal.PegOf(1)
	if moves == 0 {
		return s.Fill("solve.already", with{Goal: goal})
	}
	route := with{Count: moves, From: s.Start.PegOf(1), Code: s.code(s.Start), Goal: goal}
	return lines(s.restriction(s.Rules.Variant()), s.Fill(either(s.Start.IsTower(), "solve.from_peg", "solve.from_position"), route),
		sentences(s.Fill("solve.duration", with{Time: s.span(moves)}), when(discs == mostInALife, s.Say("solve.most_in_life")),
			when(discs > mostInALife, s.Fill("solve.room_in_life", with{Discs: mostInALife}))))
}
