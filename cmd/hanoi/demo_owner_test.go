package main

import (
	"regexp"
	"strings"
	"time"

	"hanoi/game"
)

// solveTodays presses the latest post's button, and plays that day's puzzle perfectly by the keys.
func (p page) solveTodays() {
	p.answers(func() { p.click("Today's puzzle") }, "Moves 0")
	date := regexp.MustCompile(`\d{4}-\d\d-\d\d`).FindString(p.read(latest + ".innerText"))
	task := game.DayOf(must(time.Parse(time.DateOnly, date))).PuzzleOfTheDay()
	for _, step := range task.Way(task.Start) {
		p.keys(step.From.String() + step.To.String())
	}
	p.shows("Perfect")
}

func aServersOwnGame(p page) {
	p.keys("/")
	p.read(`document.execCommand("insertText", false, "setup timezone:berl"); ""`)
	p.click("Europe/Berlin")
	p.answers(func() { p.keys("\r") }, "Europe/Berlin")
	p.command("/setup channel:#puzzles daily_post:midnight", "went out")
	p.choose("#player", 1)
	p.choose("#channel", 1)
	p.shows("One attempt")
	p.until(`document.querySelectorAll("article").length === 1`)
	for monday := false; !monday; {
		p.solveTodays()
		p.answers(func() { p.skip(tomorrow) }, "Player 2")
		monday = strings.Contains(p.read(latest+".innerText"), "Winner of the week")
		if !monday && strings.Contains(p.read(latest+".innerText"), "8 days running") {
			p.Fatal("no Monday named a winner")
		}
	}
	p.command("/race minutes:5", "Nobody has joined")
	p.skip(fiveMinutes)
	p.shows("Final standings")
	p.command("/hanoi", "Moves 0")
	p.keys(perfect(3))
	p.shows("place here: 1 of 1")
	p.choose("#player", 0)
	p.command("/moderate bar player:Player 2", "keep their own bests")
	p.command("/leaderboard", "None yet")
	p.command("/stats player:Player 2", "3 discs: 7 moves")
}

func germanBesideJapanese(p page) {
	p.serverSpeaks("ru")
	for player, c := range []struct{ locale, moves string }{{"de", "Züge"}, {"ja", "手"}} {
		p.choose("#player", player)
		p.speak(c.locale)
		p.command("/hanoi", c.moves)
		p.keys(perfect(3))
		p.shows("🎉")
		p.command("/hanoi position:ABB-to-CCB", c.moves)
		p.keys("BCAC")
		p.shows("🎉")
		p.command("/learn", " 1/")
		p.until(`!/\b(the|Move|Next)\b/.test(` + latest + `.innerText)`)
	}
	p.command("/race", "диск")
}
