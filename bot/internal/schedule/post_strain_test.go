package schedule_test

import (
	"flag"
	"log/slog"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/bot/internal/discord"
	"hanoi/store"
)

const firstHome = 5000

// crowd stops the scheduler and gives it a file in which many servers' first posts are due, in channels that are empty.
func (r *rig) crowd(servers int, access fakediscord.Access) (path string) {
	r.stop()
	path = filepath.Join(r.TempDir(), "crowd.db")
	r.reopen(path)
	var seeding sync.WaitGroup
	for id := uint64(firstHome); id < firstHome+uint64(servers); id++ {
		r.SetAccess(strconv.FormatUint(id, 10), access)
		seeding.Go(func() {
			must(0, r.db.ChangeSetup(store.Visit{Guild: id, At: r.Now()}, func(s *store.Setup) error {
				s.Channel, s.Posts, s.PostAt = id, true, 9*60
				return nil
			}))
		})
	}
	seeding.Wait()
	return path
}

// reopen closes the file under the scheduler, which like a killed one can record nothing more.
func (r *rig) reopen(path string) {
	must(0, r.db.Close())
	r.stop()
	r.db = must(store.Open(path, slog.New(slog.DiscardHandler)))
	r.scheduler.Store = r.db
}

func (r *rig) wantOnePostEach(servers int) {
	r.Helper()
	var lost, doubled int
	for id := firstHome; id < firstHome+servers; id++ {
		posts := len(r.Messages(fakediscord.Actor{Channel: strconv.Itoa(id)}))
		lost, doubled = lost+max(0, 1-posts), doubled+max(0, posts-1)
	}
	equal(r, "the lost posts", lost, 0)
	equal(r, "the doubled posts", doubled, 0)
}

var strain = flag.Bool("strain", false, "run the daily post's tests of strain at full size")

func sized(full, few int) int {
	if *strain {
		return full
	}
	return few
}

func TestAKillAmidABacklogLosesAndDoublesNoPost(t *testing.T) {
	for name, c := range map[string]struct {
		servers int
		access  fakediscord.Access
		down    time.Duration
	}{
		"back in 45 s":                  {sized(2000, 80), fakediscord.Open, 45 * time.Second},
		"back in an hour":               {sized(400, 60), fakediscord.Open, time.Hour},
		"back just in time, no history": {sized(2000, 80), fakediscord.NoHistory, 98 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			onAClock(t, func(r *rig) {
				path := r.crowd(c.servers, c.access)
				r.Slow(50*time.Millisecond, 150*time.Millisecond)
				r.start()
				for r.requests(fakediscord.PostMessage) < 50 {
					time.Sleep(10 * time.Millisecond)
				}
				r.reopen(path)
				time.Sleep(c.down)
				r.start()
				time.Sleep(10 * time.Minute)
				r.wantOnePostEach(c.servers)
			})
		})
	}
}

func TestAnOutageAtPostTimeLosesAndDoublesNoPost(t *testing.T) {
	for name, c := range map[string]struct {
		servers int
		access  fakediscord.Access
		lasts   time.Duration
	}{
		"100 s":             {sized(400, 4), fakediscord.Open, 100 * time.Second},
		"past the nonce":    {sized(400, 4), fakediscord.Open, 200 * time.Second},
		"100 s, no history": {sized(400, 4), fakediscord.NoHistory, 100 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			onAClock(t, func(r *rig) {
				r.crowd(c.servers, c.access)
				// The first few arrive in spite of their 503.
				r.Inject(
					fakediscord.PostMessage,
					slices.Concat(slices.Repeat([]fakediscord.Fault{{Status: 503, Applied: true}}, sized(10, 2)),
						slices.Repeat([]fakediscord.Fault{{Status: 503}}, 10_000))...)
				r.start()
				time.Sleep(c.lasts)
				r.Inject(fakediscord.PostMessage)
				time.Sleep(10 * time.Minute)
				r.wantOnePostEach(c.servers)
			})
		})
	}
}

func TestRefusalsComeTooSlowlyForABan(t *testing.T) {
	onAClock(t, func(r *rig) {
		r.crowd(130, fakediscord.ReadOnly)
		r.start()
		time.Sleep(12 * time.Second)
		if tries := r.requests(fakediscord.PostMessage); tries == 0 || tries*50 > 6000 {
			r.Errorf("that is %d refusals in ten minutes", tries*50)
		}
	})
}

func TestAnEarlierAttemptIsLookedForPastAHundredMessages(t *testing.T) {
	onAClock(t, func(r *rig) {
		r.Inject(fakediscord.PostMessage, fakediscord.Fault{Hangs: true})
		r.switchOn()
		time.Sleep(time.Second)
		r.stop()
		for n := range 120 {
			time.Sleep(2 * time.Second)
			must(r.scheduler.Client.Announce(r.Context(), r.channel, strconv.Itoa(n), discord.Message{Text: "chatter"}))
		}
		r.start()
		time.Sleep(time.Minute)
		equal(r, "the outcome", r.outcome(), store.PostSent)
		equal(r, "the messages", len(r.posts()), 121)
	})
}
