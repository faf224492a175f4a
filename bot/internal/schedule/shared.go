package schedule

import (
	"context"
	"errors"

	"hanoi/bot/internal/discord"
	"hanoi/store"
)

// drawShared shows a deadline of a relay or a duel, or a change that no press made. The store has decided what happened,
// so a drawing that is late or refused changes nothing.
func (s *Scheduler) drawShared(ctx context.Context, id uint64) error {
	now := s.Client.Clock.Now()
	retry := now.Add(channelGap)
	copyID, err := s.Store.SharedDue(id, now, retry)
	if err != nil {
		return err
	}
	var noToken bool
	s.Dispatcher.Redraw(copyID, func(byToken func(discord.Message) error) {
		if noToken = byToken == nil; !noToken {
			err = s.drawSharedBy(ctx, id, copyID, byToken)
		}
	})
	if noToken {
		// Edits in a channel are paced. They queue here, since in the message's lane its presses would wait with them.
		s.paced <- struct{}{}
		s.Dispatcher.Redraw(copyID, func(byToken func(discord.Message) error) { err = s.drawSharedBy(ctx, id, copyID, byToken) })
		<-s.paced
	}
	if discord.IsTransient(err) {
		wait, _ := discord.HadNoEffect(err)
		pause(ctx, wait)
		return nil // it is due again
	}
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	return s.Store.SharedDrawn(id, retry)
}

// drawSharedBy edits by a token while one is alive, and else in the channel.
func (s *Scheduler) drawSharedBy(ctx context.Context, id, copyID uint64, byToken func(discord.Message) error) error {
	g, err := s.Store.SharedView(id)
	if err != nil {
		return err
	}
	_, server, err := s.Store.Locate(store.Visit{Guild: g.Guild})
	if err != nil {
		return err
	}
	message := s.Look(server, g.Locale).Shared(g, copyID)
	if byToken != nil {
		if err := byToken(message); err == nil || discord.IsTransient(err) {
			return err
		}
	}
	if !g.Editable || g.Message == 0 || g.Copy != copyID {
		return nil
	}
	switch err = s.Client.EditWaking(ctx, g.Holder.Channel, g.Message, message); {
	case discord.IsDeleted(err):
		return s.Store.PlaceShared(id, copyID, g.Message, false)
	case err != nil && !discord.IsTransient(err):
		s.Log.Warn("Discord refused to update a relay or a duel", "game", id, "error", err)
		s.checkPresence(ctx, g.Guild, err)
		return s.Store.SharedRefused(id, s.Client.Clock.Now())
	}
	return err
}
