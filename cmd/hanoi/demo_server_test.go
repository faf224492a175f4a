package main

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
	"hanoi/cmd/hanoi/internal/playground"
)

const (
	stageCommands = `[{"name":"play","description":"For all","description_localizations":{"de":"Für alle","es-ES":"Para todos"},
		"options":[{"name":"side","type":3,"description":"A side","choices":[{"name":"White","value":"w1","name_localizations":{"de":"Weiß: zuerst"}}]}]},
		{"name":"manage","description":"For owners","default_member_permissions":"32",
		"options":[{"name":"home","type":7,"description":"A channel"},{"name":"city","type":3,"description":"A city","autocomplete":true}]},
		{"name":"ask","description":"Names someone","options":[{"name":"who","type":6,"description":"A user"}]},
		{"name":"send","description":"Takes a file","options":[{"name":"text","type":3,"description":"Text","max_length":6000},{"name":"file","type":11,"description":"A file"}]}]`

	unreadMark = `document.querySelector("[data-unread]")`
	mayPost    = `document.getElementById("may-post")`
	suggested  = `document.getElementById("suggestions").innerText`

	fiveMinutes, tomorrow = "+5 minutes", "Tomorrow"
)

func suggestCities(w http.ResponseWriter, r *http.Request) {
	if asked, _ := io.ReadAll(r.Body); strings.Contains(string(asked), `"value":"ber"}],"focused":"city"`) {
		_, _ = io.WriteString(w, `[{"Name":"Berlin","Value":"Europe/Berlin"}]`)
	}
}

func (p page) openControls() { p.read(`document.getElementById("clock").click(); ""`) }

// skip presses fiveMinutes or tomorrow, and waits until the page's clock has moved.
func (p page) skip(label string) {
	p.Helper()
	const clock = `document.getElementById("clock").textContent`
	p.until(clock)
	before := p.read(clock)
	p.openControls()
	p.click(label)
	p.until(fmt.Sprintf("%s !== %q", clock, before))
}

func twoChannels(s stage) {
	s.post(0, 1, "here")
	s.until("!" + unreadMark)
	s.discord.Plant(fakediscord.Message{Channel: playground.Channels[1].ID, Content: "Unasked, in <#" + playground.Channels[1].ID + ">"})
	s.until(unreadMark + ` && !document.querySelector("main").innerText.includes("Unasked")`)
	s.choose("#channel", 1)
	s.shows("Unasked, in #puzzles")
	s.reload()
	s.shows("Unasked")
	s.choose("#channel", 0)
	s.shows("here")
	s.until("!" + unreadMark)
}

func movingTheClock(s stage) {
	s.post(0, 1, fmt.Sprintf("Ends <t:%d:R> or <t:1000040000:D>\nlast", s.discord.Now().Add(20*time.Minute).Unix()))
	s.shows("in 20 minutes or 9 September 2001")
	s.skip(fiveMinutes)
	s.shows("in 15 minutes")
	s.skip(tomorrow)
	s.shows("1 day ago")
}

func ownerAndMember(s stage) {
	s.keys("/manage home:#p")
	s.click("#puzzles")
	s.keys("city:ber")
	s.click("Berlin")
	s.keys("\r")
	s.hears(`:[{"name":"home","type":7,"value":"1100000000000000002"},{"name":"city","type":3,"value":"Europe/Berlin"}]`)

	s.until(mayPost + ".checked")
	s.read(mayPost + `.click(); ""`)
	discordtest.Eventually(
		s,
		"the lost permission",
		func() bool { return s.discord.Access(playground.Channels[0].ID) == fakediscord.ReadOnly },
	)
	s.choose("#player", 1)
	s.until(mayPost + ".disabled && !" + mayPost + ".checked")
	s.keys("/")
	s.until(suggested + `.includes("/play") && !` + suggested + `.includes("/manage")`)
}

func playingAcrossSkips(p page) {
	p.skip(tomorrow)
	p.skip(fiveMinutes)
	p.choose("#channel", 1)
	p.command("/hanoi discs:4", "Fewest possible 15")
}

func TestThePageRefusesWhatDiscordWould(t *testing.T) {
	handler := playground.Handler(discordtest.Start(t, fakediscord.Options{Commands: stageCommands}), "")
	const member = "players/1200000000000000002/"
	for request, want := range map[string]int{
		"POST " + member + "interactions": 403, "POST " + member + "suggestions": 403, "DELETE " + member + "send-messages": 403,
		"POST " + member + "interactions?channel=1": 404, "POST skip/-5m": 400, "POST skip/25h": 400, "POST skip/5m": 200,
	} {
		method, path, _ := strings.Cut(request, " ")
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, httptest.NewRequest(method, "http://127.0.0.1/"+path, strings.NewReader(`{"command":"manage"}`)))
		if response.Code != want {
			t.Errorf("%s gave %d", request, response.Code)
		}
	}
}
