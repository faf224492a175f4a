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

// Commands gives the registered commands, in the JSON that they were sent in.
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

var emojiName = regexp.MustCompile(`^\w{2,32}$`)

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
	return outcome{status: http.StatusCreated, body: encode(s.addEmoji(posted.Name, data))}
}

// PlantEmoji gives the app an emoji, unchecked, as if an earlier run had uploaded it.
func (s *Server) PlantEmoji(name string, png []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.addEmoji(name, png)
}

func (s *Server) addEmoji(name string, png []byte) emoji {
	added := emoji{s.newID(), name}
	s.emojis, s.files[added.ID] = append(s.emojis, added), png
	return added
}
