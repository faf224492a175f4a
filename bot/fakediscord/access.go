package fakediscord

import (
	"cmp"
	"net/http"
	"strconv"
)

// Access is what the bot may do in a channel. A refusal that follows from it is no breach.
type Access int

// The kinds of access.
const (
	Open Access = iota
	// Hidden lacks View Channel.
	Hidden
	// ReadOnly lacks Send Messages. The bot may still edit its own.
	ReadOnly
	// NoHistory lacks Read Message History, so a listing is empty.
	NoHistory
	// Gone is a deleted channel.
	Gone
	// Archived is a thread that refuses edits. A new message or an EditChannel makes it Open.
	Archived
	// Locked is an archived thread that the bot cannot wake.
	Locked
)

const (
	manageServer, viewChannel, sendMessages = 1 << 5, 1 << 10, 1 << 11
	embedLinks, attachFiles, readHistory    = 1 << 14, 1 << 15, 1 << 16
	sendInThreads, useExternalApps          = 1 << 38, 1 << 50
	// everyone is what a new server lets its members do.
	everyone = 2248473465835073
)

// SetAccess changes the bot's permissions in a channel.
func (s *Server) SetAccess(channel string, a Access) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.access[channel] = a
	s.announce()
}

// Access gives the bot's permissions in a channel.
func (s *Server) Access(channel string) Access {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.access[channel]
}

// appPermissions needs the lock held.
func (s *Server) appPermissions(by Actor) string {
	granted := int64(viewChannel | sendMessages | embedLinks | attachFiles | readHistory | sendInThreads)
	switch a := s.access[by.Channel]; {
	case by.Guild == "" || by.UserInstall || s.lacksBot(by.Guild):
		granted = embedLinks | attachFiles
	case a == Hidden || a == Gone:
		granted = 0
	case a == ReadOnly:
		// Without Send Messages, Discord denies what depends on it.
		granted = viewChannel | readHistory
	case a == NoHistory:
		granted &^= readHistory
	}
	return strconv.FormatInt(granted, 10)
}

func (a Actor) permissions() string {
	granted := int64(everyone)
	if a.Manager {
		granted |= manageServer
	}
	if a.ExternalAppsOff {
		granted &^= useExternalApps
	}
	return strconv.FormatInt(granted, 10)
}

func (a Actor) forcedPrivate() bool { return a.UserInstall && a.ExternalAppsOff && a.Guild != "" }

func (a Actor) membership() membership {
	return membership{JoinedAt: "2024-01-01T00:00:00Z", Permissions: a.permissions()}
}

func (a Actor) installers() map[string]string {
	if a.UserInstall {
		return map[string]string{"1": a.User.ID}
	}
	return map[string]string{"0": cmp.Or(a.Guild, "0")}
}

// inChannel guards a channel's route. A bot must pace these, so passing the global limit is a breach.
func (s *Server) inChannel(handle func(c call, channel string) outcome) func(call) outcome {
	guarded := s.asBot(func(c call) outcome {
		channel := c.PathValue("channel_id")
		access := s.access[channel]
		if s.lacksBot(s.guildOf[channel]) {
			access = Hidden
		}
		switch access {
		case Gone:
			return refuse(http.StatusNotFound, 10003, "Unknown Channel")
		case Hidden:
			return refuse(http.StatusForbidden, 50001, "Missing Access")
		default:
			return handle(c, channel)
		}
	})
	return func(c call) outcome {
		result := guarded(c)
		if result.global {
			result.rule = "more than 50 requests in a second"
		}
		return result
	}
}
