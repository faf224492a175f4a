// Package control lets health and backup reach the running bot, which holds the database's lock.
// It speaks HTTP over an owner-only Unix socket beside the database.
package control

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"runtime"
	"time"

	"hanoi/bot"
	"hanoi/store"
)

const healthWithin = 5 * time.Second

// ErrNotRunning is returned when no bot answers on the socket.
var ErrNotRunning = errors.New("no bot is running")

// Health is a running bot's report on itself.
type Health struct {
	bot.Status
	Uptime    time.Duration
	HeapBytes uint64
	// StoreProblem is why a trial write failed, or empty.
	StoreProblem string
}

func socketOf(database string) string { return database + ".sock" }

// Serve answers until the result is closed. The caller holds the database, so any socket already there is a dead one.
func Serve(database string, db *store.Store, status func() bot.Status) (io.Closer, error) {
	path, started := socketOf(database), time.Now()
	if old, err := os.Lstat(path); err == nil && old.Mode().Type() == fs.ModeSocket {
		os.Remove(path)
	}
	listener, err := listenPrivately(path)
	if err != nil {
		return nil, err
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /health", func(w http.ResponseWriter, _ *http.Request) {
		health := Health{Status: status(), Uptime: time.Since(started), HeapBytes: liveHeap()}
		if err := db.Probe(); err != nil {
			health.StoreProblem = err.Error()
		}
		_ = json.NewEncoder(w).Encode(health) // the asker has gone
	})
	mux.HandleFunc("GET /backup", func(w http.ResponseWriter, _ *http.Request) {
		if _, err := db.WriteTo(w); err != nil {
			panic(http.ErrAbortHandler)
		}
	})
	// The time-out keeps a stuck backup from holding its transaction, and so the file's growth, for ever.
	server := &http.Server{Handler: mux, ReadHeaderTimeout: healthWithin, WriteTimeout: 10 * time.Minute}
	go func() { _ = server.Serve(listener) }() // it returns only at Close
	return server, nil
}

func liveHeap() uint64 {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return memory.HeapAlloc
}

func get(ctx context.Context, database, resource string, read func(io.Reader) error) error {
	conn, err := new(net.Dialer).DialContext(ctx, "unix", socketOf(database))
	if errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("uid %d may not use %s; run this as the user that runs the bot", os.Getuid(), socketOf(database))
	} else if err != nil {
		return fmt.Errorf("%w on %s; start hanoi serve, or give this command the same settings", ErrNotRunning, database)
	}
	defer conn.Close()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://hanoi/"+resource, nil)
	if err != nil {
		return err
	}
	transport := http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return conn, nil }}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return fmt.Errorf("the bot on %s does not answer (%w); check its disk and its log", database, err)
	}
	defer response.Body.Close()
	return read(response.Body)
}

// AskHealth asks the bot that runs on a database how it is.
func AskHealth(ctx context.Context, database string) (health Health, err error) {
	ctx, cancel := context.WithTimeout(ctx, healthWithin)
	defer cancel()
	err = get(ctx, database, "health", func(body io.Reader) error { return json.NewDecoder(body).Decode(&health) })
	return health, err
}

// Copy writes a consistent copy of a database, whether a bot runs on it or not.
func Copy(ctx context.Context, w io.Writer, database string) error {
	err := get(ctx, database, "backup", func(body io.Reader) error {
		_, err := io.Copy(w, body)
		return err
	})
	if errors.Is(err, ErrNotRunning) {
		return store.Copy(w, database)
	}
	return err
}
