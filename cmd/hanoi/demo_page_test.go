package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/color"
	"image/png"
	"strings"

	"github.com/chromedp/chromedp"

	"hanoi/bot/fakediscord"
)

// These cases show the page planted messages, so they hold whatever the bot says.

func drawing(s stage) {
	old := answerTo(0, 1)
	old.Content, old.Embeds = "Plain", []fakediscord.Embed{{Title: "Old", Description: "An embed"}}
	s.plant(old)
	s.until(`document.querySelector(".embed h2").textContent === "Old"`)

	picture := fakediscord.Media{AttachmentID: "picture"}
	m := answerTo(0, 1)
	m.Flags, m.Attachments = 1<<15, []fakediscord.Attachment{{ID: "picture", Filename: "a.png", ContentType: "image/png"}}
	m.Rows = []component{
		card(
			"### A **heading** that has 32 characters\n"+strings.Repeat(
				"🟥",
				12,
			)+"\nMoves **255** · Fewest possible **255**\n-# Small <b>print</b>\n\\# Text",
			component{Type: 12, Items: []fakediscord.GalleryItem{{Media: picture, Description: "Alt text"}}},
			component{Type: 14},
			component{Type: 13, File: &picture, Name: "a.png", Size: 1500},
			buttons("Inside"),
		),
		buttons("A", "B", "C", "D", "E"),
		{Type: 10, Content: "A note"},
	}
	s.plant(m)
	for _, holds := range []string{
		`!document.querySelector(".embed, article b") && !document.body.innerText.includes("Plain")`,
		`getComputedStyle(document.querySelector(".container")).borderLeftColor === "rgb(36, 128, 70)"`,
		`document.querySelector(".container h4").innerHTML === "A <strong>heading</strong> that has 32 characters"`,
		`document.querySelector(".container small").textContent === "Small <b>print</b>"`,
		`document.querySelector(".text").lastChild.textContent === "# Text"`,
		`document.images.length === 1 && document.images[0].alt === "Alt text" && document.images[0].naturalWidth`,
		`document.querySelector(".container a[download='a.png'][href='files/picture']").textContent === "a.png (2 kB)"`,
		`[...document.querySelector(".text").children].every(line => line.offsetHeight < 30)`,
		labelled("A") + ".offsetTop === " + labelled("E") + ".offsetTop",
	} {
		s.until(holds)
	}
	s.shows("A note")
	s.click("Inside")
	s.hears("1:Inside")
}

func (s stage) reload() {
	must(0, chromedp.Do(s.ctx, chromedp.Reload()))
	s.until(latest)
}

func reloading(s stage) {
	s.post(1, 1, "first", buttons("A", "Older"))
	s.post(1, 2, "second", buttons("A"))
	s.choose("#player", 1)
	s.click("Older")
	s.hears("1:Older")
	s.click("◐")
	s.reload()
	s.until(`document.getElementById("player").selectedIndex === 1 && getComputedStyle(document.body).colorScheme === "light"`)
	s.keys("a")
	s.hears("1:A")
}

func keysFindTheBoard(s stage) {
	s.post(0, 1, "older", buttons("A", "B", "D", "Older"))
	s.post(0, 2, "newer", buttons("A", "B"))
	s.post(0, 3, "no board", buttons("Next"))
	s.post(1, 4, "theirs", buttons("A", "B", "D", "Theirs"))
	s.keys("da")
	s.hears("2:A")
	// Keys typed past the end play nothing, whether the ending disables the letters or drops them.
	s.post(0, 2, "finished", buttons("!A", "!B", "Review"))
	s.keys("ab")
	s.reload()
	s.keys("ab")
	s.click("Review")
	s.post(0, 2, "cleared", buttons("Review"))
	s.keys("ab")
	for _, label := range []string{"Older", "Next", "Theirs"} {
		s.click(label)
	}
	s.keys("B")
	s.hears("2:Review", "1:Older", "3:Next", "4:Theirs", "1:B")
	s.post(0, 5, "dealt", buttons("A"))
	s.keys("a")
	s.hears("5:A")
	s.choose("#player", 1)
	s.until(latest)
	s.keys("a")
	s.hears("4:A")
}

func twoLetters(s stage) {
	s.post(0, 1, "single", buttons("A", "B", "C"))
	s.post(0, 2, "pairs", buttons("A↔B", "B↔C"))
	// A pair with no button, the same letter again and Escape each start afresh.
	s.keys("ab" + "ba" + "ac" + "aa" + "a\x1b" + "cb")
	s.hears("2:A↔B", "2:A↔B", "2:B↔C")
	s.keys("a")
	s.until(labelled("A↔B") + `.matches("[data-begun]") && !` + labelled("B↔C") + `.matches("[data-begun]")`)
	s.post(0, 3, "arrows", buttons("A→B", "B→C", "C→A"))
	s.keys("ba" + "ca")
	s.hears("3:C→A")
}

func oldBanner(s stage) {
	m := answerTo(0, 1)
	m.Content, m.Flags, m.Rows = "private", 64, []component{buttons("A", failingLabel)}
	s.plant(m)
	for _, fail := range []func(){func() { s.click(failingLabel) }, func() { s.enter("/nothing") }} {
		fail()
		s.until(problem)
		s.click("A")
		s.until("!" + problem)
	}
	s.click(failingLabel)
	s.until(problem)
	s.click("Dismiss")
	s.until("!" + problem)
}

func tall(lines int, last string) string { return strings.Repeat("line\n", lines) + last }

func growingMessage(s stage) {
	s.post(0, 1, tall(40, "history"))
	for i, press := range []func(){func() { s.click("A") }, func() { s.keys("a") }} {
		s.post(0, 2+i, tall(10, fmt.Sprint("playing ", i)), buttons("A"), buttons("Undo"))
		press()
		s.post(0, 2+i, tall(40, fmt.Sprint("ended ", i)), buttons("!A"), buttons("Review"))
		s.until(onScreen(labelled("Review")))
	}
}

func othersPosts(s stage) {
	s.post(0, 1, tall(40, "history"))
	s.post(1, 2, "above")
	s.post(0, 3, "mine", buttons("A"))
	s.click("A")
	s.post(1, 4, tall(40, "theirs"), buttons("Theirs"))
	s.until(onScreen(labelled("A")))
	s.post(1, 2, tall(10, "grown above"))
	s.until(onScreen(labelled("A")))
	s.keepScreenshot("unread")
	s.click("New messages")
	s.until("!" + onScreen(labelled("A")) + " && !" + labelled("New messages") + ".checkVisibility()")
	s.keys("a")
	s.until(onScreen(labelled("A")))

	s.read(`document.querySelector("main").scrollTop = 0; ""`)
	s.settle()
	s.post(1, 5, "while reading")
	s.until(`document.querySelector("main").scrollTop === 0`)
	s.post(0, 6, "an answer", buttons("Answer"))
	s.until(onScreen(labelled("Answer")))
}

func refusedSelector(s stage) {
	for i, c := range []struct{ options, shown string }{
		{`[{"label":"One","value":"1"},{"label":"Two","value":"2","default":true}]`, "Two"},
		{`[{"label":"One","value":"1"},{"label":"Two","value":"2"}]`, "Choose"},
	} {
		selector := component{Type: 3, CustomID: "size", Placeholder: "Choose"}
		must(0, json.Unmarshal([]byte(c.options), &selector.Options))
		s.post(0, 1, fmt.Sprint("selector ", i), component{Type: 1, Components: []component{selector}})
		s.pick("1")
		s.hears("1:size")
		s.until(fmt.Sprintf(`document.querySelector("article select").selectedOptions[0].text === %q`, c.shown))
	}
}

// emojiContrast wants some part of a pale emoji to stand out from the light theme.
func emojiContrast(s stage) {
	m := answerTo(0, 1)
	m.Embeds = []fakediscord.Embed{{Description: "▫️"}}
	s.click("◐")
	s.plant(m)
	box := must(chromedp.Run(s.ctx, chromedp.Evaluate[[3]int](
		`{ const r = document.querySelector(".emoji").getBoundingClientRect(); [r.x, r.y, r.width].map(Math.round) }`)))
	screen := must(png.Decode(bytes.NewReader(must(chromedp.Run(s.ctx, chromedp.CaptureScreenshot())))))
	darkest := uint8(255)
	for i := range box[2] * box[2] {
		darkest = min(darkest, color.GrayModel.Convert(screen.At(box[0]+i%box[2], box[1]+i/box[2])).(color.Gray).Y)
	}
	// This grey has a contrast of 3 to 1 with the card.
	if darkest > 140 {
		s.Errorf("the darkest shade is %d", darkest)
	}
}
