package schedule

import (
	"context"
	"time"

	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/view"
	"hanoi/store"
)

const (
	// These are the least times between two drawings of a race: by an interaction's token, which is allowed five edits in
	// two seconds, and in the channel, whose limits are tighter.
	tokenGap, channelGap = 600 * time.Millisecond, 5 * time.Second
	redrawAfterFailure   = 30 * time.Second
)

// drawRace brings a race's message up to date: by a token while one is alive, and else in its channel.
func (s *Scheduler) drawRace(ctx context.Context, id uint64) (err error) {
	s.Dispatcher.Redraw(id, func(byToken func(discord.Message) error) { err = s.drawRaceBy(ctx, id, byToken) })
	return err
}

func (s *Scheduler) drawRaceBy(ctx context.Context, id uint64, byToken func(discord.Message) error) error {
	now := s.Client.Clock.Now()
	table, err := s.Store.RaceTable(id, 0, view.RacersNamed)
	if err != nil {
		return err
	}
	race := table.Race
	_, server, err := s.Store.Locate(store.Visit{Guild: race.Guild})
	if err != nil {
		return err
	}
	message := s.Look(server, race.Locale).Race(table, now)
	if byToken != nil {
		if err = byToken(message); err == nil {
			return s.Store.RaceDrawn(race, now, tokenGap)
		}
	}
	if race.Editable && race.Message != 0 {
		switch err = s.Client.EditWaking(ctx, race.Channel, race.Message, message); {
		case discord.IsDeleted(err):
			return s.Store.PlaceRace(id, race.Channel, race.Message, false)
		case err != nil && !discord.IsTransient(err):
			s.Log.Warn("Discord refused to update a race", "race", id, "error", err)
			s.checkPresence(ctx, race.Guild, err)
			return s.Store.RaceRefused(id, now)
		}
	}
	if discord.IsTransient(err) {
		wait, _ := discord.HadNoEffect(err)
		return s.Store.PutOffRace(id, now.Add(max(wait, redrawAfterFailure)))
	}
	return s.Store.RaceDrawn(race, now, channelGap)
}
