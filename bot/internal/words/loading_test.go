package words_test

import (
	"context"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hanoi/bot"
	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
	"hanoi/bot/internal/words"
	"hanoi/store"
)

// serve runs a whole bot against the stand-in until the test ends.
func serve(t *testing.T) *fakediscord.Server {
	server, log := discordtest.Start(t, fakediscord.Options{}), slog.New(slog.DiscardHandler)
	db, err := store.Open(filepath.Join(t.TempDir(), "hanoi.db"), log)
	if err != nil {
		t.Fatal(err)
	}
	b := bot.New(bot.Config{Token: fakediscord.Token, APIURL: server.URL(), Board: "text"}, db, log)
	ctx, stop := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- b.Run(ctx) }()
	t.Cleanup(func() {
		stop()
		if err := <-ended; err != nil {
			t.Error(err)
		}
		db.Close()
	})
	discordtest.Eventually(t, "the connection", func() bool { return b.Status().Connected > 0 })
	return server
}

func TestOnlyTheLanguagesThatPlayersUseAreLoaded(t *testing.T) {
	loaded := words.WatchLoading(t)
	server := serve(t)
	if !strings.Contains(string(server.Commands()), "Deutsch (de)") {
		t.Error("the registered commands do not name the languages")
	}
	p := discordtest.NewPlayer(t, server, 1)
	discordtest.Says(t, p.Pegs(p.Command("hanoi"), "AC AB CB AC BA BC AC"), "Perfect")
	for _, command := range []string{"help", "learn", "puzzle", "race", "stats", "leaderboard", "setup"} {
		p.Command(command)
	}
	settings := p.Command("settings")
	if got := loaded(); !slices.Equal(got, []string{"en"}) {
		t.Fatal("an English player loaded", got)
	}
	p.Press(settings, "Deutsch")
	if got := loaded(); !slices.Equal(got, []string{"de", "en"}) {
		t.Error("a change to German loaded", got)
	}
}
