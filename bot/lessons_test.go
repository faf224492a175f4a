package bot_test

import (
	"image/png"
	"strings"
	"testing"
	"time"
)

func TestTheCodeLessonKeepsItsPictureInEachLanguage(t *testing.T) {
	h, p := serve(t)
	page := p.Press(p.Command("learn"), "Next", "Next", "Next", "Next")
	for _, language := range []string{"Java", "C", "Go", "Python"} {
		page = p.Press(page, language)
		says(t, page, "```"+strings.ToLower(language)+"\n", "hanoi(")
		must(png.Decode(picture(h, page)))
	}
	equal(t, "the files on the next page", len(p.Press(page, "Next").Attachments), 0)
}

func TestOnlyThePosterTurnsAPublicPage(t *testing.T) {
	h, teacher := serve(t)
	student := h.player(2)
	solution := teacher.Command("solve", "discs:6", "public:true")
	for _, shown := range []message{teacher.Command("learn", "public:true"), solution, teacher.Press(solution, "Step through")} {
		equal(t, "the privacy of "+text(shown), shown.Private(), false)
		turned := teacher.Press(shown, "Next")
		privately(t, student.Press(turned, "Back"), "Only the one who posted")
		equal(t, "the page after a student's press", text(h.current(shown)), text(turned))
	}
	equal(t, "the privacy of the teacher's animation", teacher.Press(solution, "Animate").Private(), false)
	privately(t, student.Press(solution, "Animate"))
	privately(t, student.Press(student.Press(solution, "Step through"), "Next"), "Step 1 of 63")
	teacher.Command("daily")
	privately(t, teacher.Command("solve", "public:true"), "stays private")
	says(t, teacher.Command("daily"), "!helped")
}

func TestAPuzzleIsShownToAClassUnlessOthersArePlayingIt(t *testing.T) {
	h, teacher := serve(t)
	teacher.Command("hanoi", "position:ABB-to-CCB")
	solution := teacher.Command("solve", "public:true")
	steps := teacher.Press(solution, "Step through", "Next")
	equal(t, "the privacy of the steps and the animation", steps.Private() || teacher.Press(solution, "Animate").Private(), false)
	privately(t, h.player(2).Press(steps, "Back"), "Only the one who posted")
	privately(t, h.player(2).Press(solution, "Step through"))
	for _, deal := range []func() message{
		func() message { return teacher.Command("puzzle", "daily:true") },
		func() message { return teacher.Press(teacher.Command("race", "puzzle:true"), "Join") },
	} {
		won := solvePuzzle(teacher, deal())
		equal(t, "whether practice took the result's place", teacher.Press(won, "Try again").ID == won.ID, false)
		privately(t, teacher.Command("solve", "public:true"), "stays private")
	}
}

func TestEachQuickTapTurnsAPage(t *testing.T) {
	slow(t)
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		p.Command("hanoi", "position:ABCD-to-BCDA")
		line := p.Press(p.Command("solve"), "Step through")
		lost := p.Pegs(p.Command("hanoi", "discs:7"), strings.Repeat("AB BA", 79)+"AB")
		for want, pager := range map[string]message{
			"Learn 4/": p.Command("learn"), "Page 4 of": p.Command("solve", "discs:8"), "Step 3 of 15": p.Press(p.Command("solve", "discs:4"), "Step through"),
			"Step 3 of": line, "Page 4 of 20": p.Press(lost, "Review"),
		} {
			for range 3 {
				p.Tap(pager, "Next")
			}
			time.Sleep(time.Second)
			says(t, h.current(pager), want)
		}
	})
}

func TestStepThroughKeepsTheFormatAndShowsTheCall(t *testing.T) {
	_, p := serve(t)
	steps := p.Press(p.Command("solve", "discs:3", "format:rods"), "Step through", "Next")
	says(t, steps, "Move disk 2 from rod 1 to rod 2", "`hanoi(2, A, B, C)`")
	says(t, p.Press(steps, "Last"), "Every call has returned")
	p.Command("hanoi", "position:ABB-to-CCB")
	says(t, p.Press(p.Command("solve", "format:short"), "Step through", "Next"), "Next: Move 1 to 3", "!hanoi(")
}
