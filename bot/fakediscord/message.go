package fakediscord

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
)

const privateFlag, thinkingFlag, v2Flag = 64, 128, 1 << 15

// Message is a message as Discord's clients get it. Rows are its top-level components, of whatever type.
type Message struct {
	ID          string       `json:"id"`
	Channel     string       `json:"channel_id"`
	Author      User         `json:"author"`
	Content     string       `json:"content"`
	Embeds      []Embed      `json:"embeds"`
	Rows        []Component  `json:"components"`
	Attachments []Attachment `json:"attachments"`
	Flags       int          `json:"flags"`
	// Mentions are the users whom the latest text both names and may mention. Pings says who was notified.
	Mentions []Mention `json:"mentions,omitempty"`
	// Cause is the interaction that the message answers. Its user alone sees a private message. The bot's own posts have none.
	Cause struct {
		Name string `json:"name,omitempty"`
		User User   `json:"user"`
	} `json:"interaction,omitzero"`
}

// Private reports whether only one user sees the message.
func (m Message) Private() bool { return m.Flags&privateFlag != 0 }

// Thinking reports whether the message is a deferred one, not yet filled in.
func (m Message) Thinking() bool { return m.Flags&thinkingFlag != 0 }

// Embed is a message's card.
type Embed struct {
	Title       string `json:"title,omitempty"`
	Description string `json:"description,omitempty"`
	Color       int    `json:"color,omitempty"`
	Fields      []struct {
		Name  string `json:"name"`
		Value string `json:"value"`
	} `json:"fields,omitempty"`
}

// Attachment is an uploaded file. File gives its bytes.
type Attachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
	ContentType string `json:"content_type"`
	Size        int    `json:"size"`
}

// draft is a message as the bot sends it. An edit keeps what is left out.
type draft struct {
	Content         clearable     `json:"content"`
	Embeds          *[]Embed      `json:"embeds"`
	Rows            *[]Component  `json:"components"`
	Attachments     *[]Attachment `json:"attachments"`
	Choices         []sentChoice  `json:"choices"`
	Flags           *int          `json:"flags"`
	AllowedMentions struct {
		Parse *[]string `json:"parse"`
		Users []string  `json:"users"`
	} `json:"allowed_mentions"`
}

func (d draft) flags() int {
	if d.Flags == nil {
		return 0
	}
	return *d.Flags
}

// clearable tells a null, which clears the text, from a field that is left out.
type clearable struct{ text *string }

func (c *clearable) UnmarshalJSON(data []byte) error {
	c.text = new(string)
	return json.Unmarshal(data, c.text)
}

type channels struct {
	messages  map[string]*Message
	byChannel map[string]map[string]*Message
	nonces    map[string]*Message
	access    map[string]Access
	pings     []Ping
	edits     map[string]window
	oldEdits  map[string]window
	tokens    map[string]*grant
	files     map[string][]byte
}

// Messages lists what a user sees in a channel, oldest first.
func (s *Server) Messages(viewer Actor) []Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.history(viewer.Channel, func(m *Message) bool { return !m.Private() || m.Cause.User.ID == viewer.User.ID })
}

func (s *Server) history(channel string, shown func(*Message) bool) []Message {
	seen := []Message{}
	for _, m := range s.byChannel[channel] {
		if shown(m) {
			seen = append(seen, *m)
		}
	}
	slices.SortFunc(seen, func(a, b Message) int { return cmp.Or(cmp.Compare(len(a.ID), len(b.ID)), cmp.Compare(a.ID, b.ID)) })
	return seen
}

// Message gives a message as it stands now.
func (s *Server) Message(id string) (Message, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if m := s.messages[id]; m != nil {
		return *m, true
	}
	return Message{}, false
}

// Plant puts a message from an earlier run in its channel, unchecked, so that it can be pressed and edited.
// One without an id gets the next.
func (s *Server) Plant(m Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if m.ID == "" {
		m.ID = s.newID()
	}
	m.Author = cmp.Or(m.Author, botUser)
	// Clients get empty lists, never null.
	m.Embeds, m.Rows = append([]Embed{}, m.Embeds...), append([]Component{}, m.Rows...)
	m.Attachments = append([]Attachment{}, m.Attachments...)
	s.put(&m)
}

// Delete removes a message, as a moderator or a Dismiss would.
func (s *Server) Delete(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.remove(id)
}

// File gives the bytes of an attachment or an emoji, or nil.
func (s *Server) File(id string) []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.files[id]
}

func (s *Server) blankMessage(channel string) Message {
	return Message{ID: s.newID(), Channel: channel, Author: botUser, Embeds: []Embed{}, Rows: []Component{}, Attachments: []Attachment{}}
}

func (s *Server) put(m *Message) {
	s.remove(m.ID)
	if s.byChannel[m.Channel] == nil {
		s.byChannel[m.Channel] = map[string]*Message{}
	}
	s.messages[m.ID], s.byChannel[m.Channel][m.ID] = m, m
}

func (s *Server) remove(id string) {
	if m := s.messages[id]; m != nil {
		delete(s.byChannel[m.Channel], id)
		delete(s.messages, id)
	}
	s.announce()
}

// save applies a draft to a message, unless the result would break a rule.
func (s *Server) save(m Message, d draft, uploads []upload) error {
	m.Flags = m.Flags&^thinkingFlag | d.flags()&v2Flag
	m.Content, m.Embeds, m.Rows = *cmp.Or(d.Content.text, &m.Content), *cmp.Or(d.Embeds, &m.Embeds), *cmp.Or(d.Rows, &m.Rows)
	listed, kept := *cmp.Or(d.Attachments, &m.Attachments), []Attachment{}
	for _, wanted := range listed {
		if at, err := strconv.Atoi(wanted.ID); err == nil && at >= 0 && at < len(uploads) {
			file := uploads[at]
			wanted = Attachment{s.newID(), file.name, wanted.Description, file.contentType, len(file.data)}
			s.files[wanted.ID] = file.data
		} else if at := slices.IndexFunc(m.Attachments, func(a Attachment) bool { return a.ID == wanted.ID }); at >= 0 {
			wanted = m.Attachments[at]
		} else {
			return rule(false, "an attachment is neither uploaded nor on the message")
		}
		kept = append(kept, wanted)
	}
	m.Attachments = kept
	if err := s.checkMessage(&m, d, len(uploads)); err != nil {
		return err
	}
	s.mention(&m, d)
	s.put(&m)
	return nil
}
