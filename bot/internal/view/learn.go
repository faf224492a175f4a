package view

import (
	"fmt"
	"slices"
	"sync"

	"hanoi/bot/internal/art"
	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/samples"
	"hanoi/game/puzzle"
)

// Every figure and move on these pages is read from the solver.
var lessons = [...]struct {
	title      string
	paragraphs func(Look) []string
}{
	{"learn.rules", Look.rulesLesson},
	{"learn.recursion", Look.recursionLesson},
	{"learn.count", Look.countLesson},
	{"learn.worked", Look.workedLesson},
	{"learn.code", nil},
	{"learn.smallest", Look.smallestDiscLesson},
	{"learn.slips", Look.slipsLesson},
	{"learn.sizes", Look.sizesLesson},
	{"learn.legend", Look.legendLesson},
}

// LastLesson is the number of the last page of /learn, counted from 0.
const LastLesson = uint64(len(lessons) + len(taught) - 1)

// Learn is one page of /learn.
func (l Look) Learn(page uint64) (discord.Message, error) {
	if trick, ok := TrickOn(page); ok {
		return l.trickLesson(page, trick), nil
	}
	if page != codeLesson {
		return l.lesson(page, lessons[page].paragraphs(l)...), nil
	}
	return l.LearnCode(0)
}

func (l Look) lesson(page uint64, paragraphs ...string) discord.Message {
	m := l.lessonCard(page, l.Say(lessons[page].title), l.button("button.play", discord.Green, startTower), paragraphs...)
	if page == 0 {
		skip := customid.Action{Verb: customid.Lesson, Owner: l.Poster, Page: firstTrickLesson, PagerButton: uint64(len(m.Rows[0]))}
		m.Rows[0] = append(m.Rows[0], l.button("trick.skip_button", discord.Grey, skip))
	}
	return m
}

func (l Look) lessonCard(page uint64, title string, play discord.Component, paragraphs ...string) discord.Message {
	m := card(dotted(l.Fill("title.learn", with{Number: page + 1, Total: LastLesson + 1}), title), paragraphs...)
	m.Rows = []discord.Row{append(l.pager(customid.Action{Verb: customid.Lesson, Owner: l.Poster}, page, LastLesson, false), play)}
	return l.shown(m)
}

// codeLesson is the number of the page that LearnCode draws.
const codeLesson = 4

var callTree = sync.OnceValues(art.CallTree)

// LearnCode is the page with the recursion in one of the samples' languages.
func (l Look) LearnCode(sample uint64) (discord.Message, error) {
	tree, err := callTree()
	all := samples.All()
	m := l.lesson(codeLesson, l.Say("learn.code_steps"), l.Say("learn.code_tree"))
	m.AfterFile = "```" + all[sample].Fence + "\n" + all[sample].Code + "```"
	m.File = &discord.File{Name: "calls.png", ContentType: "image/png", Description: l.Say("learn.code_tree_alt"), Data: tree}
	var languages discord.Row
	for i, s := range all {
		button := discord.Button(s.Name, discord.Grey, customid.Action{Verb: customid.Sample, Owner: l.Poster, Sample: uint64(i)}.String())
		button.Disabled = uint64(i) == sample
		languages = append(languages, button)
	}
	m.Rows = append([]discord.Row{languages}, m.Rows...)
	return m, err
}

func classicTower(discs int) puzzle.Solution {
	return puzzle.Solution{Variant: puzzle.Classic(), Start: puzzle.Tower(discs, 0), Goal: puzzle.Classic().Goal()}
}

// circuit is the way round that the smallest disc takes, like "A→C→B".
func circuit(discs int) string {
	s := classicTower(discs)
	return pegList([]puzzle.Peg{s.Step(1).From, s.Step(1).To, s.Step(3).To}, "→")
}

func (l Look) rulesLesson() []string {
	s := classicTower(3)
	return []string{lines(l.Say("learn.rules_start"), l.after(s, 0)), lines(l.Say("learn.rules_end"), l.after(s, s.Len())),
		l.Say("learn.rules_list")}
}

func (l Look) recursionLesson() []string {
	s := classicTower(4)
	return []string{
		lines(l.Say("learn.recursion_wait"), l.after(s, s.Len()/2)),
		lines(l.Say("learn.recursion_steps"), l.threeSteps(s)),
		lines(l.Say("learn.recursion_halfway"), l.after(s, s.Len()/2+1)),
		l.Say("learn.recursion_split"),
	}
}

func (l Look) countLesson() []string {
	table := []string{fmt.Sprintf("f(1) = %d", classicTower(1).Len())}
	for discs := 2; discs <= 5; discs++ {
		table = append(table, fmt.Sprintf("f(%d) = 2 × %d + 1 = %d", discs, classicTower(discs-1).Len(), classicTower(discs).Len()))
	}
	return []string{
		lines(l.Say("learn.count_steps"), bold("f(n) = 2f(n-1) + 1")),
		lines(table...),
		lines(l.Say("learn.count_doubles"), bold("f(n) = 2^n - 1")),
		l.Say("learn.count_no_fewer"),
	}
}

func (l Look) workedLesson() []string {
	s := classicTower(3)
	var moves []string
	for step := range s.Steps(0) {
		moves = append(moves, fmt.Sprintf("%d. %s", len(moves)+1, l.move(step)))
	}
	half := s.Len() / 2
	return []string{
		lines(l.Say("learn.worked_clear"), lines(moves[:half]...), l.after(s, half)),
		lines(l.Say("learn.worked_largest"), moves[half], l.after(s, half+1)),
		lines(l.Say("learn.worked_rebuild"), lines(moves[half+1:]...), l.after(s, s.Len())),
	}
}

func (l Look) smallestDiscLesson() []string {
	return []string{
		l.Say("learn.smallest_rule"),
		lines(l.Fill("learn.smallest_odd", with{Text: circuit(3)}), l.after(classicTower(3), 1)),
		lines(l.Fill("learn.smallest_even", with{Text: circuit(4)}), l.after(classicTower(4), 1)),
	}
}

func (l Look) slipsLesson() []string {
	s := classicTower(3)
	wrong := toSparePeg(s)
	var slips []string
	for _, slip := range slices.Backward(slipWords[:]) {
		slips = append(slips, bullet(sentences(bold(l.Say(slip.name)), l.Say(slip.advice))))
	}
	return []string{
		lines(slips...),
		lines(l.Say("learn.slips_wrong_peg"), l.towerAt(s, wrong.After(wrong.Len()))),
		l.Say("learn.slips_review"),
	}
}

func (l Look) sizesLesson() []string {
	var table []string
	for discs := puzzle.MinPlayable; puzzle.Classic().Playable().Has(discs); discs++ {
		s := classicTower(discs)
		table = append(table, bullet(l.Fill("learn.sizes_row", with{Discs: discs, Count: s.Len(), To: s.Step(1).To})))
	}
	return []string{l.Say("learn.sizes_advice"), lines(table...), lines(l.Say("learn.sizes_aim"), l.after(classicTower(7), 0)),
		l.Say("learn.sizes_beyond")}
}

func (l Look) legendLesson() []string {
	moves := classicTower(puzzle.MaxDiscs).Len()
	return []string{
		l.Say("learn.legend_lucas"), l.Say("learn.legend_temple"),
		sentences(l.Fill("learn.legend_moves", with{Count: moves}), l.Fill("solve.duration", with{Time: l.span(moves)}),
			l.Fill("learn.legend_life", with{Discs: mostInALife, Count: classicTower(mostInALife).Len() / year})),
		l.Say("learn.legend_progress"),
	}
}
