package view

import (
	"fmt"
	"slices"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/game/puzzle"
)

// Every figure and move on these pages is read from the solver.
var lessons = [...]struct {
	title      string
	paragraphs func(Look) []string
}{
	{"The rules", rulesLesson},
	{"The recursion", recursionLesson},
	{"How many moves?", countLesson},
	{"Three discs, move by move", workedLesson},
	{"The smallest-disc rule", smallestDiscLesson},
	{"The common slips", slipsLesson},
	{"Which size next?", sizesLesson},
	{"Lucas and the legend", legendLesson},
}

// LastLesson is the number of the last page of /learn, counted from 0.
const LastLesson = uint64(len(lessons) - 1)

// Learn is one page of /learn.
func Learn(page uint64, look Look) discord.Message {
	m := card(dotted(fmt.Sprintf("Learn %d/%d", page+1, len(lessons)), lessons[page].title), lessons[page].paragraphs(look)...)
	m.Rows = []discord.Row{append(pager(customid.Action{Verb: customid.Learn}, page, LastLesson, false),
		startButton("Play", puzzle.Classic(), puzzle.MinPlayable))}
	return m
}

func classicTower(discs int) puzzle.Solution {
	return puzzle.Solution{Variant: puzzle.Classic(), Start: puzzle.Tower(discs, 0), Goal: puzzle.Classic().Goal()}
}

// circuit is the way round that the smallest disc takes, like "A→C→B".
func circuit(discs int) string {
	s := classicTower(discs)
	return pegList([]puzzle.Peg{s.Step(1).From, s.Step(1).To, s.Step(3).To}, "→")
}

func rulesLesson(look Look) []string {
	s := classicTower(3)
	return []string{
		lines("The tower starts on A:", look.after(s, 0)),
		lines("It must end on C:", look.after(s, s.Len())),
		lines("- Move one disc at a time, from the top of a peg.", "- Never put a disc on a smaller one.",
			"- Press a peg to lift its top disc, and another to drop it."),
	}
}

func recursionLesson(look Look) []string {
	s := classicTower(4)
	return []string{
		lines("The largest disc can go to C only when all the others wait on B:", look.after(s, s.Len()/2)),
		lines("So four discs take three steps:", threeSteps(s)),
		lines("Here step 2 is done, and step 3 remains:", look.after(s, s.Len()/2+1)),
		"Steps 1 and 3 are the same puzzle with one disc fewer and other pegs. Split them the same way, until one disc is left, which you simply move. That is recursion.",
	}
}

func countLesson(Look) []string {
	table := []string{fmt.Sprintf("f(1) = %d", classicTower(1).Len())}
	for discs := 2; discs <= 5; discs++ {
		table = append(table, fmt.Sprintf("f(%d) = 2 × %d + 1 = %d", discs, classicTower(discs-1).Len(), classicTower(discs).Len()))
	}
	return []string{
		"Call the moves for n discs f(n). The three steps take f(n-1), then 1, then f(n-1) again:\n**f(n) = 2f(n-1) + 1**",
		lines(table...),
		"Add 1 to both sides: f(n) + 1 doubles with each disc, starting from 2. So\n**f(n) = 2^n - 1**",
		"**No fewer will do.** The largest disc must move at least once. Before its first move the others must all be on one other peg, " +
			"and after its last they must all come back on top. Each of those is the smaller puzzle, whole.",
	}
}

func workedLesson(look Look) []string {
	s := classicTower(3)
	var moves []string
	for step := range s.Steps(0) {
		moves = append(moves, fmt.Sprintf("%d. %s", len(moves)+1, puzzle.Letters.Line(step)))
	}
	half := s.Len() / 2
	return []string{
		lines("**Clear the way**", lines(moves[:half]...), look.after(s, half)),
		lines("**Move the largest**", moves[half], look.after(s, half+1)),
		lines("**Rebuild on top**", lines(moves[half+1:]...), look.after(s, s.Len())),
	}
}

func smallestDiscLesson(look Look) []string {
	return []string{
		lines("You can play a perfect game with no planning at all:",
			"- On every **odd** move, take disc 1 one step round its circle.",
			"- On every **even** move, make the only legal move that leaves disc 1 alone."),
		lines("With an odd number of discs it circles **"+circuit(3)+"**, so three discs start:", look.after(classicTower(3), 1)),
		lines("With an even number it circles **"+circuit(4)+"**, so four discs start:", look.after(classicTower(4), 1)),
	}
}

func slipsLesson(look Look) []string {
	s := classicTower(3)
	wrong := toSparePeg(s)
	var slips []string
	for _, text := range slices.Backward(slipTexts[:]) {
		slips = append(slips, "- **"+capitalised(text.name)+".** "+text.advice)
	}
	return []string{
		lines(slips...),
		lines("Circle the wrong way from the start, and you build a fine tower on the wrong peg:",
			look.picture(tableau{variant: s.Variant, position: wrong.After(wrong.Len()), goal: s.Goal})),
		"After any game, Review finds your slips.",
	}
}

func sizesLesson(look Look) []string {
	var table []string
	for discs := puzzle.MinPlayable; puzzle.Classic().Playable().Has(discs); discs++ {
		s := classicTower(discs)
		table = append(table, fmt.Sprintf("- %d discs: %s, disc 1 to %s first", discs, counted(s.Len(), "move"), s.Step(1).To))
	}
	return []string{
		"Add a disc once you are perfect without help. Three teaches the pattern, four turns it round, and five tests it. From six on it is about keeping your place.",
		lines(table...),
		lines("Aim for a perfect game of seven discs:", look.after(classicTower(7), 0)),
		"When towers feel easy, try `/daily`, `/hanoi start:scrambled` or a `variant`.",
	}
}

func legendLesson(Look) []string {
	const legendDiscs = 64
	moves := classicTower(legendDiscs).Len()
	return []string{
		"The French mathematician Édouard Lucas published the puzzle in 1883, under the name N. Claus de Siam, an anagram of Lucas d'Amiens.",
		fmt.Sprintf("It came with a legend: priests in a temple are moving a tower of %d golden discs, and the world will end when they finish.", legendDiscs),
		fmt.Sprintf("There is time yet. They need **%s**, which at one a second is %s. A 100-year life has room for %d discs, which take %s.",
			counted(moves, "move"), span(moves), mostInALife, span(classicTower(mostInALife).Len())),
		fmt.Sprintf("See how far they have got with `/solve discs:%d move:1,000,000`.", legendDiscs),
	}
}
