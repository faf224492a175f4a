package fakediscord

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	nonceLife = 2 * time.Minute
	// Discord does not publish its limits on edits by the bot's token. These are as reported, and are for each channel.
	edits, editsPeriod       = 5, 5 * time.Second
	oldEdits, oldEditsPeriod = 3, 6 * time.Second
)

func (s *Server) postMessage(c call, channel string) outcome {
	var body struct {
		draft
		// Nonce is a string or an integer.
		Nonce   json.RawMessage `json:"nonce"`
		Enforce bool            `json:"enforce_nonce"`
	}
	err := json.Unmarshal(c.payload, &body)
	nonce := scalar(body.Nonce)
	if err := errors.Join(err, length("a nonce", nonce, 0, 25)); err != nil {
		return invalid(err)
	}
	if refusal := s.wake(channel); refusal.status != 0 {
		return refusal
	}
	// A nonce belongs to the author, whatever the channel.
	if earlier := s.nonces[nonce]; body.Enforce && earlier != nil && s.age(earlier) < nonceLife {
		return ok(cmp.Or(s.messages[earlier.ID], earlier))
	}
	m := s.blankMessage(channel)
	if err := s.save(m, body.draft, c.uploads); err != nil {
		return invalid(err)
	}
	if nonce != "" {
		s.nonces[nonce] = s.messages[m.ID]
	}
	return ok(s.messages[m.ID])
}

func (s *Server) editMessage(c call, channel string) outcome {
	var d draft
	if err := json.Unmarshal(c.payload, &d); err != nil {
		return invalid(err)
	}
	m := s.byChannel[channel][c.PathValue("message_id")]
	switch {
	case m == nil:
		return refuse(http.StatusNotFound, 10008, "Unknown Message")
	case s.access[channel] == Archived || s.access[channel] == Locked:
		return refuse(http.StatusBadRequest, 50083, "Thread is archived")
	case m.Private():
		return broken(http.StatusNotFound, 10008, "only its token can edit a private message")
	case m.Author.ID != botUser.ID:
		return broken(http.StatusForbidden, 50005, "the message is another user's")
	case s.age(m) > time.Hour && !s.admitIn(s.oldEdits, channel, oldEdits, oldEditsPeriod):
		return outcome{status: http.StatusTooManyRequests,
			body: []byte(`{"code":30046,"message":"Maximum number of edits to messages older than 1 hour reached.",` +
				`"retry_after":6,"global":false}`)}
	case !s.admitIn(s.edits, channel, edits, editsPeriod):
		return rateLimited
	}
	if err := s.save(*m, d, c.uploads); err != nil {
		return invalid(err)
	}
	return ok(s.messages[m.ID])
}

func (s *Server) admitIn(windows map[string]window, channel string, limit int, period time.Duration) bool {
	recent := windows[channel]
	admitted := recent.admit(s.now(), limit, period)
	windows[channel] = recent
	return admitted
}

func (s *Server) listMessages(c call, channel string) outcome {
	limit, err := strconv.Atoi(cmp.Or(c.URL.Query().Get("limit"), "50"))
	if err := errors.Join(err, within("the limit", limit, 1, 100)); err != nil {
		return invalid(err)
	}
	listed := s.history(channel, func(m *Message) bool { return !m.Private() && s.access[channel] != NoHistory })
	if before := c.URL.Query().Get("before"); before != "" {
		listed = slices.DeleteFunc(listed, func(m Message) bool { return m.ID >= before })
	}
	slices.Reverse(listed)
	return ok(listed[:min(limit, len(listed))])
}

// GetMessage needs Read Message History.
const GetMessage Route = "GET /channels/{channel_id}/messages/{message_id}"

func (s *Server) getMessage(c call, channel string) outcome {
	m := s.byChannel[channel][c.PathValue("message_id")]
	switch {
	case s.access[channel] == NoHistory:
		return refuse(http.StatusForbidden, 50001, "Missing Access")
	case m == nil || m.Private():
		return refuse(http.StatusNotFound, 10008, "Unknown Message")
	}
	return ok(m)
}

func (s *Server) age(m *Message) time.Duration {
	id, _ := strconv.ParseInt(m.ID, 10, 64)
	return s.now().Sub(time.UnixMilli(id>>22 + discordEpoch))
}

// scalar gives a JSON string's text, a number's digits, and nothing for null.
func scalar(raw json.RawMessage) (text string) {
	if json.Unmarshal(raw, &text) != nil {
		return strings.TrimSpace(string(raw))
	}
	return text
}
