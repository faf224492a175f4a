package discord

import "github.com/bwmarrin/discordgo"

// discordgo speaks version 9. Only from 10 on is an edit promised to leave a message with just the files that it lists.
func init() {
	discordgo.APIVersion = "10"
	discordgo.EndpointAPI = discordgo.EndpointDiscord + "api/v" + discordgo.APIVersion + "/"
}
