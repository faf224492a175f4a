package view

import (
	"fmt"
	"math/bits"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/game/puzzle"
	"hanoi/store"
)

const (
	movesPerPage  = 32
	mostDiscsSent = 16
)

// mostInALife is the tallest classic tower that 100 years of a move a second can finish.
var mostInALife = bits.Len64(100*year+1) - 1

// Solution is the answer to /solve.
type Solution struct {
	puzzle.Solution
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
	for step := range s.Steps(0) {
		text = append(append(text, word(step)...), '\n')
	}
	return text, s.Err()
}

// ListingBytes is about the size of Listing.
func (s Solution) ListingBytes() int { return int(s.Len()) * (len(s.wording(s.Format)(s.Step(1))) + 2) }

// Page lists one page of the moves.
func (s Solution) Page(page uint64) discord.Message {
	number := page * movesPerPage
	var moves []string
	for step := range s.Steps(number) {
		number++
		if moves = append(moves, "`"+s.Digits(number)+".` "+s.wording(s.Format)(step)); len(moves) == movesPerPage {
			break
		}
	}
	discs, last := s.Start.Discs(), s.LastPage()
	m := s.card(lines(moves...), lines(s.page(page, last), when(discs > mostDiscsSent, s.Say("solve.no_file"))))
	if last > 0 {
		m.Rows = append(m.Rows, s.pager(customid.Action{Verb: customid.Moves, Owner: s.Poster, Solution: s.Solution, Format: s.Format}, page, last, last > 1))
	}
	if last > 0 && discs <= mostDiscsSent {
		m.File = &discord.File{Name: fmt.Sprintf("hanoi-%d-discs.txt", discs), ContentType: "text/plain; charset=utf-8"}
	}
	if Watchable(s.Solution) {
		m.Rows = append(m.Rows, discord.Row{
			s.button("button.step_through", discord.Green, customid.Action{Verb: customid.WalkOpen, Solution: s.Solution, Format: s.Format, Poster: s.Poster}),
			s.button("button.animate", discord.Green, customid.Action{Verb: customid.Animation, Solution: s.Solution, Poster: s.Poster}),
		})
	}
	return m
}

// Watchable reports whether a solution can be stepped through and animated.
func Watchable(s puzzle.Solution) bool {
	return s.Len() > 0 && s.Start.Discs() <= s.Variant.Playable().Max
}

// Move gives one move and the position after it.
func (s Solution) Move(number uint64) discord.Message {
	return s.card(
		lines(s.Fill("solve.number", with{Number: number}), bold(s.wording(s.Format)(s.Step(number)))),
		lines(s.Fill("solve.position_after", with{Code: s.code(s.After(number))}), s.after(s.Solution, number)))
}

// code is one that position: can play, where the size allows that.
func (s Solution) code(p puzzle.Position) string {
	if !s.Variant.Playable().Has(p.Discs()) {
		return p.String()
	}
	return s.Variant.Task(p).Code()
}

func (s Solution) card(paragraphs ...string) discord.Message {
	var subject string
	if s.Of != nil {
		subject = lines(s.boardName(*s.Of), when(s.Len() > 0, s.Say(either(s.Of.Game.Over(), "solve.of_finished", "solve.of_running"))))
	}
	return s.shown(card(dotted(s.Say("title.solution"), s.size(s.Variant, s.Start.Discs())), append([]string{subject, s.summary()}, paragraphs...)...))
}

func (s Solution) summary() string {
	moves, discs := s.Len(), s.Start.Discs()
	if moves == 0 {
		return s.Fill("solve.already", with{Goal: s.Goal})
	}
	return lines(s.restriction(s.Variant),
		s.Fill(either(s.Start.IsTower(), "solve.from_peg", "solve.from_position"), with{Count: moves, From: s.Start.PegOf(1), Code: s.code(s.Start), Goal: s.Goal}),
		sentences(s.Fill("solve.duration", with{Time: s.span(moves)}),
			when(discs == mostInALife, s.Say("solve.most_in_life")), when(discs > mostInALife, s.Fill("solve.room_in_life", with{Discs: mostInALife}))))
}
