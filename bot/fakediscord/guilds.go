package fakediscord

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
)

// ListGuilds gives the servers that have the bot user.
const ListGuilds Route = "GET /users/@me/guilds"

// guilds is what interactions and tests have told of servers. One has the bot from its first interaction, unless SetMember says not.
type guilds struct {
	hasBot  map[string]bool
	guildOf map[string]string
	threads map[string]bool
}

// SetMember adds the bot user to a server, or removes it. The server keeps the commands either way.
func (s *Server) SetMember(guild string, member bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.hasBot[guild] = member
}

// The methods below need the lock held.

func (g guilds) meet(by Actor) {
	if by.Guild == "" || by.UserInstall {
		return
	}
	g.guildOf[by.Channel], g.hasBot[by.Guild] = by.Guild, !g.lacksBot(by.Guild)
}

func (g guilds) lacksBot(guild string) bool {
	member, known := g.hasBot[guild]
	return known && !member
}

func (s *Server) listGuilds(c call) outcome {
	limit, badLimit := strconv.Atoi(cmp.Or(c.URL.Query().Get("limit"), "200"))
	after, badAfter := strconv.ParseUint(cmp.Or(c.URL.Query().Get("after"), "0"), 10, 64)
	if err := errors.Join(badLimit, badAfter, within("the limit", limit, 1, 200)); err != nil {
		return invalid(err)
	}
	type guild struct {
		ID uint64 `json:"id,string"`
	}
	listed := []guild{}
	for text, member := range s.hasBot {
		if id, _ := strconv.ParseUint(text, 10, 64); member && id > after {
			listed = append(listed, guild{id})
		}
	}
	slices.SortFunc(listed, func(a, b guild) int { return cmp.Compare(a.ID, b.ID) })
	return ok(listed[:min(limit, len(listed))])
}
