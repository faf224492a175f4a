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
	"strings"

	"hanoi/store"
)

var (
	// ErrNotRunning is returned when no bot answers on the socket, and none holds the database.
	ErrNotRunning = errors.New("no bot is running")
	// ErrUnreachable is returned when the database is in use, but nothing answers on its socket.
	ErrUnreachable = errors.New("is in use, but its control socket does not answer")
)

func dial(ctx context.Context, database string) (net.Conn, error) {
	sockets := socketsOf(database)
	for _, path := range sockets {
		conn, err := new(net.Dialer).DialContext(ctx, "unix", path)
		if err == nil {
			return conn, nil
		} else if errors.Is(err, fs.ErrPermission) {
			return nil, fmt.Errorf("uid %d may not use %s; run this as the user that runs the bot, with its HANOI_DB or --config",
				os.Getuid(), path)
		} else if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
	}
	if store.InUse(database) {
		return nil, fmt.Errorf("the database %s %w; if the bot is starting, try again; "+
			"if %s was deleted, restart the bot; if its log warned of the socket, %s",
			database, ErrUnreachable, sockets[0], Remedy)
	}
	return nil, fmt.Errorf("%w on %s; start hanoi serve, or give this command the same settings", ErrNotRunning, database)
}

func ask(ctx context.Context, database, method, resource string, read func(io.Reader) error) error {
	conn, err := dial(ctx, database)
	if err != nil {
		return err
	}
	defer conn.Close()
	request, err := http.NewRequestWithContext(ctx, method, "http://hanoi/"+resource, nil)
	if err != nil {
		return err
	}
	transport := http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return conn, nil }}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return fmt.Errorf("the bot on %s does not answer (%w); check its disk and its log", database, err)
	}
	defer response.Body.Close()
	switch response.StatusCode {
	case http.StatusOK:
		return read(response.Body)
	case http.StatusNotFound:
		return fmt.Errorf("the bot on %s is an older hanoi that cannot do this; restart it with this one, or stop it first", database)
	}
	reason, _ := io.ReadAll(response.Body) // a part of it is better than none
	return fmt.Errorf("the running bot could not do it (%s); check its disk's free space", strings.TrimSpace(string(reason)))
}

// AskHealth asks the bot that runs on a database how it is.
func AskHealth(ctx context.Context, database string) (health Health, err error) {
	ctx, cancel := context.WithTimeout(ctx, healthWithin)
	defer cancel()
	err = ask(ctx, database, http.MethodGet, "health", func(body io.Reader) error { return json.NewDecoder(body).Decode(&health) })
	return health, err
}

// Copy writes a consistent copy of a database, whether a bot runs on it or not.
func Copy(ctx context.Context, w io.Writer, database string) error {
	err := ask(ctx, database, http.MethodGet, "backup", func(body io.Reader) error {
		_, err := io.Copy(w, body)
		return err
	})
	if errors.Is(err, ErrNotRunning) {
		return store.Copy(w, database)
	}
	return err
}

// Forget deletes a player from a database. It says whether anything was stored, and whether a running bot did the work.
func Forget(ctx context.Context, database string, user uint64) (known, running bool, err error) {
	err = ask(ctx, database, http.MethodDelete, fmt.Sprint("players/", user), func(body io.Reader) error {
		return json.NewDecoder(body).Decode(&known)
	})
	if !errors.Is(err, ErrNotRunning) {
		return known, true, err
	}
	if err := checkOwner(database); err != nil {
		return false, false, err
	}
	known, err = store.ForgetIn(database, user)
	return known, false, err
}
