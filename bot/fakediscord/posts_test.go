package fakediscord

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

// wants fails unless a text has each phrase, and lacks each that starts with "!".
func (e *exchange) wants(text string, phrases ...string) {
	e.Helper()
	for _, phrase := range phrases {
		if part, absent := strings.CutPrefix(phrase, "!"); strings.Contains(text, part) == absent {
			e.Errorf("wanted %s in %s", phrase, text)
		}
	}
}

func (e *exchange) say(data string) string {
	return e.send("POST", "/channels/7/messages", "{"+quiet+","+data+"}")
}

func (e *exchange) amend(id string) string {
	return e.send("PATCH", "/channels/7/messages/"+id, "{"+quiet+","+content("amended")+"}")
}

func (e *exchange) list(query string) string { return e.send("GET", "/channels/7/messages"+query, "") }

func (e *exchange) posted() []Message { return e.server.Messages(Actor{Channel: "7"}) }

func TestAccessDecidesEachChannelRoute(t *testing.T) {
	for access, want := range map[Access][4]string{
		Open:      {"200 ", "200 ", "amended", "274878024704"},
		Hidden:    {`403 {"code":50001`, "50001", "50001", "0"},
		ReadOnly:  {`403 {"code":50013`, "200 ", "amended", "66560"},
		NoHistory: {"200 ", "200 ", "200 []", "274877959168"},
		Gone:      {`404 {"code":10003`, "10003", "10003", "0"},
	} {
		e := newExchange(t)
		e.wants(e.say(content("first")), "!interaction")
		e.server.SetAccess("7", access)
		e.wants(e.say(content("second")), want[0])
		e.wants(e.amend(e.posted()[0].ID), want[1])
		e.wants(e.list(""), want[2])
		e.wants(string(e.server.Command(Actor{Guild: "1", Channel: "7"}, "x", nil).event), `"app_permissions":"`+want[3]+`"`)
		e.wantBreach("")
	}
}

func TestANonceStopsADoubleForTwoMinutes(t *testing.T) {
	e := newExchange(t)
	const enforced = `,"nonce":"n","enforce_nonce":true`
	e.say(content("first") + enforced)
	e.server.Advance(time.Minute)
	e.wants(e.say(content("second")+enforced), "first")
	e.server.Advance(time.Minute)
	e.wants(e.say(content("third")+enforced), "third")
	e.wants(e.say(content("fourth")+`,"nonce":"n"`), "fourth")
	e.server.Plant(Message{Channel: "7", Content: "private", Flags: privateFlag})
	e.wants(e.list("?limit=1"), "fourth", "!third", "!private")
	e.wants(e.list(""), "first", "!second")
	e.wantBreach("")
}

func TestEditsOfOldAndDeletedMessagesAreRefused(t *testing.T) {
	e := newExchange(t)
	e.say(content("x"))
	id := e.posted()[0].ID
	for _, wait := range []time.Duration{0, 0, 0, 0, 61 * time.Minute, 0, 0} {
		e.server.Advance(wait)
		e.wants(e.amend(id), "200 ")
	}
	e.wants(e.amend(id), "429 ", "30046")
	e.server.Delete(id)
	e.wants(e.amend(id), "10008")
	e.wantBreach("")
}

func TestEachBrokenRuleOfPostsAndChoicesIsABreach(t *testing.T) {
	register := func(option string) func(*exchange) {
		return func(e *exchange) {
			e.send("PUT", "/applications/"+applicationID+"/commands",
				`[{"name":"x","description":"x","default_member_permissions":"32","options":[{"name":"o","description":"x",`+option+`}]}]`)
		}
	}
	suggest := func(kind int, data string) func(*exchange) {
		return func(e *exchange) { e.follow(e.server.Autocomplete(Actor{}, "x", nil, "o")); e.answer(kind, data) }
	}
	const choice = `{"name":"a","value":"b"}`
	for want, act := range map[string]func(*exchange){
		"":                  register(`"type":7,"channel_types":[0]`),
		"beside choices":    register(`"type":3,"autocomplete":true,"choices":[` + choice + `]`),
		"for channel":       register(`"type":3,"channel_types":[0]`),
		"only callback":     suggest(5, ""),
		"choices is 26":     suggest(8, `"choices":[`+strings.Repeat(choice+",", 25)+choice+`]`),
		"4, 5, 6 or 7":      func(e *exchange) { e.answer(8, `"choices":[]`) },
		"allowed_mentions":  func(e *exchange) { e.send("POST", "/channels/7/messages", "{"+content("x")+"}") },
		"has no content":    func(e *exchange) { e.say(content("x") + `,"flags":32768`) },
		"from its creation": func(e *exchange) { e.say(content("x") + `,"flags":64`) },
		"a nonce is 26":     func(e *exchange) { e.say(content("x") + `,"nonce":"` + strings.Repeat("n", 26) + `"`) },
		"the limit is":      func(e *exchange) { e.list("?limit=101") },
		"a private message": func(e *exchange) { e.server.Plant(Message{ID: "1", Channel: "7", Flags: privateFlag}); e.amend("1") },
		"50 requests": func(e *exchange) {
			e.server.globalLimit = slices.Repeat(window{time.Now().Add(time.Hour)}, 50)
			e.wants(e.list(""), "429 ")
		},
	} {
		t.Run(want, func(t *testing.T) {
			e := newExchange(t)
			act(e)
			e.wantBreach(want)
		})
	}
}

func TestEventsDescribeTheActor(t *testing.T) {
	e := newExchange(t)
	sent := func(by Actor) string {
		return string(e.server.Command(by, "x", []Option{{Name: "o", Type: channelOption, Value: json.RawMessage(`"9"`)}}).event)
	}
	e.wants(sent(Actor{}), `"locale":"en-GB"`, "!guild_locale", `owners":{"0":"0"}`)
	e.wants(sent(Actor{Guild: "5"}), `"guild_locale":"en-US"`, `owners":{"0":"5"}`, `"2248473465835073"`, `"channels":{"9":`)
	e.wants(sent(Actor{User: User{ID: "3"}, Guild: "5", Locale: "de", GuildLocale: "fr", UserInstall: true, Manager: true}),
		`"locale":"de"`, `"guild_locale":"fr"`, `owners":{"1":"3"}`, `"2248473465835105"`)
}

func TestAutocompleteGivesTheChoices(t *testing.T) {
	e := newExchange(t)
	in := e.server.Autocomplete(Actor{}, "x", nil, "o")
	e.wants(string(in.event), `"type":4`, `"value":"","focused":true`)
	e.follow(in)
	e.answer(8, `"choices":[{"name":"a","value":"b"},{"name":"c","value":4}]`)
	if answer, err := in.Wait(); err != nil || !slices.Equal(answer.Choices, []Choice{{"a", "b"}, {"c", "4"}}) {
		t.Error(answer, err)
	}
}

func TestAJumpOfTheClockExcusesATokenBriefly(t *testing.T) {
	e := newExchange(t)
	original := "/webhooks/" + applicationID + "/" + e.token + "/messages/@original"
	e.post(content("first"))
	e.wants(e.send("GET", original, ""), "200 ", "first")
	e.server.Advance(time.Hour)
	e.server.Advance(time.Hour)
	e.wants(e.send("GET", original, ""), "50027")
	e.wantBreach("")
	e.server.jump.at = time.Now().Add(-3 * time.Second)
	e.send("GET", original, "")
	e.wantBreach("15 minutes")
}

func TestSkipTellsTheTimeThroughAHandshake(t *testing.T) {
	e := &exchange{T: t, server: start(t)}
	for _, ahead := range []time.Duration{0, 24 * time.Hour} {
		conn, response, err := websocket.DefaultDialer.Dial(e.server.gatewayURL("login"), nil)
		if err != nil {
			t.Fatal(err)
		}
		if date, _ := http.ParseTime(response.Header.Get("Date")); time.Until(date).Round(time.Hour) != ahead {
			t.Error("the date is", date)
		}
		_, _, _ = conn.ReadMessage()
		e.server.Jump(24 * time.Hour)
		_, frame, _ := conn.ReadMessage()
		e.wants(string(frame), reconnectFrame)
		conn.Close()
	}
}
