package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// TestInTheBrowser gives each case a window of one Chromium, which is slow to start.
func TestInTheBrowser(t *testing.T) {
	t.Parallel()
	browser := startChromium(t)
	for name, play := range map[string]func(page){
		"playing": playing, "styles and controls": stylesAndControls, "two players": twoPlayers, "composer": composing, "steady buttons": steadyButtons,
		"skipping": playingAcrossSkips, "a class": checkingAndLessons, "two languages": germanBesideJapanese, "a server's own game": aServersOwnGame,
	} {
		t.Run(name, func(t *testing.T) {
			p := openPage(t, browser, startDemo(t))
			p.shows("Fewest possible 7")
			play(p)
		})
	}
	for name, check := range map[string]func(stage){
		"drawing": drawing, "reload": reloading, "keys": keysFindTheBoard, "two letters": twoLetters, "banner": oldBanner,
		"ending": growingMessage, "other posts": othersPosts, "selector": refusedSelector, "contrast": emojiContrast,
		"channels": twoChannels, "clock": movingTheClock, "owner": ownerAndMember,
		"files": attaching, "pasted lines": pastingLines, "code": codeBlocks, "languages": switchingLanguages,
		"shared keys": keysPlayASharedBoard, "two panes": twoPanes, "bids": mentionsAndBids,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			check(openStage(t, browser))
		})
	}
}

func startChromium(t *testing.T) context.Context {
	if testing.Short() {
		t.Skip("-short starts no browser")
	}
	chromium, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("this test needs chromium on the PATH")
	}
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium),
		chromedp.WSURLReadTimeout(time.Minute), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		// Chromium's own toolbar is made of web pages, which would take a second of processor time for each window.
		chromedp.Flag("disable-features", "Translate,BlinkGenPropertyTrees,"+
			"WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,PreloadTopChromeWebUI"),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.Flag("no-sandbox", os.Getuid() == 0))...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	must(0, chromedp.Do(ctx))
	return ctx
}

// page is the demo in Chromium, on a small phone's screen.
type page struct {
	*testing.T
	ctx context.Context
}

func openPage(t *testing.T, browser context.Context, address string) page {
	ctx, cancel := chromedp.NewContext(browser)
	t.Cleanup(cancel)
	must(0, chromedp.Do(ctx, chromedp.EmulateViewport(320, 640), chromedp.Navigate(address)))
	p := page{t, ctx}
	p.until(`document.querySelector("#player option")`)
	return p
}

const (
	latest  = `document.querySelector("article:last-child")`
	problem = `document.getElementById("problem").textContent`
)

func (p page) until(condition string) {
	p.Helper()
	if _, err := chromedp.Run(p.ctx, chromedp.Poll[bool]("!!("+condition+")", chromedp.WithPollingTimeout(20*time.Second))); err != nil {
		p.Fatalf("%s: %v on:\n%s", condition, err, p.read("document.body.innerText"))
	}
}

func (p page) read(expression string) string {
	return must(chromedp.Run(p.ctx, chromedp.Evaluate[string](expression)))
}

// settle waits until the page has reacted to any change of size or scroll.
func (p page) settle() {
	must(chromedp.Run(p.ctx, chromedp.Evaluate[bool](
		`new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done(true))))`, chromedp.EvalAwaitPromise)))
}

// shows waits until the latest message has a phrase and all its pictures, and checks that it fits the screen.
func (p page) shows(phrase string) {
	p.Helper()
	p.until(fmt.Sprintf(`%s?.innerText.includes(%q) && [...document.images].every(i => i.naturalWidth)`, latest, phrase))
	p.until(`[...document.querySelectorAll("html, main")].every(e => e.scrollWidth <= innerWidth)`)
	p.keepScreenshot(phrase)
}

// keepScreenshot saves the screen in the folder that HANOI_SCREENSHOTS names, if any.
func (p page) keepScreenshot(of string) {
	if folder := os.Getenv("HANOI_SCREENSHOTS"); folder != "" {
		name := regexp.MustCompile(`\W+`).ReplaceAllString(filepath.Base(p.Name())+"-"+of, "-") + ".png"
		must(0, os.WriteFile(filepath.Join(folder, name), must(chromedp.Run(p.ctx, chromedp.CaptureScreenshot())), 0o600))
	}
}

func (p page) keys(typed string) { must(0, chromedp.Do(p.ctx, chromedp.KeyEvent(typed))) }

// enter pastes a command's line after its slash, and sends it.
func (p page) enter(line string) {
	p.keys("/")
	p.read(fmt.Sprintf(`document.execCommand("insertText", false, %q); ""`, line[1:]))
	p.keys("\r")
}

// answers waits for the new message that an act brings.
func (p page) answers(act func(), phrase string) {
	p.Helper()
	p.read(`window.before = ` + latest + `; ""`)
	act()
	p.until(latest + ` !== window.before && !` + latest + `.innerText.includes("is thinking")`)
	p.shows(phrase)
}

func (p page) command(line, phrase string) {
	p.Helper()
	p.answers(func() { p.enter(line) }, phrase)
}

// labelled is the last button whose label starts with the given words.
func labelled(label string) string {
	return fmt.Sprintf(`[...document.querySelectorAll("button")].findLast(b => (b.textContent + " ").startsWith(%q))`, label+" ")
}

// onScreen says that an element is where a tap would reach it.
func onScreen(element string) string {
	return `(e => { const r = e?.getBoundingClientRect(); return r && [r.top + 2, r.bottom - 2].every(y =>
		e.contains(document.elementFromPoint(r.x + r.width/2, y))) })(` + element + `)`
}

func (p page) click(label string) {
	p.Helper()
	p.until(labelled(label))
	centre := must(chromedp.Run(p.ctx, chromedp.Evaluate[[2]float64](`{ const b = `+labelled(label)+
		`; b.scrollIntoView({block: "nearest"}); const r = b.getBoundingClientRect(); [r.x + r.width/2, r.y + r.height/2] }`)))
	must(0, chromedp.Do(p.ctx, chromedp.MouseClickXY(centre[0], centre[1])))
}

func (p page) choose(selector string, index int) {
	p.read(
		fmt.Sprintf(
			`{ const s = document.querySelector(%q); s.focus(); s.selectedIndex = %d; s.dispatchEvent(new Event("change")); "" }`,
			selector,
			index,
		),
	)
}

// pick chooses from the last selector by an option's value.
func (p page) pick(value string) {
	p.read(
		fmt.Sprintf(
			`{ const s = [...document.querySelectorAll("article select")].at(-1); s.value = %q; s.dispatchEvent(new Event("change")); "" }`,
			value,
		),
	)
}
