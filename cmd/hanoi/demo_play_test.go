package main

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/chromedp/chromedp"

	"hanoi/game"
	"hanoi/game/puzzle"
)

// These cases play the real bot in the page.

func playing(p page) {
	for _, peg := range perfect(3) {
		p.click(string(peg))
	}
	p.shows("Perfect")
	p.pick("4")
	p.shows("Fewest possible 15")
	p.keys(strings.Repeat("abba", 10))
	p.shows("Replay")
	p.until(onScreen(labelled("Review")))
	p.answers(func() { p.click("Review") }, "Dismiss")
	p.click("Dismiss")
	p.until(`!document.querySelector(".private")`)
	p.answers(func() { p.click("Replay") }, "")
	p.until(latest + `.querySelector("img.picture")?.alt`)
	p.command("/solve discs:6", "hanoi-6-discs.txt")
	p.command("/learn", "Next")
}

// choices are the values that the bot has registered for an option of /settings.
func (p page) choices(option string) []string {
	return must(chromedp.Run(p.ctx, chromedp.Evaluate[[]string](fmt.Sprintf(`fetch("setup").then(r => r.json()).then(({commands}) =>
		commands.find(c => c.name === "settings").options.find(o => o.name === %q).choices.map(c => c.name))`, option), chromedp.EvalAwaitPromise)))
}

func stylesAndControls(p page) {
	p.command("/hanoi 8 variant:four-pegs", "Fewest possible 33")
	p.until(latest + `.querySelector("img.emoji")`)
	styles, controls := p.choices("board"), p.choices("controls")
	for i := range max(len(styles), len(controls)) {
		style, control := styles[i%len(styles)], controls[i%len(controls)]
		p.command("/settings board:"+style+" controls:"+control, "")
		p.command("/HANOI", "Fewest possible 7")
		p.keepScreenshot(style + " " + control)
		p.click("◐")
		p.keepScreenshot(style + " " + control + " in the other theme")
		p.keys(strings.ToLower(perfect(3)))
		p.shows("Perfect")
	}
	p.until(`!document.querySelector(".embed")`)
}

// steadyButtons plays through every kind of status line on the widest boards.
func steadyButtons(p page) {
	for _, c := range []struct{ style, board, keys string }{
		{"emoji", "/hanoi 8 variant:four-pegs", "b aa ab ab a"}, {"drawn", "/hanoi 8", "ab ab c"}, {"text", "/hanoi variant:cyclic", "ac ab bc ca ab bc ca ab bc ca"},
		{"emoji", "/hanoi variant:adjacent", "ac"}, {"drawn", "/daily", ""},
	} {
		p.command("/settings board:"+c.style, "")
		p.command(c.board, "Moves 0")
		height := `String(` + latest + `.offsetHeight)`
		first := p.read(height)
		press := func(act func()) {
			p.read(`window.shown = ` + latest + `.innerHTML; ""`)
			act()
			p.until(latest + `.innerHTML !== window.shown`)
			if p.read(height) != first {
				p.Fatalf("the buttons moved on:\n%s", p.read(latest+".innerText"))
			}
		}
		for _, key := range strings.ReplaceAll(c.keys, " ", "") {
			press(func() { p.keys(string(key)) })
		}
		press(func() { p.click("Hint") })
		press(func() { p.click("Undo") })
	}
}

// winDealt wins the latest board, which is in the text style.
func (p page) winDealt() {
	p.Helper()
	code := make([]byte, 9)
	for _, pile := range regexp.MustCompile(`(?m)^([A-C]):([ \d]+)`).FindAllStringSubmatch(p.read(latest+".innerText"), -1) {
		for _, disc := range strings.Fields(pile[2]) {
			code[disc[0]-'0'] = pile[1][0]
		}
	}
	v := puzzle.Classic()
	start := must(v.ParsePosition(strings.Trim(string(code), "\x00")))
	for step := range (puzzle.Solution{Variant: v, Start: start, Goal: v.Goal()}).Steps(0) {
		p.keys(step.From.String() + step.To.String())
	}
	p.shows("Perfect")
}

func twoPlayers(p page) {
	p.command("/race discs:3", "Join")
	for player := range 2 {
		p.choose("#player", player)
		p.until(`document.querySelector("article") && !document.querySelector(".private")`)
		p.command("/settings board:text", "")
		p.answers(func() { p.click("Join") }, "Moves 0")
		p.winDealt()
	}
	p.until(`/1\. \W*Player \d[^]*[12]\. \W*Player \d/.test(document.querySelectorAll("article")[1].innerText)`)
	p.command("/daily", "Moves 0")
	p.winDealt()
	time.Sleep(game.Glance)
	p.answers(func() { p.click("Share") }, "Player 2")
}

func composing(p page) {
	const suggesting = `document.querySelector("#suggestions button")?.checkVisibility()`
	p.keys("/set")
	p.until(suggesting)
	must(0, chromedp.Do(p.ctx, chromedp.MouseClickXY(30, 25)))
	p.until("!" + suggesting)
	p.read(`document.getElementById("line").focus(); ""`)
	p.until(suggesting)
	p.read(`document.getElementById("theme").focus(); ""`)
	p.until("!" + suggesting)

	p.answers(func() {
		p.keys("/set")
		for _, suggestion := range []string{"/settings", "board:", "emoji", "Send"} {
			p.click(suggestion)
		}
	}, "used /settings")
	for line, complaint := range map[string]string{
		"/hanoi discs:9": "3 to 8", "/hanoi disk:4": "name:value",
		"/check AC AB disk:4": "name:value", "/check moves:AC discs:x": "whole number", "/check moves:" + strings.Repeat("AC ", 2001): "as file",
		"/hanoi discs:4 kind:cyclic": "name:value",
	} {
		p.read(`document.activeElement.blur(); ""`)
		p.enter(line)
		p.until(fmt.Sprintf("%s.includes(%q)", problem, complaint))
	}
	p.click("◐")
	p.read(`{ const send = fetch; window.fetch = (url, request) => (window.sent = request.body, send(url, request)); "" }`)
	for line, value := range map[string]string{
		"/hanoi position:Position: cyclic-CCBA":                   "Position: cyclic-CCBA",
		"/hanoi position: Position: `CCBA` private:true":          "Position: `CCBA`",
		"/setup language:Deutsch":                                 "de",
		"/setup language:português":                               "pt-BR",
		"/solve discs:3 move:Step: 5":                             "Step: 5",
		"/check moves: 1: a->c <b>x</b> moves: 1 discs:3":         "1: a->c <b>x</b> moves: 1",
		"/check moves:Number of discs: 3 AC AB CB":                "Number of discs: 3 AC AB CB",
		"/check moves:discs: 2 AB AC BC discs:2":                  "discs: 2 AB AC BC",
		"/check discs: 2 AB AC BC Total moves: 3":                 "discs: 2 AB AC BC Total moves: 3",
		"/check moves:from: A to: B from: A to: C":                "from: A to: B from: A to: C",
		"/check moves:from:A to:B from:A to:C discs: 2":           "from:A to:B from:A to:C",
		"/check moves:from: A to: B from: A to: C to:any discs:2": "any",
		"/check discs:2 moves:variant: classic AB AC BC to:Peg C": "variant: classic AB AC BC",
	} {
		p.command(line, "")
		p.until(fmt.Sprintf("JSON.parse(sent).options.some(o => o.value === %q) && !document.querySelector('article b')", value))
	}
}
