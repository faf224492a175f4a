package customid

// The verbs of relays and duels. Board is the game, and Copy the interaction that posted its message. Unlike an own
// board's, these ids say what was shown: a press for another Turn changes nothing.
const (
	RelayPair  Verb = "relay"
	RelayAgain Verb = "relay-again"

	Accept   Verb = "accept"
	PlayBot  Verb = "play-bot"
	Bid      Verb = "bid"
	Pass     Verb = "pass"
	DuelPair Verb = "duel"
	DuelNext Verb = "duel-next"
	Rematch  Verb = "rematch"
)

func init() {
	turn := numberField(func(a *Action) *uint64 { return &a.Turn })
	for _, verb := range []Verb{RelayAgain, Accept, PlayBot, Bid, Pass, DuelNext, Rematch} {
		layouts[verb] = []field{board, copyNo, turn}
	}
	for _, verb := range []Verb{RelayPair, DuelPair} {
		layouts[verb] = []field{board, copyNo, turn, from, to}
	}
}
