package main

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"runtime/debug"
	"syscall"
	"time"

	"hanoi/bot"
	"hanoi/cmd/hanoi/internal/backups"
	"hanoi/cmd/hanoi/internal/config"
	"hanoi/cmd/hanoi/internal/control"
	"hanoi/store"
)

func botConfig(s config.Settings, token string) bot.Config {
	return bot.Config{Token: token, APIURL: s.APIURL, Board: s.Board, AllowancePercent: s.AllowancePercent, Timezone: s.Timezone}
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
	ctx, hangUp := untilSignal(ctx, syscall.SIGHUP)
	defer hangUp()
	log := newLog(settings.LogLevel)
	log.Info("starting hanoi", "version", describeCommit(), "day_turns_in", dayZone(settings))
	if reliesOnTZ(settings) {
		log.Warn("the day turns in UTC, as " + aboutTZ)
	}
	db, err := store.Open(settings.Database, log)
	if err != nil {
		return err
	}
	config := botConfig(settings, token)
	config.LoginFile = settings.Database + ".login"
	b := bot.New(config, db, log)
	go freeMemoryOnceStarted(ctx, b)
	daily := &backups.Schedule{
		Folder: settings.BackupDir, Database: settings.Database, Keep: settings.BackupKeep, Source: db, Now: time.Now, Log: log,
	}
	socket, err := control.Serve(settings.Database, db, b.Status, daily.Status)
	if err != nil {
		log.Warn("hanoi health, backup and forget cannot reach this bot; "+control.Remedy, "error", err)
		return errors.Join(runWithBackups(ctx, b, db, daily), db.Close())
	}
	// The socket is closed before the database: once that is released, the next bot may make its own socket at the same path.
	return errors.Join(runWithBackups(ctx, b, db, daily), socket.Close(), db.Close())
}

// freeMemoryOnceStarted hands back the megabytes that drawing the tiles took. An idle process seldom collects its garbage.
func freeMemoryOnceStarted(ctx context.Context, b *bot.Bot) {
	select {
	case <-b.Started():
		debug.FreeOSMemory()
	case <-ctx.Done():
	}
}

var errStoreBroken = errors.New("the database can no longer be mapped into memory; check the disk's free space, and start hanoi again")

// runWithBackups runs the bot and its daily backups. If the store breaks it returns an error, so that a supervisor restarts hanoi.
func runWithBackups(ctx context.Context, b *bot.Bot, db *store.Store, daily *backups.Schedule) error {
	ctx, stop := context.WithCancelCause(ctx)
	go func() {
		select {
		case <-db.Broken():
			stop(errStoreBroken)
		case <-ctx.Done():
		}
	}()
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		daily.Run(ctx)
	}()
	err := b.Run(ctx)
	if stop(nil); errors.Is(context.Cause(ctx), errStoreBroken) {
		err = errStoreBroken
	}
	// A backup gets a moment to clear its draft away, but a hung disk may not hold up the exit.
	select {
	case <-ended:
	case <-time.After(3 * time.Second):
	}
	return err
}
