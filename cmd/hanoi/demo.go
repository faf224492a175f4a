package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"hanoi/bot"
	"hanoi/bot/fakediscord"
	"hanoi/cmd/hanoi/internal/config"
	"hanoi/cmd/hanoi/internal/playground"
	"hanoi/store"
)

// demo ignores the host's settings, so that it can never touch a real token or database.
func demo(in *invocation) error {
	address := in.String("listen", "127.0.0.1:0", "the `ADDR` to serve the page on, like 127.0.0.1:8080; port 0 is any free one")
	if _, err := in.parse(0, 0); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", *address)
	if err != nil {
		return fmt.Errorf("%w; give --listen a free address and port, like 127.0.0.1:8080", err)
	}
	defer listener.Close()
	ctx, stop := untilStopped()
	defer stop()
	folder, err := os.MkdirTemp("", "hanoi-demo-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	log := newLog(slog.LevelWarn)
	db, err := store.Open(filepath.Join(folder, "hanoi.db"), log)
	if err != nil {
		return err
	}
	defer db.Close()
	discord, err := fakediscord.Start(fakediscord.Options{})
	if err != nil {
		return err
	}
	defer discord.Close()
	// Uploading these at Discord's pace would keep the first board waiting for seconds.
	tiles, err := bot.Tiles()
	if err != nil {
		return err
	}
	for name, png := range tiles {
		discord.PlantEmoji(name, png)
	}

	settings := config.Defaults()
	settings.APIURL = discord.URL()
	b := bot.New(botConfig(settings, fakediscord.Token), db, log)
	ended := make(chan error)
	go func() {
		err := b.Run(ctx)
		stop()
		ended <- err
	}()
	err = showPage(ctx, b, discord, listener, *address)
	stop()
	if botErr := <-ended; botErr != nil {
		err = botErr
	}
	for _, breach := range discord.Breaches() {
		log.Warn("Discord would have refused a request", "breach", breach)
	}
	return err
}

// showPage posts a first board once the bot can draw it, and serves the page until ctx ends.
func showPage(ctx context.Context, b *bot.Bot, discord *fakediscord.Server, listener net.Listener, address string) error {
	for ; b.Status().Connected == 0 || !b.Status().TilesReady; time.Sleep(10 * time.Millisecond) {
		if ctx.Err() != nil {
			return nil
		}
	}
	if _, err := discord.Command(playground.Players[0], "hanoi", nil).Wait(); err != nil {
		return err
	}
	name, _, _ := net.SplitHostPort(address) // Listen has accepted it
	server := &http.Server{Handler: playground.Handler(discord, name), ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { server.Close() })
	shown := *listener.Addr().(*net.TCPAddr)
	if shown.IP.IsUnspecified() {
		shown.IP = net.IPv4(127, 0, 0, 1)
	}
	fmt.Printf("Play at http://%s/\nThe games last until you stop this with Ctrl-C.\n", &shown)
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
