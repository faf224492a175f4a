package discord

import (
	"bytes"
	"context"
	"encoding/json"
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

// FindAnnounced gives the id of the one among a channel's latest messages that has a button, or 0. Its absence is sure only if
// the listing reaches back to since. Discord lists no messages at all where the bot lacks Read Message History.
func (c *Client) FindAnnounced(ctx context.Context, channel uint64, customID string, since time.Time) (id uint64, sure bool, err error) {
	const most = 100
	var latest []struct {
		ID         string
		Components json.RawMessage
	}
	body, err := c.inChannel(ctx, channel, request{method: http.MethodGet, path: fmt.Sprint("/messages?limit=", most)})
	if err != nil || json.Unmarshal(body, &latest) != nil || len(latest) == 0 {
		return 0, false, err
	}
	for _, m := range latest {
		if bytes.Contains(m.Components, []byte(strconv.Quote(customID))) {
			return snowflake(m.ID), true, nil
		}
	}
	return 0, len(latest) < most || madeAt(snowflake(latest[len(latest)-1].ID)).Before(since), nil
}
