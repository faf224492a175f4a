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
	if err != nil || post.Day == 0 {
		return err
	}
	message, err := s.compose(server, post.Day)
	if err != nil {
		return err
	}
	var outcome store.PostOutcome
	if since := time.UnixMilli(post.Since); now.Sub(since) > discord.NonceLife {
		outcome, err = s.lookFor(ctx, post, since)
	}
	if outcome == "" && err == nil {
		err = s.Client.PostMessage(ctx, post.Channel, strconv.FormatUint(server, 36)+"-"+strconv.Itoa(int(post.Day)), message)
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
	if outcome == "" {
		return nil // BeginPost has set the time of the next attempt
	}
	return s.Store.EndPost(server, outcome, s.Client.Clock.Now())
}

// lookFor searches the channel for an earlier attempt. The outcome is empty if that surely did not arrive, or if the search
// failed and is worth repeating.
func (s *Scheduler) lookFor(ctx context.Context, post store.Post, since time.Time) (store.PostOutcome, error) {
	found, sure, err := s.Client.FindPost(ctx, post.Channel, view.PostMark(post.Day), since)
	switch {
	case found:
		return store.PostSent, nil
	case sure || discord.IsTransient(err):
		return "", err
	}
	return store.PostInDoubt, err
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

func (s *Scheduler) compose(id uint64, day game.Day) (discord.Message, error) {
	_, server, err := s.Store.Locate(store.Visit{Guild: id})
	if err != nil {
		return discord.Message{}, err
	}
	today, err := s.Store.KeepPuzzleOf(day)
	if err != nil {
		return discord.Message{}, err
	}
	yesterday, err := s.Store.PuzzleOf(day - 1)
	if err != nil {
		return discord.Message{}, err
	}
	recap, err := s.Store.Recap(id, day)
	if err != nil {
		return discord.Message{}, err
	}
	return s.Look(server, server.Locale).DailyPost(day, today, yesterday, recap), nil
}
