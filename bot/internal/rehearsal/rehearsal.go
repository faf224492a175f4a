// Package rehearsal posts, edits and deletes one of each kind of screen in a channel, to learn what Discord makes of them.
package rehearsal

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/view"
)

// beat is how long each screen stays. With one post, edit and deletion a beat, each keeps under a channel's five in five seconds.
const beat = 1100 * time.Millisecond

// Report takes the result of one check. It is called only while the channel holds nothing of the rehearsal's,
// as printing to a closed pipe ends the program.
type Report func(subject, detail string, problem error)

// Run shows every screen, or stops once ctx ends or the rest would fail alike. Tiles may be nil.
func Run(ctx context.Context, channel discord.Trial, tiles *view.Glyphs, report Report) {
	all := screens(tiles)
	began, passed, tried := time.Now(), 0, 0
	for _, s := range all {
		if ctx.Err() != nil {
			break
		}
		t := take{channel: channel, opening: tried == 0}
		t.show(ctx, s)
		tried++
		if len(t.problems) == 0 {
			passed++
			report("screen", s.name+": "+t.size, nil)
		}
		for _, problem := range t.problems {
			report("screen", "", fmt.Errorf("%s: %w", s.name, problem))
		}
		if t.readHistory {
			report("history", "the bot can find its own posts", t.historyProblem)
		}
		if t.hopeless {
			break
		}
	}
	summary := fmt.Sprintf(
		"%d of %d screens were posted, edited and deleted, in %v",
		passed,
		len(all),
		time.Since(began).Round(time.Second),
	)
	switch {
	case passed == len(all):
		report("rehearsal", summary, nil)
	case ctx.Err() != nil:
		report("rehearsal", "", errors.New("interrupted; "+summary))
	default:
		report("rehearsal", "", fmt.Errorf("%s; refused: %d, not tried: %d", summary, tried-passed, len(all)-tried))
	}
}

// take is one screen's turn in the channel.
type take struct {
	channel discord.Trial
	// opening is the first screen, which is so plain that only the channel can be why it is refused.
	opening bool

	size           string
	problems       []error
	readHistory    bool
	historyProblem error
	// hopeless says that going on would only repeat a refusal, or litter the channel.
	hopeless bool
}

func (t *take) show(ctx context.Context, s screen) {
	first, second, err := s.draw()
	if err != nil {
		t.problems = append(t.problems, fmt.Errorf("could not be drawn (%w); %s", err, reportIt))
		return
	}
	t.size = measure(first)
	id, err := t.channel.Post(rand.Text()[:25], inert(first))
	if err != nil {
		t.fail("post", first, err)
		t.hopeless = t.hopeless || t.opening
		pause(ctx)
		return
	}
	if t.opening {
		t.readHistory, t.historyProblem = true, checkHistory(t.channel)
	}
	if err := t.channel.Edit(id, inert(second)); err != nil {
		t.fail("edit", second, err)
	}
	pause(ctx)
	if err := t.channel.Delete(id); err != nil {
		t.problems = append(t.problems, fmt.Errorf("the deletion failed (%w); delete message %d by hand", err, id))
		t.hopeless = true
	}
}

func (t *take) fail(step string, m discord.Message, err error) {
	refused, ok := errors.AsType[*discord.Refused](err)
	if !ok {
		t.problems, t.hopeless = append(t.problems, fmt.Errorf("the %s failed: %w", step, err)), true
		return
	}
	cause, lasting := causeOf(refused, m.File != nil)
	if step == "post" && refused.MayHaveActed {
		cause += "; if the message did arrive, delete it by hand"
	}
	t.problems, t.hopeless = append(t.problems, fmt.Errorf("the %s failed (%w): %s", step, err, cause)), lasting
}

func checkHistory(channel discord.Trial) error {
	seen, err := channel.SeesHistory()
	if err != nil {
		return fmt.Errorf("the channel's messages could not be listed (%w)", err)
	}
	if !seen {
		return errors.New("the bot lacks Read Message History, so after an outage it cannot tell whether a daily post went out; " + grantIt)
	}
	return nil
}

func pause(ctx context.Context) {
	select {
	case <-time.After(beat):
	case <-ctx.Done():
	}
}

// inert disables a message's controls, since a running bot would answer them.
func inert(m discord.Message) discord.Message {
	m.Rows = slices.Clone(m.Rows)
	for i := range m.Rows {
		m.Rows[i] = slices.Clone(m.Rows[i])
		for j := range m.Rows[i] {
			m.Rows[i][j].Disabled = true
		}
	}
	return m
}

func characters(m discord.Message) int { return utf8.RuneCountInString(m.Text) }

func controls(m discord.Message) int { return len(slices.Concat(m.Rows...)) }

func measure(m discord.Message) string {
	size := fmt.Sprintf("characters %d, controls %d", characters(m), controls(m))
	if m.File != nil {
		size += fmt.Sprintf(", %s of %d bytes", m.File.Name, len(m.File.Data))
	}
	return size
}
