package discord

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
)

// OptionType is the type of a command's option.
type OptionType int

// The option types that the bot uses.
const (
	Subcommand    OptionType = 1
	StringOption  OptionType = 3
	IntegerOption OptionType = 4
	BooleanOption OptionType = 5
	UserOption    OptionType = 6
)

// Command is a slash command as registered, or one of its options.
type Command struct {
	Type        OptionType `json:"type,omitempty"`
	Name        string     `json:"name"`
	Description string     `json:"description"`
	Required    bool       `json:"required,omitempty"`
	Choices     []Choice   `json:"choices,omitempty"`
	Min         int        `json:"min_value,omitempty"`
	Max         int        `json:"max_value,omitempty"`
	MaxLength   int        `json:"max_length,omitempty"`
	Options     []Command  `json:"options,omitempty"`
}

// Choice is one of the values that a string option offers.
type Choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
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

// InviteURL adds the app to a server. It asks for no permission, as answers to interactions need none.
func (a Application) InviteURL() string {
	return "https://discord.com/oauth2/authorize?client_id=" + a.ID + "&scope=bot+applications.commands&permissions=0"
}

func (a Application) path(resource string) string { return "applications/" + a.ID + "/" + resource }

// Application asks whose token this is.
func (c *Client) Application(ctx context.Context) (Application, error) {
	app, err := call[Application](ctx, c, http.MethodGet, "applications/@me", nil)
	if err == nil && app.ID == "" {
		err = errors.New("the answer names no application")
	}
	if err != nil && !errors.Is(err, ErrBadToken) {
		err = fmt.Errorf("cannot reach Discord's API (%w); check the network, and api_url if it is set", err)
	}
	return app, err
}

// Register replaces the app's commands, for servers and DMs, and for user installs if the app allows them.
func (c *Client) Register(ctx context.Context, app Application, commands []Command) error {
	type registration struct {
		Command
		IntegrationTypes []int `json:"integration_types"`
		Contexts         []int `json:"contexts"`
	}
	const serverInstall, userInstall, inServer, inBotDM, inOtherDM = 0, 1, 0, 1, 2
	installs, contexts := []int{serverInstall}, []int{inServer, inBotDM}
	if app.Installs.User != nil {
		installs, contexts = append(installs, userInstall), append(contexts, inOtherDM)
	}
	registrations := make([]registration, len(commands))
	for i, command := range commands {
		registrations[i] = registration{command, installs, contexts}
	}
	body, err := json.Marshal(registrations)
	if err == nil {
		_, err = call[[]Command](ctx, c, http.MethodPut, app.path("commands"), body)
	}
	return err
}

// Registered lists the commands that Discord holds for the app.
func (c *Client) Registered(ctx context.Context, app Application) ([]Command, error) {
	return call[[]Command](ctx, c, http.MethodGet, app.path("commands"), nil)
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
	return call[Emoji](ctx, c, http.MethodPost, app.path("emojis"), body)
}
