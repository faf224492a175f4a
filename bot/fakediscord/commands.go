package fakediscord

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

type command struct {
	Type              int
	Name, Description string
	Required          bool
	Options           []command
	Choices           []commandChoice
	IntegrationTypes  []int `json:"integration_types"`
	ChannelTypes      []int `json:"channel_types"`
	Autocomplete      bool
	Permissions       json.RawMessage `json:"default_member_permissions"`
	Names             localizations   `json:"name_localizations"`
	Descriptions      localizations   `json:"description_localizations"`
}

type commandChoice struct {
	Name  string
	Value json.RawMessage
	Names localizations `json:"name_localizations"`
}

// size counts each field's longest text, in whichever language.
func (c command) size() int {
	n := c.Names.longest(c.Name) + c.Descriptions.longest(c.Description)
	for _, choice := range c.Choices {
		n += choice.Names.longest(choice.Name) + utf8.RuneCountInString(scalar(choice.Value))
	}
	for _, option := range c.Options {
		n += option.size()
	}
	return n
}

var commandName = regexp.MustCompile(`^[-_a-z0-9]{1,32}$`)

func (s *Server) putCommands(c call) outcome {
	var commands, before []command
	if err := errors.Join(json.Unmarshal(c.payload, &commands), json.Unmarshal(s.commands, &before)); err != nil {
		return invalid(err)
	}
	if err := s.checkCommands(commands, 100); err != nil {
		return invalid(err)
	}
	for _, each := range commands {
		if err := within("the size of /"+each.Name, each.size(), 1, 8000); err != nil {
			return invalid(err)
		}
	}
	isEntryPoint := func(c command) bool { return c.Type == 4 }
	if slices.ContainsFunc(before, isEntryPoint) && !slices.ContainsFunc(commands, isEntryPoint) {
		return broken(http.StatusBadRequest, 50240, "a bulk update cannot remove the Entry Point command")
	}
	s.commands = c.payload
	return s.heldCommands(true)
}

func (s *Server) checkCommands(list []command, most int) error {
	errs := []error{within("the number of commands or options", len(list), 0, most)}
	for i, c := range list {
		errs = append(errs,
			rule(commandName.MatchString(c.Name), "a name must be 1 to 32 lowercase characters: "+c.Name),
			rule(slices.IndexFunc(list, func(other command) bool { return other.Name == c.Name }) == i, "a name is repeated: "+c.Name),
			length("a description", c.Description, 1, 100),
			c.Names.check("a name", 32), c.Descriptions.check("a description", 100),
			within("the number of choices", len(c.Choices), 0, 25),
			rule(i == 0 || !c.Required || list[i-1].Required, "required options must come first: "+c.Name),
			rule(s.options.UserInstall || !slices.Contains(c.IntegrationTypes, 1), "the app does not allow user installs"),
			rule(!c.Autocomplete || len(c.Choices) == 0, "autocomplete cannot stand beside choices: "+c.Name),
			rule(!c.Autocomplete || slices.Contains([]int{stringOption, 4, 10}, c.Type), "autocomplete is for text and numbers: "+c.Name),
			rule(c.ChannelTypes == nil || c.Type == channelOption, "channel_types is for channel options: "+c.Name),
			rule(strings.Trim(scalar(c.Permissions), "0123456789") == "", "default_member_permissions must be a set of bits: "+c.Name),
			s.checkCommands(c.Options, 25))
		for _, choice := range c.Choices {
			errs = append(errs, length("a choice's name", choice.Name, 1, 100), choice.Names.check("a choice's name", 100))
		}
	}
	return errors.Join(errs...)
}

func (s *Server) listCommands(c call) outcome {
	return s.heldCommands(c.URL.Query().Get("with_localizations") == "true")
}

// fields is a command, option or choice with whatever it was sent with.
type fields map[string]json.RawMessage

func (f fields) fill(defaults string) {
	var all fields
	_ = json.Unmarshal([]byte(defaults), &all) // they are written below
	for name, value := range all {
		if f[name] == nil {
			f[name] = value
		}
	}
}

// dropDefault takes away the translations of a field that equal it, which Discord ignores.
func (f fields) dropDefault(field string) {
	var translations localizations
	if json.Unmarshal(f[field+"_localizations"], &translations) == nil {
		maps.DeleteFunc(translations, func(_, text string) bool { return text == scalar(f[field]) })
		f[field+"_localizations"] = encode(translations)
	}
}

// heldCommands adds the ids and defaults that Discord does.
func (s *Server) heldCommands(localized bool) outcome {
	commands := localize(s.commands, localized)
	for _, c := range commands {
		c.fill(fmt.Sprintf(`{"id":"13%017d","application_id":%q,"version":"13%017d","type":1,"description":"","nsfw":false,
			"default_member_permissions":null,"dm_permission":true,"contexts":null,"integration_types":[0]}`,
			crc32.ChecksumIEEE(c["name"]), applicationID, crc32.ChecksumIEEE(encode(c))))
	}
	return ok(commands)
}

// localize gives every level its translations, null if it has none, or else takes them all away.
func localize(raw json.RawMessage, localized bool) (list []fields) {
	_ = json.Unmarshal(raw, &list) // it was checked on its way in
	for _, f := range list {
		if localized {
			f.dropDefault("name")
			f.dropDefault("description")
			f.fill(`{"name_localizations":null,"description_localizations":null}`)
		} else {
			delete(f, "name_localizations")
			delete(f, "description_localizations")
		}
		for _, inner := range []string{"options", "choices"} {
			if f[inner] != nil {
				f[inner] = encode(localize(f[inner], localized))
			}
		}
	}
	return list
}
