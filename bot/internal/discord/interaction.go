package discord

import (
	"cmp"
	"math"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
)

// TokenLife is how long an interaction's message can still be edited.
const TokenLife = 15 * time.Minute

// Interaction is a slash command or a press.
type Interaction struct {
	ID, Guild, Channel uint64
	User               User

	// Locale is the player's language, and GuildLocale the server's.
	Locale, GuildLocale string
	// Installed says that the server or DM has the app, and not only a user. A server may have its commands without the bot user.
	// BotSeesChannel says that the bot user is there too, and could edit its messages without a token.
	Installed, BotSeesChannel bool
	Permissions               Permissions

	// Command is empty for a press. A subcommand follows its command's name after a space.
	Command string
	Options []Option
	// Typing is the option to suggest values for. It is set only for autocomplete, which runs no command.
	Typing *Option

	// Message is the one that was pressed.
	Message  uint64
	CustomID string
	// Selected is the value picked in a select.
	Selected string

	// MayBeLate says that the player may already have been told that this failed. Only Discord's answer to a callback tells.
	MayBeLate bool

	application, token string
	// attachment is the id of the pressed message's file.
	attachment string
	// followUp, if set, is the message that edits go to, in place of the original.
	followUp uint64
	// arrived is by the host's clock, which may differ from Discord's.
	arrived time.Time
}

// User is someone's id and the name they go by where the interaction happened.
type User struct {
	ID   uint64
	Name string
	// Bot marks an app's account, and Left someone who is not in the server. Only a user option can be either.
	Bot, Left bool
}

// Option is a value given to a command. Type is 0 if the value is not of the type it claims.
type Option struct {
	Name    string
	Type    OptionType
	Text    string
	Number  int
	Flag    bool
	User    User
	Channel uint64
	File    Attachment
	// Access is the bot's to Channel.
	Access Access
}

// Access is what Discord says of the channel that an option names.
type Access struct {
	// NoBot says that the server has the commands without the bot user.
	NoBot, Thread bool
	Permissions   Permissions
}

// At is when Discord received the interaction.
func (in *Interaction) At() time.Time { return madeAt(in.ID) }

func madeAt(id uint64) time.Time {
	const discordEpoch = 1420070400000
	return time.UnixMilli(int64(id>>22) + discordEpoch)
}

func snowflake(text string) uint64 {
	id, _ := strconv.ParseUint(text, 10, 64)
	return id
}

func userOf(user *discordgo.User, member *discordgo.Member) User {
	var nick string
	if member != nil {
		user, nick = cmp.Or(member.User, user), member.Nick
	}
	if user == nil {
		return User{}
	}
	return User{ID: snowflake(user.ID), Name: cmp.Or(nick, user.GlobalName, user.Username), Bot: user.Bot}
}

// convert gives nil for an event that cannot be answered. It avoids discordgo's accessors, which panic on a mismatch.
func convert(event *discordgo.Interaction) *Interaction {
	if event == nil || snowflake(event.ID) == 0 || event.Token == "" {
		return nil
	}
	in := &Interaction{
		ID: snowflake(event.ID), Guild: snowflake(event.GuildID), Channel: snowflake(event.ChannelID),
		User:   userOf(event.User, event.Member),
		Locale: string(event.Locale), GuildLocale: string(*cmp.Or(event.GuildLocale, new(discordgo.Locale))),
		BotSeesChannel: event.GuildID == "" || event.AppPermissions&viewChannel != 0,
		Permissions:    Permissions(event.AppPermissions),
		application:    event.AppID, token: event.Token, arrived: time.Now(),
	}
	switch data := event.Data.(type) {
	case discordgo.ApplicationCommandInteractionData:
		if event.Type == discordgo.InteractionApplicationCommandAutocomplete {
			in.Typing = &Option{}
		}
		in.Command = data.Name
		options := data.Options
		if len(options) == 1 && options[0] != nil && OptionType(options[0].Type) == Subcommand {
			in.Command, options = in.Command+" "+options[0].Name, options[0].Options
		}
		for _, option := range options {
			if option != nil {
				in.Options = append(in.Options, convertOption(option, data.Resolved, in.Guild != 0))
			}
			if option != nil && option.Focused && in.Typing != nil {
				*in.Typing = in.Options[len(in.Options)-1]
			}
		}
	case discordgo.MessageComponentInteractionData:
		in.CustomID = data.CustomID
		if len(data.Values) == 1 {
			in.Selected = data.Values[0]
		}
	}
	if event.Message != nil {
		in.Message = snowflake(event.Message.ID)
		for _, attachment := range event.Message.Attachments {
			if attachment != nil {
				in.attachment = attachment.ID
			}
		}
	}
	return in
}

func convertOption(
	given *discordgo.ApplicationCommandInteractionDataOption, resolved *discordgo.ApplicationCommandInteractionDataResolved, inServer bool,
) Option {
	option := Option{Name: given.Name}
	switch value := given.Value.(type) {
	case bool:
		option.Type, option.Flag = BooleanOption, value
	case float64:
		if value == math.Trunc(value) {
			option.Type, option.Number = IntegerOption, int(max(math.MinInt32, min(value, math.MaxInt32)))
		}
	case string:
		if OptionType(given.Type) == AttachmentOption {
			if resolved != nil && resolved.Attachments[value] != nil {
				file := resolved.Attachments[value]
				option.Type, option.File = AttachmentOption, Attachment{file.Filename, file.Size, file.URL}
			}
			break
		}
		option.Type, option.Text = StringOption, value
		if OptionType(given.Type) == ChannelOption && snowflake(value) != 0 {
			option.Type, option.Channel = ChannelOption, snowflake(value)
		}
		if OptionType(given.Type) == UserOption && snowflake(value) != 0 {
			option.Type, option.User = UserOption, User{ID: snowflake(value)}
			if resolved != nil {
				named := userOf(resolved.Users[value], resolved.Members[value])
				option.User.Name, option.User.Bot = named.Name, named.Bot
				option.User.Left = inServer && resolved.Users[value] != nil && resolved.Members[value] == nil
			}
		}
	}
	return option
}
