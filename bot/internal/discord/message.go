package discord

import "github.com/bwmarrin/discordgo"

// Message is a whole message. An edit replaces everything that was there.
type Message struct {
	Text string
	// Color, if set, makes the message a card with an edge of that colour.
	Color int
	File  *File
	// AfterFile is more text, for what must stand next to the buttons.
	AfterFile string
	Rows      []Row
	// Private matters only when the message is posted.
	Private bool
	// Ping is the one user whom a mention in Text may notify. An edit never does.
	Ping uint64
}

// File is an attachment. Description is a picture's alt text.
// Without Data, it stands for the file that the pressed message has, if there is one. That is only for a file that every
// update of the message keeps: Discord refuses the id of one that an earlier update has removed or replaced.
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
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Default     bool   `json:"default,omitempty"`
}

// Button makes a button.
func Button(label string, style Style, customID string) Component {
	return Component{Type: discordgo.ButtonComponent, Label: label, Style: style, CustomID: customID}
}

// Select makes a select.
func Select(placeholder string, options []SelectOption, customID string) Component {
	return Component{Type: discordgo.SelectMenuComponent, Placeholder: placeholder, Options: options, CustomID: customID}
}
