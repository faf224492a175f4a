package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

// Placed is what Discord made of a new message.
type Placed struct {
	// ID is 0 if Discord's answer was lost.
	ID uint64
	// Private may be true of a message that was sent as public: a server can force that on an app that it has not installed.
	Private bool
	// Editor is what Edit and Redraw need to reach this message, or nil if nothing does.
	Editor *Interaction
}

func placedIn(message []byte, editor *Interaction) Placed {
	var read struct {
		ID    string                 `json:"id"`
		Flags discordgo.MessageFlags `json:"flags"`
	}
	_ = json.Unmarshal(message, &read) // a lost answer leaves the id unknown
	return Placed{snowflake(read.ID), read.Flags&discordgo.MessageFlagsEphemeral != 0, editor}
}

var errNotPosted = errors.New("the message did not reach Discord")

// Place is a Post that learns what became of the message, in the same call unless that call's response is lost.
func (s *Sender) Place(in *Interaction, m Message) (Placed, error) {
	answer := callbackBody[wireMessage]{discordgo.InteractionResponseChannelMessageWithSource, m.posted()}
	body, arrived := callbackAsking(s, in, "?with_response=true", answer, m.upload())
	var response struct {
		Resource struct{ Message json.RawMessage }
	}
	_ = json.Unmarshal(body, &response) // without it, the message is asked for below
	placed := placedIn(response.Resource.Message, in)
	if placed.ID == 0 {
		placed = s.original(in)
	}
	if placed.ID == 0 && !arrived {
		return Placed{}, errNotPosted
	}
	return placed, nil
}

func (s *Sender) original(in *Interaction) Placed {
	ctx, cancel := context.WithTimeout(s.ctx, answerWithin)
	defer cancel()
	// A failure gives no body, and so no id.
	body, _ := s.client.do(ctx, request{method: http.MethodGet, path: in.webhookPath() + originalPath, interactionToken: in.token})
	return placedIn(body, in)
}
