package command

import (
	"cmp"
	"context"
	"time"

	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/typed"
	"hanoi/bot/internal/view"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

const off = "off"

var setupCommand = command{
	name: "setup", description: "command.setup", forManagers: true,
	options: []discord.Command{
		// Text and announcement channels take a post, and so do the three kinds of thread.
		{Type: discord.ChannelOption, Name: "channel", Description: "command.setup_channel", ChannelTypes: []int{0, 5, 10, 11, 12}},
		{Type: discord.StringOption, Name: "timezone", Description: "command.setup_timezone", MaxLength: 100, Autocomplete: true},
		textOption("daily_post", "command.setup_daily_post", 100),
		choice("language", "command.setup_language", view.Languages()...),
		option(discord.BooleanOption, "clear", "command.setup_clear"),
	},
	suggest: func(typing discord.Option) []string { return typed.Zones(typing.Text) },
	run:     inOwnServer((*request).setup),
}

// inOwnServer refuses what Discord should never have offered.
func inOwnServer(handle handler) handler {
	return func(r *request) (dispatch.Reply, error) {
		if r.visit.Guild == 0 || !r.where.botIsHere {
			return fail(view.NeedsInstall)
		}
		return handle(r)
	}
}

func (r *request) setup() (dispatch.Reply, error) {
	if len(r.options) == 0 {
		r.server.Locale = r.where.locale
		return post(r.look.Setup(r.server, r.visit.At, false))
	}
	err := r.store.ChangeSetup(r.visit, r.changeSetup)
	if err == nil {
		_, r.server, err = r.store.Locate(r.visit)
	}
	reply := dispatch.Reply{Message: r.look.Setup(r.server, r.visit.At, true)}
	if err == nil && r.postIsPending() {
		reply.Before = r.awaitPost
		reply.Later = func() (discord.Message, error) { return r.look.Setup(r.server, r.visit.At, true), nil }
	}
	return reply, err
}

func (r *request) changeSetup(s *store.Setup) error {
	if r.option("clear").Flag {
		*s = store.Setup{}
	}
	if home := r.option("channel"); home.Channel != 0 {
		s.Channel, s.Thread, s.Lacks = home.Channel, home.Access.Thread, lacking(home.Access.Permissions, home.Access.Thread)
		s.Lacks.Bot = home.Access.NoBot
		s.Posts, s.Suspended = s.Posts || s.Suspended, false
	}
	s.Locale = r.where.locale
	s.Language = cmp.Or(r.option("language").Text, s.Language)
	if r.has("timezone") {
		zone, nearest := typed.Zone(r.option("timezone").Text)
		if zone == nil {
			return view.NoSuchZone(nearest)
		}
		s.Zone = zone.String()
	}
	if !r.has("daily_post") {
		return nil
	}
	s.Suspended = false
	if s.Posts = !puzzle.SameName(r.option("daily_post").Text, off); !s.Posts {
		return nil
	}
	var nearest []string
	if s.PostAt, nearest = typed.TimeOfDay(r.option("daily_post").Text); s.PostAt < 0 {
		return view.NoSuchTime(append(nearest, off))
	}
	if s.Channel == 0 {
		return view.PostNeedsChannel
	}
	if s.Lacks.Bot {
		return view.PostNeedsBot
	}
	return nil
}

// postIsPending reports whether today's post is due or on its way.
func (r *request) postIsPending() bool {
	return r.server.Posts && r.server.LastPost < game.DayIn(r.visit.At, r.server.In) &&
		r.server.NextPost.Before(r.visit.At.Add(time.Minute))
}

// awaitPost gives the scheduler a moment, so that the answer can name a missing permission.
func (r *request) awaitPost(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 12*time.Second)
	defer cancel()
	for r.postIsPending() {
		select {
		case <-time.After(50 * time.Millisecond):
		case <-ctx.Done():
			return
		}
		if _, server, err := r.store.Locate(r.visit); err == nil {
			r.server = server
		}
	}
}

func lacking(has discord.Permissions, inThread bool) store.Lacks {
	return store.Lacks{View: !has.View(), Send: !has.Send(inThread), History: !has.History()}
}

// refreshServer keeps what an interaction tells of its server, since the daily post has none of its own. It seldom writes.
func (r *request) refreshServer(in *discord.Interaction) error {
	if err := r.store.NotePlay(r.visit, r.server, in.BotSeesChannel); err != nil {
		return err
	}
	if in.BotSeesChannel && r.server.Lacks.Bot {
		r.server.Lacks = store.Lacks{}
	}
	if lacks := lacking(in.Permissions, r.server.Thread); in.BotSeesChannel && in.Guild != 0 && in.Channel == r.server.Channel &&
		lacks != r.server.Lacks {
		r.server.Lacks = lacks
		if err := r.store.NoteLacks(in.Guild, in.Channel, lacks); err != nil {
			return err
		}
	}
	if !r.server.Posts || in.GuildLocale == "" || r.server.Locale == in.GuildLocale {
		return nil
	}
	return r.store.NoteLocale(in.Guild, in.GuildLocale)
}
