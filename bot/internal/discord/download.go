package discord

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

// ErrTooLarge is returned for a file over the limit, or longer than Discord said.
var ErrTooLarge = errors.New("the file is too large")

const (
	// downloadRate is the slowest link that is waited for, in bytes a second.
	downloadRate  = 125_000
	mostRedirects = 3
	mostDownloads = 3
)

// passing marks a failure that another attempt may not meet.
type passing struct{ error }

func (p passing) Unwrap() error { return p.error }

// Attachment is a file given to a command. Its Name is the user's own text.
type Attachment struct {
	Name string
	Size int
	// url is signed: whoever has it can read the file.
	url string
}

// Download fetches a file of at most limit bytes, whole or not at all. Its errors hold no URL.
func (c *Client) Download(ctx context.Context, a Attachment, limit int) ([]byte, error) {
	if a.Size > limit {
		return nil, ErrTooLarge
	}
	ctx, cancel := context.WithTimeout(ctx, setupTimeout+time.Duration(a.Size)*time.Second/downloadRate)
	defer cancel()
	for attempts := 1; ; attempts++ {
		data, err := c.readFile(ctx, a)
		if _, again := errors.AsType[passing](err); !again || attempts == mostDownloads ||
			!sleep(ctx, backoff(250*time.Millisecond, attempts-1, time.Second)) {
			return data, err
		}
	}
}

func (c *Client) readFile(ctx context.Context, a Attachment) ([]byte, error) {
	body, err := c.openFile(ctx, a.url)
	if err != nil {
		return nil, fmt.Errorf("cannot download the file: %w", err)
	}
	defer body.Close()
	data := make([]byte, max(0, a.Size))
	if _, err := io.ReadFull(body, data); err != nil {
		return nil, passing{fmt.Errorf("the download ended early: %w", err)}
	}
	if extra, err := io.CopyN(io.Discard, body, 1); extra > 0 {
		return nil, ErrTooLarge
	} else if !errors.Is(err, io.EOF) {
		return nil, passing{fmt.Errorf("the download did not end: %w", err)}
	}
	return data, nil
}

// openFile follows redirects itself, because an http.Client quotes URLs in its errors.
func (c *Client) openFile(ctx context.Context, address string) (io.ReadCloser, error) {
	at := new(url.URL)
	for range mostRedirects + 1 {
		var err error
		if at, err = at.Parse(address); err != nil || !servesFiles(at, c.apiURL) {
			return nil, errors.New("it is not on one of Discord's hosts")
		}
		response, err := c.pool.RoundTrip((&http.Request{Method: http.MethodGet, URL: at, Header: http.Header{}}).WithContext(ctx))
		if err != nil {
			return nil, passing{err}
		} else if response.StatusCode == http.StatusOK {
			return response.Body, nil
		}
		response.Body.Close()
		if response.StatusCode >= http.StatusInternalServerError {
			return nil, passing{fmt.Errorf("HTTP %d", response.StatusCode)}
		}
		if address = response.Header.Get("Location"); response.StatusCode/100 != 3 || address == "" {
			return nil, fmt.Errorf("HTTP %d", response.StatusCode)
		}
	}
	return nil, errors.New("too many redirects")
}

// servesFiles allows Discord's CDN even with an api_url, which may be a proxy for REST alone.
func servesFiles(at *url.URL, apiURL string) bool {
	origin := func(u *url.URL) string { return u.Scheme + "://" + strings.ToLower(u.Host) }
	if origin(at) == "https://cdn.discordapp.com" || origin(at) == "https://media.discordapp.net" {
		return true
	}
	api, err := url.Parse(apiURL)
	return err == nil && apiURL != discordgo.EndpointAPI && origin(at) == origin(api)
}
