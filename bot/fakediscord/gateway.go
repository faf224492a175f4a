package fakediscord

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

const (
	loginGap = 5 * time.Second
	// replayable is how many events a session keeps for a resume.
	replayable = 4096
)

type gateway struct {
	// sessions has the latest session of each shard, or nil.
	sessions                        []*session
	sockets                         map[*socket]bool
	identifies, resumes, heartbeats int
	skips                           int
	lastLogin                       map[int]time.Time
}

type session struct {
	id       string
	sequence int
	sent     [][]byte
	socket   *socket
	// rewrite, if set, changes the next event.
	rewrite func(string) string
}

type socket struct {
	conn   *websocket.Conn
	outbox chan []byte
	silent bool
}

func (s *Server) gatewayURL(path string) string { return "ws://" + s.address + "/gateway/" + path }

func (s *Server) describeGateway(call) outcome {
	return outcome{status: http.StatusOK, body: fmt.Appendf(nil,
		`{"url":%q,"shards":%d,"session_start_limit":{"total":%d,"remaining":%d,"reset_after":3600000,"max_concurrency":%d}}`,
		s.gatewayURL("login"), s.options.Shards, loginsADay, s.loginsLeft(), s.options.Concurrency)}
}

func (s *Server) loginsLeft() int { return loginsADay - s.options.LoginsUsed - s.identifies }

func (k *socket) send(frame []byte) {
	if k == nil || k.silent {
		return
	}
	select {
	case k.outbox <- frame:
	default:
		// Discord, too, drops a client that cannot keep up.
		k.conn.Close()
	}
}

func (k *socket) close(code int) {
	_ = k.conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(time.Second))
	k.conn.Close()
}

func (n *session) dispatch(kind string, data []byte) {
	if n.rewrite != nil {
		data, n.rewrite = []byte(n.rewrite(string(data))), nil
	}
	n.sequence++
	frame := fmt.Appendf(make([]byte, 0, len(data)+64), `{"t":%q,"s":%d,"op":0,"d":%s}`, kind, n.sequence, data)
	n.sent = append(n.sent[max(0, len(n.sent)-replayable):], frame)
	n.socket.send(frame)
}

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	date, skips := s.now().UTC().Format(http.TimeFormat), s.skips
	s.mu.Unlock()
	conn, err := (&websocket.Upgrader{}).Upgrade(w, r, http.Header{"Date": {date}})
	if err != nil {
		return
	}
	k := &socket{conn: conn, outbox: make(chan []byte, 2*replayable)}
	go func() {
		for frame := range k.outbox {
			// A failed write ends the read below as well.
			_ = conn.WriteMessage(websocket.TextMessage, frame)
		}
	}()
	s.greet(k, skips)
	for err == nil {
		var frame struct {
			Op   int             `json:"op"`
			Data json.RawMessage `json:"d"`
		}
		if err = conn.ReadJSON(&frame); err == nil {
			s.hear(k, frame.Op, frame.Data)
		}
	}
	s.part(k, websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway))
}

func (s *Server) greet(k *socket, skips int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sockets[k] = true
	if s.droppedDials > 0 {
		s.droppedDials--
		k.conn.Close()
		return
	}
	if skips != s.skips {
		// A Jump came during the handshake, so its Date is stale.
		k.send([]byte(reconnectFrame))
		return
	}
	if s.skippedHellos > 0 {
		s.skippedHellos--
		k.send([]byte(reconnectFrame))
		return
	}
	k.send(fmt.Appendf(nil, `{"op":10,"d":{"heartbeat_interval":%d}}`, s.options.Heartbeat.Milliseconds()))
}

func (s *Server) part(k *socket, endsSession bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.sockets, k)
	for shard, session := range s.sessions {
		if session != nil && session.socket == k {
			if session.socket = nil; endsSession {
				s.sessions[shard] = nil
			}
		}
	}
	close(k.outbox)
	k.conn.Close()
}

type login struct {
	Token    string  `json:"token"`
	Intents  int     `json:"intents"`
	Shard    *[2]int `json:"shard"`
	Session  string  `json:"session_id"`
	Sequence int     `json:"seq"`
}

func (s *Server) hear(k *socket, op int, data json.RawMessage) {
	const heartbeat, identify, resume = 1, 2, 6
	s.mu.Lock()
	defer s.mu.Unlock()
	var l login
	switch {
	case op == heartbeat:
		s.heartbeats++
		k.send([]byte(`{"op":11}`))
	case op != identify && op != resume || json.Unmarshal(data, &l) != nil:
		s.breach(gatewayRoute, fmt.Sprint("an unexpected frame with op ", op))
		k.close(4001)
	case strings.TrimPrefix(l.Token, "Bot ") != Token:
		k.close(4004)
	case op == identify:
		s.identify(k, l)
	default:
		s.resume(k, l)
	}
}

func (s *Server) identify(k *socket, l login) {
	shard := [2]int{0, 1}
	if l.Shard != nil {
		shard = *l.Shard
	}
	bucket := shard[0] % s.options.Concurrency
	tooSoon := s.now().Sub(s.lastLogin[bucket]) < loginGap
	s.identifies++
	s.lastLogin[bucket] = s.now()
	switch {
	case s.loginsLeft() < 0:
		s.breach(gatewayRoute, "the day's logins are spent, which resets the token")
		k.close(4004)
	case shard[1] != len(s.sessions) || shard[0] < 0 || shard[0] >= shard[1]:
		s.breach(gatewayRoute, "the wrong shard or number of shards")
		k.close(4010)
	case l.Intents != 0:
		s.breach(gatewayRoute, "interactions need no intent")
		k.close(4014)
	case tooSoon:
		s.breach(gatewayRoute, "two logins within 5 s in one bucket")
		k.send([]byte(invalidFrame))
	case s.refusingLogins:
		k.send([]byte(invalidFrame))
	case s.options.ReadyAfter > 0:
		time.AfterFunc(s.options.ReadyAfter, func() {
			s.mu.Lock()
			defer s.mu.Unlock()
			if s.sockets[k] {
				s.ready(k, shard[0])
			}
		})
	default:
		s.ready(k, shard[0])
	}
}

func (s *Server) ready(k *socket, shard int) {
	n := &session{id: rand.Text(), socket: k}
	s.sessions[shard] = n
	n.dispatch("READY", fmt.Appendf(nil, `{"v":10,"session_id":%q,"resume_gateway_url":%q,"user":%s,"guilds":[],"application":{"id":%q}}`,
		n.id, s.gatewayURL("resume"), encode(botUser), applicationID))
}

// RewriteNext changes the JSON of the first shard's next event, as a change in Discord's format would. That shard must have logged in.
func (s *Server) RewriteNext(rewrite func(event string) string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sessions[0].rewrite = rewrite
}

func (s *Server) resume(k *socket, l login) {
	s.resumes++
	for _, n := range s.sessions {
		if n == nil || n.id != l.Session {
			continue
		}
		missed := n.sequence - l.Sequence
		if missed < 0 || missed > len(n.sent) {
			k.close(4007)
			return
		}
		n.socket = k
		for _, frame := range n.sent[len(n.sent)-missed:] {
			k.send(frame)
		}
		n.dispatch("RESUMED", []byte("{}"))
		return
	}
	k.send([]byte(invalidFrame))
}
