package discord

import (
	"context"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	// answerWithin is Discord's three seconds, less the time that the event took to reach us.
	answerWithin = 2800 * time.Millisecond
	// hangAfter is when a callback with no response is sent again on a new connection, still inside answerWithin.
	hangAfter = 1300 * time.Millisecond
	// editWithin can be long, as a deferred answer's token lasts 15 minutes.
	editWithin = 45 * time.Second
	// slowestLink is the bytes a second at which every upload must still arrive.
	slowestLink = 125_000
	// An upload's time-out allows for sharing the link with this many others of its size, or this many bytes if that is less.
	mostUploads, mostUploadBytes = 64, 32 << 20
)

// Sender makes the requests that answer interactions. Each failure is logged.
type Sender struct {
	ctx context.Context
	// uploads ends before ctx does, which leaves time to tell the players whose uploads a shutdown cut short.
	uploads context.Context
	client  *Client
	retries retryBudget
	meter   meter
}

// NewSender makes a sender that abandons its uploads when uploads ends, and its other requests when ctx does.
func NewSender(ctx, uploads context.Context, client *Client) *Sender {
	return &Sender{ctx: ctx, uploads: uploads, client: client}
}

// Post answers with a new message.
func (s *Sender) Post(in *Interaction, m Message) {
	_ = callback(s, in, discordgo.InteractionResponseChannelMessageWithSource, m.posted(), m.upload())
}

// Update answers a press by replacing its message.
func (s *Sender) Update(in *Interaction, m Message) (arrived bool) {
	return callback(s, in, discordgo.InteractionResponseUpdateMessage, m.edited(in), m.upload())
}

// Defer answers with a new message that shows the bot thinking, until Edit fills it in.
func (s *Sender) Defer(in *Interaction, private bool) (arrived bool) {
	return callback(s, in, discordgo.InteractionResponseDeferredChannelMessageWithSource, deferral{visibility(private)}, nil)
}

// Acknowledge answers a press and changes nothing.
func (s *Sender) Acknowledge(in *Interaction) (arrived bool) {
	return callback(s, in, discordgo.InteractionResponseDeferredMessageUpdate, struct{}{}, nil)
}

// Suggest answers autocomplete.
func (s *Sender) Suggest(in *Interaction, values []string) {
	var data struct {
		Choices []Choice `json:"choices"`
	}
	data.Choices = []Choice{}
	for _, value := range values {
		data.Choices = append(data.Choices, Choice{Name: value, Value: value})
	}
	_ = callback(s, in, discordgo.InteractionApplicationCommandAutocompleteResult, data, nil)
}

type callbackBody[Data any] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data Data                              `json:"data,omitzero"`
}

type deferral struct {
	Flags discordgo.MessageFlags `json:"flags"`
}

// callback gives an interaction its one answer.
func callback[Data any](s *Sender, in *Interaction, kind discordgo.InteractionResponseType, data Data, file *File) (arrived bool) {
	_, arrived = callbackAsking(s, in, "", callbackBody[Data]{kind, data}, file)
	return arrived
}

func callbackAsking[Data any](s *Sender, in *Interaction, query string, answer callbackBody[Data], file *File) (body []byte, arrived bool) {
	r := request{
		method: http.MethodPost, interactionToken: in.token,
		path: "interactions/" + strconv.FormatUint(in.ID, 10) + "/" + url.PathEscape(in.token) + "/callback" + query,
	}
	err := encode(&r, answer, file)
	if err == nil {
		// A callback always gets a second to try: answerWithin only guesses how much of Discord's three seconds is left.
		body, err = s.retry(s.ctx, r, terms{within: max(answerWithin-time.Since(in.arrived), time.Second), suspectAfter: hangAfter})
	}
	if in.MayBeLate && hasCode(err, unknownInteraction) {
		s.client.log.Info("an interaction came too late to answer, so it changed nothing", "interaction", in.ID)
		return nil, false
	}
	s.meter.record(time.Since(in.arrived), err)
	if err != nil {
		s.client.log.Warn("an answer did not reach Discord", "interaction", in.ID, "error", err)
	}
	return body, err == nil
}

// Edit replaces the message of an interaction that has been answered. Its token must still be alive.
func (s *Sender) Edit(in *Interaction, m Message) (Placed, error) {
	body, err := s.edit(in, m, editWithin)
	return placedIn(body, in), err
}

// Redraw is an Edit that gives up early, as later drawings wait for it and the next press mends a loss.
func (s *Sender) Redraw(in *Interaction, m Message) error {
	_, err := s.edit(in, m, answerWithin)
	return err
}

func (in *Interaction) webhookPath() string {
	return "webhooks/" + in.application + "/" + url.PathEscape(in.token)
}

func (in *Interaction) messagePath() string {
	if in.followUp != 0 {
		return "/messages/" + strconv.FormatUint(in.followUp, 10)
	}
	return originalPath
}

func (s *Sender) edit(in *Interaction, m Message, within time.Duration) ([]byte, error) {
	r := request{method: http.MethodPatch, path: in.messagePath()}
	return s.webhook(in, r, m.edited(in), m.upload(), terms{within: within, suspectAfter: within / 2})
}

// FollowUp posts a message for an interaction that has been answered.
// Discord has no way to tell a repeat of one, so it is sent at most once.
func (s *Sender) FollowUp(in *Interaction, m Message) (Placed, error) {
	// Discord's docs refuse a file on a Components V2 follow-up, so an edit adds it.
	bare := m
	bare.File = nil
	body, err := s.webhook(in, request{method: http.MethodPost}, bare.posted(), nil, terms{within: editWithin, atMostOnce: true})
	placed := placedIn(body, nil)
	if placed.ID == 0 {
		return placed, err
	}
	editor := *in
	editor.followUp, editor.attachment = placed.ID, ""
	placed.Editor = &editor
	if m.upload() != nil {
		_, err = s.Edit(&editor, m)
	}
	if err != nil {
		// The caller says what went wrong, in a message of its own.
		_, _ = s.send(s.ctx, in, request{method: http.MethodDelete, path: editor.messagePath()}, terms{within: editWithin})
		return Placed{}, err
	}
	return placed, nil
}

// Withdraw takes a public deferral back, and posts a new message in its place, which can be private or ping someone.
func (s *Sender) Withdraw(in *Interaction, m Message) (Placed, error) {
	// While Discord shows the bot thinking, it treats a follow-up as an edit, which everyone would see.
	if _, err := s.Edit(in, Message{Text: "…"}); err != nil {
		return Placed{}, err
	}
	placed, err := s.FollowUp(in, m)
	_, _ = s.send(s.ctx, in, request{method: http.MethodDelete, path: originalPath}, terms{within: editWithin}) // at worst the "…" stays
	return placed, err
}

const originalPath = "/messages/@original"

func (s *Sender) webhook(in *Interaction, r request, message wireMessage, file *File, terms terms) ([]byte, error) {
	if err := encode(&r, message, file); err != nil {
		return nil, err
	}
	if file == nil {
		return s.send(s.ctx, in, r, terms)
	}
	// A second copy beside a slow upload would only slow it more.
	terms.suspectAfter = 0
	terms.within += time.Duration(min(mostUploads*len(r.body), mostUploadBytes)) * time.Second / slowestLink
	return s.send(s.uploads, in, r, terms)
}

func (s *Sender) send(ctx context.Context, in *Interaction, r request, terms terms) ([]byte, error) {
	r.interactionToken, r.path = in.token, in.webhookPath()+r.path
	body, err := s.retry(ctx, r, terms)
	if err != nil {
		s.client.log.Warn("a later message did not reach Discord", "interaction", in.ID, "error", err)
	}
	return body, err
}
