package bot_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
)

// testdata/release1 holds the commands that 8615a14 registered, and a database and messages that it wrote,
// at a date that no sweep has reached. None of it may ever be written again.
var releaseNoon = time.Date(2100, 1, 4, 12, 0, 0, 0, time.UTC)

func decoded[Value any](data []byte) (value Value) {
	must(0, json.Unmarshal(data, &value))
	return value
}

func upgrade(t *testing.T) (*host, map[string]message) {
	return upgradeFrom(t, "testdata/release1", releaseNoon.Add(time.Hour))
}

// upgradeFrom starts the bot on a released database, and gives the messages that were on show.
func upgradeFrom(t *testing.T, folder string, at time.Time) (*host, map[string]message) {
	t.Parallel()
	h := prepare(t, fakediscord.Options{})
	packed := must(gzip.NewReader(bytes.NewReader(must(os.ReadFile(folder + "/hanoi.db.gz")))))
	must(0, os.WriteFile(h.path, must(io.ReadAll(packed)), 0o600))
	h.Advance(time.Until(at))
	h.start()
	messages := decoded[map[string]message](must(os.ReadFile(folder + "/messages.json")))
	for _, m := range messages {
		h.Plant(m)
	}
	return h, messages
}

func TestEveryReleasedButtonStillWorks(t *testing.T) {
	h, messages := upgrade(t)
	p, verbs := h.player(1), map[string]bool{}
	for _, c := range []struct{ on, id, picked, want string }{
		{"holding", "h1:peg:947ohxli5hxd:2dhjbnsdz083k:0:C", "", "C: 2 1"},
		{"holding", "h1:hint:947ohxli5hxd:2dhjbnsdz083k:0", "", "Move disc 3 from A to B"},
		{"holding", "h1:undo:947ohxli5hxd:2dhjbnsdz083k:0", "", "Moves 2"},
		{"holding", "h1:size:947ohxli5hxd:2dhjbnsdz083k:0", "5", "Fewest possible 31"},
		{"one-tap", "h1:move:947ohxli5hxd:2dhjbnsf0gpac:0:B:C", "", "C: 1"},
		{"won", "h1:review:947ohxli5hxd:2dhjbnrlo5n28:0", "", "2 extra moves"},
		{"won", "h1:replay:947ohxli5hxd:2dhjbnrlo5n28:0", "", "9 moves"},
		{"won", "h1:new:947ohxli5hxd:2dhjbnrlo5n28:0", "", "Moves left 10"},
		{"review", "h1:slips:947ohxli5hxd:2dhjbnrol1dkw:1gcrxr80j:1:2", "", "Page 2 of 3"},
		{"daily", "h1:share:947ohxli5hxd:2dhjbns3mxclc:0", "", "14 moves"},
		{"race", "h1:join:2dhjbnscxjqww", "", "B: 3 1"},
		{"race", "h1:standings:2dhjbnscxjqww", "", "player1"},
		{"solution", "h1:page:classic:6:C:rods:1:1", "", "`33.` Move disk 1 from rod 2 to rod 3"},
		{"solution", "h1:steps:classic:6:C", "", "Step 0 of 63"},
		{"solution", "h1:animate:classic:6:C", "", "63 moves"},
		{"steps", "h1:step:classic:6:C:1r:3", "", "Step 63 of 63"},
		{"lesson", "h1:learn:1:1", "", "The recursion"},
		{"lesson", "h1:start:classic:3", "", "A: 3 2 1"},
		{"question", "h1:forget:947ohxli5hxd", "", "Deleted"},
	} {
		if !strings.Contains(string(must(json.Marshal(messages[c.on]))), `"`+c.id+`"`) {
			t.Errorf("the release put no %s on %q", c.id, c.on)
		}
		answer := p.Await(h.Press(p.Actor, messages[c.on], c.id, strings.Fields(c.picked)...))
		says(t, answer, c.want)
		equal(t, "the embeds after "+c.id, len(answer.Embeds), 0)
		if answer.ID == messages[c.on].ID {
			equal(t, "the files kept by "+c.id, len(answer.Attachments), len(messages[c.on].Attachments))
		}
		verbs[strings.Split(c.id, ":")[1]] = true
	}
	equal(t, "the number of verbs", len(verbs), 19)
}

// definition is a command, an option or a choice.
type definition struct {
	Name, Value      string
	Type             int
	Required         bool
	Min              int `json:"min_value"`
	Max              int `json:"max_value"`
	MaxLength        int `json:"max_length"`
	Options, Choices []definition
	Contexts         []int
}

// checkKept fails if anything that could be typed before is now refused.
func checkKept(t *testing.T, path string, released, current []definition) {
	for _, now := range current {
		if now.Required && !slices.ContainsFunc(released, func(d definition) bool { return d.Name == now.Name && d.Required }) {
			t.Errorf("%s %s has become required", path, now.Name)
		}
	}
	for _, old := range released {
		at := slices.IndexFunc(current, func(d definition) bool { return d.Name == old.Name && d.Value == old.Value })
		if at < 0 {
			t.Errorf("%s %s is gone", path, old.Name)
			continue
		}
		now := current[at]
		if now.Type != old.Type || now.Min > old.Min || now.Max < old.Max || now.MaxLength < old.MaxLength ||
			!slices.Equal(now.Contexts, old.Contexts) {
			t.Errorf("%s %s has changed from %+v to %+v", path, old.Name, old, now)
		}
		checkKept(t, path+" "+old.Name, old.Options, now.Options)
		checkKept(t, path+" "+old.Name, old.Choices, now.Choices)
	}
}

func TestEveryReleasedCommandAndOptionIsKept(t *testing.T) {
	h, _ := serve(t)
	checkKept(t, "/", decoded[[]definition](must(os.ReadFile("testdata/release1/commands.json"))), decoded[[]definition](h.Commands()))
}

func TestReleasedGamesArePlayedToTheirEnd(t *testing.T) {
	h, messages := upgrade(t)
	p := h.player(1)
	says(t, winDealt(p, p.Press(messages["holding"], "C")), "Perfect", "new best")
	says(t, winDealt(p, messages["racing"]), "Perfect", "place in the race: 1 of 1")
	says(t, p.Press(messages["daily"], "Review"), "Perfect")
	says(t, p.Command("leaderboard", "daily:true"), "1. player1 · 14 moves")
	says(t, p.Command("stats"), "3 discs: 9 moves", "4 discs: 15 moves", "streak: 1 day")
}
