package discord

import (
	"net/http"
	"sync"
	"time"
)

// Clock tells Discord's time, since a host's may be hours or months out. It is set by the Date of each response and
// the id of each interaction, and between them runs on the host's monotonic clock.
type Clock struct {
	mu sync.Mutex
	// discord was Discord's time when the host's was host.
	discord, host time.Time
	jumped        chan struct{}
}

// Jumped gets a value when the clock has been put right by more than a few seconds. It has one reader.
func (c *Clock) Jumped() <-chan struct{} { return c.jumped }

func (c *Clock) set(moment time.Time) {
	if moment.Sub(c.now()).Abs() > 3*time.Second {
		select {
		case c.jumped <- struct{}{}:
		default:
		}
	}
	c.discord, c.host = moment, time.Now()
}

// Now is the zero time until Discord has answered once.
func (c *Clock) Now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.now()
}

func (c *Clock) now() time.Time {
	if c.discord.IsZero() {
		return time.Time{}
	}
	return c.discord.Add(time.Since(c.host))
}

// reached notes a moment that Discord has passed, and gives how long ago that was.
func (c *Clock) reached(moment time.Time) (ago time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if now := c.now(); now.After(moment) {
		return now.Sub(moment)
	}
	c.set(moment)
	return 0
}

// read sets the clock from a response to a request that was sent at a time on the host's clock.
func (c *Clock) read(response *http.Response, sent time.Time) {
	date, err := http.ParseTime(response.Header.Get("Date"))
	// An error may be a proxy's own, and carry the host's time.
	if err != nil || response.StatusCode >= 300 {
		return
	}
	// A Date is cut to the second.
	if c.reached(date) > time.Second+time.Since(sent) {
		c.mu.Lock()
		defer c.mu.Unlock()
		// What was learnt while the request was on its way is newer.
		if c.host.Before(sent) {
			c.set(date)
		}
	}
}

// suspectAge is the age on arrival past which an interaction may have missed its three seconds. It is well under them,
// as this clock can lag Discord's by a second and a round trip.
const suspectAge = time.Second

// Arrived sets the clock by an interaction, and marks one that was long on its way.
func (c *Clock) Arrived(in *Interaction) {
	in.MayBeLate = c.reached(in.At()) > suspectAge || in.MayBeLate
}
