package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
)

// Servers lists all that have the bot user. With no intents, Discord tells of no removal, so the bot has to ask.
func (c *Client) Servers(ctx context.Context) (all []uint64, _ error) {
	const perPage = 200
	for after := uint64(0); ; {
		page, err := c.serversAfter(ctx, after, perPage)
		if wait := retryAfter(err); wait > 0 && sleep(ctx, wait) {
			continue
		}
		if err != nil {
			return nil, err
		}
		if all = append(all, page...); len(page) < perPage {
			return all, nil
		}
		after = slices.Max(page)
	}
}

// IsIn reports whether a server has the bot user.
func (c *Client) IsIn(ctx context.Context, server uint64) (bool, error) {
	page, err := c.serversAfter(ctx, server-1, 1)
	return slices.Contains(page, server), err
}

func (c *Client) serversAfter(ctx context.Context, after uint64, limit int) (ids []uint64, _ error) {
	body, err := c.doPaced(ctx, request{method: http.MethodGet, path: fmt.Sprintf("users/@me/guilds?after=%d&limit=%d", after, limit)})
	if err != nil {
		return nil, err
	}
	errUnreadable := errors.New("the answer is not a list of servers")
	var page []struct{ ID string }
	if json.Unmarshal(body, &page) != nil || page == nil {
		return nil, errUnreadable
	}
	for _, server := range page {
		if snowflake(server.ID) <= after {
			return nil, errUnreadable
		}
		ids = append(ids, snowflake(server.ID))
	}
	return ids, nil
}
