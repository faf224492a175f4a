// Package playground is a small Discord client in a web page, on top of the stand-in.
// It knows nothing of the game: it draws the messages and commands that it is given.
package playground

import (
	"cmp"
	"embed"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"slices"

	"hanoi/bot/fakediscord"
)

const (
	largestRequest = 64 << 10
	// scrollback bounds what each change sends to the page.
	scrollback = 100
)

//go:embed page
var embedded embed.FS

// Players are the users that the page can switch between: a server's owner and three members, in its first channel.
var Players = []fakediscord.Actor{
	{User: fakediscord.User{ID: "1200000000000000001", Username: "Player 1"}, Guild: guild, Channel: general, Manager: true},
	{User: fakediscord.User{ID: "1200000000000000002", Username: "Player 2"}, Guild: guild, Channel: general},
	{User: fakediscord.User{ID: "1200000000000000003", Username: "Player 3"}, Guild: guild, Channel: general},
	{User: fakediscord.User{ID: "1200000000000000004", Username: "Player 4"}, Guild: guild, Channel: general},
}

type client struct {
	discord  *fakediscord.Server
	language *serverLanguage
}

func newClient(discord *fakediscord.Server) client {
	return client{discord, &serverLanguage{locale: "en-US", changed: make(chan struct{})}}
}

// Handler serves the page to itself alone, at an IP address, at localhost, or at hostName.
func Handler(discord *fakediscord.Server, hostName string) http.Handler {
	page, _ := fs.Sub(embedded, "page") // the name is valid
	c, mux := newClient(discord), http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(page))
	mux.HandleFunc("GET /setup", c.setup)
	mux.HandleFunc("GET /files/{id}", c.file)
	mux.HandleFunc("GET /players/{player}/messages", c.asPlayer(c.messages))
	mux.HandleFunc("POST /players/{player}/interactions", c.asPlayer(c.interact))
	mux.HandleFunc("DELETE /players/{player}/messages/{id}", c.asPlayer(c.dismiss))
	mux.HandleFunc("POST /players/{player}/suggestions", c.asPlayer(c.suggest))
	mux.HandleFunc("PUT /players/{player}/send-messages", c.asPlayer(c.setAccess(fakediscord.Open)))
	mux.HandleFunc("DELETE /players/{player}/send-messages", c.asPlayer(c.setAccess(fakediscord.ReadOnly)))
	mux.HandleFunc("PUT /players/{player}/server-language/{locale}", c.asPlayer(c.language.set))
	mux.HandleFunc("POST /skip/{span}", c.skip)
	bounded := http.NewServeMux()
	bounded.Handle("/", http.MaxBytesHandler(mux, largestRequest))
	bounded.Handle("POST /players/{player}/uploads", http.MaxBytesHandler(c.asPlayer(c.upload), largestFile+largestRequest))
	return sameOriginOnly(bounded, hostName)
}

func (c client) asPlayer(handle func(http.ResponseWriter, *http.Request, fakediscord.Actor)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		at := slices.IndexFunc(Players, func(p fakediscord.Actor) bool { return p.User.ID == r.PathValue("player") })
		if at < 0 {
			http.Error(w, "There is no such player.", http.StatusNotFound)
			return
		}
		player := Players[at]
		player.Channel = cmp.Or(r.URL.Query().Get("channel"), general)
		if !slices.ContainsFunc(Channels, func(c Channel) bool { return c.ID == player.Channel }) {
			http.Error(w, "There is no such channel.", http.StatusNotFound)
			return
		}
		player.Locale = cmp.Or(r.URL.Query().Get("locale"), "en-GB")
		if !fakediscord.IsLocale(player.Locale) {
			http.Error(w, noSuchLanguage, http.StatusNotFound)
			return
		}
		player.GuildLocale, _ = c.language.watch()
		handle(w, r, player)
	}
}

// users are those whom an option can name.
func users() (all []fakediscord.User) {
	for _, player := range Players {
		all = append(all, player.User)
	}
	return append(all, fakediscord.BotUser())
}

func (c client) setup(w http.ResponseWriter, _ *http.Request) {
	type member struct {
		fakediscord.User
		Manager bool `json:"manager"`
	}
	var members []member
	for _, p := range Players {
		members = append(members, member{p.User, p.Manager})
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(struct {
		Players  []member             `json:"players"`
		Users    []fakediscord.User   `json:"users"`
		Channels []Channel            `json:"channels"`
		Commands json.RawMessage      `json:"commands"`
		Locales  []fakediscord.Locale `json:"locales"`
	}{members, users(), Channels, c.discord.Commands(), fakediscord.Locales()})
}

func (c client) file(w http.ResponseWriter, r *http.Request) {
	data := c.discord.File(r.PathValue("id"))
	if data == nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "private, max-age=86400, immutable")
	_, _ = w.Write(data)
}

// messages streams what a player sees, again at each change.
func (c client) messages(w http.ResponseWriter, r *http.Request, player fakediscord.Actor) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		locale, languageSet := c.language.watch()
		player.GuildLocale = locale
		changed, seen := c.discord.Changed(), c.discord.Messages(player)
		encoded, err := json.Marshal(seen[max(0, len(seen)-scrollback):])
		around, _ := json.Marshal(c.state(player)) // it holds only plain values
		if err == nil {
			_, err = fmt.Fprintf(w, "event: state\ndata: %s\n\ndata: %s\n\n", around, encoded)
		}
		if err != nil || http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-changed:
		case <-languageSet:
		case <-r.Context().Done():
			return
		}
	}
}

// interaction is a command, or else a press.
type interaction struct {
	Command  string               `json:"command"`
	Options  []fakediscord.Option `json:"options"`
	Message  string               `json:"message"`
	CustomID string               `json:"custom_id"`
	Values   []string             `json:"values"`
	// Focused is the option that wants suggestions.
	Focused string `json:"focused"`
}

// read refuses what Discord would not pass on.
func (c client) read(w http.ResponseWriter, body io.Reader, player fakediscord.Actor) (asked interaction, ok bool) {
	switch {
	case json.NewDecoder(body).Decode(&asked) != nil:
		http.Error(w, "That is unreadable, or over the limit of 64 KB.", http.StatusBadRequest)
	case asked.Command != "" && !c.mayRun(player, asked.Command):
		http.Error(w, "Only the owner can use that command.", http.StatusForbidden)
	default:
		ok = true
	}
	return asked, ok
}

func (c client) interact(w http.ResponseWriter, r *http.Request, player fakediscord.Actor) {
	if asked, ok := c.read(w, r.Body, player); ok {
		c.send(w, asked, player)
	}
}

// send gives its headers once the interaction is on its way, so that the page can send the next one in order.
// The body follows with the answer, and is empty unless that failed.
func (c client) send(w http.ResponseWriter, asked interaction, player fakediscord.Actor) {
	var sent *fakediscord.Interaction
	if asked.Command != "" {
		sent = c.discord.Command(player, asked.Command, asked.Options, users()...)
	} else if m, ok := c.visible(player, asked.Message); ok {
		sent = c.discord.Press(player, m, asked.CustomID, asked.Values...)
	} else {
		http.Error(w, "That message is gone.", http.StatusNotFound)
		return
	}
	w.Header().Set("Content-Type", "text/plain")
	_ = http.NewResponseController(w).Flush()
	if _, err := sent.Wait(); err != nil {
		_, _ = fmt.Fprint(w, "This interaction failed")
	}
}

func (c client) visible(player fakediscord.Actor, id string) (fakediscord.Message, bool) {
	m, ok := c.discord.Message(id)
	return m, ok && (!m.Private() || m.Cause.User.ID == player.User.ID)
}

func (c client) dismiss(_ http.ResponseWriter, r *http.Request, player fakediscord.Actor) {
	if m, ok := c.visible(player, r.PathValue("id")); ok && m.Private() {
		c.discord.Delete(m.ID)
	}
}
