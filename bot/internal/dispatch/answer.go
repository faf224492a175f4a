package dispatch

import (
	"time"

	"hanoi/bot/internal/discord"
)

// patience is how long an interaction waits, behind a slow drawing or a slow disk, before its answer is deferred.
const patience = 1200 * time.Millisecond

// ticket is an interaction with its right to one callback.
type ticket struct {
	*discord.Interaction
	// unused holds a value until the callback is claimed, and closes once that is over.
	unused chan struct{}
	// held says that Discord took a deferral, an acknowledgement or an update, so the token works.
	held bool
	// undrawn says that the press's drawing was lost on its way.
	undrawn bool
	// thinking says that the callback posted a "thinking" message, and private who sees that, which no edit can change.
	thinking, private bool
	// done is called when the answer has gone out.
	done func()
}

func newTicket(in *discord.Interaction) *ticket {
	t := &ticket{Interaction: in, unused: make(chan struct{}, 1)}
	t.unused <- struct{}{}
	return t
}

// once runs callback unless the interaction has had one, and returns when that one is over.
func (t *ticket) once(callback func()) (ran bool) {
	if _, ran = <-t.unused; ran {
		defer close(t.unused)
		callback()
	}
	return ran
}

// deferIfSlow starts the clock on an interaction. Call stop once it is answered.
func (d *Dispatcher) deferIfSlow(t *ticket) (stop func() bool) {
	wait := patience
	if t.MayBeLate {
		wait = 0
	}
	return time.AfterFunc(wait, func() { d.hold(t) }).Stop
}

// hold gives an interaction a callback that keeps its answer open, unless it has had one.
func (d *Dispatcher) hold(t *ticket) {
	if t.Command == "" {
		d.acknowledge(t)
	} else {
		d.think(t, !d.handlers.Public(t.Interaction))
	}
}

// tooLate reports whether the player has been told that an interaction failed, so that it must change nothing.
// No clock can say that for sure, so a doubtful one waits until Discord has accepted a callback.
func (d *Dispatcher) tooLate(t *ticket) bool {
	if !t.MayBeLate {
		return false
	}
	d.hold(t)
	return !t.held
}

func (d *Dispatcher) acknowledge(t *ticket) {
	t.once(func() { t.held = d.sender.Acknowledge(t.Interaction) })
}

func (d *Dispatcher) think(t *ticket, private bool) {
	t.once(func() { t.thinking, t.private, t.held = true, private, d.sender.Defer(t.Interaction, private) })
}

// send answers in the background. Updates of one message land in the order of the calls.
func (d *Dispatcher) send(t *ticket, reply Reply) {
	if reply.Unchanged {
		go func() {
			defer t.done()
			d.acknowledge(t)
		}()
		return
	}
	if reply.Shared != nil {
		d.sendShared(t, reply)
		return
	}
	if reply.Update {
		d.draw(t.Message, d.answering(t, func() (discord.Message, error) { return reply.Message, nil }, t.done))
		return
	}
	if reply.Later != nil && d.pictures.reserve(t.User.ID, reply.Bytes) {
		go d.postLater(t, reply)
		return
	}
	if reply.Hidden != nil {
		go func() {
			defer t.done()
			d.publish(t, reply.Message, reply.Hidden)
		}()
		return
	}
	go d.post(t, reply.Message)
}

func (d *Dispatcher) post(t *ticket, m discord.Message) {
	defer t.done()
	d.tell(t, m)
}

// tell posts a message, by the callback if that is still to be had.
func (d *Dispatcher) tell(t *ticket, m discord.Message) {
	if !t.once(func() { d.sender.Post(t.Interaction, m) }) {
		_, _ = d.deliver(t, m) // it has logged any failure, and nothing is left to try
	}
}

// publish is tell for a message whose fate matters. It reports whether the message stands as it was sent.
func (d *Dispatcher) publish(t *ticket, m discord.Message, hidden func() discord.Message) (placed discord.Placed, stands bool) {
	var err error
	if !t.once(func() { placed, err = d.sender.Place(t.Interaction, m) }) {
		placed, err = d.deliver(t, m)
	}
	if err != nil {
		return placed, false
	}
	if hidden == nil || m.Private || !placed.Private {
		return placed, true
	}
	note, err := guarded(func() (discord.Message, error) { return hidden(), nil })
	if err != nil {
		note = d.handlers.Explain(t.Interaction, err)
	}
	_, _ = d.sender.Edit(placed.Editor, note) // it has logged any failure
	return placed, false
}

func (d *Dispatcher) postLater(t *ticket, reply Reply) {
	defer t.done()
	defer d.pictures.release(t.User.ID, reply.Bytes)
	d.think(t, reply.Message.Private)
	if reply.Before != nil {
		reply.Before(d.uploading)
	}
	if _, err := d.deliver(t, d.makePicture(t, reply)); err != nil {
		_, _ = d.deliver(t, reply.Message)
	}
}

// deliver posts a message for an interaction that has had its callback.
func (d *Dispatcher) deliver(t *ticket, m discord.Message) (discord.Placed, error) {
	switch {
	case !t.thinking:
		// The press was acknowledged, so an edit would overwrite the pressed message.
		return d.sender.FollowUp(t.Interaction, m)
	case !t.private && (m.Private || m.Ping != 0):
		// An edit can neither hide a message nor ping anyone.
		t.thinking = false
		return d.sender.Withdraw(t.Interaction, m)
	}
	return d.sender.Edit(t.Interaction, m)
}
