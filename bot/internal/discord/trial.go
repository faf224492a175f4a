package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

// Trial makes a rehearsal's requests in one channel. Each is seen through, or a message could be left there with its id unknown.
// A request that Discord turns down gives a *Refused.
type Trial struct {
	Client  *Client
	Channel uint64
}

// Refused is a failed request in Discord's own words. Status is 0 if no answer came.
type Refused struct {
	Status, Code int
	Reason       string
	// MayHaveActed says that some attempt may have taken effect all the same.
	MayHaveActed bool
}

func (r *Refused) Error() string {
	if r.Code == 0 {
		return r.Reason
	}
	return fmt.Sprintf("%s, code %d", r.Reason, r.Code)
}

// Post sends a message that notifies nobody, whatever their settings. The nonce makes a repeat safe.
func (t Trial) Post(nonce string, m Message) (id uint64, err error) {
	m.Private, m.Ping = false, 0
	silent := m.posted()
	silent.Flags |= discordgo.MessageFlagsSuppressNotifications
	r := request{method: http.MethodPost}
	err = encode(&r, struct {
		wireMessage
		Nonce   string `json:"nonce"`
		Enforce bool   `json:"enforce_nonce"`
	}{silent, nonce, true}, m.upload())
	if err != nil {
		return 0, err
	}
	body, err := t.send(r)
	if err != nil {
		return 0, err
	}
	var posted struct{ ID string }
	if json.Unmarshal(body, &posted) != nil || snowflake(posted.ID) == 0 {
		return 0, &Refused{Reason: "the answer names no message", MayHaveActed: true}
	}
	return snowflake(posted.ID), nil
}

// Edit replaces a message, and its file.
func (t Trial) Edit(id uint64, m Message) error {
	r := request{method: http.MethodPatch, path: fmt.Sprint("/", id)}
	if err := encode(&r, m.edited(&Interaction{}), m.upload()); err != nil {
		return err
	}
	_, err := t.send(r)
	return err
}

// Delete removes a message. One that has gone already is no failure.
func (t Trial) Delete(id uint64) error {
	const unknownMessage, unknownChannel = 10008, 10003
	_, err := t.send(request{method: http.MethodDelete, path: fmt.Sprint("/", id)})
	if refused, ok := errors.AsType[*Refused](err); ok && (refused.Code == unknownMessage || refused.Code == unknownChannel) {
		return nil
	}
	return err
}

// SeesHistory reports whether Discord lists any message. It lists none without Read Message History.
func (t Trial) SeesHistory() (bool, error) {
	body, err := t.send(request{method: http.MethodGet, path: "?limit=1"})
	if err != nil {
		return false, err
	}
	var listed []struct{}
	err = json.Unmarshal(body, &listed)
	return len(listed) > 0, err
}

func (t Trial) send(r request) ([]byte, error) {
	// The largest file needs time on a home's uplink, and three attempts must fit in NonceLife.
	const timeout, shortestWait, longestWait = 30 * time.Second, 2 * time.Second, 10 * time.Second
	r.path = fmt.Sprintf("channels/%d/messages%s", t.Channel, r.path)
	mayHaveActed := false
	for attempt := 1; ; attempt++ {
		ctx, cancel := context.WithTimeout(context.Background(), timeout)
		body, err := t.Client.do(ctx, r)
		cancel()
		failure, ok := errors.AsType[*restError](err)
		if !ok {
			return body, err
		}
		_, didNothing := HadNoEffect(err)
		mayHaveActed = mayHaveActed || IsTransient(err) && !didNothing
		if !IsTransient(err) || attempt == maxAttempts || failure.retryAfter > longestWait {
			return nil, &Refused{Status: failure.status, Code: failure.code, Reason: failure.text, MayHaveActed: mayHaveActed}
		}
		time.Sleep(max(failure.retryAfter, shortestWait))
	}
}
