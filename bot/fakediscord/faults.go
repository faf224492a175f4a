package fakediscord

import (
	"math/rand/v2"
	"net/http"
	"time"
)

const reconnectFrame, invalidFrame = `{"op":7,"d":null}`, `{"op":9,"d":false}`

type faults struct {
	planned        map[Route][]Fault
	fastest        time.Duration
	slowest        time.Duration
	skippedHellos  int
	droppedDials   int
	refusingLogins bool
	// uploadRate is in bytes a second, and linkBusyUntil is when all that was put on the link has crossed it.
	uploadRate    int
	linkBusyUntil time.Time
}

// Fault is how one request goes wrong.
type Fault struct {
	// Status and Body are the response, unless the connection is Cut or Hangs.
	Status     int
	Body       string
	Cut, Hangs bool
	// Location is where a redirect leads.
	Location string
	// Midway makes a connection that is Cut or Hangs send Status and Body first, as the start of a longer response.
	Midway bool
	// Applied makes the request take effect all the same.
	Applied bool
}

// Inject sets how the next requests to a route go wrong, in place of any earlier plan.
func (s *Server) Inject(route Route, faults ...Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.planned[route] = faults
}

// Slow makes each request take a random time in a range before it takes effect.
func (s *Server) Slow(fastest, slowest time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.fastest, s.slowest = fastest, slowest
}

// Throttle makes uploads share a link of so many bytes a second. At 0 there is no limit, and below 0 they hang.
func (s *Server) Throttle(bytesPerSecond int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.uploadRate = bytesPerSecond
}

// carry takes as long as a request's files do to cross the link, a piece at a time and in turn with the others.
func (s *Server) carry(c call) {
	const piece = 8 << 10
	for _, file := range c.uploads {
		for left := len(file.data); left > 0; left -= piece {
			select {
			case <-s.crossed(min(left, piece)):
			case <-c.Context().Done():
				panic(http.ErrAbortHandler)
			}
		}
	}
}

func (s *Server) crossed(bytes int) <-chan time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.uploadRate < 0 {
		return nil
	} else if s.uploadRate == 0 {
		return time.After(0)
	}
	wait := max(0, time.Until(s.linkBusyUntil)) + time.Duration(bytes)*time.Second/time.Duration(s.uploadRate)
	s.linkBusyUntil = time.Now().Add(wait)
	return time.After(wait)
}

// arrive takes the lock, counts a request and decides its fate.
func (s *Server) arrive(route Route) (fault Fault, latency time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests[route]++
	if plan := s.planned[route]; len(plan) > 0 {
		fault, s.planned[route] = plan[0], plan[1:]
	}
	return fault, s.fastest + rand.N(max(1, s.slowest-s.fastest))
}

func (f Fault) strike(w http.ResponseWriter, r *http.Request) outcome {
	if f.Location != "" {
		w.Header().Set("Location", f.Location)
	}
	if f.Midway {
		w.WriteHeader(f.Status)
		_, _ = w.Write([]byte(f.Body))
		_ = http.NewResponseController(w).Flush()
	}
	if f.Hangs {
		<-r.Context().Done()
	}
	if f.Hangs || f.Cut {
		panic(http.ErrAbortHandler)
	}
	return outcome{status: f.Status, body: []byte(f.Body)}
}

// Disturbance is something that goes wrong on the gateway. A value from 4000 up closes it with that code.
type Disturbance int

// The disturbances. Each strikes every open connection.
const (
	// Reconnect is op 7.
	Reconnect Disturbance = iota
	// ReconnectForHello is op 7, and then op 7 again in place of the next Hello.
	ReconnectForHello
	// Invalidate is op 9, which ends the session.
	Invalidate
	// RefuseLogins is op 9, now and in answer to every later login.
	RefuseLogins
	// Cut drops the socket without a word.
	Cut
	// Blip drops the socket, and the next five connections too.
	Blip
	// Silence keeps the socket open and sends nothing more.
	Silence
)

// Disturb strikes the gateway.
func (s *Server) Disturb(d Disturbance) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for k := range s.sockets {
		switch d {
		case ReconnectForHello:
			s.skippedHellos++
			k.send([]byte(reconnectFrame))
		case Reconnect:
			k.send([]byte(reconnectFrame))
		case Invalidate, RefuseLogins:
			k.send([]byte(invalidFrame))
		case Blip:
			s.droppedDials += 5
			k.conn.Close()
		case Cut:
			k.conn.Close()
		case Silence:
		default:
			k.close(int(d))
		}
		// Whatever follows would be lost on a real link too.
		k.silent = true
	}
	s.refusingLogins = d == RefuseLogins
	if d == Invalidate || d == RefuseLogins || d == 4007 || d == 4009 {
		clear(s.sessions)
	}
}
