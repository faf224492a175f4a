package discord

import (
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
	// steadyAfter is how long a connection must last for the next to be tried without backing off.
	steadyAfter = 5 * time.Second
	// resumeFor is how long a shard tries to resume before it logs in afresh. It outlasts a blip in the network, but the
	// address for resuming may have gone for good.
	resumeFor = 10 * time.Second
)

// Gateway keeps every shard connected and hands on the interactions they receive.
type Gateway struct {
	client *Client
	// handle runs on the shard's reading goroutine, which keeps presses in order, so it must not block.
	handle    func(*Interaction)
	lastLogin loginFile

	shards, connected, reconnects atomic.Int64
}

// NewGateway makes a gateway that calls handle, which must not block, for each interaction in order.
// It keeps the time of its last login in the file at loginPath, unless that is empty.
func NewGateway(client *Client, loginPath string, handle func(*Interaction)) *Gateway {
	return &Gateway{client: client, handle: handle, lastLogin: loginFile{client: client, path: loginPath}}
}

// receive hands on what discordgo decoded. If that failed, it hands on an interaction that asks for nothing,
// so that the player is told so.
func (g *Gateway) receive(decoded *discordgo.Interaction, raw []byte, replayed bool) {
	in := convert(decoded)
	if in == nil || decoded.Data == nil {
		var bare struct {
			ID, Token   string
			Application string `json:"application_id"`
			Type        discordgo.InteractionType
		}
		// A field that cannot be read stays empty, and the error might quote a player.
		_ = json.Unmarshal(raw, &bare)
		g.client.log.Warn("could not read an interaction; if this goes on, upgrade hanoi",
			"interaction", snowflake(bare.ID), "type", int(bare.Type))
		// Autocomplete cannot be answered with a message.
		if in = nil; bare.Type != discordgo.InteractionApplicationCommandAutocomplete {
			in = convert(&discordgo.Interaction{ID: bare.ID, Token: bare.Token, AppID: bare.Application})
		}
	}
	if in != nil {
		in.MayBeLate = replayed
		in.readInstall(raw)
		g.handle(in)
	}
}

// Status counts the shards, those connected now, and the connections lost since the start.
func (g *Gateway) Status() (shards, connected, reconnects int) {
	return int(g.shards.Load()), int(g.connected.Load()), int(g.reconnects.Load())
}

// Run returns nil when ctx ends, or an error that no reconnection can mend.
func (g *Gateway) Run(parent context.Context) error {
	ctx, stop := context.WithCancelCause(parent)
	defer stop(nil)
	if advice, err := g.client.gatewayAdvice(ctx); err != nil {
		stop(err)
	} else {
		count := max(1, advice.Shards)
		g.shards.Store(int64(count))
		gate := newLoginGate(g.client, &g.lastLogin, advice.Logins.MaxConcurrency)
		var shards sync.WaitGroup
		for id := range count {
			shards.Go(func() { stop((&shard{gateway: g, gate: gate, id: id, count: count}).run(ctx)) })
		}
		shards.Wait()
	}
	if parent.Err() != nil {
		return nil
	}
	return context.Cause(ctx)
}

// shard supervises one connection after another.
type shard struct {
	gateway   *Gateway
	gate      *loginGate
	id, count int
	// session is nil when the next connection must log in afresh.
	session *resumable
	// sequence is the session's latest event, counting those that discordgo is not shown.
	sequence atomic.Int64

	lostAt time.Time

	shortLived, refusedLogins int
}

type resumable struct{ id, url string }

func (s *shard) run(ctx context.Context) error {
	log := s.gateway.client.log.With("shard", s.id)
	for {
		l := newLink(s)
		if l.session == nil {
			var err error
			if l.url, l.loginOver, err = s.gate.wait(ctx, s.id); err != nil {
				return err
			}
		}
		err := l.run(ctx, func() {
			s.gateway.connected.Add(1)
			log.Info("connected to Discord")
		})
		if !l.readyAt.IsZero() {
			s.gateway.connected.Add(-1)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if fatal := fatalClose(err); fatal != nil {
			return fatal
		}
		wait := s.learnFrom(l, err)
		s.gateway.reconnects.Add(1)
		log.Warn("disconnected from Discord; reconnecting",
			"cause", s.gateway.client.redact(err.Error()), "in", wait.Round(time.Millisecond))
		if !sleep(ctx, wait) {
			return ctx.Err()
		}
	}
}

// learnFrom decides, from how a connection ended, whether the next resumes and how long it waits.
func (s *shard) learnFrom(l *link, cause error) time.Duration {
	s.session = l.session
	s.shortLived++
	longest := 15 * time.Second
	switch {
	case !l.readyAt.IsZero():
		s.lostAt, s.refusedLogins = time.Now(), 0
		// Discord is within reach, and each second away fails presses.
		longest = 2 * time.Second
		if time.Since(l.readyAt) > steadyAfter {
			s.shortLived = 0
		}
	case l.identified.Load():
		s.refusedLogins++
		return backoff(loginGap, s.refusedLogins-1, 5*time.Minute)
	}
	const notAuthenticated, invalidSequence, sessionTimedOut = 4003, 4007, 4009
	if errors.Is(cause, errSessionInvalid) || time.Since(s.lostAt) > resumeFor ||
		websocket.IsCloseError(cause, notAuthenticated, invalidSequence, sessionTimedOut) {
		s.session = nil
	}
	return backoff(100*time.Millisecond, s.shortLived, longest)
}

func fatalClose(err error) error {
	closed, ok := errors.AsType[*websocket.CloseError](err)
	if !ok {
		return nil
	}
	var remedy string
	switch closed.Code {
	case 4004:
		return ErrBadToken
	case 4010, 4011:
		remedy = "it wants another number of shards; start hanoi again to take up the new number"
	case 4012:
		remedy = "it no longer serves this API version; upgrade hanoi"
	case 4013, 4014:
		remedy = "it refused the intents, though hanoi asks for none; check any proxy behind api_url, or upgrade hanoi"
	default:
		return nil
	}
	return fmt.Errorf("the gateway closed with code %d: %s", closed.Code, remedy)
}
