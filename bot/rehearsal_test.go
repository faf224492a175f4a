package bot_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"hanoi/bot"
	"hanoi/bot/fakediscord"
	"hanoi/bot/internal/art"
	"hanoi/bot/internal/words"
)

const stage = "1400000000000000001"

// rehearse gives the report, and checks that it left so many messages behind.
func (h *host) rehearse(ctx context.Context, left int) message {
	h.Helper()
	for _, tile := range art.Tiles() {
		h.PlantEmoji(tile.Name, []byte("png"))
	}
	var report strings.Builder
	bot.Rehearse(ctx, h.config, 1400000000000000001, func(f bot.Finding) {
		if f.Problem != nil {
			fmt.Fprintln(&report, "FAIL", f.Subject, f.Problem)
		} else {
			fmt.Fprintln(&report, "ok", f.Subject, f.Detail)
		}
	})
	equal(h, "the messages left", len(h.Messages(fakediscord.Actor{Channel: stage})), left)
	equal(h, "the requests past a limit", h.Counts().RateLimited, 0)
	says(h, message{Content: report.String()}, "!"+fakediscord.Token)
	return message{Content: report.String()}
}

// after ends once the rehearsal has had time for a few screens.
func after(t *testing.T, d time.Duration) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), d)
	t.Cleanup(cancel)
	return ctx
}

func refusedWith(status, code int, reason string) fakediscord.Fault {
	return fakediscord.Fault{Status: status, Body: fmt.Sprintf(`{"code":%d,"message":%q}`, code, reason)}
}

func TestARehearsalShowsEveryKindOfScreenAndLeavesNothing(t *testing.T) {
	onAClock(t, fakediscord.Options{}, func(t *testing.T, h *host) {
		h.Slow(50*time.Millisecond, 150*time.Millisecond)
		began := time.Now()
		report := h.rehearse(t.Context(), 0)
		says(t, report, "!FAIL", "drawn tower", "emoji puzzle", "text tower", "relay", "duel", ".png", ".gif", "largest file", "ok history")
		for _, locale := range words.Locales() {
			says(t, report, "longest in "+locale)
		}
		if took := time.Since(began); took > 70*time.Second {
			t.Error("it took", took)
		}
		screens, counts := strings.Count(report.Content, "ok screen"), h.Counts()
		for _, route := range []fakediscord.Route{fakediscord.PostMessage, fakediscord.EditMessage, fakediscord.DeleteMessage} {
			equal(t, string(route), counts.Requests[route], screens)
		}
		equal(t, "the pings and logins", len(h.Pings())+counts.Identifies, 0)
	})
}

func TestARehearsalsPostsAreSilentAndCannotBePressed(t *testing.T) {
	var posts sync.Map
	inspect := func(route fakediscord.Route, payload []byte) error {
		posts.Store(string(payload), route)
		return nil
	}
	t.Parallel()
	server := must(fakediscord.Start(fakediscord.Options{Inspect: inspect}))
	defer server.Close()
	h := prepareOn(t, server)
	ctx, stop := context.WithCancel(t.Context())
	changed := h.Changed()
	go func() {
		<-changed
		stop()
	}()
	h.rehearse(ctx, 0)
	sent := 0
	for payload, route := range posts.Range {
		var post struct{ Flags int }
		must(0, json.Unmarshal([]byte(payload.(string)), &post))
		equal(t, "its silence", post.Flags&(1<<12) != 0, route == fakediscord.PostMessage)
		equal(t, "the dead controls", strings.Count(payload.(string), `"disabled":true`), strings.Count(payload.(string), `"custom_id"`))
		sent++
	}
	equal(t, "the requests with a message", sent, 2)
}

func TestARehearsalNamesWhatTheChannelLacks(t *testing.T) {
	for access, phrases := range map[fakediscord.Access][]string{
		fakediscord.Hidden:    {"lacks View Channel", "Missing Access, code 50001", "!Send Messages", "refused: 1,"},
		fakediscord.ReadOnly:  {"lacks Send Messages", "Missing Permissions, code 50013", "!Attach Files", "refused: 1,"},
		fakediscord.Gone:      {"no such channel", "code 10003", "!lacks", "refused: 1,"},
		fakediscord.NoHistory: {"FAIL history the bot lacks Read Message History", "!FAIL screen", "ok screen drawn tower"},
	} {
		t.Run(phrases[0], func(t *testing.T) {
			onAClock(t, fakediscord.Options{}, func(t *testing.T, h *host) {
				h.SetAccess(stage, access)
				says(t, h.rehearse(after(t, 3*time.Second), 0), phrases...)
			})
		})
	}
}

func TestARehearsalNamesEachRefusedScreenAndGoesOn(t *testing.T) {
	onAClock(t, fakediscord.Options{}, func(t *testing.T, h *host) {
		const picture = 14
		posts := make([]fakediscord.Fault, picture+1)
		posts[1] = fakediscord.Fault{Status: 400, Body: `{"code":50035,"message":"Invalid Form Body",` +
			`"errors":{"components":{"_errors":[{"message":"too long for ` + fakediscord.Token + `"}]}}}`}
		posts[picture] = refusedWith(403, 50013, "Missing Permissions")
		h.Inject(fakediscord.PostMessage, posts...)
		h.Inject(fakediscord.EditMessage, fakediscord.Fault{}, refusedWith(400, 200000, "Blocked"))
		says(t, h.rehearse(after(t, 17*time.Second), 0),
			"FAIL screen drawn tower: the post failed (HTTP 400 Invalid Form Body", "too long", "does not accept this screen",
			"FAIL screen drawn puzzle: the edit failed", "AutoMod", "ok screen emoji tower",
			"FAIL screen picture", "lacks Attach Files", "!Send Messages", "FAIL rehearsal")
	})
}

func TestAnInterruptedRehearsalCleansUp(t *testing.T) {
	// Each request takes a second: the first two find the app and its tiles, and the rest are the first screen's.
	for step, name := range []string{"post", "listing", "edit", "pause", "deletion"} {
		t.Run(name, func(t *testing.T) {
			onAClock(t, fakediscord.Options{}, func(t *testing.T, h *host) {
				h.Slow(time.Second, time.Second)
				says(t, h.rehearse(after(t, time.Duration(step)*time.Second+2500*time.Millisecond), 0), "FAIL rehearsal interrupted")
				equal(t, "the posts", h.Counts().Requests[fakediscord.PostMessage], 1)
			})
		})
	}
}

func TestARehearsalRidesOutLostAnswersAndOwnsUpToWhatItLeaves(t *testing.T) {
	lost, down := fakediscord.Fault{Cut: true, Applied: true}, fakediscord.Fault{Status: 503}
	for name, c := range map[string]struct {
		route   fakediscord.Route
		faults  []fakediscord.Fault
		left    int
		phrases []string
	}{
		"a lost post":     {fakediscord.PostMessage, []fakediscord.Fault{lost}, 0, []string{"ok screen help", "!FAIL screen"}},
		"a lost deletion": {fakediscord.DeleteMessage, []fakediscord.Fault{lost}, 0, []string{"ok screen help", "!FAIL screen"}},
		"no post":         {fakediscord.PostMessage, []fakediscord.Fault{lost, down, down}, 1, []string{"HTTP 503", "delete it by hand"}},
		"no deletion":     {fakediscord.DeleteMessage, slices.Repeat([]fakediscord.Fault{down}, 3), 1, []string{"delete message", "!tower"}},
	} {
		t.Run(name, func(t *testing.T) {
			onAClock(t, fakediscord.Options{}, func(t *testing.T, h *host) {
				h.Inject(c.route, c.faults...)
				says(t, h.rehearse(after(t, 7*time.Second), c.left), c.phrases...)
			})
		})
	}
}
