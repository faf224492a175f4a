package command

import (
	"cmp"
	"errors"
	"log/slog"
	"slices"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/view"
	"hanoi/game"
	"hanoi/store"
)

// Router turns an interaction into a request, and hands it to its command.
type Router struct {
	store *store.Store
	log   *slog.Logger
	// look is that of a player who has chosen nothing.
	look      func() view.Look
	allowance int
	routes    routes
	bookmarks *bookmarks
	taps      *recentTaps
	download  download
}

// NewRouter takes the host's choices: the look of a player who has made none, and the budget's allowance in percent.
func NewRouter(db *store.Store, log *slog.Logger, look func() view.Look, allowance int, download download) *Router {
	marks, taps := &bookmarks{marks: map[uint64]bookmark{}}, &recentTaps{last: map[tapper]tap{}}
	return &Router{db, log, look, allowance, newRoutes(table), marks, taps, download}
}

// Public reports whether everyone sees a command's answer.
func (router *Router) Public(in *discord.Interaction) bool {
	public := router.routes.commands[in.Command].public
	return public != nil && public(in.Options)
}

// Suggest gives the values to offer for the option that is being typed.
func (router *Router) Suggest(in *discord.Interaction) []string {
	if suggest := router.routes.commands[in.Command].suggest; suggest != nil {
		return suggest(*in.Typing)
	}
	return nil
}

// ServerLook is how a message for everyone in a server looks.
func (router *Router) ServerLook(server store.Server, locale string) view.Look {
	return router.look().ForServer(server, locale)
}

// lookOf is how a player sees the bot. With an error, it still has their language in Discord.
func (router *Router) lookOf(in *discord.Interaction) (view.Look, error) {
	chosen, err := router.store.Settings(in.User.ID)
	look := router.look()
	look.Locale = in.Locale
	return look.With(chosen), err
}

// Answer handles a command or a press.
func (router *Router) Answer(in *discord.Interaction) (dispatch.Reply, error) {
	r := &request{
		store: router.store, allowance: router.allowance, routes: router.routes, bookmarks: router.bookmarks, download: router.download,
		visit: store.Visit{User: in.User.ID, Guild: in.Guild, Channel: in.Channel, Name: in.User.Name, At: in.At()},
		id:    in.ID, options: in.Options, selected: in.Selected,
		where: interactionPlace{in.Message, in.GuildLocale, in.Installed, in.BotSeesChannel},
	}
	handle, err := router.find(in, r)
	if err != nil {
		return fail(err)
	}
	if in.Command == "" && router.taps.stray(tapper{r.visit.User, in.Message}, r.action, r.visit.At) {
		return dispatch.Reply{Unchanged: true}, nil
	}
	if r.look, err = router.lookOf(in); err != nil {
		return fail(err)
	}
	if r.visit, r.server, err = r.store.Locate(r.visit); err != nil {
		return fail(err)
	}
	// A DM has no language but its player's.
	r.where.locale = cmp.Or(in.GuildLocale, r.look.Language.Locale)
	r.serverLook = router.ServerLook(r.server, r.where.locale)
	// Neither being stale is a reason to refuse a player.
	if in.Command != "" {
		if err := r.store.RefreshName(r.visit); err != nil {
			router.log.Warn("could not update a player's name", "error", err)
		}
	}
	if err := r.refreshServer(in); err != nil {
		router.log.Warn("could not update a server's language or permissions", "error", err)
	}
	return handle(r)
}

func (router *Router) find(in *discord.Interaction, r *request) (_ handler, err error) {
	if r.visit.User == 0 {
		return nil, view.UnknownInput
	}
	if c := router.routes.commands[in.Command]; c.run != nil {
		return c.run, r.options.check(c.options)
	}
	if r.action, err = customid.Parse(in.CustomID); err != nil {
		return nil, view.UnknownInput
	}
	if !(game.Holder{Player: r.action.Owner}).Seats().Admit(r.visit.User) {
		if slices.Contains(pageVerbs, r.action.Verb) {
			return nil, view.NotYourPages
		}
		return nil, view.NotYours
	}
	return router.routes.buttons[r.action.Verb], nil
}

// Explain words an error for the player, and logs it if it is the host's or ours.
func (router *Router) Explain(in *discord.Interaction, err error) discord.Message {
	look, _ := router.lookOf(in)
	return look.Refuse(router.refusal(in, err))
}

func (router *Router) refusal(in *discord.Interaction, err error) view.Refusal {
	if refusal, ok := errors.AsType[view.Refusal](err); ok {
		return refusal
	}
	switch {
	case errors.Is(err, dispatch.ErrTooFast):
		return view.TooFast
	case errors.Is(err, dispatch.ErrStopping):
		return view.Restarting
	case errors.Is(err, store.ErrNotSaved):
		router.log.Error("a change was not saved; check the disk's free space", "interaction", in.ID, "error", err)
		return view.NotSaved
	case errors.Is(err, store.ErrNotFound), errors.Is(err, store.ErrForgotten):
		return view.BoardGone
	case errors.Is(err, store.ErrAttemptUsed):
		return view.AttemptUsed
	case errors.Is(err, store.ErrRaceClosed):
		return view.RaceClosed
	}
	router.log.Error("could not handle an interaction", "interaction", in.ID, "command", in.Command, "button", in.CustomID, "error", err)
	return view.Apology
}
