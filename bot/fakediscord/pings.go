package fakediscord

import (
	"slices"
	"strings"
)

// Mention is a user whom a message mentions.
type Mention struct {
	ID string `json:"id"`
}

// Ping is a notification that a user got, with the ids of both.
type Ping struct{ User, Message string }

// Pings lists the notifications so far. Only a new public message gives any: not an edit, nor a deferral filled in.
func (s *Server) Pings() []Ping {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.pings)
}

// mention needs the lock held, and a message that is about to be stored.
func (s *Server) mention(m *Message, d draft) {
	m.Mentions = nil
	for _, user := range d.AllowedMentions.Users {
		if markup := "<@" + user + ">"; !strings.Contains(m.Content, markup) && !shows(m.Rows, markup) {
			continue
		}
		m.Mentions = append(m.Mentions, Mention{user})
		if s.messages[m.ID] == nil && !m.Private() {
			s.pings = append(s.pings, Ping{user, m.ID})
		}
	}
}

func shows(components []Component, text string) bool {
	return slices.ContainsFunc(components, func(c Component) bool { return strings.Contains(c.Content, text) || shows(c.Components, text) })
}
