package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"
)

// Announce posts to a channel and gives the message's id. A nonce that was posted within NonceLife gives that message's.
func (c *Client) Announce(ctx context.Context, channel uint64, nonce string, m Message) (id uint64, err error) {
	r := request{method: http.MethodPost, path: "/messages"}
	err = encode(&r, struct {
		wireMessage
		Nonce   string `json:"nonce"`
		Enforce bool   `json:"enforce_nonce"`
	}{m.posted(), nonce, true}, nil)
	if err != nil {
		return 0, err
	}
	body, err := c.inChannel(ctx, channel, r)
	if err != nil {
		return 0, err
	}
	var posted struct{ ID string }
	_ = json.Unmarshal(body, &posted) // the post is out, even if its id cannot be read
	return snowflake(posted.ID), nil
}

// ErrNoHistory says that a channel's messages are hidden from the bot.
var ErrNoHistory = errors.New("the bot lacks Read Message History")

// FindAnnounced gives the id of the message since a time that has a button, or 0. Sure says that it is there or surely is not.
func (c *Client) FindAnnounced(ctx context.Context, channel uint64, customID string, since time.Time) (id uint64, sure bool, err error) {
	const perPage, mostPages = 100, 20
	var before string
	for range mostPages {
		var page []struct {
			ID         string
			Components json.RawMessage
		}
		body, err := c.inChannel(ctx, channel, request{method: http.MethodGet, path: fmt.Sprint("/messages?limit=", perPage, before)})
		if err != nil || json.Unmarshal(body, &page) != nil {
			return 0, false, err
		}
		if len(page) == 0 && before == "" {
			err := c.checkHistory(ctx, channel)
			return 0, err == nil, err
		}
		for _, m := range page {
			if bytes.Contains(m.Components, []byte(strconv.Quote(customID))) {
				return snowflake(m.ID), true, nil
			}
		}
		if len(page) < perPage || madeAt(snowflake(page[perPage-1].ID)).Before(since) {
			return 0, true, nil
		}
		before = "&before=" + page[perPage-1].ID
	}
	return 0, false, nil
}

// checkHistory tells an empty channel from one whose history is hidden, as both list nothing. Asking for a single message,
// whichever it is, needs the permission.
func (c *Client) checkHistory(ctx context.Context, channel uint64) error {
	const unknownMessage = 10008
	_, err := c.inChannel(ctx, channel, request{method: http.MethodGet, path: fmt.Sprint("/messages/", channel)})
	switch {
	case hasCode(err, unknownMessage):
		return nil
	case errors.Is(err, ErrCannotView), errors.Is(err, ErrCannotSend):
		return ErrNoHistory
	}
	return err
}
