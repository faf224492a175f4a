package dispatch

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
	"hanoi/bot/internal/bubble"
	"hanoi/bot/internal/discord"
)

// Discord's types of callback.
const posted, deferred, acknowledged, updated = 4, 5, 6, 7

func TestMain(m *testing.M) {
	discord.Dial = bubble.Dial
	m.Run()
}

// rig is a dispatcher between the real client and the stand-in, with answers that a test scripts.
type rig struct {
	*testing.T
	*fakediscord.Server
	dispatcher *Dispatcher
	ann, bob   discordtest.Player

	mu sync.Mutex
	// scripts has the answer to each command or button, by its name.
	scripts map[string]func() (Reply, error)
	handled []string
	latest  *discord.Interaction
}

// onAClock runs a test on the simulated clock. Only a command named "secret" is private.
func onAClock(t *testing.T, test func(*rig)) {
	bubble.Test(t, func(t *testing.T) {
		server, log := discordtest.Start(t, fakediscord.Options{Listener: bubble.Listen()}), slog.New(slog.DiscardHandler)
		r := &rig{T: t, Server: server, scripts: map[string]func() (Reply, error){}}
		r.ann, r.bob = discordtest.NewPlayer(t, server, 1), discordtest.NewPlayer(t, server, 2)
		client := discord.NewClient(fakediscord.Token, server.URL(), log)
		r.dispatcher = New(client, Handlers{
			Answer: r.answer,
			Explain: func(_ *discord.Interaction, err error) discord.Message {
				return discord.Message{Text: fmt.Sprintf("sorry: %.60s", err), Private: true}
			},
			Suggest: func(in *discord.Interaction) []string { return []string{in.Typing.Text[:3]} },
			Public:  func(in *discord.Interaction) bool { return in.Command != "secret" },
		}, log)
		gateway := discord.NewGateway(client, "", r.dispatcher.Receive)
		ctx, stop := context.WithCancel(context.Background())
		ended := make(chan error)
		go func() { ended <- gateway.Run(ctx) }()
		t.Cleanup(func() {
			stop()
			if err := <-ended; err != nil {
				t.Error(err)
			}
			r.dispatcher.Close(time.Second)
			client.Close()
		})
		discordtest.Eventually(t, "the connection", func() bool {
			_, connected, _ := gateway.Status()
			return connected > 0
		})
		test(r)
	})
}

// answer follows the script. Without one, a command posts its name and a press writes its name on the pressed message.
func (r *rig) answer(in *discord.Interaction) (Reply, error) {
	name := in.Command + in.CustomID
	r.mu.Lock()
	r.handled, r.latest = append(r.handled, name), in
	script := r.scripts[name]
	r.mu.Unlock()
	if script != nil {
		return script()
	}
	return Reply{Message: discord.Message{Text: name}, Update: in.Command == ""}, nil
}

func (r *rig) on(name string, script func() (Reply, error)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.scripts[name] = script
}

// replyAfter scripts a reply that takes a time to work out.
func (r *rig) replyAfter(name string, delay time.Duration, reply Reply) {
	r.on(name, func() (Reply, error) {
		time.Sleep(delay)
		return reply, nil
	})
}

func (r *rig) hasHandled(names ...string) {
	r.Helper()
	r.mu.Lock()
	defer r.mu.Unlock()
	if !slices.Equal(r.handled, names) {
		r.Errorf("it has handled %q, want %q", r.handled, names)
	}
}

func (r *rig) press(p discordtest.Player, on fakediscord.Message, name string) *fakediscord.Interaction {
	return r.Press(p.Actor, on, name)
}

// calledBack waits for an interaction's callback, and checks its type.
func (r *rig) calledBack(in *fakediscord.Interaction, want int) fakediscord.Answer {
	r.Helper()
	answer, err := in.Wait()
	if err != nil || answer.Type != want {
		r.Fatalf("the callback is of type %d, want %d (error: %v)", answer.Type, want, err)
	}
	return answer
}

// sees checks all the messages that a player sees, oldest first, once the answers in hand have had time to go out.
func (r *rig) sees(p discordtest.Player, want ...string) {
	r.Helper()
	time.Sleep(10 * time.Second)
	var got []string
	for _, m := range r.Messages(p.Actor) {
		got = append(got, discordtest.Text(m))
	}
	if !slices.Equal(got, want) {
		r.Errorf("%s sees %q, want %q", p.User.Username, got, want)
	}
}

func text(s string) discord.Message { return discord.Message{Text: s} }

func equal[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Errorf("%s is %v, want %v", what, got, want)
	}
}
