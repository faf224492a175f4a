package discord

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"
)

func TestAFailureAtTheProxySentNothing(t *testing.T) {
	refusing := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) }))
	defer refusing.Close()
	down := httptest.NewServer(nil)
	down.Close()
	for name, proxy := range map[string]*httptest.Server{"refuses the tunnel": refusing, "is down": down} {
		client := NewClient("token", "https://"+refusing.Listener.Addr().String(), slog.New(slog.DiscardHandler))
		client.pool.Proxy = http.ProxyURL(&url.URL{Scheme: "http", Host: proxy.Listener.Addr().String()})
		_, err := client.Announce(t.Context(), 1, "nonce", Message{})
		if _, sure := HadNoEffect(err); !sure {
			t.Errorf("a proxy that %s may have sent the post: %v", name, err)
		}
	}
}
