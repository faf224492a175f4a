package fakediscord

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"
)

// EditChannel is served only as far as it unarchives a thread.
const EditChannel Route = "PATCH /channels/{channel_id}"

func (s *Server) withChannelRoutes(others http.Handler) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", others)
	for route, handle := range map[Route]func(call) outcome{
		EditChannel: s.inChannel(s.editChannel), GetMessage: s.inChannel(s.getMessage), ListGuilds: s.asBot(s.listGuilds),
	} {
		mux.Handle(strings.Replace(string(route), " ", " "+apiPrefix, 1), s.serve(route, handle))
	}
	return mux
}

func (s *Server) editChannel(c call, channel string) outcome {
	var change struct{ Archived *bool }
	err := json.Unmarshal(c.payload, &change)
	if err := errors.Join(err, rule(change.Archived != nil && !*change.Archived, "the bot may only unarchive")); err != nil {
		return invalid(err)
	}
	if refusal := s.wake(channel); refusal.status != 0 {
		return refusal
	}
	return ok(textChannel{ID: channel})
}

// wake gives the refusal of a write to a channel, or unarchives it and gives the zero outcome.
func (s *Server) wake(channel string) outcome {
	switch s.access[channel] {
	case ReadOnly:
		return refuse(http.StatusForbidden, 50013, "Missing Permissions")
	case Locked:
		return refuse(http.StatusForbidden, 160005, "Thread is locked")
	case Archived:
		s.access[channel] = Open
		s.announce()
	default:
	}
	return outcome{}
}

// MakeThread has a channel resolve as a public thread.
func (s *Server) MakeThread(channel string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.threads[channel] = true
}
