// Package dispatch gives each interaction one answer, in time and in order. It knows nothing of the game.
package dispatch

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"hanoi/bot/internal/discord"
)

// Handlers say what the answers are.
type Handlers struct {
	// Answer runs on the player's queue, one interaction at a time.
	Answer func(*discord.Interaction) (Reply, error)
	// Explain words an error or a panic, or ErrTooFast, as a private note.
	Explain func(*discord.Interaction, error) discord.Message
	// Suggest gives the values for autocomplete. It runs on no queue.
	Suggest func(*discord.Interaction) []string
	// Public says who sees a command's answer. It is asked first and must not block, as a deferral fixes that for good.
	Public func(*discord.Interaction) bool
}

// Reply is the answer to an interaction.
type Reply struct {
	Message discord.Message
	// Update replaces the pressed message instead of posting a new one.
	Update bool
	// Unchanged takes a press, and neither posts nor redraws anything.
	Unchanged bool
	// Search, if set, gives the reply in this one's place.
	Search *Search
	// Later, if set, makes a message that is slow to make or to upload, while Discord shows that the bot is thinking.
	// Message.Private then says who sees it, and the rest of Message stands in if the pool is full or the upload fails.
	Later func() (discord.Message, error)
	// Before, if set, runs before Later, and holds no core while it waits.
	Before func(context.Context)
	// Bytes is what Later will hold in memory, if that may be more than a picture's worth.
	Bytes int
	// Shared, if set, takes the place of Message.
	Shared *Shared
	// Aside, if set, follows a Shared update as a message of its own.
	Aside *discord.Message
	// Hidden, if set, gives what replaces a new public message that Discord has made private. Shared.Posted is then not called.
	// It does not apply to a message made Later.
	Hidden func() discord.Message
}

// Dispatcher is the one place where interactions are answered.
type Dispatcher struct {
	handlers Handlers
	sender   *discord.Sender
	log      *slog.Logger
	// sending is the context of all requests. It outlives the gateway, so that a shutdown can answer the presses in hand.
	sending     context.Context
	stopSending context.CancelFunc
	// uploading is the context of uploads. It ends before sending, which leaves time to put words in place of each picture.
	uploading     context.Context
	stopUploading context.CancelFunc
	clock         *discord.Clock

	inbox                           inbox
	pictures                        picturePool
	privateSearches, publicSearches *searchQueue
	lanes                           lanes
	shared                          sharedTokens
	// working counts the interactions in hand, which a shutdown waits for.
	working sync.WaitGroup
}

// New makes a dispatcher that answers through a client.
func New(client *discord.Client, handlers Handlers, log *slog.Logger) *Dispatcher {
	d := &Dispatcher{
		handlers: handlers, log: log, clock: &client.Clock, inbox: newInbox(), pictures: newPicturePool(),
		privateSearches: newSearchQueue(), publicSearches: newSearchQueue(),
		lanes: lanes{waiting: map[uint64]*drawing{}}, shared: sharedTokens{byKey: map[uint64]*discord.Interaction{}},
	}
	d.sending, d.stopSending = context.WithCancel(context.Background())
	d.uploading, d.stopUploading = context.WithCancel(d.sending)
	d.sender = discord.NewSender(d.sending, d.uploading, client)
	return d
}

// Close takes no more interactions, and gives those in hand a time to be answered.
func (d *Dispatcher) Close(grace time.Duration) {
	defer time.AfterFunc(grace, d.stopSending).Stop()
	defer time.AfterFunc(grace/2, d.stopUploading).Stop()
	d.inbox.close()
	d.working.Wait()
	d.stopSending()
}

// Traffic gives the answers so far, and counts the presses that were skipped.
func (d *Dispatcher) Traffic() (traffic discord.Traffic, skipped uint64) {
	return d.sender.Traffic(), d.inbox.skipped.Load()
}

// answer gives every interaction a reply, whatever goes wrong.
func (d *Dispatcher) answer(t *ticket) Reply {
	in := t.Interaction
	d.log.Debug("interaction", "id", in.ID, "command", in.Command, "button", in.CustomID)
	reply, err := guarded(func() (Reply, error) { return d.handlers.Answer(in) })
	if search := reply.Search; err == nil && search != nil {
		reply, err = guarded(func() (Reply, error) { return d.search(t, search) })
	}
	if err != nil {
		return Reply{Message: d.handlers.Explain(in, err)}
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
