package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"

	"hanoi/bot/internal/art"
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/rehearsal"
	"hanoi/bot/internal/view"
)

// Rehearse posts, edits and deletes one of each kind of screen in a channel, and reports each finding as it is made.
// It takes about a minute. When ctx ends, it deletes the message in hand before it returns.
func Rehearse(ctx context.Context, config Config, channel uint64, report func(Finding)) {
	client := discord.NewClient(config.Token, config.APIURL, slog.New(slog.DiscardHandler))
	defer client.Close()
	app, err := client.Application(ctx)
	if err != nil {
		report(Finding{Subject: "rehearsal", Problem: fmt.Errorf("nothing was posted: %w", err)})
		return
	}
	tiles, err := uploadedTiles(ctx, client, app)
	report(Finding{"tiles", "all uploaded", err})
	rehearsal.Run(ctx, discord.Trial{Client: client, Channel: channel}, tiles, func(subject, detail string, problem error) {
		report(Finding{subject, detail, problem})
	})
}

func uploadedTiles(ctx context.Context, client *discord.Client, app discord.Application) (*view.Glyphs, error) {
	uploaded, err := client.Emojis(ctx, app)
	if err != nil {
		return nil, fmt.Errorf("cannot list them (%w), so drawn boards are left out; try again in a moment", err)
	}
	markup := map[string]string{}
	for _, emoji := range uploaded {
		markup[emoji.Name] = emoji.Markup()
	}
	for _, tile := range art.Tiles() {
		if markup[tile.Name] == "" {
			return nil, errors.New("not all uploaded, so drawn boards are left out; " +
				`start hanoi serve, and wait for "the drawn board is ready" in its log`)
		}
	}
	return view.TileGlyphs(func(tile art.Tile) string { return markup[tile.Name] }), nil
}
