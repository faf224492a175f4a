package rehearsal

import (
	"net/http"

	"hanoi/bot/internal/discord"
)

const (
	grantIt  = "allow it for the bot's role in the channel's permissions"
	reportIt = "please send this report to hanoi's maintainers"
)

// Discord's error codes.
const (
	unknownChannel, unknownMessage    = 10003, 10008
	uploadsLimited, blockedByAutoMod  = 400001, 200000
	missingAccess, missingPermissions = 50001, 50013
	notForText, wrongChannelType      = 50008, 50024
	threadIsArchived, threadIsLocked  = 50083, 160005
)

// causeOf says what lies behind a refusal and how to mend it, and whether every later screen would meet it too.
// A screen with a file comes only after one without was taken, so the permission that it lacks is the file's.
func causeOf(refused *discord.Refused, hasFile bool) (cause string, lasting bool) {
	switch refused.Code {
	case unknownChannel:
		return "there is no such channel; copy the channel's id, not the server's or a message's", true
	case missingAccess:
		return "the bot lacks View Channel, or is not in that server or private thread; " + grantIt +
			", or add it with the link above", true
	case missingPermissions:
		if hasFile {
			return "the bot lacks Attach Files; " + grantIt, false
		}
		return "the bot lacks Send Messages, or in a thread Send Messages in Threads; " + grantIt, true
	case notForText, wrongChannelType:
		return "that is a category or a forum; name a text channel or a thread", true
	case threadIsArchived, threadIsLocked:
		return "the thread is locked or archived; open it again", true
	case unknownMessage:
		return "a moderator or another bot deleted the message first", false
	case blockedByAutoMod:
		return "the server's AutoMod blocked it; exempt the bot's role", false
	case uploadsLimited:
		return "Discord has limited uploads in that server", false
	}
	switch status := refused.Status; {
	case status == http.StatusTooManyRequests:
		return "Discord is limiting the bot's requests; try again in a few minutes", true
	case status == 0 || status >= http.StatusInternalServerError:
		return "Discord or the network is failing; try again later", true
	case status == http.StatusRequestEntityTooLarge:
		return "the message is too large for Discord, or for a proxy on the way; " + reportIt, false
	case status == http.StatusBadRequest:
		return "Discord does not accept this screen; " + reportIt, false
	case refused.Code == 0:
		return "the answer is not from Discord's API; check the proxy, and that Discord has not blocked this host's address", true
	}
	return "hanoi does not know this refusal; " + reportIt, refused.Status == http.StatusForbidden
}
