package fakediscord

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"time"
)

const (
	answerWithin = 3 * time.Second
	tokenLife    = 15 * time.Minute

	commandEvent, pressEvent, autocompleteEvent = 2, 3, 4
)

// User is a Discord account.
type User struct {
	ID          string `json:"id"`
	Username    string `json:"username"`
	DisplayName string `json:"global_name,omitempty"`
	Bot         bool   `json:"bot,omitempty"`
	// Left says that the user is in no server any more, so an option that names them has no member entry.
	Left bool `json:"-"`
}

var botUser = User{ID: applicationID, Username: "Hanoi", Bot: true}

// BotUser is the bot's own account.
func BotUser() User { return botUser }

// Actor is a user in a channel. Guild is empty in a DM.
type Actor struct {
	User           User
	Guild, Channel string
	// Locale defaults to en-GB. GuildLocale is sent only in a server, and defaults to en-US.
	Locale, GuildLocale string
	// UserInstall says that only the user installed the app.
	UserInstall bool
	// ExternalAppsOff says that the user lacks Use External Apps. With UserInstall, in a server, every answer is made private.
	ExternalAppsOff bool
	// Manager has Manage Server. The stand-in lets anyone send any command, as an owner may.
	Manager bool
}

// Option is a value given to a command, in Discord's form.
type Option struct {
	Name    string          `json:"name"`
	Type    int             `json:"type"`
	Value   json.RawMessage `json:"value,omitempty"`
	Options []Option        `json:"options,omitempty"`
	Focused bool            `json:"focused,omitempty"`
}

type eventData struct {
	Name          string   `json:"name,omitempty"`
	Options       []Option `json:"options,omitempty"`
	CustomID      string   `json:"custom_id,omitempty"`
	ComponentType int      `json:"component_type,omitempty"`
	Values        []string `json:"values,omitempty"`
	Resolved      struct {
		Users       map[string]User        `json:"users,omitempty"`
		Members     map[string]membership  `json:"members,omitempty"`
		Channels    map[string]textChannel `json:"channels,omitempty"`
		Attachments map[string]UserFile    `json:"attachments,omitempty"`
	} `json:"resolved,omitzero"`
}

type textChannel struct {
	ID   string `json:"id"`
	Type int    `json:"type"`
	// Permissions are the user's, not the bot's.
	Permissions string `json:"permissions"`
	// AppPermissions are absent where the server lacks the bot user.
	AppPermissions string `json:"app_permissions,omitempty"`
}

type member struct {
	User User `json:"user"`
	membership
}

// membership is a member as a user option resolves to one.
type membership struct {
	Roles       [0]string `json:"roles"`
	JoinedAt    string    `json:"joined_at"`
	Permissions string    `json:"permissions"`
}

type event struct {
	ID          string    `json:"id"`
	Application string    `json:"application_id"`
	Type        int       `json:"type"`
	Token       string    `json:"token"`
	Version     int       `json:"version"`
	Locale      string    `json:"locale"`
	Guild       string    `json:"guild_id,omitempty"`
	Channel     string    `json:"channel_id"`
	Member      *member   `json:"member,omitempty"`
	User        *User     `json:"user,omitempty"`
	Data        eventData `json:"data"`
	Message     *Message  `json:"message,omitempty"`

	GuildLocale    string            `json:"guild_locale,omitempty"`
	AppPermissions string            `json:"app_permissions"`
	Installers     map[string]string `json:"authorizing_integration_owners"`
}

// grant is what an interaction's token allows.
type grant struct {
	id, command string
	kind        int
	actor       Actor
	// original is the pressed message, and after a callback that posts one, that message.
	original      string
	issued        time.Time
	sent          time.Time
	excused       bool
	edits, minute window
	followUps     []string
	answer        int
	choices       []Choice
	answeredIn    time.Duration
	whenAnswered  chan struct{}
}

// Interaction is a command or a press that has been sent to the bot.
type Interaction struct {
	server *Server
	grant  *grant
	event  []byte
}

// Answer is the bot's callback.
type Answer struct {
	// Type is 4 for a message, 5 for a deferred one, 6 for an acknowledgement, 7 for an update and 8 for choices.
	Type int
	Took time.Duration
	// Message is the one that was posted or pressed, as it stands now.
	Message Message
	Choices []Choice
}

// Command sends a slash command. A subcommand follows the name after a space. Mentioned are the users that options name.
func (s *Server) Command(by Actor, name string, options []Option, mentioned ...User) *Interaction {
	data := commandData(name, options)
	data.Resolved.Attachments = s.filesNamedBy(options)
	for _, option := range options {
		if option.Type != channelOption {
			continue
		}
		if data.Resolved.Channels == nil {
			data.Resolved.Channels = map[string]textChannel{}
		}
		id := scalar(option.Value)
		data.Resolved.Channels[id] = s.resolveChannel(by, id)
	}
	if len(mentioned) > 0 {
		data.Resolved.Users, data.Resolved.Members = map[string]User{}, map[string]membership{}
	}
	for _, user := range mentioned {
		data.Resolved.Users[user.ID] = user
		if by.Guild != "" && !user.Left {
			data.Resolved.Members[user.ID] = Actor{User: user}.membership()
		}
	}
	return s.send(by, event{Type: commandEvent, Data: data}, name)
}

func (s *Server) resolveChannel(by Actor, id string) textChannel {
	const publicThread = 11
	s.mu.Lock()
	defer s.mu.Unlock()
	by.Channel = id
	s.meet(by)
	channel := textChannel{ID: id, Permissions: by.permissions()}
	if s.threads[id] {
		channel.Type = publicThread
	}
	if !by.UserInstall && !s.lacksBot(by.Guild) {
		channel.AppPermissions = s.appPermissions(by)
	}
	return channel
}

func commandData(name string, options []Option) eventData {
	if parent, sub, ok := strings.Cut(name, " "); ok {
		return eventData{Name: parent, Options: []Option{{Name: sub, Type: 1, Options: options}}}
	}
	return eventData{Name: name, Options: options}
}

// Press presses a button of a message, or picks from its select. The id need not be on the message as it stands now.
func (s *Server) Press(by Actor, on Message, customID string, picked ...string) *Interaction {
	data := eventData{CustomID: customID, ComponentType: buttonType, Values: picked}
	if len(picked) > 0 {
		data.ComponentType = selectType
	}
	if on.Flags&v2Flag != 0 {
		// Discord lists no attachment that a component shows, and in such a message they all are.
		on.Attachments = []Attachment{}
	}
	return s.send(by, event{Type: pressEvent, Data: data, Message: &on}, "")
}

func (s *Server) send(by Actor, e event, command string) *Interaction {
	e.Application, e.Version, e.Locale, e.Guild, e.Channel = applicationID, 1, cmp.Or(by.Locale, "en-GB"), by.Guild, by.Channel
	// Real tokens are about this long.
	e.Token = "aW50ZXJhY3Rpb24" + strings.Repeat(rand.Text(), 7)
	if by.Guild == "" {
		e.User = &by.User
	} else {
		e.Member = &member{by.User, by.membership()}
		e.GuildLocale = cmp.Or(by.GuildLocale, "en-US")
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.meet(by)
	e.ID, e.AppPermissions, e.Installers = s.newID(), s.appPermissions(by), by.installers()
	g := &grant{id: e.ID, command: command, kind: e.Type, actor: by, issued: s.now(), sent: time.Now(), whenAnswered: make(chan struct{})}
	if e.Message != nil {
		g.original = e.Message.ID
	}
	s.tokens[e.Token] = g
	in := &Interaction{s, g, encode(e)}
	in.dispatch()
	return in
}

func (in *Interaction) dispatch() {
	guild, _ := strconv.ParseUint(in.grant.actor.Guild, 10, 64)
	session := in.server.sessions[int(guild>>22)%len(in.server.sessions)]
	// A bot that is away cannot be blamed for answering late.
	in.grant.excused = in.grant.excused || session == nil || session.socket == nil || session.socket.silent
	if session != nil {
		session.dispatch("INTERACTION_CREATE", in.event)
	}
}

// Repeat sends the same event again, as Discord sometimes does.
func (in *Interaction) Repeat() {
	in.server.mu.Lock()
	defer in.server.mu.Unlock()
	in.dispatch()
}

// Answered closes once the bot has given its callback.
func (in *Interaction) Answered() <-chan struct{} { return in.grant.whenAnswered }

// Wait gives the callback, or an error once Discord would tell the user that the interaction failed.
func (in *Interaction) Wait() (Answer, error) {
	select {
	case <-in.Answered():
	case <-time.After(answerWithin - time.Since(in.grant.sent)):
	}
	in.server.mu.Lock()
	defer in.server.mu.Unlock()
	answer := Answer{Type: in.grant.answer, Took: in.grant.answeredIn, Choices: in.grant.choices}
	if answer.Type == 0 {
		return answer, errors.New("this interaction failed")
	}
	if m := in.server.messages[in.grant.original]; m != nil {
		answer.Message = *m
	}
	return answer, nil
}
