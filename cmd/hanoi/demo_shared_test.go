package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/chromedp/chromedp"

	"hanoi/bot/fakediscord"
	"hanoi/cmd/hanoi/internal/playground"
)

func keysPlayASharedBoard(s stage) {
	s.post(0, 1, "mine", buttons("A", "B"))
	s.post(1, 2, "shared", buttons("Accept"))
	s.click("Accept")
	s.post(1, 2, "begun", buttons("A↔B", "B↔C"))
	s.keys("ba")
	s.hears("2:Accept", "2:A↔B")
	s.click("B↔C")
	s.keys("ba")
	s.hears("2:B↔C", "2:A↔B")

	// A board in sight needs no press first, whether the player has none or theirs has scrolled away.
	s.post(1, 3, tall(40, "newer"), buttons("A↔C"))
	s.read(`document.querySelector("main").scrollTop = 1e6; ""`)
	s.settle()
	s.keys("ca")
	s.hears("3:A↔C")
	s.choose("#player", 3)
	s.shows("newer")
	s.read(`document.querySelector("main").scrollTop = 1e6; ""`)
	s.settle()
	s.keys("ac")
	s.hears("3:A↔C")
}

func inPane(number int, expression string) string {
	return fmt.Sprintf(`(document => document && (%s))(frames[%d]?.document)`, expression, number)
}

func twoPanes(s stage) {
	s.post(0, 1, "first's", buttons("A"))
	second := answerTo(1, 2)
	second.Content, second.Flags, second.Rows = "second's", 64, []component{buttons("A")}
	s.discord.Plant(second)
	must(0, chromedp.Do(s.ctx, chromedp.EmulateViewport(644, 640), chromedp.Navigate(s.read(`document.getElementById("layout").href`))))
	const text = `document.querySelector("main")?.innerText`
	s.until(inPane(1, text+`.includes("second's")`))
	s.until(inPane(0, text+`.includes("first's") && !`+text+`.includes("second's")`))
	s.keys("a")
	s.hears("1:A")
	must(0, chromedp.Do(s.ctx, chromedp.MouseClickXY(500, 500)))
	s.keys("a")
	s.hears("2:A")
	s.until(inPane(1, `document.querySelector(".has-keys")`) + " && " + inPane(0, `!document.querySelector(".has-keys")`))

	edited := answerTo(0, 1)
	edited.Content = "edited"
	s.discord.Plant(edited)
	for number := range 2 {
		s.until(inPane(number, text+`.includes("edited") && document.documentElement.scrollWidth === 320`))
	}
	s.keepScreenshot("both")

	// On a phone, what arrives in the pane that is out of sight must not swipe to it.
	must(0, chromedp.Do(s.ctx, chromedp.EmulateViewport(390, 640)))
	s.read(`document.scrollingElement.scrollLeft = 0; ""`)
	second.ID, second.Content = "3", "unseen"
	s.discord.Plant(second)
	s.until(inPane(1, text+`.includes("unseen")`))
	s.settle()
	s.until(`frames[0].frameElement.getBoundingClientRect().left === 0 && frames[0].innerWidth === 366`)
	s.keepScreenshot("phone")
}

func mentionsAndBids(s stage) {
	bids := component{Type: 3, CustomID: "bid", Placeholder: "Bid"}
	var options []string
	for moves := 3; moves < 28; moves++ {
		options = append(
			options,
			fmt.Sprintf(`{"label":"%d moves, in a label that is far too long for a phone's screen","value":"%[1]d"}`, moves),
		)
	}
	must(0, json.Unmarshal([]byte("["+strings.Join(options, ",")+"]"), &bids.Options))
	me, bot := playground.Players[0].User.ID, fakediscord.BotUser().ID
	m := answerTo(3, 1)
	m.Flags, m.Mentions = 1<<15, []fakediscord.Mention{{ID: me}}
	m.Rows = []component{
		card(fmt.Sprintf("**<@%s>** and <@%s>, <t:%d:R>\nlast", me, bot, s.discord.Now().Add(175*time.Second).Unix())),
		{Type: 1, Components: []component{bids}},
	}
	s.plant(m)
	s.shows("@Player 1 and @Hanoi, in 3 minutes")
	s.until(`document.querySelector(".mentioned select").length === 26`)
	s.pick("27")
	s.hears("1:bid")
	s.openControls()
	s.keepScreenshot("controls")
	s.click("+30 seconds")
	s.shows("in 2 minutes")

	for typed, id := range map[string]string{"@Player 4": playground.Players[3].User.ID, "hanoi": bot} {
		s.enter("/ask who:" + typed)
		s.hears(`:[{"name":"who","type":6,"value":"` + id + `"}]`)
	}
}
