package fakediscord

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
)

const (
	withEmbed = `"embeds":[{"description":"x"}]`
	gallery   = `{"type":12,"items":[{"media":{"url":"attachment://a.png"},"description":"alt"}]}`
	download  = `{"type":13,"file":{"url":"attachment://a.png"}}`
)

func components(each ...string) string { return `"components":[` + strings.Join(each, ",") + `]` }
func v2(each ...string) string         { return `"flags":32768,` + components(each...) }
func container(each ...string) string  { return `{"type":17,` + components(each...) + `}` }
func row(each ...string) string        { return `{"type":1,` + components(each...) + `}` }
func display(text string) string       { return `{"type":10,` + content(text) + `}` }

// crowd is n components, counting a container and the rows and buttons in it.
func crowd(n int) string {
	var inside []string
	for n--; n >= 2; n -= 2 {
		inside = append(inside, row(button(strconv.Itoa(n))))
	}
	if n == 1 {
		inside = append(inside, display("x"))
	}
	return container(inside...)
}

// postPicture posts a message with the upload a.png.
func (e *exchange) postPicture(data string) {
	const form = "--b\r\nContent-Disposition: form-data; name=payload_json\r\n\r\n" +
		`{"type":4,"data":{%s,%s,"attachments":[{"id":"0"}]}}` +
		"\r\n--b\r\nContent-Disposition: form-data; name=\"files[0]\"; filename=a.png\r\nContent-Type: image/png\r\n\r\npixels\r\n--b--"
	e.sendAs("multipart/form-data; boundary=b", "POST", e.callbackPath(), fmt.Sprintf(form, quiet, data))
}

func (e *exchange) message() Message {
	m, _ := e.server.Message(e.grant.original)
	return m
}

func TestEachBrokenV2RuleIsABreach(t *testing.T) {
	x := display("x")
	post := func(data string) func(*exchange) { return func(e *exchange) { e.post(data) } }
	edit := func(first, then string) func(*exchange) { return func(e *exchange) { e.post(first); e.edit(then) } }
	half := func(unit string, n int) string { return display(strings.Repeat(unit, n/2)) }
	for _, c := range []struct {
		want string
		act  func(*exchange)
	}{
		{"", post(v2(crowd(40)))},
		{"", post(v2(half("é", 4000), container(half("é", 4000))))},
		{"", post(v2(half("🟥", 198), half("🟥", 200)))},
		{"", func(e *exchange) { e.answer(5, `"flags":64`); e.edit(v2(x)) }},
		{"", edit(v2(x), components(display("y")))},
		{"", edit(content("x")+","+withEmbed, `"content":"","embeds":[],`+v2(x))},
		{"never be taken off", edit(v2(x), `"flags":0`)},
		{"has no content", edit(v2(x), content("y"))},
		{"has no content", post(content("x") + "," + v2(x))},
		{"has no embeds", post(withEmbed + "," + v2(x))},
		{"has no content", edit(content("x"), `"embeds":[],`+v2(x))},
		{"has no embeds", edit(withEmbed, `"content":null,`+v2(x))},
		{"only flag 64", func(e *exchange) { e.answer(5, `"flags":32832`) }},
		{"components is 41", post(v2(crowd(41)))},
		{"components is 0", post(v2())},
		{"displays is 4001", post(v2(half("x", 4000), container(half("x", 4000), x)))},
		{"spans is 200", post(v2(half("🟥", 200), container(half("🟥", 200))))},
		{"has no emoji", post(v2(display("<:ab:1>")))},
		{"without the Components V2 flag", post(content("x") + "," + components(x))},
		{"inside a container", post(v2(container(container(x))))},
		{"container is empty", post(v2(container()))},
		{"accent colour", post(v2(`{"type":17,"accent_color":16777216,` + components(x) + `}`))},
		{"display is empty", post(v2(display(" ")))},
		{"outside a row", post(v2(container(button("a"))))},
		{"buttons or one select", post(v2(row(x)))},
		{"holds components", post(v2(`{"type":14,` + components(x) + `}`))},
		{"of type 99", post(v2(`{"type":99}`))},
		{"custom_id is repeated", post(v2(container(row(button("a"))), row(button("a"))))},
		{"gallery is 0", post(v2(`{"type":12}`))},
		{"picture's description", func(e *exchange) { e.postPicture(v2(strings.Replace(gallery, "alt", strings.Repeat("x", 1025), 1))) }},
		{"has no file", post(v2(`{"type":13}`))},
		{"no component shows", func(e *exchange) { e.postPicture(v2(x)) }},
		{"names no attachment", post(v2(gallery))},
		{"names no attachment", post(v2(download))},
		{"names no attachment", func(e *exchange) { e.postPicture(v2(gallery)); e.edit(`"attachments":[]`) }},
	} {
		t.Run(c.want, func(t *testing.T) {
			e := newExchange(t)
			c.act(e)
			e.wantBreach(c.want)
		})
	}
}

func TestAnEditKeepsAFileThatItListsAndNames(t *testing.T) {
	e := newExchange(t)
	e.postPicture(v2(container(gallery)))
	id := e.message().Rows[0].Components[0].Items[0].Media.AttachmentID
	e.edit(v2(download) + `,"attachments":[{"id":"` + id + `"}]`)
	e.wantBreach("")
	c := e.message().Rows[0]
	if c.Name != "a.png" || c.Size != 6 || !strings.HasPrefix(c.File.URL, "http") ||
		string(e.server.File(c.File.AttachmentID)) != "pixels" {
		t.Errorf("the file is %+v, with %+v", c, c.File)
	}
}

func TestAPlantedMessageTurnsV2ForGood(t *testing.T) {
	e := newExchange(t)
	old := Message{ID: "7", Content: "old", Embeds: []Embed{{Title: "old"}}}
	e.server.Plant(old)
	e.follow(e.server.Press(Actor{}, old, "a"))
	e.answer(7, quiet+`,"content":null,"embeds":[],`+v2(display("x")))
	e.edit(components(display("new")))
	e.wantBreach("")
	if m, _ := e.server.Message("7"); m.Content != "" || len(m.Embeds) != 0 || m.Flags != v2Flag || m.Rows[0].Content != "new" {
		t.Errorf("the message is %+v", m)
	}
}
