package discord

import "encoding/json"

const interactionCreate = "INTERACTION_CREATE"

// slimInteraction is the part of an interaction that the bot reads.
type slimInteraction struct {
	ID          string          `json:"id"`
	Application string          `json:"application_id"`
	Type        int             `json:"type"`
	Token       string          `json:"token"`
	Guild       string          `json:"guild_id,omitempty"`
	Channel     string          `json:"channel_id,omitempty"`
	Data        json.RawMessage `json:"data,omitempty"`
	User        *slimUser       `json:"user,omitempty"`
	Member      *struct {
		Nick string    `json:"nick,omitempty"`
		User *slimUser `json:"user,omitempty"`
	} `json:"member,omitempty"`
	Message *struct {
		ID          string `json:"id"`
		Attachments []struct {
			ID string `json:"id"`
		} `json:"attachments,omitempty"`
	} `json:"message,omitempty"`
}

type slimUser struct {
	ID         string `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name,omitempty"`
}

// slim reads a frame's envelope and cuts an interaction down. Every press carries the whole board it was made on,
// which discordgo would scan a dozen times over, on the one goroutine that all of a shard's players share.
func slim(raw []byte) (envelope frame[json.RawMessage], forward []byte) {
	var event frame[slimInteraction]
	if json.Unmarshal(raw, &event) == nil && event.Type == interactionCreate {
		if forward, err := json.Marshal(event); err == nil {
			return frame[json.RawMessage]{Op: event.Op, Sequence: event.Sequence, Type: event.Type}, forward
		}
	}
	// An unreadable frame comes back as a dispatch of no type, which the link drops.
	_ = json.Unmarshal(raw, &envelope)
	return envelope, raw
}
