package fakediscord

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"net/http"
	"regexp"
	"slices"
	"strings"
)

type application struct {
	commands    json.RawMessage
	emojis      []emoji
	globalLimit window
}

type emoji struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Commands gives the registered commands, as Discord's JSON.
func (s *Server) Commands() json.RawMessage {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.commands
}

func (s *Server) describeApp(call) outcome {
	installs := map[string]struct{}{"0": {}}
	if s.options.UserInstall {
		installs["1"] = struct{}{}
	}
	return ok(struct {
		ID       string              `json:"id"`
		Name     string              `json:"name"`
		Installs map[string]struct{} `json:"integration_types_config"`
		Endpoint string              `json:"interactions_endpoint_url,omitempty"`
	}{applicationID, botUser.Username, installs, s.options.EndpointURL})
}

func (s *Server) listCommands(call) outcome { return ok(s.commands) }

type command struct {
	Name, Description string
	Required          bool
	Options           []command
	Choices           []struct{ Name string }
	IntegrationTypes  []int `json:"integration_types"`
}

var (
	commandName = regexp.MustCompile(`^[-_a-z0-9]{1,32}$`)
	emojiName   = regexp.MustCompile(`^\w{2,32}$`)
)

func (s *Server) putCommands(c call) outcome {
	var commands []command
	if err := json.Unmarshal(c.payload, &commands); err != nil {
		return invalid(err)
	}
	if err := s.checkCommands(commands, 100); err != nil {
		return invalid(err)
	}
	s.commands = c.payload
	return ok(s.commands)
}

func (s *Server) checkCommands(list []command, most int) error {
	errs := []error{within("the number of commands or options", len(list), 0, most)}
	for i, c := range list {
		errs = append(errs,
			rule(commandName.MatchString(c.Name), "a name must be 1 to 32 lowercase characters: "+c.Name),
			rule(slices.IndexFunc(list, func(other command) bool { return other.Name == c.Name }) == i, "a name is repeated: "+c.Name),
			length("a description", c.Description, 1, 100),
			within("the number of choices", len(c.Choices), 0, 25),
			rule(i == 0 || !c.Required || list[i-1].Required, "required options must come first: "+c.Name),
			rule(s.options.UserInstall || !slices.Contains(c.IntegrationTypes, 1), "the app does not allow user installs"),
			s.checkCommands(c.Options, 25))
	}
	return errors.Join(errs...)
}

func (s *Server) listEmojis(call) outcome {
	return ok(struct {
		Items []emoji `json:"items"`
	}{append([]emoji{}, s.emojis...)})
}

func (s *Server) postEmoji(c call) outcome {
	var posted struct{ Name, Image string }
	if err := json.Unmarshal(c.payload, &posted); err != nil {
		return invalid(err)
	}
	data, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(posted.Image, "data:image/png;base64,"))
	if err != nil {
		return invalid(fmt.Errorf("the image is not a PNG data URI: %w", err))
	}
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err := errors.Join(err,
		rule(size.Width == 128 && size.Height == 128, "an emoji must be 128 by 128"),
		within("an emoji's bytes", len(data), 1, 256<<10),
		within("the number of emoji", len(s.emojis)+1, 1, 2000),
		rule(emojiName.MatchString(posted.Name), "an emoji's name must be 2 to 32 word characters"),
		rule(!slices.ContainsFunc(s.emojis, func(e emoji) bool { return e.Name == posted.Name }), "the emoji's name is taken"),
	); err != nil {
		return invalid(err)
	}
	added := emoji{s.newID(), posted.Name}
	s.emojis, s.files[added.ID] = append(s.emojis, added), data
	return outcome{status: http.StatusCreated, body: encode(added)}
}
