package store

import (
	"errors"
	"time"

	"hanoi/game"
	"hanoi/game/puzzle"
)

// sharedRecord is a game.Shared, and the message that shows it. It holds its players' ids, but not their names.
type sharedRecord struct {
	ID      uint64       `json:"id,string"`
	Server  uint64       `json:"server,string,omitempty"`
	Channel uint64       `json:"channel,string"`
	Touched int64        `json:"touched"`
	Relay   *relayRecord `json:"relay,omitempty"`
	Duel    *duelRecord  `json:"duel,omitempty"`
	// Aim files a live puzzle, so that a code can be checked against it.
	Aim uint64 `json:"aim,string,omitempty"`

	Copy     uint64 `json:"copy,string"`
	Message  uint64 `json:"message,string,omitempty"`
	Editable bool   `json:"editable,omitempty"`
	Locale   string `json:"locale,omitempty"`
	// Redraw is when the message is to be drawn for a change that no press answered. Due is that, or the deadline if sooner.
	Redraw int64 `json:"redraw,omitempty"`
	Due    int64 `json:"due,omitempty"`
}

type relayRecord struct {
	Game     gameRecord `json:"game"`
	Chain    int        `json:"chain"`
	Lives    int        `json:"lives"`
	Solved   int        `json:"solved"`
	Turn     uint64     `json:"turn"`
	Resting  uint64     `json:"resting,string,omitempty"`
	Moved    int64      `json:"moved,omitempty"`
	Unranked bool       `json:"unranked,omitempty"`

	LastBy      uint64     `json:"last_by,string,omitempty"`
	LastAt      int64      `json:"last_at,omitempty"`
	LastDisc    int        `json:"last_disc,omitempty"`
	LastFrom    puzzle.Peg `json:"last_from,omitempty"`
	LastTo      puzzle.Peg `json:"last_to,omitempty"`
	LastSlipped bool       `json:"last_slipped,omitempty"`
}

type duelRecord struct {
	Sides     [2]duelistRecord `json:"sides"`
	Phase     game.Phase       `json:"phase"`
	Round     int              `json:"round,omitempty"`
	Played    int              `json:"played,omitempty"`
	Game      *gameRecord      `json:"game,omitempty"`
	Lowest    int              `json:"lowest,omitempty"`
	Deadline  int64            `json:"deadline,omitempty"`
	Lapses    int              `json:"lapses,omitempty"`
	Unbid     bool             `json:"unbid,omitempty"`
	Left      bool             `json:"left,omitempty"`
	Rematched bool             `json:"rematched,omitempty"`
}

type duelistRecord struct {
	Player uint64     `json:"player,string,omitempty"`
	Bot    bool       `json:"bot,omitempty"`
	Points int        `json:"points"`
	Bid    int        `json:"bid,omitempty"`
	Passed bool       `json:"passed,omitempty"`
	Proof  game.Proof `json:"proof,omitempty"`
}

// deadlineGrace lets a press that was sent in time arrive before the scheduler lets its deadline pass.
const deadlineGrace = 600 * time.Millisecond

func recordShared(g SharedGame) sharedRecord {
	r := sharedRecord{
		ID: g.ID, Server: g.Guild, Channel: g.Holder.Channel, Touched: g.touched.UnixMilli(),
		Copy: g.Copy, Message: g.Message, Editable: g.Editable, Locale: g.Locale, Redraw: g.redraw, Due: g.redraw,
	}
	if deadline := g.Deadline(); !deadline.IsZero() && (r.Due == 0 || deadline.Add(deadlineGrace).UnixMilli() < r.Due) {
		r.Due = deadline.Add(deadlineGrace).UnixMilli()
	}
	if board, live := g.Live(); live {
		r.Aim = board.Task().Aim()
	}
	if relay := g.Relay; relay != nil {
		last := relay.Last
		r.Relay = &relayRecord{
			Game: *recordGame(&relay.Board), Chain: relay.Chain, Lives: relay.Lives, Solved: relay.Solved, Turn: relay.Turn,
			Resting: relay.Resting, Moved: millisOf(relay.MovedAt), Unranked: relay.Unranked,
			LastBy: last.Player, LastAt: millisOf(last.At), LastSlipped: last.Slipped,
			LastDisc: last.Step.Disc, LastFrom: last.Step.From, LastTo: last.Step.To,
		}
		return r
	}
	d := g.Duel
	r.Duel = &duelRecord{
		Sides: [2]duelistRecord{duelistRecord(d.Sides[0]), duelistRecord(d.Sides[1])}, Phase: d.Phase, Round: d.Round, Played: d.Played,
		Lowest: d.Lowest, Deadline: millisOf(d.Deadline), Lapses: d.Lapses, Unbid: d.Unbid, Left: d.Left, Rematched: d.Rematched,
	}
	if d.Round > 0 {
		r.Duel.Game = recordGame(&d.Board)
	}
	return r
}

func (r sharedRecord) shared() (g SharedGame, err error) {
	g = SharedGame{
		ID: r.ID, Guild: r.Server, Copy: r.Copy, Message: r.Message, Editable: r.Editable, Locale: r.Locale,
		touched: time.UnixMilli(r.Touched), redraw: r.Redraw,
	}
	if g.Holder.Channel = r.Channel; r.Relay != nil {
		g.Relay, err = r.Relay.relay()
	} else {
		g.Duel, err = r.Duel.duel()
	}
	return g, err
}

func (r *relayRecord) relay() (*game.Relay, error) {
	board, err := r.Game.game()
	if err != nil {
		return nil, err
	}
	step := puzzle.Step{Move: puzzle.Move{From: r.LastFrom, To: r.LastTo}, Disc: r.LastDisc}
	return &game.Relay{
		Board: *board, Chain: r.Chain, Lives: r.Lives, Solved: r.Solved, Turn: r.Turn,
		Resting: r.Resting, MovedAt: timeOf(r.Moved), Unranked: r.Unranked,
		Last: game.RelayPress{Player: r.LastBy, Step: step, At: timeOf(r.LastAt), Slipped: r.LastSlipped},
	}, nil
}

func (r *duelRecord) duel() (*game.Duel, error) {
	d := &game.Duel{
		Sides: [2]game.Duelist{game.Duelist(r.Sides[0]), game.Duelist(r.Sides[1])}, Phase: r.Phase, Round: r.Round, Played: r.Played,
		Lowest: r.Lowest, Deadline: timeOf(r.Deadline), Lapses: r.Lapses, Unbid: r.Unbid, Left: r.Left, Rematched: r.Rematched,
	}
	if r.Game != nil {
		board, err := r.Game.game()
		if err != nil {
			return nil, err
		}
		d.Board = *board
	}
	return d, nil
}

func (r sharedRecord) valid(k []byte) error {
	switch d := r.Duel; {
	case string(k) != string(key(r.ID)):
		return errors.New("it does not match its key")
	case (r.Relay == nil) == (d == nil):
		return errors.New("it is not one relay or one duel")
	case d == nil:
		return require(r.Relay.Lives >= 0 && r.Relay.Lives <= game.RelayLives && r.Relay.Chain >= 0, "its counts make no sense")
	default:
		return require(d.fitsItsPhase() && (d.Lowest == 0 || d.Lowest == 1), "its round makes no sense")
	}
}

func (r *duelRecord) fitsItsPhase() bool {
	dealt, undealt := r.Game != nil && r.Round > 0, r.Game == nil && r.Round == 0
	switch timed := r.Deadline != 0; r.Phase {
	case game.Invited:
		return undealt && !timed
	case game.Bidding, game.Proving:
		return dealt && timed
	case game.RoundOver:
		return dealt && !timed
	case game.Ended:
		return (dealt || undealt) && !timed
	}
	return false
}

func (r sharedRecord) sound() error {
	_, err := r.shared()
	return err
}

func (r sharedRecord) runKey(id uint64) []byte {
	if r.Relay == nil || r.Relay.Lives <= 0 {
		return nil
	}
	return key(r.Channel, id)
}

func (r sharedRecord) aimKey(id uint64) []byte {
	if r.Aim == 0 {
		return nil
	}
	return key(r.Aim, id)
}
