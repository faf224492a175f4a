package bot_test

import (
	"image/gif"
	"image/png"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
	"hanoi/bot/internal/bubble"
)

func TestALanguagePressedAfterNextBringsThePictureBack(t *testing.T) {
	h, p := serve(t)
	page := p.Press(p.Command("learn"), "Next", "Next", "Next", "Next")
	equal(t, "the files on the next page", len(p.Press(page, "Next").Attachments), 0)
	java := p.Press(page, "Java")
	says(t, java, "```java")
	must(png.Decode(picture(h, java)))
}

func TestAPageOfSlipsDoesNotRelyOnTheChartThatWasPressed(t *testing.T) {
	h, p := serve(t)
	review := p.Press(p.Pegs(p.Command("hanoi", "discs:5"), strings.Repeat("AB BA", 19)+"AB"), "Review")
	bare := review
	bare.Attachments = nil
	h.Plant(bare)
	turned := p.Press(review, "Next")
	says(t, turned, "Page 2 of")
	must(png.Decode(picture(h, turned)))
}

func TestAFollowUpGetsItsFileByAnEdit(t *testing.T) {
	for name, faults := range map[string][]fakediscord.Fault{"accepted": nil, "refused": {{Status: 413}}} {
		t.Run(name, func(t *testing.T) {
			serveOnAClock(t, func(t *testing.T, h *host, p player) {
				solution, board := p.Command("solve"), p.Command("hanoi")
				// A press that waits for the disk is acknowledged, which leaves only a follow-up for its answer.
				release := stallDisk(h)
				p.Tap(board, "A")
				equal(t, "the callback type", must(p.Tap(solution, "Animate").Wait()).Type, 6)
				h.Inject(fakediscord.EditFollowUp, faults...)
				release()
				time.Sleep(5 * time.Second)
				shown := h.Messages(p.Actor)
				equal(t, "the messages", len(shown), 3)
				if last := shown[len(shown)-1]; faults == nil {
					must(gif.Decode(picture(h, last)))
				} else {
					privately(t, last, "just now")
				}
			})
		})
	}
}

func TestAFailedDownloadIsTriedAgainOrTold(t *testing.T) {
	type fault = fakediscord.Fault
	const failed = "could not fetch"
	// Two moves of the seven must never be judged as if they were the whole file.
	start := printed[:strings.Index(printed, "shift disk 1: east")]
	cut := fault{Status: 200, Body: start, Midway: true, Cut: true}
	for name, c := range map[string]struct {
		fault            fault
		age              time.Duration
		strikes, fetches int
		want             string
	}{
		"an expired link":     {age: 25 * time.Hour, fetches: 1, want: failed},
		"a short body":        {fault: fault{Status: 200, Body: start}, strikes: 9, fetches: 3, want: failed},
		"a longer body":       {fault: fault{Status: 200, Body: printed + "more"}, strikes: 9, fetches: 1, want: failed},
		"a stalled body":      {fault: fault{Status: 200, Body: start, Midway: true, Hangs: true}, strikes: 9, fetches: 1, want: failed},
		"a body with no end":  {fault: fault{Status: 200, Body: printed, Midway: true, Hangs: true}, strikes: 9, fetches: 1, want: failed},
		"a lasting cut":       {fault: cut, strikes: 9, fetches: 3, want: failed},
		"a passing cut":       {fault: cut, strikes: 1, fetches: 2, want: "Perfect"},
		"a lasting 5xx":       {fault: fault{Status: 503, Body: printed}, strikes: 9, fetches: 3, want: failed},
		"a passing 5xx":       {fault: fault{Status: 502}, strikes: 2, fetches: 3, want: "Perfect"},
		"a loop of redirects": {fault: fault{Status: 302, Location: "#again"}, strikes: 9, fetches: 4, want: failed},
	} {
		t.Run(name, func(t *testing.T) {
			onAClock(t, fakediscord.Options{}, func(t *testing.T, h *host) {
				file := h.Upload("out.txt", []byte(printed), len(printed))
				h.Advance(c.age)
				h.withoutTiles()
				h.Inject(fakediscord.Download, slices.Repeat([]fault{c.fault}, c.strikes)...)
				privately(t, checkUploaded(h, file), c.want)
				equal(t, "the downloads", h.Counts().Requests[fakediscord.Download], c.fetches)
				h.Inject(fakediscord.Download)
				says(t, message{Content: h.log.String()}, "!hm=")
				says(t, h.player(1).CommandWithFile("check", "file", "out.txt", []byte(printed)), "Perfect")
			})
		})
	}
}

func checkUploaded(h *host, file fakediscord.UserFile) message {
	answer := must(h.Command(h.player(1).Actor, "check", []fakediscord.Option{file.Option("file")}).Wait())
	time.Sleep(15 * time.Second)
	return h.current(answer.Message)
}

func TestADownloadFollowsARedirectOnlyOnDiscordsHosts(t *testing.T) {
	onAClock(t, fakediscord.Options{}, func(t *testing.T, h *host) {
		h.withoutTiles()
		other := discordtest.Start(t, fakediscord.Options{Listener: bubble.Listen()})
		for host, want := range map[*fakediscord.Server]string{h.Server: "Perfect", other: "could not fetch"} {
			moved := host.Upload("moved.txt", []byte(printed), len(printed))
			h.Inject(fakediscord.Download, fakediscord.Fault{Status: 302, Location: moved.URL})
			privately(t, checkUploaded(h, h.Upload("out.txt", nil, len(printed))), want)
		}
		equal(t, "the requests to the other host", other.Counts().Requests[fakediscord.Download], 0)
	})
}

func TestLatePressesOnASolutionAllKeepItsListing(t *testing.T) {
	_, p := serve(t)
	first := p.Command("solve", "discs:8")
	for _, label := range []string{"Next", "Step through", "Last", "Animate", "Next"} {
		if answer := p.Press(first, label); answer.ID == first.ID {
			equal(t, "the file after "+label, slices.Equal(answer.Attachments, first.Attachments), true)
		}
	}
	equal(t, "the files", len(first.Attachments), 1)
}
