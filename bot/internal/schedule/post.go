package schedule

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"time"

	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/view"
	"hanoi/game"
	"hanoi/store"
)

// afterFailure is how long a job that failed keeps its place. That holds refusals to half of the 10,000 in ten minutes at which
// Discord bans a host, and through an outage it keeps the same few posts on trial, while the rest stay surely unsent.
const afterFailure = 3 * time.Second

// post sends a server's daily post, and never twice. Each attempt is stored before it is made. A retry soon afterwards
// relies on Discord to drop a repeated nonce. A later one first looks for the post in the channel, and gives up if it cannot tell.
func (s *Scheduler) post(ctx context.Context, server uint64) error {
	now := s.Client.Clock.Now()
	post, tried, err := s.Store.BeginPost(server, now)
	if err != nil {
		return err
	}
	if post.Day == 0 {
		return s.redrawPost(ctx, server, now)
	}
	message, recap, err := s.compose(server, post.Day)
	if err != nil {
		return err
	}
	id, err := s.deliver(ctx, server, post, message)
	switch {
	case err != nil:
		return s.postFailed(ctx, server, tried, err)
	case tried:
		// What arrived may be an earlier attempt, with an earlier recap.
		return s.Store.PostArrived(server, id, nil, s.Client.Clock.Now())
	}
	return s.Store.PostArrived(server, id, &recap, s.Client.Clock.Now())
}

var errCannotTell = errors.New("an earlier attempt could not be ruled out")

func (s *Scheduler) deliver(ctx context.Context, server uint64, post store.Post, message discord.Message) (id uint64, _ error) {
	if since := time.UnixMilli(post.Since); s.Client.Clock.Now().Sub(since) > discord.NonceLife {
		id, sure, err := s.Client.FindAnnounced(ctx, post.Channel, view.PostMark(post.Day), since)
		if id != 0 || err != nil {
			return id, err
		}
		if !sure {
			return 0, errCannotTell
		}
	}
	return s.Client.Announce(ctx, post.Channel, nonceOf(server, post), message)
}

// nonceOf fits Discord's 25 characters. It differs by channel, as Discord would drop a repeat even in a new home.
func nonceOf(server uint64, post store.Post) string {
	sum := sha256.Sum256(fmt.Append(nil, server, post.Channel, int(post.Day)))
	return hex.EncodeToString(sum[:12])
}

func (s *Scheduler) postFailed(ctx context.Context, server uint64, tried bool, cause error) error {
	if ctx.Err() == nil {
		s.Log.Warn("a daily post did not go out", "server", server, "error", cause)
	}
	wait, didNothing := discord.HadNoEffect(cause)
	if !didNothing {
		wait = 0
	}
	defer pause(ctx, max(wait, afterFailure))
	switch {
	case didNothing && !tried:
		return s.Store.EndPost(server, "", s.Client.Clock.Now())
	case didNothing || discord.IsTransient(cause):
		return nil // BeginPost has set the time of the next attempt
	}
	s.checkPresence(ctx, server, cause)
	return s.Store.FailPost(server, store.PostFailure{
		Outcome: outcomeOf(cause), Reason: cause.Error(), MayHaveArrived: tried, NoHistory: errors.Is(cause, discord.ErrNoHistory),
	}, s.Client.Clock.Now())
}

// redrawPost brings the names on a server's latest post up to date, if that is due.
func (s *Scheduler) redrawPost(ctx context.Context, server uint64, now time.Time) error {
	post, err := s.Store.OutdatedPost(server, now)
	if err != nil || post.Message == 0 {
		return err
	}
	message, recap, err := s.compose(server, post.Day)
	if err != nil {
		return err
	}
	err = s.Client.EditWaking(ctx, post.Channel, post.Message, message)
	if err == nil {
		return s.Store.PostRedrawn(server, recap, s.Client.Clock.Now())
	}
	if ctx.Err() != nil {
		return err
	}
	s.Log.Warn("a daily post was not brought up to date", "server", server, "error", err)
	defer pause(ctx, afterFailure)
	s.checkPresence(ctx, server, err)
	wait, didNothing := discord.HadNoEffect(err)
	return s.Store.PutOffRedraw(server, !didNothing && !discord.IsTransient(err), wait, s.Client.Clock.Now())
}

func outcomeOf(err error) store.PostOutcome {
	switch {
	case errors.Is(err, errCannotTell), errors.Is(err, discord.ErrNoHistory):
		return store.PostInDoubt
	case errors.Is(err, discord.ErrLocked), errors.Is(err, discord.ErrArchived):
		return store.PostLocked
	case errors.Is(err, discord.ErrCannotView):
		return store.PostCannotView
	case errors.Is(err, discord.ErrCannotSend):
		return store.PostCannotSend
	case errors.Is(err, discord.ErrChannelGone):
		return store.PostChannelGone
	}
	return store.PostRefused
}

func (s *Scheduler) compose(id uint64, day game.Day) (m discord.Message, recap store.Recap, err error) {
	_, server, err := s.Store.Locate(store.Visit{Guild: id})
	if err != nil {
		return m, recap, err
	}
	today, err := s.Store.KeepPuzzleOf(day)
	if err != nil {
		return m, recap, err
	}
	yesterday, err := s.Store.PuzzleOf(day - 1)
	if err != nil {
		return m, recap, err
	}
	recap, err = s.Store.Recap(id, day)
	if err != nil {
		return m, recap, err
	}
	return s.Look(server, server.Locale).DailyPost(day, today, yesterday, recap), recap, nil
}
