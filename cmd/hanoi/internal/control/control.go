// Package control lets health, backup and forget reach the running bot, which holds the database's lock.
// It speaks HTTP over an owner-only Unix socket beside the database.
package control

import (
	"encoding/json"
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"time"

	"hanoi/bot"
	"hanoi/cmd/hanoi/internal/backups"
	"hanoi/store"
)

const healthWithin = 5 * time.Second

// Remedy is what to do when the bot cannot make its socket.
const Remedy = "give the database a path under 100 bytes, in a writable local folder"

// Health is a running bot's report on itself.
type Health struct {
	bot.Status
	Uptime    time.Duration
	HeapBytes uint64
	// StoreProblem is why a trial write failed, or empty.
	StoreProblem string
	// Unreadable names the damaged records that the bot skips.
	Unreadable []string
	Backup     backups.Status
}

// socketsOf lists where a database's socket may be. The first place is beside the real file, so that every link to the
// database finds the same socket. The second is beside the link, for when the real path is too long for a socket.
func socketsOf(database string) []string {
	if resolved, err := filepath.EvalSymlinks(database); err == nil && resolved != database {
		return []string{resolved + ".sock", database + ".sock"}
	}
	return []string{database + ".sock"}
}

// listen replaces any socket that is already there. The caller holds the database's lock, so no other bot can be using it.
func listen(database string) (listener net.Listener, err error) {
	for _, path := range socketsOf(database) {
		if old, err := os.Lstat(path); err == nil && old.Mode().Type() == fs.ModeSocket {
			os.Remove(path)
		}
		if listener, err = listenPrivately(path); err == nil {
			break
		}
	}
	return listener, err
}

// Serve answers until the result is closed. The caller holds the database.
func Serve(database string, db *store.Store, status func() bot.Status, backup func() backups.Status) (io.Closer, error) {
	started := time.Now()
	listener, err := listen(database)
	if err != nil {
		return nil, err
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /health", func(w http.ResponseWriter, _ *http.Request) {
		health := Health{
			Status: status(), Uptime: time.Since(started), HeapBytes: liveHeap(), Unreadable: db.Unreadable(), Backup: backup(),
		}
		if err := db.Probe(); err != nil {
			health.StoreProblem = err.Error()
		}
		_ = json.NewEncoder(w).Encode(health) // the asker has gone
	})
	mux.HandleFunc("GET /backup", func(w http.ResponseWriter, _ *http.Request) {
		if written, err := db.WriteTo(w); err != nil && written == 0 {
			http.Error(w, err.Error(), http.StatusInternalServerError)
		} else if err != nil {
			panic(http.ErrAbortHandler)
		}
	})
	mux.HandleFunc("DELETE /players/{user}", func(w http.ResponseWriter, r *http.Request) {
		var known bool
		user, err := strconv.ParseUint(r.PathValue("user"), 10, 64)
		if err == nil {
			known, err = db.ForgetIfKnown(user)
		}
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		_ = json.NewEncoder(w).Encode(known) // the asker has gone
	})
	// The time-out keeps a stuck backup from holding the disk space of its scratch copy for ever.
	server := &http.Server{Handler: mux, ReadHeaderTimeout: healthWithin, WriteTimeout: time.Hour}
	go func() { _ = server.Serve(listener) }() // it returns only at Close
	return server, nil
}

func liveHeap() uint64 {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return memory.HeapAlloc
}
