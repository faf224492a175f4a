package discord

import (
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"hanoi/bot/internal/bubble"
)

// These faults lie below what the stand-in imitates, so they get a bare server that, like Discord's, offers HTTP/2.
func senderTo(t *testing.T, handle http.HandlerFunc) *Sender {
	server := &httptest.Server{Listener: bubble.Listen(), Config: &http.Server{Handler: handle}, EnableHTTP2: true}
	server.StartTLS()
	t.Cleanup(server.Close)
	client := NewClient("token", server.URL, slog.New(slog.DiscardHandler))
	client.pool.TLSClientConfig = server.Client().Transport.(*http.Transport).TLSClientConfig.Clone()
	client.pool.TLSClientConfig.NextProtos = nil
	t.Cleanup(client.Close)
	return NewSender(t.Context(), t.Context(), client)
}

func press() *Interaction {
	return &Interaction{ID: 1, application: "2", token: "t", arrived: time.Now()}
}

// hang waits for the client to give up, which a server learns only once it has read the body.
func hang(r *http.Request) {
	_, _ = io.Copy(io.Discard, r.Body)
	<-r.Context().Done()
}

func TestARetryLeavesDeadConnectionsBehind(t *testing.T) {
	bubble.Test(t, func(t *testing.T) {
		var known sync.Map
		var cut atomic.Bool
		var together sync.WaitGroup
		together.Add(3)
		s := senderTo(t, func(_ http.ResponseWriter, r *http.Request) {
			if _, old := known.LoadOrStore(r.RemoteAddr, true); !cut.Load() {
				together.Done()
				together.Wait()
			} else if old {
				hang(r)
			}
		})
		var warming sync.WaitGroup
		for range 3 {
			warming.Go(func() { s.Acknowledge(press()) })
		}
		warming.Wait()
		cut.Store(true)
		if s.Acknowledge(press()); s.Traffic().Answered != 4 {
			t.Errorf("%+v", s.Traffic())
		}
	})
}

func TestASlowAnswerIsNotAbandoned(t *testing.T) {
	bubble.Test(t, func(t *testing.T) {
		var requests atomic.Int64
		second := make(chan struct{})
		s := senderTo(t, func(_ http.ResponseWriter, r *http.Request) {
			if requests.Add(1) == 1 {
				<-second
				return
			}
			close(second)
			hang(r)
		})
		if s.Acknowledge(press()); s.Traffic().Answered != 1 {
			t.Errorf("%+v", s.Traffic())
		}
	})
}

func TestADeferredAnswerWaitsOutALongRateLimit(t *testing.T) {
	bubble.Test(t, func(t *testing.T) {
		var requests atomic.Int64
		s := senderTo(t, func(w http.ResponseWriter, _ *http.Request) {
			if requests.Add(1) == 1 {
				http.Error(w, `{"retry_after":3}`, http.StatusTooManyRequests)
			}
		})
		if _, err := s.Edit(press(), Message{Text: "x"}); err != nil || requests.Load() != 2 {
			t.Error(err, requests.Load())
		}
	})
}
