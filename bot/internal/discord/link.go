package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10

	// stepWithin bounds a dial, a write and the wait for Hello.
	stepWithin = 10 * time.Second
	// readyWithin is long because Discord promises no time, and giving up costs a login.
	readyWithin = 2 * time.Minute
	// longestHeartbeat is shorter than Discord's 41 s, so that a silent link is noticed in 20.
	longestHeartbeat = 10 * time.Second
)

var (
	errReconnect      = errors.New("the gateway asked for a reconnection")
	errSessionInvalid = errors.New("the gateway ended the session")
)

// link is one gateway connection. It relays frames between Discord and a discordgo Session of its own,
// and keeps from the Session those that it mishandles: on op 7 it can deadlock, on op 9 it logs in again
// at once, and it reports close codes only to a global logger that cannot say which shard was closed.
type link struct {
	shard     *shard
	url       string
	session   *resumable
	loginOver func()

	identified atomic.Bool
	readyAt    time.Time
	silence    time.Duration
}

func newLink(s *shard) *link {
	l := &link{shard: s, session: s.session, loginOver: func() {}, silence: stepWithin}
	if s.session != nil {
		l.url = s.session.url
	} else {
		s.sequence.Store(0)
	}
	return l
}

// run relays until the connection ends, and says why it did.
func (l *link) run(ctx context.Context, onReady func()) error {
	defer l.loginOver()
	remote, err := l.shard.gateway.client.dialGateway(ctx, l.url)
	if err != nil {
		return err
	}
	defer remote.Close()
	// Code 1000 ends the session, so it is sent only at shutdown. Any other end just drops the socket.
	defer context.AfterFunc(ctx, func() {
		goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
		_ = remote.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(time.Second))
		remote.Close()
	})()

	local, err := openLocally(l.newSession())
	if err != nil {
		return err
	}
	var upward sync.WaitGroup
	resuming := l.session
	upward.Go(func() {
		defer remote.Close()
		l.relayUp(local, remote, resuming)
	})
	err = l.relayDown(remote, local, onReady)
	local.Close()
	remote.Close()
	upward.Wait()
	return err
}

func (l *link) newSession() *discordgo.Session {
	g := l.shard.gateway
	session := newSession("Bot "+g.client.token, localGateway{})
	session.ShardID, session.ShardCount = l.shard.id, l.shard.count
	// A host that has slept or been paused cannot tell by any clock how old the replayed events are.
	replaying := l.session != nil
	session.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		replaying = replaying && event.Type != "RESUMED"
		if decoded, ok := event.Struct.(*discordgo.InteractionCreate); ok {
			g.receive(decoded.Interaction, event.RawData, replaying)
		}
	})
	return session
}

type frame[Data any] struct {
	Op       int    `json:"op"`
	Data     Data   `json:"d"`
	Sequence int64  `json:"s,omitempty"`
	Type     string `json:"t,omitempty"`
}

// relayUp turns the Session's login into a resume when there is a session to resume.
// Reopening the old Session would do that too, but only after its Close has slept for a second.
func (l *link) relayUp(local, remote *websocket.Conn, resuming *resumable) {
	type resume struct {
		Token    string `json:"token"`
		Session  string `json:"session_id"`
		Sequence int64  `json:"seq"`
	}
	for {
		var f frame[json.RawMessage]
		err := local.ReadJSON(&f)
		if err != nil {
			return
		}
		_ = remote.SetWriteDeadline(time.Now().Add(stepWithin))
		if f.Op == opIdentify && resuming != nil {
			data := resume{"Bot " + l.shard.gateway.client.token, resuming.id, l.shard.sequence.Load()}
			err = remote.WriteJSON(frame[resume]{Op: opResume, Data: data})
		} else if f.Op == opHeartbeat {
			beat := frame[*int64]{Op: opHeartbeat}
			if sequence := l.shard.sequence.Load(); sequence > 0 {
				beat.Data = &sequence
			}
			err = remote.WriteJSON(beat)
		} else {
			l.identified.CompareAndSwap(false, f.Op == opIdentify)
			err = remote.WriteJSON(f)
		}
		if err != nil {
			return
		}
	}
}

func (l *link) relayDown(remote, local *websocket.Conn, onReady func()) error {
	readyBy := time.Now().Add(readyWithin)
	for {
		deadline := time.Now().Add(l.silence)
		if l.readyAt.IsZero() && readyBy.Before(deadline) {
			deadline = readyBy
		}
		_ = remote.SetReadDeadline(deadline)
		_ = local.SetWriteDeadline(deadline)
		_, raw, err := remote.ReadMessage()
		if err != nil {
			return err
		}
		f, raw := slim(raw)
		switch f.Op {
		case opReconnect:
			return errReconnect
		case opInvalidSession:
			if string(f.Data) == "true" {
				return errReconnect
			}
			return errSessionInvalid
		case opHello:
			if err := local.WriteMessage(websocket.TextMessage, l.hello(f.Data)); err != nil {
				return err
			}
			// The Session sends no heartbeat until it has had an event, and deadlocks if an ACK comes first.
			raw = []byte(`{"op":0,"t":"NOTHING"}`)
		case opDispatch:
			if f.Type == "" {
				l.shard.gateway.client.log.Warn("could not read an event from Discord", "bytes", len(raw))
			}
			if !l.note(f, onReady) {
				continue
			}
		}
		if err := local.WriteMessage(websocket.TextMessage, raw); err != nil {
			return err
		}
	}
}

func (l *link) hello(data json.RawMessage) []byte {
	var hello struct {
		Millis int64 `json:"heartbeat_interval"`
	}
	interval := longestHeartbeat
	if json.Unmarshal(data, &hello) == nil && hello.Millis > 0 {
		interval = min(time.Duration(hello.Millis)*time.Millisecond, interval)
	}
	l.silence = max(2*interval, 2*time.Second)
	return fmt.Appendf(nil, `{"op":%d,"d":{"heartbeat_interval":%d}}`, opHello, interval.Milliseconds())
}

// note keeps what a resume will need, and reports whether the Session should get the event.
func (l *link) note(f frame[json.RawMessage], onReady func()) bool {
	if f.Type == "READY" {
		var ready struct {
			Session string `json:"session_id"`
			URL     string `json:"resume_gateway_url"`
		}
		if json.Unmarshal(f.Data, &ready) != nil {
			return false
		}
		l.session = &resumable{id: ready.Session, url: cmp.Or(ready.URL, l.url)}
	}
	if l.session != nil && f.Sequence != 0 {
		l.shard.sequence.Store(f.Sequence)
	}
	if (f.Type == "READY" || f.Type == "RESUMED") && l.readyAt.IsZero() {
		l.readyAt = time.Now()
		l.loginOver()
		onReady()
	}
	return f.Type == "READY" || f.Type == "RESUMED" || f.Type == interactionCreate
}
