package discord

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// Every message is sent as Components V2, which clients show even with embeds off. discordgo has no types for it.
const (
	componentsV2 discordgo.MessageFlags = 1 << 15

	textDisplay   discordgo.ComponentType = 10
	mediaGallery  discordgo.ComponentType = 12
	fileComponent discordgo.ComponentType = 13
	container     discordgo.ComponentType = 17
)

// wireMessage has no omitted lists: Discord keeps whatever an edit leaves out, except the mention setting.
type wireMessage struct {
	// Only an edit sets this, to clear what a message from before Components V2 may still show.
	*cleared
	Components      []wirePart             `json:"components"`
	Attachments     []wireAttachment       `json:"attachments"`
	Flags           discordgo.MessageFlags `json:"flags"`
	AllowedMentions struct {
		Parse [0]string `json:"parse"`
		Users []string  `json:"users,omitempty"`
	} `json:"allowed_mentions"`
}

type cleared struct {
	Content *string     `json:"content"`
	Embeds  [0]struct{} `json:"embeds"`
}

// wirePart is any component. Each type uses a few of the fields.
type wirePart struct {
	*Component
	Type    discordgo.ComponentType `json:"type"`
	Parts   []wirePart              `json:"components,omitempty"`
	Content string                  `json:"content,omitempty"`
	Color   int                     `json:"accent_color,omitempty"`
	Items   []wireItem              `json:"items,omitempty"`
	File    wireMedia               `json:"file,omitzero"`
}

type wireItem struct {
	Media       wireMedia `json:"media"`
	Description string    `json:"description,omitempty"`
}

type wireMedia struct {
	URL string `json:"url"`
}

type wireAttachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename,omitempty"`
	Description string `json:"description,omitempty"`
}

func visibility(private bool) discordgo.MessageFlags {
	if private {
		return discordgo.MessageFlagsEphemeral
	}
	return 0
}

func (m Message) posted() wireMessage {
	w := m.wire("")
	w.Flags |= visibility(m.Private)
	if m.Ping != 0 {
		w.AllowedMentions.Users = []string{strconv.FormatUint(m.Ping, 10)}
	}
	return w
}

func (m Message) edited(in *Interaction) wireMessage {
	w := m.wire(in.attachment)
	w.cleared = &cleared{}
	return w
}

func (m Message) wire(attached string) wireMessage {
	w := wireMessage{Flags: componentsV2, Components: []wirePart{{Type: textDisplay, Content: m.Text}}, Attachments: []wireAttachment{}}
	if m.upload() != nil {
		attached = "0"
	}
	if m.File != nil && attached != "" {
		w.Attachments = append(w.Attachments, wireAttachment{attached, m.File.Name, m.File.Description})
		w.Components = append(w.Components, m.File.part())
	}
	if m.AfterFile != "" {
		w.Components = append(w.Components, wirePart{Type: textDisplay, Content: m.AfterFile})
	}
	if m.Color != 0 {
		w.Components = []wirePart{{Type: container, Color: m.Color, Parts: w.Components}}
	}
	for _, row := range m.Rows {
		controls := make([]wirePart, len(row))
		for i := range row {
			controls[i] = wirePart{Component: &row[i], Type: row[i].Type}
		}
		w.Components = append(w.Components, wirePart{Type: discordgo.ActionsRowComponent, Parts: controls})
	}
	return w
}

func (m Message) upload() *File {
	if m.File == nil || m.File.Data == nil {
		return nil
	}
	return m.File
}

func (f *File) part() wirePart {
	media := wireMedia{"attachment://" + f.Name}
	if strings.HasPrefix(f.ContentType, "image/") {
		return wirePart{Type: mediaGallery, Items: []wireItem{{media, f.Description}}}
	}
	return wirePart{Type: fileComponent, File: media}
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
