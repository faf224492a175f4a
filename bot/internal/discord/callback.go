package discord

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	// answerWithin is Discord's three seconds, less the time that the event took to reach us.
	answerWithin = 2800 * time.Millisecond
	// firstAttempt leaves time for a second on a new connection when the first hangs.
	firstAttempt = 1300 * time.Millisecond
	editWithin   = 30 * time.Second
	maxAttempts  = 3

	alreadyAcknowledged = 40060
)

type callbackBody[Data any] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data Data                              `json:"data,omitzero"`
}

type deferral struct {
	Flags discordgo.MessageFlags `json:"flags"`
}

// callback gives an interaction its one answer.
func callback[Data any](s *Sender, in *Interaction, kind discordgo.InteractionResponseType, data Data, file *File) {
	r := request{
		method: http.MethodPost, interactionToken: in.token,
		path: "interactions/" + strconv.FormatUint(in.ID, 10) + "/" + url.PathEscape(in.token) + "/callback",
	}
	err := encode(&r, callbackBody[Data]{kind, data}, file)
	if err == nil {
		// Even when it seems too late, one try costs nothing and the event may have been quick.
		err = s.retry(r, max(answerWithin-time.Since(in.arrived), time.Second), firstAttempt)
	}
	s.meter.record(time.Since(in.arrived), err)
	if err != nil {
		s.client.log.Warn("an answer did not reach Discord", "interaction", in.ID, "error", err)
	}
}

// Edit replaces the message of an interaction that has been answered. Its token must still be alive.
func (s *Sender) Edit(in *Interaction, m Message) error {
	return s.webhook(in, http.MethodPatch, "/messages/@original", m.wire(in.attachments), m.File)
}

// followUp posts a message for a press that has been acknowledged.
func (s *Sender) followUp(in *Interaction, m Message) error {
	return s.webhook(in, http.MethodPost, "", m.posted(), m.File)
}

func (s *Sender) webhook(in *Interaction, method, resource string, message wireMessage, file *File) error {
	r := request{method: method, interactionToken: in.token, path: "webhooks/" + in.application + "/" + url.PathEscape(in.token) + resource}
	within, first := answerWithin, firstAttempt
	if file != nil {
		within, first = editWithin, editWithin/2
	}
	err := encode(&r, message, file)
	if err == nil {
		err = s.retry(r, within, first)
	}
	if err != nil {
		s.client.log.Warn("a later message did not reach Discord", "interaction", in.ID, "error", err)
	}
	return err
}

func (s *Sender) retry(r request, within, first time.Duration) error {
	deadline := time.Now().Add(within)
	for attempt, limit := 1, min(first, within); ; attempt, limit = attempt+1, time.Until(deadline) {
		ctx, cancel := context.WithTimeout(s.ctx, limit)
		_, err := s.client.do(ctx, r)
		cancel()
		if failure, ok := errors.AsType[*restError](err); err == nil || ok && failure.code == alreadyAcknowledged && attempt > 1 {
			// An earlier attempt can arrive though its response is lost.
			return nil
		}
		wait := max(retryAfter(err), backoff(150*time.Millisecond, attempt-1, time.Second))
		if !IsTransient(err) || attempt == maxAttempts || wait >= time.Until(deadline) || !s.retries.take() || !sleep(s.ctx, wait) {
			return err
		}
	}
}

// retryBudget keeps retries from being what gets the host banned: Discord does that after 10,000 refusals in ten minutes.
type retryBudget struct {
	mu    sync.Mutex
	since time.Time
	used  int
}

func (b *retryBudget) take() bool {
	const perMinute = 200
	b.mu.Lock()
	defer b.mu.Unlock()
	if time.Since(b.since) > time.Minute {
		b.since, b.used = time.Now(), 0
	}
	b.used++
	return b.used <= perMinute
}
