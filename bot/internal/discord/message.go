package discord

import (
	"bytes"
	"encoding/json"

	"github.com/bwmarrin/discordgo"
)

// Message is a whole message. An edit replaces everything that was there.
type Message struct {
	Content string
	Embed   *Embed
	Rows    []Row
	File    *File
	// KeepFiles makes an edit keep the files already attached.
	KeepFiles bool
	// Private matters only when the message is posted.
	Private bool
}

// Embed is a message's card.
type Embed struct {
	Title       string `json:"title,omitempty"`
	Description string `json:"description,omitempty"`
	Color       int    `json:"color,omitempty"`
}

// File is an attachment. Description is a picture's alt text.
type File struct {
	Name, ContentType, Description string
	Data                           []byte
}

// Row holds up to five buttons or one select.
type Row []Component

// Style is a button's colour.
type Style int

// The button styles.
const (
	Blue Style = iota + 1
	Grey
	Green
	Red
)

// Component is a button or a select.
type Component struct {
	Type        discordgo.ComponentType `json:"type"`
	CustomID    string                  `json:"custom_id"`
	Label       string                  `json:"label,omitempty"`
	Style       Style                   `json:"style,omitempty"`
	Disabled    bool                    `json:"disabled,omitempty"`
	Placeholder string                  `json:"placeholder,omitempty"`
	Options     []SelectOption          `json:"options,omitempty"`
}

// SelectOption is one line of a select.
type SelectOption struct {
	Label   string `json:"label"`
	Value   string `json:"value"`
	Default bool   `json:"default,omitempty"`
}

// Button makes a button.
func Button(label string, style Style, customID string) Component {
	return Component{Type: discordgo.ButtonComponent, Label: label, Style: style, CustomID: customID}
}

// Select makes a select.
func Select(placeholder string, options []SelectOption, customID string) Component {
	return Component{Type: discordgo.SelectMenuComponent, Placeholder: placeholder, Options: options, CustomID: customID}
}

// wireMessage has no omitted or null lists: Discord keeps whatever an edit leaves out, except the mention setting.
type wireMessage struct {
	Content         string                 `json:"content"`
	Embeds          []Embed                `json:"embeds"`
	Components      []wireRow              `json:"components"`
	Attachments     []wireAttachment       `json:"attachments"`
	Flags           discordgo.MessageFlags `json:"flags,omitempty"`
	AllowedMentions struct {
		Parse [0]string `json:"parse"`
	} `json:"allowed_mentions"`
}

type wireRow struct {
	Type       discordgo.ComponentType `json:"type"`
	Components Row                     `json:"components"`
}

type wireAttachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename,omitempty"`
	Description string `json:"description,omitempty"`
}

func (m Message) flags() discordgo.MessageFlags {
	if m.Private {
		return discordgo.MessageFlagsEphemeral
	}
	return 0
}

func (m Message) posted() wireMessage {
	w := m.wire(nil)
	w.Flags = m.flags()
	return w
}

func (m Message) wire(attached []string) wireMessage {
	w := wireMessage{Content: m.Content, Embeds: []Embed{}, Components: make([]wireRow, len(m.Rows)), Attachments: []wireAttachment{}}
	if m.Embed != nil {
		w.Embeds = append(w.Embeds, *m.Embed)
	}
	for i, row := range m.Rows {
		w.Components[i] = wireRow{discordgo.ActionsRowComponent, row}
	}
	if m.KeepFiles {
		for _, id := range attached {
			w.Attachments = append(w.Attachments, wireAttachment{ID: id})
		}
	}
	if m.File != nil {
		w.Attachments = append(w.Attachments, wireAttachment{"0", m.File.Name, m.File.Description})
	}
	return w
}

// encode fills in a request's body: JSON, or a form if there is a file.
func encode[Payload any](r *request, payload Payload, file *File) (err error) {
	if file != nil {
		upload := &discordgo.File{Name: file.Name, ContentType: file.ContentType, Reader: bytes.NewReader(file.Data)}
		r.contentType, r.body, err = discordgo.MultipartBodyWithJSON(payload, []*discordgo.File{upload})
		return err
	}
	var body bytes.Buffer
	encoder := json.NewEncoder(&body)
	// Escaping the angle brackets of every tile would add a third to a board.
	encoder.SetEscapeHTML(false)
	err = encoder.Encode(payload)
	r.contentType, r.body = jsonType, body.Bytes()
	return err
}
