package schedule

import (
	"context"
	"errors"

	"hanoi/bot/internal/discord"
)

// checkPresence asks whether a server still has the bot, after a refusal that its removal would explain.
func (s *Scheduler) checkPresence(ctx context.Context, server uint64, refusal error) {
	if server == 0 || !errors.Is(refusal, discord.ErrCannotView) && !errors.Is(refusal, discord.ErrChannelGone) {
		return
	}
	asked := s.Client.Clock.Now()
	present, err := s.Client.IsIn(ctx, server)
	if err == nil && !present {
		err = s.Store.NoteAbsent(server, asked)
	}
	if err != nil && ctx.Err() == nil {
		s.Log.Warn("could not tell whether a server still has the bot", "server", server, "error", err)
	}
}

// callRoll gives the servers to erase. Without a whole list from Discord, that is none.
func (s *Scheduler) callRoll(ctx context.Context) (abandoned []uint64, _ error) {
	asked := s.Client.Clock.Now()
	servers, err := s.Client.Servers(ctx)
	if err != nil {
		return nil, err
	}
	return s.Store.CallRoll(servers, asked)
}
