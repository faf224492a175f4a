// Package fakediscord is a strict stand-in for Discord's REST API and gateway, on loopback.
// It knows nothing of the game, and records each request that Discord would refuse or punish as a breach.
package fakediscord

import (
	"cmp"
	"fmt"
	"maps"
	"net"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"
)

// Token is the only bot token that the stand-in accepts.
const Token = "c3RhbmQtaW4.loopback.not-a-real-token"

const (
	applicationID = "1300000000000000001"
	discordEpoch  = 1420070400000
	loginsADay    = 1000
)

// Options describe the app and the gateway. The zero value is a small bot's.
type Options struct {
	Shards int
	// Concurrency is how many shards may log in at once.
	Concurrency int
	// Heartbeat defaults to Discord's 41.25 s.
	Heartbeat   time.Duration
	LoginsUsed  int
	UserInstall bool
	EndpointURL string
	// Commands is the JSON of the commands that the app has already.
	Commands string
	// ReadyAfter is how long a login waits for its READY.
	ReadyAfter time.Duration
	// Inspect sees each JSON payload that the bot sends. An error is a breach.
	Inspect func(Route, []byte) error
	// Listener, if set, is served in place of a loopback port, and closed with the stand-in.
	Listener net.Listener
}

// Counts are what the stand-in has seen.
type Counts struct {
	Identifies, Resumes, Connected, Heartbeats int
	// Requests counts every attempt, failed ones too.
	Requests map[Route]int
	// RateLimited counts the requests that passed one of Discord's limits and got a 429. Injected faults are not among them.
	RateLimited int
}

// Server is a running stand-in.
type Server struct {
	options Options
	http    *http.Server
	address string

	mu          sync.Mutex
	offset      time.Duration
	jump        jump
	lastID      uint64
	breaches    []string
	changed     chan struct{}
	requests    map[Route]int
	userFiles   map[string]UserFile
	rateLimited int

	application
	channels
	guilds
	gateway
	faults
}

// Start listens on a free loopback port, or on options.Listener.
func Start(options Options) (*Server, error) {
	listener := options.Listener
	if listener == nil {
		var err error
		if listener, err = net.Listen("tcp", "127.0.0.1:0"); err != nil {
			return nil, err
		}
	}
	options.Shards, options.Concurrency = max(1, options.Shards), max(1, options.Concurrency)
	options.Heartbeat = cmp.Or(options.Heartbeat, 41250*time.Millisecond)
	s := &Server{
		options: options, address: listener.Addr().String(), requests: map[Route]int{}, userFiles: map[string]UserFile{},
		application: application{commands: []byte(cmp.Or(options.Commands, "[]"))},
		channels: channels{
			messages: map[string]*Message{}, byChannel: map[string]map[string]*Message{}, nonces: map[string]*Message{},
			access: map[string]Access{}, edits: map[string]window{}, oldEdits: map[string]window{},
			tokens: map[string]*grant{}, files: map[string][]byte{},
		},
		guilds:  guilds{hasBot: map[string]bool{}, guildOf: map[string]string{}, threads: map[string]bool{}},
		gateway: gateway{sessions: make([]*session, options.Shards), sockets: map[*socket]bool{}, lastLogin: map[int]time.Time{}},
		faults:  faults{planned: map[Route][]Fault{}},
	}
	s.http = &http.Server{Handler: s.withChannelRoutes(s.routes()), ReadHeaderTimeout: time.Minute}
	go func() { _ = s.http.Serve(listener) }() // it returns only at Close
	return s, nil
}

// URL is the value for the bot's api_url.
func (s *Server) URL() string { return "http://" + s.address + apiPrefix }

// Close drops every connection.
func (s *Server) Close() {
	s.http.Close()
	s.Disturb(Cut)
}

// Advance moves the clock that ids, tokens and login gaps go by.
func (s *Server) Advance(d time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.jump.recent() {
		s.jump.offsetBefore = s.offset
	}
	s.jump.at = time.Now()
	s.offset += d
	s.announce()
}

// Jump is Advance and then an op 7, so that the bot reads the time from the Date of its next handshake.
func (s *Server) Jump(d time.Duration) {
	s.Advance(d)
	s.mu.Lock()
	s.skips++
	s.mu.Unlock()
	s.Disturb(Reconnect)
}

// jump is the latest move of the clock, or run of moves. A request may have set out before it.
type jump struct {
	at           time.Time
	offsetBefore time.Duration
}

func (j jump) recent() bool { return time.Since(j.at) < 2*time.Second }

// Now is the time by the stand-in's clock.
func (s *Server) Now() time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.now()
}

// Breaches lists the broken rules so far.
func (s *Server) Breaches() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.breaches)
}

// Counts gives the totals so far.
func (s *Server) Counts() Counts {
	s.mu.Lock()
	defer s.mu.Unlock()
	counts := Counts{Identifies: s.identifies, Resumes: s.resumes, Heartbeats: s.heartbeats, Requests: maps.Clone(s.requests)}
	counts.RateLimited = s.rateLimited
	for _, session := range s.sessions {
		if session != nil && session.socket != nil && !session.socket.silent {
			counts.Connected++
		}
	}
	return counts
}

// Changed gives a channel that closes when a message, an Access or the clock next changes.
func (s *Server) Changed() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.changed == nil {
		s.changed = make(chan struct{})
	}
	return s.changed
}

// The methods below need the lock held.

func (s *Server) announce() {
	if s.changed != nil {
		close(s.changed)
		s.changed = nil
	}
}

func (s *Server) now() time.Time { return time.Now().Add(s.offset) }

func (s *Server) newID() string {
	s.lastID = max(s.lastID+1, uint64(s.now().UnixMilli()-discordEpoch)<<22)
	return strconv.FormatUint(s.lastID, 10)
}

func (s *Server) breach(where Route, rule string) {
	s.breaches = append(s.breaches, fmt.Sprintf("%s: %s", where, rule))
}

// window counts the events of a sliding period.
type window []time.Time

func (w *window) admit(now time.Time, limit int, period time.Duration) bool {
	*w = slices.DeleteFunc(*w, func(t time.Time) bool { return now.Sub(t) >= period })
	if len(*w) >= limit {
		return false
	}
	*w = append(*w, now)
	return true
}
