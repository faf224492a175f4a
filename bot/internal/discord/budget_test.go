package discord

import (
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"hanoi/bot/internal/bubble"
)

// outage is a Discord that fails every request in one way.
type outage struct {
	t        *testing.T
	sender   *Sender
	requests atomic.Int64
}

func newOutage(t *testing.T, fail http.HandlerFunc) *outage {
	o := &outage{t: t}
	o.sender = senderTo(t, func(w http.ResponseWriter, r *http.Request) {
		o.requests.Add(1)
		fail(w, r)
	})
	return o
}

// costs sends answers one after another, each with time for many attempts, and checks the requests that they take in all.
func (o *outage) costs(what string, answers int, want int64) {
	o.t.Helper()
	for range answers {
		if _, err := o.sender.retry(
			o.t.Context(),
			request{method: http.MethodPost, path: "answer", interactionToken: "t"},
			terms{within: 20 * time.Second, suspectAfter: time.Second},
		); err == nil {
			o.t.Fatal("a failed answer gave no error")
		}
	}
	if got := o.requests.Swap(0); got != want {
		o.t.Errorf("%s took %d requests, want %d", what, got, want)
	}
}

func refuseWith(status int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(status) }
}

func hangs(_ http.ResponseWriter, r *http.Request) { hang(r) }

func TestAnAnswerGetsThreeAttemptsIfTheyMayHelp(t *testing.T) {
	for status, attempts := range map[int]int64{429: 3, 500: 3, 502: 3, 400: 1, 404: 1} {
		t.Run(http.StatusText(status), func(t *testing.T) {
			bubble.Test(t, func(t *testing.T) { newOutage(t, refuseWith(status)).costs("an answer", 1, attempts) })
		})
	}
}

func TestRetriesStopAtTwoHundredUntilAMinuteIsUp(t *testing.T) {
	bubble.Test(t, func(t *testing.T) {
		o := newOutage(t, refuseWith(http.StatusBadGateway))
		for range 2 {
			began := time.Now()
			o.costs("a hundred answers with two retries each", 100, 300)
			o.costs("an answer past the budget", 1, 1)
			time.Sleep(time.Until(began.Add(time.Minute - time.Millisecond)))
			o.costs("an answer just inside the minute", 1, 1)
			time.Sleep(2 * time.Millisecond)
		}
	})
}

func TestAHangIsRetriedOnlyWithinTheBudget(t *testing.T) {
	bubble.Test(t, func(t *testing.T) {
		o := newOutage(t, hangs)
		for range 199 {
			o.sender.retries.take()
		}
		o.costs("an answer with one retry left", 1, 2)
		o.costs("an answer past the budget", 1, 1)
	})
}
