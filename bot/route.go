package bot

import (
	"cmp"
	"errors"
	"fmt"
	"runtime/debug"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/view"
	"hanoi/store"
)

// request is one interaction on its way to a reply.
type request struct {
	*Bot
	in    *discord.Interaction
	visit store.Visit
	look  view.Look
	// action is what was pressed, unless this is a command.
	action customid.Action
}

type handler func(*request) (discord.Reply, error)

var commands = map[string]handler{
	"hanoi": (*request).newBoard, "resume": (*request).resume,
	"hint": (*request).hint, "solve": (*request).solve, "check": (*request).check, "learn": (*request).learn,
	"daily": (*request).daily, "race": (*request).race, "leaderboard": (*request).leaderboard,
	"stats": (*request).stats, "settings": (*request).settings, "help": (*request).help,
	"privacy export": (*request).export, "privacy delete": (*request).askToForget,
}

var presses = map[customid.Verb]handler{
	customid.Peg: (*request).play, customid.Move: (*request).play, customid.Hint: (*request).play,
	customid.Undo: (*request).play, customid.NewGame: (*request).play, customid.Resize: (*request).play,
	customid.Start:  (*request).start,
	customid.Review: (*request).review, customid.Slips: (*request).turnSlips, customid.Replay: (*request).replay, customid.Share: (*request).share,
	customid.Page: (*request).turnPage, customid.StepOpen: (*request).step, customid.Step: (*request).step,
	customid.Animate: (*request).animate, customid.Learn: (*request).learn,
	customid.Join: (*request).join, customid.Standings: (*request).standings, customid.Forget: (*request).forget,
}

// postsInPublic is known before the store is read. It errs towards private, as /resume may bring back a private board.
func postsInPublic(in *discord.Interaction) bool {
	private, _ := in.Option("private")
	return in.Command == "race" || in.Command == "leaderboard" || in.Command == "hanoi" && !private.Flag
}

// refusal is an error that is fit for a player to read.
type refusal struct{ note discord.Message }

func (r refusal) Error() string { return r.note.Content }

var errUnknownInput = refusal{view.UnknownInput}

func post(m discord.Message) (discord.Reply, error) { return discord.Reply{Message: m}, nil }

func update(m discord.Message) (discord.Reply, error) {
	return discord.Reply{Message: m, Update: true}, nil
}

func fail(err error) (discord.Reply, error) { return discord.Reply{}, err }

// answer gives every interaction a reply, whatever goes wrong.
func (b *Bot) answer(in *discord.Interaction) discord.Reply {
	b.log.Debug("interaction", "id", in.ID, "command", in.Command, "button", in.CustomID)
	reply, err := guarded(func() (discord.Reply, error) { return b.route(in) })
	if err != nil {
		return discord.Reply{Message: b.explain(in, err)}
	}
	return reply
}

// guarded turns a panic into an error.
func guarded[Result any](work func() (Result, error)) (result Result, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}

func (b *Bot) explain(in *discord.Interaction, err error) discord.Message {
	if refused, ok := errors.AsType[refusal](err); ok {
		return refused.note
	}
	switch {
	case errors.Is(err, store.ErrNotSaved):
		b.log.Error("a change was not saved; check the disk's free space", "interaction", in.ID, "error", err)
		return view.NotSaved
	case errors.Is(err, store.ErrNotFound):
		return view.BoardGone
	case errors.Is(err, store.ErrAttemptUsed):
		return view.AttemptUsed
	case errors.Is(err, store.ErrRaceClosed):
		return view.RaceClosed
	}
	b.log.Error("could not handle an interaction", "interaction", in.ID, "command", in.Command, "button", in.CustomID, "error", err)
	return view.Apology
}

func (b *Bot) route(in *discord.Interaction) (discord.Reply, error) {
	r := &request{Bot: b, in: in, visit: store.Visit{User: in.User.ID, Guild: in.Guild, Channel: in.Channel, Name: in.User.Name, At: in.At()}}
	handle, err := r.findHandler()
	if err == nil {
		err = r.loadLook()
	}
	if err != nil {
		return fail(err)
	}
	if in.Command != "" {
		// A stale name is no reason to refuse a command.
		if err := b.store.RefreshName(r.visit); err != nil {
			b.log.Warn("could not update a player's name", "error", err)
		}
	}
	return handle(r)
}

func (r *request) findHandler() (_ handler, err error) {
	if r.visit.User == 0 {
		return nil, errUnknownInput
	}
	if handle, ok := commands[r.in.Command]; ok {
		return handle, checkOptions(r.in)
	}
	if r.action, err = customid.Parse(r.in.CustomID); err != nil {
		return nil, errUnknownInput
	}
	if r.action.Owner != 0 && r.action.Owner != r.visit.User {
		return nil, refusal{view.NotYours}
	}
	return presses[r.action.Verb], nil
}

func (r *request) loadLook() error {
	chosen, err := r.store.Settings(r.visit.User)
	r.look = view.Look{Style: cmp.Or(chosen.Board, r.config.Board), Controls: cmp.Or(chosen.Controls, view.Pegs), Tiles: r.tiles.Load()}
	return err
}
