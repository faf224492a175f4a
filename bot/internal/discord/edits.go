package discord

import (
	"context"
	"errors"
)

// EditWaking is EditMessage that wakes an archived thread, if it must.
func (c *Client) EditWaking(ctx context.Context, channel, message uint64, m Message) error {
	if err := c.EditMessage(ctx, channel, message, m); !errors.Is(err, ErrArchived) {
		return err
	}
	if err := c.Wake(ctx, channel); err != nil {
		return err
	}
	return c.EditMessage(ctx, channel, message, m)
}

// IsDeleted reports whether a message or its channel is gone for good.
func IsDeleted(err error) bool {
	const unknownMessage = 10008
	return errors.Is(err, ErrChannelGone) || hasCode(err, unknownMessage)
}
