package main

import (
	"cmp"
	"log/slog"
	"os"

	"hanoi/bot"
	"hanoi/cmd/hanoi/internal/config"
	"hanoi/cmd/hanoi/internal/control"
	"hanoi/store"
)

func botConfig(s config.Settings, token string) bot.Config {
	return bot.Config{Token: token, APIURL: s.APIURL, Board: s.Board, AllowancePercent: s.AllowancePercent}
}

func newLog(level slog.Level) *slog.Logger {
	return slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: level}))
}

func serve(in *invocation) error {
	settings, _, err := in.settings(0)
	if err != nil {
		return err
	}
	token, err := settings.Token()
	if err != nil {
		return err
	}
	ctx, stop := untilStopped()
	defer stop()
	log := newLog(settings.LogLevel)
	db, err := store.Open(settings.Database, log)
	if err != nil {
		return err
	}
	b := bot.New(botConfig(settings, token), db, log)
	socket, err := control.Serve(settings.Database, db, b.Status)
	if err != nil {
		log.Warn("hanoi health and hanoi backup cannot reach this bot; give the database a path under 100 bytes, in a writable local folder", "error", err)
		return cmp.Or(b.Run(ctx), db.Close())
	}
	// The socket goes first: once the file is released, the one at that path may be the next bot's.
	return cmp.Or(b.Run(ctx), socket.Close(), db.Close())
}
