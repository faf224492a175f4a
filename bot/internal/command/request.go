package command

import (
	"context"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/view"
	"hanoi/game/puzzle"
	"hanoi/store"
)

// request is all that a handler gets: the store, who is asking, how they see boards, and what they asked.
type request struct {
	store *store.Store
	visit store.Visit
	look  view.Look
	// server is where they are, and serverLook how a message for all of it looks.
	server     store.Server
	serverLook view.Look
	where      interactionPlace
	// allowance is the percentage by which a new game's budget exceeds the fewest moves.
	allowance int
	// routes let a button stand for a command.
	routes    routes
	bookmarks *bookmarks
	download  download

	// id is the interaction's, which names and seeds whatever it deals.
	id uint64
	options
	// action is what was pressed, and selected what was picked in a select.
	action   customid.Action
	selected string
}

// interactionPlace is what Discord says of the place of an interaction.
type interactionPlace struct {
	// message is the one that was pressed, and locale the server's.
	message                   uint64
	locale                    string
	botIsHere, botSeesChannel bool
}

// download fetches an attachment, up to a size.
type download func(ctx context.Context, file discord.Attachment, limit int) ([]byte, error)

type handler func(*request) (dispatch.Reply, error)

func post(m discord.Message) (dispatch.Reply, error) { return dispatch.Reply{Message: m}, nil }

func update(m discord.Message) (dispatch.Reply, error) {
	return dispatch.Reply{Message: m, Update: true}, nil
}

func fail(err error) (dispatch.Reply, error) { return dispatch.Reply{}, err }

// later posts a message that is slow to make. The fallback stands in if that cannot be done now.
func later(fallback discord.Message, build func() (discord.Message, error)) (dispatch.Reply, error) {
	return dispatch.Reply{Message: fallback, Later: build}, nil
}

// attachLater posts a message whose file is slow to make.
func (r *request) attachLater(m discord.Message, data func() ([]byte, error)) (dispatch.Reply, error) {
	return later(r.look.WithoutFile(m), func() (_ discord.Message, err error) {
		m.File.Data, err = data()
		return m, err
	})
}

// dealInPublic deals a puzzle for a whole channel, in its turn, and then answers with it.
func dealInPublic(deal func() puzzle.Task, then func(puzzle.Task) (dispatch.Reply, error)) (dispatch.Reply, error) {
	var task puzzle.Task
	return dispatch.Reply{Search: &dispatch.Search{
		Public: true, Run: func() { task = deal() }, Then: func() (dispatch.Reply, error) { return then(task) },
	}}, nil
}
