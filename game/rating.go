package game

import "math"

const (
	firstRating, lowestRating = 800, 100
	// The deviation never falls below leastDeviation, so that a rating follows a player who improves.
	firstDeviation, leastDeviation = 350, 60
	// Above provisionalDeviation, which lasts about five puzzles, no unaided win costs points.
	provisionalDeviation = 150
	// outgrownBy is how far a rating can rise above the hardest puzzles, so that a perfect player's settles.
	outgrownBy = 300
)

// Rating is a player's strength by Glickman's original Glicko system. Each puzzle is a rating period with one
// opponent, whose rating is the puzzle's difficulty and has no deviation. Time away changes nothing.
type Rating struct{ Value, Deviation float64 }

// NewRating is a newcomer's.
func NewRating() Rating { return Rating{firstRating, firstDeviation} }

// Points is the rating as players see it.
func (r Rating) Points() int { return int(math.Round(r.Value)) }

// after is the rating once a puzzle is finished. A perfect unaided win gains a point at least, unless the puzzle is
// outgrown, and a loss or a helped game costs one at least, down to 100.
// A win with extra moves scores 0.6 for one, and 0.1 less for each after, to 0.3.
func (r Rating) after(difficulty int, result Result) Rating {
	const q = math.Ln10 / 400
	expected := 1 / (1 + math.Exp(q*(float64(difficulty)-r.Value)))
	variance := 1 / (1/(r.Deviation*r.Deviation) + q*q*expected*(1-expected))
	change := func(score float64) float64 { return q * variance * (score - expected) }
	var by float64
	switch extra := result.Extra; {
	case !result.Unaided():
		by = min(change(0), -1)
	case extra == 0:
		by = max(change(1), 1)
	default:
		if by = change(float64(max(7-extra, 3)) / 10); r.Deviation > provisionalDeviation {
			by = max(by, 0)
		}
	}
	by = min(by, max(float64(max(difficulty, hardest)+outgrownBy)-r.Value, 0))
	return Rating{max(r.Value+by, lowestRating), max(math.Sqrt(variance), leastDeviation)}
}

// RatingReason is why a result moved a rating as it did.
type RatingReason uint8

// The reasons.
const (
	FewestMoves RatingReason = iota
	// TooEasy is a perfect game that gained nothing.
	TooEasy
	// WinOutweighs, ExtraCancels and ExtraOutweighs are wins with extra moves.
	WinOutweighs
	ExtraCancels
	ExtraOutweighs
	HelpIsALoss
	Unsolved
	// AtTheFloor is a loss that cost nothing, as the rating can go no lower.
	AtTheFloor
)

// Explains says why the result changed a rating by some points.
func (r Result) Explains(change int) RatingReason {
	switch {
	case !r.Unaided() && change == 0:
		return AtTheFloor
	case !r.Won:
		return Unsolved
	case r.Score.Helped:
		return HelpIsALoss
	case r.Extra == 0 && change > 0:
		return FewestMoves
	case r.Extra == 0:
		return TooEasy
	case change > 0:
		return WinOutweighs
	case change == 0:
		return ExtraCancels
	}
	return ExtraOutweighs
}
