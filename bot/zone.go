package bot

import (
	"errors"
	"strings"
	"time"

	"hanoi/bot/internal/typed"
)

// ParseZone reads a time zone: an IANA name, a city, a country or an offset. Its error completes a sentence that starts
// with a setting's name, and never repeats the text, which may be a misplaced token.
func ParseZone(text string) (*time.Location, error) {
	zone, nearest := typed.Zone(text)
	if zone == nil {
		return nil, errors.New("must name one time zone or city; the nearest are " + strings.Join(nearest, ", "))
	}
	return zone, nil
}
