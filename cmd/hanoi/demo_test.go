package main

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"hanoi/bot/fakediscord"
	"hanoi/game/puzzle"
)

func startDemo(t *testing.T) (address string) {
	m := newMachine(t, fakediscord.Options{})
	demo := m.start("demo")
	demo.awaitOutput("Ctrl-C")
	t.Cleanup(func() {
		demo.terminate()
		if left := must(os.ReadDir(m.folder)); len(left) > 0 || len(m.Counts().Requests) > 0 {
			t.Error("the demo left files behind, or used the host's settings:", left)
		}
	})
	return regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(demo.output())
}

func TestTheDemoRefusesOtherOrigins(t *testing.T) {
	address := startDemo(t)
	const press = "players/1200000000000000001/interactions"
	for _, c := range []struct {
		method, path, header, value string
		want                        int
	}{
		{"GET", "", "Sec-Fetch-Site", "cross-site", 200},
		{"POST", press, "Origin", strings.TrimSuffix(address, "/"), 200},
		{"POST", press, "Origin", "http://example.com", 403},
		{"POST", press, "Origin", "null", 403},
		{"GET", "setup", "Sec-Fetch-Site", "same-site", 403},
		{"GET", "", "Host", "example.com", 403},
	} {
		request := must(http.NewRequest(c.method, address+c.path, strings.NewReader(`{"command":"help"}`)))
		if request.Header.Set(c.header, c.value); c.header == "Host" {
			request.Host = c.value
		}
		response := must(http.DefaultClient.Do(request))
		if response.Body.Close(); response.StatusCode != c.want {
			t.Errorf("%+v gave %d", c, response.StatusCode)
		}
	}
}

// page is the demo in Chromium, at a phone's width.
type page struct {
	*testing.T
	ctx context.Context
}

func openDemo(t *testing.T) page {
	chromium, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("this test needs chromium on the PATH")
	}
	address := startDemo(t)
	ctx, cancel := context.WithTimeout(context.Background(), 4*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium),
		chromedp.WSURLReadTimeout(time.Minute), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.Flag("no-sandbox", os.Getuid() == 0))...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	p := page{t, ctx}
	must(0, chromedp.Do(ctx, chromedp.EmulateViewport(360, 740, chromedp.EmulateScale(2)), chromedp.Navigate(address)))
	p.shows("Fewest possible 7")
	return p
}

const latest = `document.querySelector("article:last-child")`

func (p page) until(condition string) {
	p.Helper()
	if _, err := chromedp.Run(p.ctx, chromedp.Poll[bool]("!!("+condition+")", chromedp.WithPollingTimeout(30*time.Second))); err != nil {
		p.Fatalf("%s: %v on:\n%s", condition, err, p.read("document.body.innerText"))
	}
}

func (p page) read(expression string) string {
	return must(chromedp.Run(p.ctx, chromedp.Evaluate[string](expression)))
}

// shows waits until the latest message has a phrase and all its pictures, and checks that it fits the screen.
// With HANOI_SCREENSHOTS naming a folder, it saves what it saw there.
func (p page) shows(phrase string) {
	p.Helper()
	p.until(fmt.Sprintf(`%s?.innerText.includes(%q) && [...document.images].every(i => i.naturalWidth)`, latest, phrase))
	p.until(`[...document.querySelectorAll("html, main")].every(e => e.scrollWidth <= 360)`)
	if folder := os.Getenv("HANOI_SCREENSHOTS"); folder != "" {
		name := p.Name() + "-" + regexp.MustCompile(`\W+`).ReplaceAllString(phrase, "-") + ".png"
		must(0, os.WriteFile(filepath.Join(folder, name), must(chromedp.Run(p.ctx, chromedp.CaptureScreenshot())), 0o600))
	}
}

func (p page) keys(typed string) { must(0, chromedp.Do(p.ctx, chromedp.KeyEvent(typed))) }

func (p page) command(line, answer string) {
	p.Helper()
	p.keys(line + "\r")
	p.shows(answer)
}

// click presses the last button whose label starts with the given one.
func (p page) click(label string) {
	p.Helper()
	button := fmt.Sprintf(`[...document.querySelectorAll("button")].findLast(b => (b.textContent + " ").startsWith(%q))`, label+" ")
	p.until(button)
	centre := must(chromedp.Run(p.ctx, chromedp.Evaluate[[2]float64](`{ const b = `+button+
		`; b.scrollIntoView({block: "nearest"}); const r = b.getBoundingClientRect(); [r.x + r.width/2, r.y + r.height/2] }`)))
	must(0, chromedp.Do(p.ctx, chromedp.MouseClickXY(centre[0], centre[1])))
}

func (p page) choose(selector string, index int) {
	p.read(fmt.Sprintf(`{ const s = document.querySelector(%q); s.focus(); s.selectedIndex = %d; s.dispatchEvent(new Event("change")); "" }`, selector, index))
}

// winDealt wins the latest board from the position code that it shows.
func (p page) winDealt() {
	p.Helper()
	v := puzzle.Classic()
	start := must(v.ParsePosition(p.read(latest + `.querySelector("code").textContent`)))
	for step := range (puzzle.Solution{Variant: v, Start: start, Goal: v.Goal()}).Steps(0) {
		p.keys(step.From.String() + step.To.String())
	}
	p.shows("Perfect")
}

func TestPlayingInTheBrowser(t *testing.T) {
	p := openDemo(t)
	for _, peg := range perfect(3) {
		p.click(string(peg))
	}
	p.shows("new best")
	p.choose("article select", 2)
	p.shows("Fewest possible 31")
	p.keys(perfect(5)[:19])
	p.shows("Moves 9")
	p.shows("Holding disc 2")
	p.keys("b" + strings.Repeat("bccb", 15))
	p.shows("Out of moves")
	p.click("Review")
	p.shows("straight back")
	p.click("Dismiss")
	p.shows("Moves left 0")
	p.click("Replay")
	p.shows("Your game of 5 discs")
	p.command("/solve discs:6", "hanoi-6-discs.txt")
	p.click("Step through")
	p.shows("Step 0 of 63")
	p.command("/check moves: 1: a->c <b>x</b> discs:3", "read move 2")
	p.command("/check discs:1 moves:AC Total moves: 1", "solved by then")
	p.command("/learn", "The rules")
	p.click("Next")
	p.shows("That is recursion")
}

func TestStylesAndThemesInTheBrowser(t *testing.T) {
	p := openDemo(t)
	p.command("/hanoi 8 variant:four-pegs", "Fewest possible 33")
	p.until(latest + `.querySelector("img.emoji")`)
	p.click("◐")
	p.command("/HANOI discs:7", "Fewest possible 127")
	p.keys("/set")
	for _, suggestion := range []string{"/settings", "board:", "emoji", "controls:", "one-tap", "Send"} {
		p.click(suggestion)
	}
	p.shows("Board: emoji")
	p.command("/hanoi discs:4", "A→C")
	p.command("/settings board:text", "Board: text")
	p.command("/resume", "A: 4 3 2 1")
	p.keys("/hanoi discs:9\r")
	p.until(`document.getElementById("problem").textContent.includes("3 to 8")`)
}

func TestTwoPlayersInTheBrowser(t *testing.T) {
	p := openDemo(t)
	p.command("/race", "Nobody has joined")
	for player := range 2 {
		p.choose("#player", player)
		p.until(`document.querySelector("article") && !document.querySelector(".private")`)
		p.click("Join")
		p.shows("Moves 0")
		p.winDealt()
		p.command("/daily", "Daily puzzle")
		p.winDealt()
		p.command("/leaderboard daily:true", fmt.Sprintf("Your rank, Player %d", player+1))
	}
	p.until(`/1\. Player \d.*\s2\. Player \d/.test(document.querySelectorAll("article")[1].innerText)`)
	p.click("Share")
	p.shows("Green gained")
}
