package fakediscord

import "net/http"

// deleteMessage needs no permission for the bot's own message, and the bot has none for another's.
func (s *Server) deleteMessage(c call, channel string) outcome {
	switch m := s.byChannel[channel][c.PathValue("message_id")]; {
	case m == nil || m.Private():
		return refuse(http.StatusNotFound, 10008, "Unknown Message")
	case m.Author.ID != botUser.ID:
		return broken(http.StatusForbidden, 50013, "the message is another user's")
	default:
		s.remove(m.ID)
		return outcome{status: http.StatusNoContent}
	}
}
