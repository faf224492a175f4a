package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/gorilla/websocket"

	"hanoi/bot/fakediscord"
)

const attached = `document.getElementById("attached").innerText`

// attach drops a file on the page, for the next command.
func (p page) attach(name, content string) {
	p.Helper()
	p.offerFile("drop", name, string(must(json.Marshal(content))))
	p.until(fmt.Sprintf(`%s === %q`, attached, name))
}

// offerFile gives the page a file by "drop", "paste" or "pick". Its content is a JavaScript expression.
func (p page) offerFile(how, name, content string) {
	p.read(fmt.Sprintf(`{ const d = new DataTransfer(), picker = document.getElementById("picker"); d.items.add(new File([%s], %q)); ({
		drop: () => document.dispatchEvent(new DragEvent("drop", {dataTransfer: d})),
		paste: () => document.dispatchEvent(new ClipboardEvent("paste", {clipboardData: d})),
		pick: () => { picker.files = d.files; picker.dispatchEvent(new Event("change")) },
	}).%s(); "" }`, content, name, how))
}

// listenAsBot logs in, and gives a function that waits for the next command's file.
func (s stage) listenAsBot() func() (name, content string) {
	address := "ws" + strings.TrimPrefix(strings.Split(s.discord.URL(), "/api")[0], "http") + "/gateway/?v=10&encoding=json"
	conn, handshake, err := websocket.DefaultDialer.Dial(address, nil)
	must(0, err)
	handshake.Body.Close()
	s.Cleanup(func() { conn.Close() })
	must(0, conn.SetReadDeadline(time.Now().Add(time.Minute)))
	must(0, conn.WriteMessage(websocket.TextMessage, []byte(`{"op":2,"d":{"token":"Bot `+fakediscord.Token+`","intents":0}}`)))
	next := func(kind string) map[string]fakediscord.UserFile {
		var frame struct {
			T string
			D struct {
				Data struct {
					Resolved struct {
						Attachments map[string]fakediscord.UserFile
					}
				}
			}
		}
		for frame.T != kind {
			must(0, conn.ReadJSON(&frame))
		}
		return frame.D.Data.Resolved.Attachments
	}
	next("READY")
	return func() (name, content string) {
		for _, file := range next("INTERACTION_CREATE") {
			response, err := http.DefaultClient.Do(must(http.NewRequestWithContext(s.Context(), http.MethodGet, file.URL, nil)))
			must(0, err)
			name, content = file.Filename, string(must(io.ReadAll(response.Body)))
			response.Body.Close()
		}
		return name, content
	}
}

func attaching(s stage) {
	const line = `document.getElementById("line").value`
	nextFile := s.listenAsBot()
	s.read(`document.getElementById("picker").onclick = e => { e.preventDefault(); window.picking = true }; ""`)
	s.keys("/send file:")
	s.until(`window.picking && ` + line + ` === "/send "`)
	s.offerFile("pick", "big.txt", "new Uint8Array(10 * 2**20 + 1)")
	s.until(problem + `.includes("big.txt is over the limit of 10 MB") && !` + attached)
	for _, how := range []string{"pick", "paste", "drop"} {
		s.offerFile(how, how+".txt", `""`)
		s.until(attached + ` === "` + how + `.txt"`)
	}
	s.click("drop.txt")
	s.until(`!` + attached)

	long := strings.Repeat("é<b>", 20) + ".txt"
	s.offerFile("drop", long, `"A to C\r\n".repeat(10 * 2**17)`)
	s.until(attached + ` && document.documentElement.scrollWidth <= innerWidth`)
	s.keepScreenshot("attached")
	s.read(line + ` = "/play"; ""`)
	s.keys("\r")
	s.until(problem + `.includes("/play takes no file")`)
	s.read(line + ` = "/send"; ""`)
	s.keys("\r")
	if name, content := nextFile(); name != long || content != strings.Repeat("A to C\r\n", 10<<17) {
		s.Errorf("the bot got %q, of %d bytes", name, len(content))
	}
	s.until(`!` + attached)
	s.attach("next.txt", "AC")
	s.until(line + ` === "/send "`)
}

func pastingLines(s stage) {
	s.keys("/send text:")
	s.read(`{ const d = new DataTransfer(); d.setData("text/plain", "File: a.py\r\nA C\nA B\n");
		document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData: d, bubbles: true})); "" }`)
	s.keys("\r")
	s.hears(`:[{"name":"text","type":3,"value":"File: a.py A C A B"}]`)
}

func codeBlocks(s stage) {
	code := "# <b>**Hanoi**</b>\ndef hanoi(n, source, target, spare):\n\n    print(" + strings.Repeat("x", 80) + ")"
	m := answerTo(0, 1)
	m.Flags, m.Rows = 1<<15, []component{card("**Before**\n```python\n" + code + "\n```\n```A C```\nAfter")}
	s.plant(m)
	s.until(
		fmt.Sprintf(
			`[...document.querySelector(".text").children].map(e => e.tagName + e.innerText).join() === %q`,
			"DIVBefore,PRE"+code+",PREA C,DIVAfter",
		),
	)
	s.until(`[...document.querySelectorAll("pre")].every(e => e.scrollWidth <= e.clientWidth)`)
	s.shows("After")
}

func checkingAndLessons(p page) {
	p.attach(
		"moves.txt",
		"Schritt 1: Scheibe 1 von links nach rechts\nSchritt 2: Scheibe 2 von links nach Mitte\nSchritt 3: Scheibe 1 von rechts nach Mitte\nSchritt 4: Scheibe 3 von links nach Mitte\n",
	)
	p.answers(func() { p.keys("discs:3\r") }, "Illegal move 4")
	p.command("/learn public:true", "Learn 1/")
	for range 4 {
		p.click("Next")
	}
	p.shows("def hanoi(")
	p.click("Java")
	p.shows("static")
	p.until(onScreen(labelled("Java")) + ` && ` + labelled("Java") + `.getBoundingClientRect().top - ` +
		latest + `.querySelector("pre").getBoundingClientRect().bottom < 40`)
}
