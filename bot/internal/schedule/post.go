package schedule

import (
	"context"
	"errors"
	"strconv"
	"time"

	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/view"
	"hanoi/game"
	"hanoi/store"
)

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
	var outcome store.PostOutcome
	var id uint64
	if since := time.UnixMilli(post.Since); now.Sub(since) > discord.NonceLife {
		id, outcome, err = s.lookFor(ctx, post, since)
	}
	if outcome == "" && err == nil {
		id, err = s.Client.Announce(ctx, post.Channel, strconv.FormatUint(server, 36)+"-"+strconv.Itoa(int(post.Day)), message)
		outcome = outcomeOf(err)
	}
	if err != nil && ctx.Err() == nil {
		s.Log.Warn("a daily post did not go out", "server", server, "error", err)
	}
	wait, didNothing := discord.HadNoEffect(err)
	if didNothing {
		defer pause(ctx, wait)
		outcome = ""
	}
	if didNothing && !tried {
		return s.Store.EndPost(server, "", s.Client.Clock.Now())
	}
	if tried && outcome.Refused() {
		// An earlier attempt may have arrived, and a refused post can be sent again.
		outcome = store.PostInDoubt
	}
	switch {
	case outcome == "":
		return nil // BeginPost has set the time of the next attempt
	case outcome != store.PostSent:
		return s.Store.EndPost(server, outcome, s.Client.Clock.Now())
	case tried:
		// What arrived may be an earlier attempt, with an earlier recap.
		return s.Store.PostArrived(server, id, nil, s.Client.Clock.Now())
	}
	return s.Store.PostArrived(server, id, &recap, s.Client.Clock.Now())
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
	err = s.Client.EditMessage(ctx, post.Channel, post.Message, message)
	if err == nil {
		return s.Store.PostRedrawn(server, recap, s.Client.Clock.Now())
	}
	if ctx.Err() != nil {
		return err
	}
	s.Log.Warn("a daily post was not brought up to date", "server", server, "error", err)
	wait, didNothing := discord.HadNoEffect(err)
	return s.Store.PutOffRedraw(server, !didNothing && !discord.IsTransient(err), wait, s.Client.Clock.Now())
}

// lookFor searches the channel for an earlier attempt. The outcome is empty if that surely did not arrive, or if the search
// failed and is worth repeating.
func (s *Scheduler) lookFor(ctx context.Context, post store.Post, since time.Time) (message uint64, _ store.PostOutcome, _ error) {
	message, sure, err := s.Client.FindAnnounced(ctx, post.Channel, view.PostMark(post.Day), since)
	switch {
	case message != 0:
		return message, store.PostSent, nil
	case sure || discord.IsTransient(err):
		return 0, "", err
	}
	return 0, store.PostInDoubt, err
}

// outcomeOf is empty for a post that is to be tried again.
func outcomeOf(err error) store.PostOutcome {
	switch {
	case err == nil:
		return store.PostSent
	case discord.IsTransient(err):
		return ""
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
