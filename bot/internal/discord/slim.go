package discord

import (
	"bytes"
	"encoding/json"

	"github.com/bwmarrin/discordgo"
	onepass "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

const interactionCreate = "INTERACTION_CREATE"

// slimInteraction is the part of an interaction that the bot reads.
type slimInteraction struct {
	ID          string         `json:"id"`
	Application string         `json:"application_id"`
	Type        int            `json:"type"`
	Token       string         `json:"token"`
	Guild       string         `json:"guild_id,omitempty"`
	Channel     string         `json:"channel_id,omitempty"`
	Locale      string         `json:"locale,omitempty"`
	GuildLocale string         `json:"guild_locale,omitempty"`
	Permissions string         `json:"app_permissions,omitempty"`
	Owners      installOwners  `json:"authorizing_integration_owners,omitzero"`
	Data        jsontext.Value `json:"data,omitempty"`
	User        *slimUser      `json:"user,omitempty"`
	Member      *struct {
		Nick string    `json:"nick,omitempty"`
		User *slimUser `json:"user,omitempty"`
	} `json:"member,omitempty"`
	Message *slimMessage `json:"message,omitempty"`
}

// installOwners has a Server if the app is installed where the interaction happened. In the bot's own DM, that is "0".
type installOwners struct {
	Server string `json:"0,omitempty"`
}

// readInstall adds what discordgo v0.28.1 has no fields for.
func (in *Interaction) readInstall(slimmed []byte) {
	var event struct {
		Owners installOwners `json:"authorizing_integration_owners"`
		Data   struct {
			Resolved struct {
				Channels map[uint64]struct {
					Type        discordgo.ChannelType `json:"type"`
					Permissions *Permissions          `json:"app_permissions,string"`
				} `json:"channels"`
			} `json:"resolved"`
		} `json:"data"`
	}
	in.Installed = onepass.Unmarshal(slimmed, &event, jsontext.AllowInvalidUTF8(true)) == nil && event.Owners.Server != ""
	in.BotSeesChannel = in.BotSeesChannel && in.Installed
	for i, option := range in.Options {
		channel, named := event.Data.Resolved.Channels[option.Channel]
		if !named {
			continue
		}
		access := Access{NoBot: channel.Permissions == nil, Thread: (&discordgo.Channel{Type: channel.Type}).IsThread()}
		if !access.NoBot {
			access.Permissions = *channel.Permissions
		}
		in.Options[i].Access = access
	}
}

type slimMessage struct {
	ID          string           `json:"id"`
	Attachments []slimAttachment `json:"attachments,omitempty"`
}

type slimAttachment struct {
	ID string `json:"id"`
}

type slimComponent struct {
	Components []slimComponent
	File       slimMedia
	Items      []struct{ Media slimMedia }
}

type slimMedia struct {
	AttachmentID string `json:"attachment_id"`
}

// listShownFiles adds the files that components show, which Discord leaves out of a message's attachments.
func (m *slimMessage) listShownFiles(components []slimComponent) {
	for _, c := range components {
		if len(c.Items) > 0 {
			c.File = c.Items[0].Media
		}
		if c.File.AttachmentID != "" {
			m.Attachments = append(m.Attachments, slimAttachment{c.File.AttachmentID})
		}
		m.listShownFiles(c.Components)
	}
}

type slimUser struct {
	ID         string `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name,omitempty"`
}

// slim reads a frame's envelope and cuts an interaction down. Every press carries the whole board it was made on,
// whose components discordgo cannot decode, and would scan a dozen times over on the goroutine that a shard's players share.
func slim(raw []byte) (envelope frame[json.RawMessage], forward []byte) {
	var event frame[slimInteraction]
	// encoding/json would scan the board twice.
	unreadable := onepass.Unmarshal(raw, &event, jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
	if unreadable == nil && event.Type == interactionCreate {
		// A board has no file, and is spared the decoding of its components.
		if m := event.Data.Message; m != nil && bytes.Contains(raw, []byte(`"attachment_id"`)) {
			var shown frame[struct{ Message slimComponent }]
			_ = json.Unmarshal(raw, &shown) // a file that cannot be found is left off the next edit
			m.listShownFiles(shown.Data.Message.Components)
		}
		if forward, err := onepass.Marshal(event, jsontext.AllowInvalidUTF8(true)); err == nil {
			return frame[json.RawMessage]{Op: event.Op, Sequence: event.Sequence, Type: event.Type}, forward
		}
	}
	// An unreadable frame comes back as a dispatch of no type, which the link drops.
	_ = json.Unmarshal(raw, &envelope)
	return envelope, raw
}
