// Package schedule does what happens by the clock: the daily post, the messages of races, relays and duels, and the sweep.
// What is due is in the store, so a restart loses none of it. The clock is Discord's.
package schedule

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/view"
	"hanoi/store"
)

const (
	// mostAtOnce is how many jobs of one kind run side by side, so that a few slow requests do not hold up the rest.
	mostAtOnce = 24
	// mostSharedAtOnce is larger, as players wait for those drawings, and an edit by a token is outside Discord's 50 a second.
	mostSharedAtOnce = 256
	// afterFault keeps a job that cannot be recorded, as on a full disk, from spinning.
	afterFault = 30 * time.Second
	sweepEvery = 24 * time.Hour
)

// Scheduler has one timer, for whatever is due next.
type Scheduler struct {
	Store      *store.Store
	Client     *discord.Client
	Dispatcher *dispatch.Dispatcher
	// Look is how a message for a whole server looks, given that server's locale in Discord.
	Look func(server store.Server, locale string) view.Look
	Log  *slog.Logger

	// paced has a value for each relay or duel that is being drawn with no token.
	paced chan struct{}
}

type jobKind string

const (
	postJob   jobKind = "send a daily post"
	raceJob   jobKind = "draw a race"
	sharedJob jobKind = "draw a relay or a duel"
	sweepJob  jobKind = "drop old records"
)

func (kind jobKind) mostAtOnce() int {
	if kind == sharedJob {
		return mostSharedAtOnce
	}
	return mostAtOnce
}

// jobs are those under way.
type jobs struct {
	running  map[jobKind]map[uint64]bool
	finished chan func()
	log      *slog.Logger
}

func (j jobs) start(ctx context.Context, kind jobKind, ids []uint64, run func(context.Context, uint64) error) {
	for _, id := range ids {
		if j.running[kind][id] || len(j.running[kind]) == kind.mostAtOnce() {
			continue
		}
		j.running[kind][id] = true
		go func() {
			if err := run(ctx, id); err != nil && ctx.Err() == nil {
				j.log.Warn("could not "+string(kind), "id", id, "error", err)
				pause(ctx, afterFault)
			}
			j.finished <- func() { delete(j.running[kind], id) }
		}()
	}
}

func (j jobs) wait() {
	for _, running := range j.running {
		for len(running) > 0 {
			(<-j.finished)()
		}
	}
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}

// Run returns once ctx has ended, and the jobs in hand with it.
func (s *Scheduler) Run(ctx context.Context) {
	jobs := jobs{map[jobKind]map[uint64]bool{postJob: {}, raceJob: {}, sharedJob: {}, sweepJob: {}}, make(chan func()), s.Log}
	defer jobs.wait()
	s.paced = make(chan struct{}, mostAtOnce)
	for swept := (time.Time{}); ; {
		now := s.Client.Clock.Now()
		if now.Sub(swept).Abs() >= sweepEvery {
			swept = now
			jobs.start(ctx, sweepJob, []uint64{0}, s.sweep)
		}
		wait := swept.Add(sweepEvery).Sub(now)
		due, err := s.Store.Due(now, 2*mostSharedAtOnce)
		if err != nil {
			wait = afterFault
		} else if !due.Next.IsZero() {
			wait = min(wait, due.Next.Sub(now))
		}
		// Behind a backlog, a retry would outlive its nonce.
		if retries, err := s.Store.DueRetries(now, 2*mostAtOnce); err == nil {
			jobs.start(ctx, postJob, retries, s.post)
		}
		jobs.start(ctx, postJob, due.Posts, s.post)
		jobs.start(ctx, raceJob, due.Races, s.drawRace)
		jobs.start(ctx, sharedJob, due.Shared, s.drawShared)
		select {
		case forget := <-jobs.finished:
			forget()
		case <-s.Store.Rescheduled():
		case <-s.Client.Clock.Jumped():
		case <-time.After(wait):
		case <-ctx.Done():
			return
		}
	}
}

func (s *Scheduler) sweep(ctx context.Context, _ uint64) error {
	now := s.Client.Clock.Now()
	dropped, err := s.Store.Sweep(ctx, now)
	if dropped > 0 {
		s.Log.Info("dropped old records", "count", dropped)
	}
	if err != nil {
		return err
	}
	abandoned, err := s.callRoll(ctx)
	if err != nil {
		return fmt.Errorf("listing the bot's servers: %w", err)
	}
	return s.Store.Erase(ctx, abandoned, now)
}
