package command

import (
	"errors"
	"time"

	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/view"
	"hanoi/game"
	"hanoi/store"
)

// atHome refuses a shared game outside the server's home channel, where boards are private.
func (r *request) atHome() error {
	if home := r.server.Channel; home != 0 && home != r.visit.Channel {
		return view.PlayAtHome(home)
	}
	return nil
}

func (r *request) addShared(shared game.Shared) (store.SharedGame, error) {
	return r.store.AddShared(r.visit, store.SharedGame{
		Shared: shared, ID: r.id, Copy: r.id, Editable: r.where.botSeesChannel, Locale: r.where.locale,
	})
}

// postShared shows a game in a new message, which becomes its live one once it has arrived.
func (r *request) postShared(g store.SharedGame, err error) (dispatch.Reply, error) {
	if err != nil {
		return fail(err)
	}
	message := r.sharedMessage(g.ID, r.id)
	message.Posted = func(id uint64) {
		_ = r.store.PlaceShared(g.ID, r.id, id, r.where.botSeesChannel) // the first press tells it too
	}
	return dispatch.Reply{Shared: message, Hidden: func() discord.Message {
		if g.ID == r.id {
			_ = r.store.DropShared(g.ID) // nobody can press it, so at worst it waits for the sweep
		}
		return r.look.Refuse(view.CannotShareHere)
	}}, nil
}

func (r *request) sharedMessage(id, copyID uint64) *dispatch.Shared {
	return &dispatch.Shared{Key: copyID, Draw: func(time.Time) (discord.Message, error) {
		g, err := r.store.SharedView(id)
		if err != nil {
			return discord.Message{}, goneIfDropped(err)
		}
		return r.serverLook.Shared(g, copyID), nil
	}}
}

// pressed reads the game that a button names, as it stands now, and learns from the press where that is shown.
// Is says whether it is of the button's kind.
func (r *request) pressed(is func(game.Shared) bool) (store.SharedGame, error) {
	g, err := r.store.Shared(r.action.Board)
	if err != nil {
		return g, goneIfDropped(err)
	}
	// No copy can have been posted after this press.
	if !is(g.Shared) || g.Holder.Channel != r.visit.Channel || r.action.Copy > r.id {
		return g, view.UnknownInput
	}
	if r.action.Copy >= g.Copy && (g.Message != r.where.message || g.Editable != r.where.botSeesChannel) {
		err = r.store.PlaceShared(g.ID, r.action.Copy, r.where.message, r.where.botSeesChannel)
	}
	g.Advance(r.visit.At)
	return g, err
}

// pressShared applies a press. It answers with one call: the newest drawing, or a note for the presser alone.
func (r *request) pressShared(press func(*store.SharedGame, game.Venue) (game.Verdict, game.Event)) (dispatch.Reply, error) {
	var refusal discord.Message
	verdict, err := r.store.PlayShared(r.visit, r.action.Board, func(g *store.SharedGame, here game.Venue) game.Verdict {
		if r.action.Copy < g.Copy {
			return game.Stale
		}
		verdict, event := press(g, here)
		if verdict != game.Stale && !verdict.Changed() {
			refusal = r.look.SharedRefusal(g.Shared, verdict, event)
		}
		return verdict
	})
	switch {
	case err != nil:
		return fail(goneIfDropped(err))
	case verdict != game.Stale && !verdict.Changed():
		return post(refusal)
	}
	return dispatch.Reply{Shared: r.sharedMessage(r.action.Board, r.action.Copy), Update: true}, nil
}

func goneIfDropped(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return view.SharedGone
	}
	return err
}
