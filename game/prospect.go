package game

// Prospect is what a player who is not on a day's table can still do about it.
type Prospect uint8

// The prospects.
const (
	// MayWin has an attempt to begin or to finish.
	MayWin Prospect = iota
	// WonElsewhere has an unaided win that counts once it is opened in this server.
	WonElsewhere
	// NoWayIn has lost, been helped, or had the result removed.
	NoWayIn
)

// ProspectIn is the attempt's in a server. The game is nil if its board is no longer kept.
func (a Attempt) ProspectIn(server uint64, g *Game) Prospect {
	_, uncounted := a.ShownIn(server)
	switch {
	case g == nil || g.Helped:
		return NoWayIn
	case !a.Over:
		return MayWin
	case a.Win != nil && uncounted:
		return WonElsewhere
	}
	return NoWayIn
}
