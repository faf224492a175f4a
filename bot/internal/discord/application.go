package discord

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strconv"
)

// OptionType is the type of a command's option.
type OptionType int

// The option types that the bot uses.
const (
	Subcommand       OptionType = 1
	StringOption     OptionType = 3
	IntegerOption    OptionType = 4
	BooleanOption    OptionType = 5
	UserOption       OptionType = 6
	ChannelOption    OptionType = 7
	AttachmentOption OptionType = 11
)

// Command is a slash command as registered, or one of its options.
// Every field that is optional to Discord must be left out when empty, so that it compares equal to Discord's null.
type Command struct {
	Type        OptionType `json:"type,omitempty"`
	Name        string     `json:"name"`
	Description string     `json:"description"`
	// Descriptions has Description in other locales.
	Descriptions map[string]string `json:"description_localizations,omitempty"`
	Required     bool              `json:"required,omitempty"`
	Choices      []Choice          `json:"choices,omitempty"`
	Min          int               `json:"min_value,omitempty"`
	Max          int               `json:"max_value,omitempty"`
	MaxLength    int               `json:"max_length,omitempty"`
	Options      []Command         `json:"options,omitempty"`
	Autocomplete bool              `json:"autocomplete,omitempty"`
	ChannelTypes []int             `json:"channel_types,omitempty"`
	// Permissions are those that a member needs, unless the owner says otherwise.
	Permissions string `json:"default_member_permissions,omitempty"`
	// IntegrationTypes and Contexts say where a command works. Left nil, that is wherever the app does.
	IntegrationTypes []int `json:"integration_types,omitempty"`
	Contexts         []int `json:"contexts,omitempty"`
}

// ForManagers limits a command to servers that installed the bot, and there to members with Manage Server.
func (c Command) ForManagers() Command {
	const serverInstall, inServer = 0, 0
	c.Permissions, c.IntegrationTypes, c.Contexts = strconv.Itoa(manageServer), []int{serverInstall}, []int{inServer}
	return c
}

// Choice is one of the values that a string option offers.
type Choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	// Names has Name in other locales.
	Names map[string]string `json:"name_localizations,omitempty"`
}

// Application is the Discord app that the token belongs to.
type Application struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Installs struct {
		User *struct{} `json:"1"`
	} `json:"integration_types_config"`
	// EndpointURL, if set, makes Discord send interactions there and not over the gateway.
	EndpointURL string `json:"interactions_endpoint_url"`
}

// InviteURL adds the app to a server. It asks only for what the daily post and the rehearsal need, as answers need nothing.
func (a Application) InviteURL() string {
	return "https://discord.com/oauth2/authorize?client_id=" + a.ID +
		"&scope=bot+applications.commands&permissions=" +
		strconv.FormatInt(viewChannel|sendMessages|sendInThreads|readHistory|attachFiles, 10)
}

func (a Application) path(resource string) string { return "applications/" + a.ID + "/" + resource }

// Application asks whose token this is.
func (c *Client) Application(ctx context.Context) (Application, error) {
	app, err := call[Application](ctx, c, http.MethodGet, "applications/@me", nil)
	if err == nil && app.ID == "" {
		err = errors.New("the answer names no application")
	}
	if errors.Is(err, ErrBadToken) {
		err = explainToken(c.token)
	} else if err != nil {
		err = fmt.Errorf("cannot reach Discord's API (%w); check the network, and api_url if it is set", err)
	}
	return app, err
}

// explainToken names what a refused token is, when it has the shape of one of its neighbours in the Developer Portal.
func explainToken(token string) error {
	shapes := map[string]string{"application id": `^\d{17,20}$`, "public key": `^[[:xdigit:]]{64}$`, "client secret": `^[\w-]{32}$`}
	for what, shape := range shapes {
		if regexp.MustCompile(shape).MatchString(token) {
			return fmt.Errorf("what was given as the token looks like the app's %s; the token has two dots in it, "+
				"and is in the Developer Portal under Bot, where Reset Token shows it", what)
		}
	}
	return ErrBadToken
}

// Emoji is an application emoji.
type Emoji struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Markup is how a message shows the emoji.
func (e Emoji) Markup() string { return "<:" + e.Name + ":" + e.ID + ">" }

// Emojis lists the app's emoji.
func (c *Client) Emojis(ctx context.Context, app Application) ([]Emoji, error) {
	list, err := call[struct{ Items []Emoji }](ctx, c, http.MethodGet, app.path("emojis"), nil)
	return list.Items, err
}

// UploadEmoji adds an emoji to the app.
func (c *Client) UploadEmoji(ctx context.Context, app Application, name string, png []byte) (Emoji, error) {
	body, err := json.Marshal(struct {
		Name  string `json:"name"`
		Image string `json:"image"`
	}{name, "data:image/png;base64," + base64.StdEncoding.EncodeToString(png)})
	if err != nil {
		return Emoji{}, err
	}
	// There are more tiles than Discord takes requests in a second.
	if !sleep(ctx, c.pacer.turn()) {
		return Emoji{}, ctx.Err()
	}
	return callNow[Emoji](ctx, c, http.MethodPost, app.path("emojis"), body)
}
