package fakediscord

import (
	"testing"
	"time"
)

func TestEditsInAChannelAreLimitedAndCounted(t *testing.T) {
	e := newExchange(t)
	e.say(content("x"))
	id := e.posted()[0].ID
	for range 5 {
		e.wants(e.amend(id), "200 ")
	}
	e.wants(e.amend(id), "429 ", "!30046")
	e.server.Advance(5 * time.Second)
	e.wants(e.amend(id), "200 ")
	if counted := e.server.Counts().RateLimited; counted != 1 {
		t.Errorf("%d refusals were counted", counted)
	}
	e.wantBreach("")
}
