package discord

import (
	"context"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

// patience is how long an interaction waits, behind a slow drawing or a slow disk, before its answer is deferred.
const patience = 1200 * time.Millisecond

// Reply is the answer to an interaction.
type Reply struct {
	Message Message
	// Update replaces the pressed message instead of posting a new one.
	Update bool
	// Later, if set, makes a message that is slow to make or to upload, while Discord shows that the bot is thinking.
	// Message.Private then says who sees it, and the rest of Message is shown if the upload fails.
	Later func() Message
}

// Sender is the one place where interactions are answered.
type Sender struct {
	ctx     context.Context
	client  *Client
	retries retryBudget
	meter   meter

	mu sync.Mutex
	// waiting has a key for each message being drawn, and as its value the drawing to follow, if any.
	waiting map[uint64]*drawing
}

// NewSender makes a sender that abandons its requests when ctx ends.
func NewSender(ctx context.Context, client *Client) *Sender {
	return &Sender{ctx: ctx, client: client, waiting: map[uint64]*drawing{}}
}

// Expect starts the clock on an interaction that will be given to Send. Call stop once it is answered.
// Private says who sees a command's answer if it has to be deferred, as that cannot be changed afterwards.
func (s *Sender) Expect(in *Interaction, private bool) (stop func() bool) {
	return time.AfterFunc(patience, func() {
		if in.Command == "" {
			s.acknowledge(in)
		} else {
			s.think(in, Message{Private: private})
		}
	}).Stop
}

// Send answers in the background and then calls done. Updates of one message land in the order of the calls.
func (s *Sender) Send(in *Interaction, reply Reply, done func()) {
	if reply.Update {
		s.draw(&drawing{in: in, message: reply.Message, done: done})
		return
	}
	go func() {
		defer done()
		s.post(in, reply)
	}()
}

func (s *Sender) post(in *Interaction, reply Reply) {
	m, deliver := reply.Message, s.Edit
	if reply.Later == nil && in.answerOnce(func() { callback(s, in, discordgo.InteractionResponseChannelMessageWithSource, m.posted(), m.File) }) {
		return
	}
	if thinking := s.think(in, m); !thinking && in.Command == "" {
		// The press was acknowledged, so an edit would overwrite the pressed message.
		deliver = s.followUp
	}
	if reply.Later == nil || deliver(in, reply.Later()) != nil {
		_ = deliver(in, m) // it has logged any failure, and nothing is left to try
	}
}

// think defers a message like m, unless the interaction has had its callback.
func (s *Sender) think(in *Interaction, m Message) (deferred bool) {
	return in.answerOnce(func() {
		callback(s, in, discordgo.InteractionResponseDeferredChannelMessageWithSource, deferral{m.flags()}, nil)
	})
}

// answerOnce runs answer unless the interaction has had its callback, and returns once that callback is over.
func (in *Interaction) answerOnce(answer func()) (ran bool) {
	in.answered.Do(func() {
		ran = true
		answer()
	})
	return ran
}

type drawing struct {
	in      *Interaction
	message Message
	done    func()
}

func (s *Sender) acknowledge(in *Interaction) {
	in.answerOnce(func() { callback(s, in, discordgo.InteractionResponseDeferredMessageUpdate, struct{}{}, nil) })
}

// draw keeps one drawing of a message in flight. Of those that queue behind it, only the last is drawn.
func (s *Sender) draw(d *drawing) {
	s.mu.Lock()
	defer s.mu.Unlock()
	outdated, busy := s.waiting[d.in.message]
	if !busy {
		s.waiting[d.in.message] = nil
		go s.drawInTurn(d)
		return
	}
	s.waiting[d.in.message] = d
	if outdated != nil {
		go func() {
			s.acknowledge(outdated.in)
			outdated.done()
		}()
	}
}

func (s *Sender) drawInTurn(d *drawing) {
	for d != nil {
		drawn := d.in.answerOnce(func() {
			callback(s, d.in, discordgo.InteractionResponseUpdateMessage, d.message.wire(d.in.attachments), d.message.File)
		})
		if !drawn {
			// Later drawings wait for this one, so it gives up early. That is logged, and the next press redraws the board.
			_ = s.edit(d.in, d.message, answerWithin)
		}
		next := s.nextDrawing(d.in.message)
		d.done()
		d = next
	}
}

func (s *Sender) nextDrawing(message uint64) *drawing {
	s.mu.Lock()
	defer s.mu.Unlock()
	next := s.waiting[message]
	if next == nil {
		delete(s.waiting, message)
		return nil
	}
	s.waiting[message] = nil
	return next
}
