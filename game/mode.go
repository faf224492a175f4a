package game

import (
	"cmp"
	"time"
)

// Mode is the kind of game that a board holds. What follows from it is in one table, and is asked of Traits.
type Mode string

// The modes. The first four are named as their origins are.
const (
	Tower    = Mode(FromTower)
	Scramble = Mode(FromScramble)
	Code     = Mode(FromCode)
	Practice = Mode(FromPuzzle)

	Daily       Mode = "daily"
	Race        Mode = "race"
	Rated       Mode = "rated"
	DailyPuzzle Mode = "daily-puzzle"
	// Checked is a written solution, kept only to be reviewed.
	Checked Mode = "checked"
)

// Ranking is where a win is compared with other players'.
type Ranking uint8

// The rankings. All but a race's belong to a server.
const (
	Unranked Ranking = iota
	BySize
	ByDay
	InRace
)

// CodeShown is when a board shows its position code.
type CodeShown uint8

// The times to show a code. An attempt keeps it until the end, so that it cannot be practised on another board.
const (
	Never CodeShown = iota
	Always
	AtTheEnd
)

// Traits are what a mode allows and what it counts for.
type Traits struct {
	// MayRestart is off for a mode that gives one attempt.
	MayRestart  bool
	Ranking     Ranking
	SetsBests   bool
	KeepsStreak bool
	// ClockFromDeal makes thinking count. Otherwise the clock starts at the first press.
	ClockFromDeal bool
	ShowsCode     CodeShown
	// WarnsOfHelp is on where help costs what no second attempt can win back.
	WarnsOfHelp bool
	// Shares is on where even a tower may be shared.
	Shares bool
	// Rates moves the player's rating when the game ends.
	Rates     bool
	MayGiveUp bool
	// Chosen says that the player picks the position.
	Chosen bool
}

var modes = map[Mode]Traits{
	Tower:    {MayRestart: true, Ranking: BySize, SetsBests: true},
	Scramble: {MayRestart: true, ShowsCode: Always},
	Code:     {MayRestart: true, ShowsCode: Always, Chosen: true},
	Daily: {
		Ranking: ByDay, KeepsStreak: true, ClockFromDeal: true, ShowsCode: AtTheEnd, WarnsOfHelp: true, Shares: true, MayGiveUp: true,
	},
	Race: {Ranking: InRace, ClockFromDeal: true, ShowsCode: AtTheEnd, WarnsOfHelp: true, MayGiveUp: true},

	Practice: {MayRestart: true, ShowsCode: Always, Chosen: true},
	Rated:    {Rates: true, ShowsCode: AtTheEnd, WarnsOfHelp: true, MayGiveUp: true},
	DailyPuzzle: {
		Ranking: ByDay, KeepsStreak: true, ClockFromDeal: true, ShowsCode: AtTheEnd, WarnsOfHelp: true, Shares: true, MayGiveUp: true,
	},

	Checked: {},
}

// Traits are those of the game's mode, or of its origin if it has none.
func (g *Game) Traits() Traits { return modes[cmp.Or(g.Mode, Mode(g.Origin))] }

// MayShare reports whether the game can be posted once it is over.
func (g *Game) MayShare() bool { return g.Traits().Shares || g.IsPuzzle() }

// DealtAs is the game as it is handed to a player in a mode.
func (g Game) DealtAs(mode Mode, at time.Time) Game {
	if g.Mode = mode; g.Traits().ClockFromDeal {
		g.tick(at)
	}
	return g
}
