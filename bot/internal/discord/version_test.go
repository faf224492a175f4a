package discord

import (
	"log/slog"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
)

func TestRESTAndTheGatewaySpeakVersion10(t *testing.T) {
	if url := NewClient("token", "", slog.New(slog.DiscardHandler)).apiURL; !strings.HasSuffix(url, "/api/v10/") {
		t.Errorf("requests would go to %s", url)
	}
	if discordgo.APIVersion != "10" {
		t.Errorf("the gateway would be asked for version %s", discordgo.APIVersion)
	}
}
