package discord

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
	"hanoi/bot/internal/bubble"
)

func TestWhichHostsServeFiles(t *testing.T) {
	const unset, proxy = "", "http://proxy.example:8080/api"
	for _, c := range []struct {
		address, apiURL string
		want            bool
	}{
		{"https://cdn.discordapp.com/a?hm=1", unset, true},
		{"https://MEDIA.discordapp.net/a", unset, true},
		{"https://cdn.discordapp.com/a", proxy, true},
		{"http://proxy.example:8080/a", proxy, true},
		{"http://proxy.example:8081/a", proxy, false},
		{"http://proxy.example:8080/a", unset, false},
		{"https://discord.com/a", unset, false},
		{"http://cdn.discordapp.com/a", unset, false},
		{"https://cdn.discordapp.com:8443/a", unset, false},
		{"https://cdn.discordapp.com.example/a", unset, false},
		{"https://cdn.discordapp.com@other.example/a", unset, false},
		{"", unset, false},
	} {
		at, err := url.Parse(c.address)
		if err != nil || servesFiles(at, NewClient("token", c.apiURL, nil).apiURL) != c.want {
			t.Errorf("%q with api_url %q: want %v (%v)", c.address, c.apiURL, c.want, err)
		}
	}
}

func TestAnAttachmentOptionIsResolved(t *testing.T) {
	given := &discordgo.ApplicationCommandInteractionDataOption{Name: "file", Type: 11, Value: "5"}
	resolved := &discordgo.ApplicationCommandInteractionDataResolved{
		Attachments: map[string]*discordgo.MessageAttachment{"5": {Filename: "a.txt", Size: 3, URL: "u"}},
	}
	if got := convertOption(
		given,
		resolved,
		true,
	); got != (Option{Name: "file", Type: AttachmentOption, File: Attachment{"a.txt", 3, "u"}}) {
		t.Errorf("got %+v", got)
	}
	for _, without := range []*discordgo.ApplicationCommandInteractionDataResolved{nil, {}} {
		if got := convertOption(given, without, true); got.Type != 0 {
			t.Errorf("with no file, got %+v", got)
		}
	}
}

func TestDownloadsFromTheStandIn(t *testing.T) {
	const size = 250_000
	text := strings.Repeat("x", size)
	for name, c := range map[string]struct {
		declared, requests int
		fault              fakediscord.Fault
		want               string
		takes              time.Duration
	}{
		"at the limit":          {declared: size, requests: 1},
		"over the limit":        {declared: size + 1, want: ErrTooLarge.Error()},
		"longer than declared":  {declared: size - 1, requests: 1, want: ErrTooLarge.Error()},
		"a size below zero":     {declared: -1, requests: 1, want: ErrTooLarge.Error()},
		"expired":               {declared: size, requests: 1, fault: fakediscord.Fault{Status: 404}, want: "HTTP 404"},
		"shorter than declared": {declared: size, requests: 3, fault: fakediscord.Fault{Status: 200, Body: "x"}, want: "ended early", takes: time.Second},
		"cut":                   {declared: size, requests: 3, fault: fakediscord.Fault{Cut: true}, want: "cannot download", takes: time.Second},
		"hanging":               {declared: size, requests: 1, fault: fakediscord.Fault{Hangs: true}, want: context.DeadlineExceeded.Error(), takes: 12 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			bubble.Test(t, func(t *testing.T) {
				server := discordtest.Start(t, fakediscord.Options{Listener: bubble.Listen()})
				client := NewClient(fakediscord.Token, server.URL(), slog.New(slog.DiscardHandler))
				defer client.Close()
				server.Inject(fakediscord.Download, c.fault, c.fault, c.fault)
				file, began := server.Upload("my moves?.txt", []byte(text), c.declared), time.Now()
				data, err := client.Download(t.Context(), Attachment{file.Filename, file.Size, file.URL}, size)
				if c.want == "" && (err != nil || string(data) != text || cap(data) != size) {
					t.Errorf("got %d bytes, %v", len(data), err)
				}
				if c.want != "" &&
					(data != nil || err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "hm=")) {
					t.Errorf("got %d bytes and %v, want %s", len(data), err, c.want)
				}
				if requests := server.Counts().Requests[fakediscord.Download]; requests != c.requests ||
					time.Since(began).Round(time.Second) != c.takes {
					t.Errorf("%d requests took %v", requests, time.Since(began))
				}
			})
		})
	}
}

func TestRedirectsStayOnTheHost(t *testing.T) {
	bubble.Test(t, func(t *testing.T) {
		start := func(handle http.HandlerFunc) string {
			server := &httptest.Server{Listener: bubble.Listen(), Config: &http.Server{Handler: handle}}
			server.Start()
			t.Cleanup(server.Close)
			return server.URL
		}
		elsewhere := start(func(http.ResponseWriter, *http.Request) { t.Error("the other server was asked") })
		leads := map[string]string{"/near": "/file", "/far": elsewhere + "/file?hm=1", "/loop": "/loop?hm=1", "/garbled": "/%zz?hm=1"}
		home := start(func(w http.ResponseWriter, r *http.Request) {
			if to := leads[r.URL.Path]; to != "" {
				w.Header().Set("Location", to)
				w.WriteHeader(http.StatusFound)
			}
			_, _ = io.WriteString(w, "AC")
		})
		client := NewClient("token", home, slog.New(slog.DiscardHandler))
		defer client.Close()
		for address, found := range map[string]bool{home + "/near": true, home + "/far": false, home + "/loop": false, home + "/garbled": false, elsewhere: false} {
			data, err := client.Download(t.Context(), Attachment{Size: 2, url: address + "?hm=1"}, 2)
			if (string(data) == "AC") != found || (err == nil) != found || errors.Is(err, ErrTooLarge) ||
				err != nil && strings.Contains(err.Error(), "hm=") {
				t.Errorf("%s gave %q, %v", address, data, err)
			}
		}
	})
}
