package discordtest

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"hanoi/bot/fakediscord"
)

// Player uses the bot as a person would: by typing commands and pressing what a message shows.
type Player struct {
	fakediscord.Actor
	TB     testing.TB
	Server *fakediscord.Server
}

// NewPlayer is the numbered user in the one channel of a server. Change the Actor to go elsewhere.
func NewPlayer(tb testing.TB, server *fakediscord.Server, number int) Player {
	id := strconv.FormatUint(1_200_000_000_000_000_000+uint64(number), 10)
	user := fakediscord.User{ID: id, Username: "player" + strconv.Itoa(number)}
	return Player{fakediscord.Actor{User: user, Guild: "1100000000000000000", Channel: "1100000000000000001"}, tb, server}
}

// Send sends a command without waiting. An option is written "name:value", where the value
// is a number, true or false, @ and a user's id, # and a channel's id, or else text. Quotes force text.
// "@bot" is the bot itself, "@bot:ID" another app's account, and "@left:ID" someone who has left the server.
func (p Player) Send(command string, options ...string) *fakediscord.Interaction {
	typed, mentioned := readOptions(options)
	return p.Server.Command(p.Actor, command, typed, mentioned...)
}

// SendWithFile is Send with a file attached to one more option.
func (p Player) SendWithFile(command, option, fileName string, data []byte, options ...string) *fakediscord.Interaction {
	typed, mentioned := readOptions(options)
	return p.Server.Command(p.Actor, command, append(typed, p.Server.Attach(option, fileName, data)), mentioned...)
}

// CommandWithFile is Command with a file attached to one more option.
func (p Player) CommandWithFile(command, option, fileName string, data []byte, options ...string) fakediscord.Message {
	p.TB.Helper()
	return p.Await(p.SendWithFile(command, option, fileName, data, options...))
}

// Suggest gives the values that autocomplete offers for an option being typed, as in "timezone:ber".
func (p Player) Suggest(command, option string) []string {
	p.TB.Helper()
	name, begun, _ := strings.Cut(option, ":")
	raw, _ := json.Marshal(begun)
	answer, err := p.Server.Autocomplete(p.Actor, command, []fakediscord.Option{{Name: name, Type: 3, Value: raw}}, name).Wait()
	if err != nil {
		p.TB.Fatal(err, p.Server.Breaches())
	}
	var values []string
	for _, choice := range answer.Choices {
		values = append(values, choice.Value)
	}
	return values
}

func readOptions(options []string) (typed []fakediscord.Option, mentioned []fakediscord.User) {
	for _, option := range options {
		name, value, _ := strings.Cut(option, ":")
		kind := 3
		if _, err := strconv.Atoi(value); err == nil {
			kind = 4
		} else if value == "true" || value == "false" {
			kind = 5
		} else if id, ok := strings.CutPrefix(value, "@"); ok {
			user := readUser(id)
			kind, value, mentioned = 6, user.ID, append(mentioned, user)
		} else if id, ok := strings.CutPrefix(value, "#"); ok {
			kind, value = 7, id
		}
		raw := []byte(value)
		if kind == 3 || kind == 6 || kind == 7 {
			raw, _ = json.Marshal(strings.Trim(value, `"`))
		}
		typed = append(typed, fakediscord.Option{Name: name, Type: kind, Value: raw})
	}
	return typed, mentioned
}

func readUser(text string) fakediscord.User {
	if text == "bot" {
		return fakediscord.BotUser()
	}
	text, bot := strings.CutPrefix(text, "bot:")
	id, left := strings.CutPrefix(text, "left:")
	return fakediscord.User{ID: id, Username: "mentioned", Bot: bot, Left: left}
}

// Command sends a command and gives the finished answer.
func (p Player) Command(command string, options ...string) fakediscord.Message {
	p.TB.Helper()
	return p.Await(p.Send(command, options...))
}

// Tap presses a button without waiting.
func (p Player) Tap(on fakediscord.Message, label string) *fakediscord.Interaction {
	p.TB.Helper()
	for _, row := range Rows(on) {
		for _, c := range row.Components {
			if c.Label == label && !c.Disabled {
				return p.Server.Press(p.Actor, on, c.CustomID)
			}
			for _, option := range c.Options {
				if option.Label == label {
					return p.Server.Press(p.Actor, on, c.CustomID, option.Value)
				}
			}
		}
	}
	p.TB.Fatalf("no %q to press on:\n%s", label, Text(on))
	return nil
}

// Press presses buttons or picks options by label, each on the answer to the one before.
func (p Player) Press(on fakediscord.Message, labels ...string) fakediscord.Message {
	p.TB.Helper()
	for _, label := range labels {
		on = p.Await(p.Tap(on, label))
	}
	return on
}

// Pegs presses a button for each letter, as in "AC AB".
func (p Player) Pegs(on fakediscord.Message, letters string) fakediscord.Message {
	p.TB.Helper()
	return p.Press(on, strings.Split(strings.ReplaceAll(letters, " ", ""), "")...)
}

// Await gives an interaction's message, once any deferred one is filled in.
func (p Player) Await(in *fakediscord.Interaction) fakediscord.Message {
	p.TB.Helper()
	answer, err := in.Wait()
	if err != nil {
		p.TB.Fatal(err, p.Server.Breaches())
	}
	m := answer.Message
	Eventually(p.TB, "the deferred message", func() bool {
		if m.Thinking() {
			m, _ = p.Server.Message(m.ID)
		}
		return !m.Thinking()
	})
	return m
}

const rowType, textType = 1, 10

func ofType(kind int, components []fakediscord.Component) (found []fakediscord.Component) {
	for _, c := range components {
		if c.Type == kind {
			found = append(found, c)
		} else {
			found = append(found, ofType(kind, c.Components)...)
		}
	}
	return found
}

// Rows are a message's action rows, wherever they are nested.
func Rows(m fakediscord.Message) []fakediscord.Component { return ofType(rowType, m.Rows) }

// RawText is a message's content, embeds and text displays as they were sent, each on a new line.
func RawText(m fakediscord.Message) string {
	var parts []string
	if m.Content != "" {
		parts = append(parts, m.Content)
	}
	for _, embed := range m.Embeds {
		parts = append(parts, embed.Title, embed.Description)
	}
	for _, display := range ofType(textType, m.Rows) {
		parts = append(parts, display.Content)
	}
	return strings.Join(parts, "\n")
}

var unseenMarks = strings.NewReplacer("**", "", "\u2068", "", "\u2069", "")

// Text is what a message says, without its bold marks and bidi isolates.
func Text(m fakediscord.Message) string { return strings.TrimSpace(unseenMarks.Replace(RawText(m))) }

// Says fails the test unless a message has each phrase, and lacks each that starts with "!".
func Says(tb testing.TB, m fakediscord.Message, phrases ...string) {
	tb.Helper()
	for _, phrase := range phrases {
		if text, absent := strings.CutPrefix(phrase, "!"); strings.Contains(Text(m), text) == absent {
			tb.Fatalf("wanted %q in:\n%s", phrase, Text(m))
		}
	}
}
