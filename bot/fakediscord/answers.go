package fakediscord

import (
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"time"
)

const postType, deferType, acknowledgeType, updateType, suggestType = 4, 5, 6, 7, 8

const userInstallFollowUps = 5

var unknownMessage = refuse(http.StatusNotFound, 10008, "unknown message")

func (s *Server) callback(c call) outcome {
	var body struct {
		Type int   `json:"type"`
		Data draft `json:"data"`
	}
	if err := json.Unmarshal(c.payload, &body); err != nil {
		return invalid(err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	g := s.tokens[c.PathValue("interaction_token")]
	if g == nil || g.id != c.PathValue("interaction_id") {
		return broken(http.StatusNotFound, 10062, "unknown interaction")
	}
	if result := g.admitCallback(); result.status != 0 {
		return result
	}
	if err := s.answer(g, body.Type, body.Data, c.uploads); err != nil {
		return invalid(err)
	}
	g.answer, g.answeredIn, g.excused = body.Type, time.Since(g.sent), c.excused
	close(g.whenAnswered)
	if c.URL.Query().Get("with_response") == "true" {
		return ok(s.describeCallback(g))
	}
	return outcome{status: http.StatusNoContent}
}

type callbackResponse struct {
	Interaction struct {
		ID        string `json:"id"`
		Type      int    `json:"type"`
		Message   string `json:"response_message_id,omitempty"`
		Loading   bool   `json:"response_message_loading"`
		Ephemeral bool   `json:"response_message_ephemeral"`
	} `json:"interaction"`
	Resource struct {
		Type    int      `json:"type"`
		Message *Message `json:"message,omitempty"`
	} `json:"resource"`
}

func (s *Server) describeCallback(g *grant) (r callbackResponse) {
	r.Interaction.ID, r.Interaction.Type, r.Resource.Type = g.id, g.kind, g.answer
	if m := s.messages[g.original]; m != nil {
		r.Interaction.Message, r.Interaction.Loading, r.Interaction.Ephemeral = m.ID, m.Thinking(), m.Private()
		if g.answer == postType || g.answer == updateType {
			r.Resource.Message = m
		}
	}
	return r
}

// admitCallback gives the zero outcome for a first callback in time.
func (g *grant) admitCallback() (result outcome) {
	if g.answer != 0 {
		result = broken(http.StatusBadRequest, 40060, "the interaction was answered twice")
	} else if time.Since(g.sent) > answerWithin {
		result = broken(http.StatusNotFound, 10062, "the answer came after 3 s")
	}
	if g.excused {
		result.rule = ""
	}
	return result
}

func (s *Server) answer(g *grant, kind int, d draft, uploads []upload) error {
	switch {
	case g.kind == autocompleteEvent:
		return g.suggest(kind, d)
	case kind == postType:
		m := s.newMessage(g, d)
		g.original = m.ID
		return s.save(m, d, uploads)
	case kind == deferType && d.flags()&^privateFlag != 0:
		return errors.New("a deferral carries only flag 64")
	case kind == deferType:
		m := s.newMessage(g, d)
		m.Flags |= thinkingFlag
		g.original = m.ID
		s.put(&m)
		return nil
	case kind != acknowledgeType && kind != updateType:
		return errors.New("the callback type must be 4, 5, 6 or 7")
	case g.command != "":
		return errors.New("callback types 6 and 7 are for components only")
	case kind == updateType && s.messages[g.original] != nil:
		return s.save(*s.messages[g.original], d, uploads)
	}
	return nil
}

func (s *Server) newMessage(g *grant, d draft) Message {
	m := s.blankMessage(g.actor.Channel)
	m.Flags = d.flags() & privateFlag
	if g.actor.forcedPrivate() {
		m.Flags |= privateFlag
	}
	m.Cause.Name, m.Cause.User = g.command, g.actor.User
	return m
}

func (s *Server) getOriginal(c call) outcome {
	s.mu.Lock()
	defer s.mu.Unlock()
	g, refusal := s.admitWebhook(c)
	if g == nil {
		return refusal
	}
	if m := s.messages[g.original]; m != nil {
		return ok(m)
	}
	return unknownMessage
}

func (s *Server) editOriginal(c call) outcome {
	return s.webhook(c, func(g *grant, _ draft) (*Message, outcome) { return s.messages[g.original], unknownMessage })
}

func (s *Server) editFollowUp(c call) outcome {
	return s.webhook(c, func(g *grant, _ draft) (*Message, outcome) {
		id := c.PathValue("message_id")
		if id != g.original && !slices.Contains(g.followUps, id) {
			return nil, broken(http.StatusNotFound, 10008, "a token edits only its own messages")
		}
		return s.messages[id], unknownMessage
	})
}

func (s *Server) followUp(c call) outcome {
	return s.webhook(c, func(g *grant, d draft) (*Message, outcome) {
		// Straight after a deferral, Discord takes a follow-up for an edit, and ignores its flag 64.
		if m := s.messages[g.original]; m != nil && m.Thinking() {
			return m, outcome{}
		}
		// A follow-up is an Execute Webhook, which is documented to refuse this.
		if d.flags()&v2Flag != 0 && len(c.uploads) > 0 {
			return nil, invalid(errors.New("a Components V2 follow-up carries no file: an edit adds it"))
		}
		if g.actor.UserInstall && len(g.followUps) >= userInstallFollowUps {
			return nil, broken(http.StatusBadRequest, 40094, "more than 5 follow-ups where only the user installed the app")
		}
		m := s.newMessage(g, d)
		g.followUps = append(g.followUps, m.ID)
		return &m, outcome{}
	})
}

func (s *Server) deleteOriginal(c call) outcome {
	s.mu.Lock()
	defer s.mu.Unlock()
	g, refusal := s.admitWebhook(c)
	if g == nil {
		return refusal
	}
	s.remove(g.original)
	return outcome{status: http.StatusNoContent}
}

func (s *Server) deleteFollowUp(c call) outcome {
	s.mu.Lock()
	defer s.mu.Unlock()
	g, refusal := s.admitWebhook(c)
	if g == nil {
		return refusal
	}
	id := c.PathValue("message_id")
	if !slices.Contains(g.followUps, id) {
		return broken(http.StatusNotFound, 10008, "a token deletes only its own messages")
	}
	s.remove(id)
	return outcome{status: http.StatusNoContent}
}

// webhook saves a draft to the message that target gives. If that is nil, target's refusal is the answer.
func (s *Server) webhook(c call, target func(*grant, draft) (*Message, outcome)) outcome {
	var d draft
	if err := json.Unmarshal(c.payload, &d); err != nil {
		return invalid(err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	g, refusal := s.admitWebhook(c)
	if g == nil {
		return refusal
	}
	m, refusal := target(g, d)
	if m == nil {
		return refusal
	}
	if err := s.save(*m, d, c.uploads); err != nil {
		return invalid(err)
	}
	return ok(s.messages[m.ID])
}

// admitWebhook gives the grant of a token that may be used now, or else the refusal.
func (s *Server) admitWebhook(c call) (*grant, outcome) {
	g := s.tokens[c.PathValue("webhook_token")]
	switch {
	case g == nil || c.PathValue("webhook_id") != applicationID:
		return nil, broken(http.StatusNotFound, 10015, "unknown webhook")
	case g.answer == 0:
		// The bot cannot know whether a callback that it gave up on arrived.
		return nil, refuse(http.StatusNotFound, 10015, "unknown webhook")
	case s.now().Sub(g.issued) > tokenLife:
		result := broken(http.StatusUnauthorized, 50027, "the token is over 15 minutes old")
		if s.jump.recent() && time.Now().Add(s.jump.offsetBefore).Sub(g.issued) <= tokenLife {
			result.rule = ""
		}
		return nil, result
	case !g.edits.admit(s.now(), 5, 2*time.Second):
		result := rateLimited
		result.rule = "more than 5 requests in 2 s with one token"
		return nil, result
	case !g.minute.admit(s.now(), 30, time.Minute):
		return nil, rateLimited
	}
	return g, outcome{}
}
