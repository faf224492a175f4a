package store

import (
	"hanoi/game"
	"hanoi/game/puzzle"
)

// progressRecord is a game.Progress, and the board of the rated puzzle that is open.
type progressRecord struct {
	Rating    float64      `json:"rating,omitempty"`
	Deviation float64      `json:"deviation,omitempty"`
	Played    int          `json:"played,omitempty"`
	Peak      int          `json:"peak,omitempty"`
	History   []int        `json:"history,omitempty"`
	Solved    solvedRecord `json:"solved,omitzero"`
	Recent    []uint32     `json:"recent_checksums,omitempty"`
	Open      uint64       `json:"open_board,string,omitempty"`

	Tricks map[string]trickRecord `json:"tricks,omitempty"`
}

type trickRecord struct {
	Met   int `json:"met"`
	Found int `json:"found"`
}

func trickNamed(name string) puzzle.Trick {
	for _, trick := range puzzle.Tricks() {
		if trick.String() == name {
			return trick
		}
	}
	return puzzle.NoTrick
}

type solvedRecord struct {
	ThreePegs int `json:"three_pegs"`
	FourPegs  int `json:"four_pegs"`
	ShortPegs int `json:"short_pegs"`
	Links     int `json:"links"`
}

func (r progressRecord) valid([]byte) error {
	return require(r.Played >= 0 && (r.Played == 0 || r.Deviation > 0), "its rating makes no sense")
}

func progressOf(t *txn, user uint64) progressRecord {
	record, _ := puzzlesBucket.Get(t, key(user))
	return record
}

func (r progressRecord) progress() game.Progress {
	p := game.Progress{Rating: game.NewRating(), Played: r.Played, Peak: r.Peak, History: r.History, Recent: r.Recent}
	p.Solved = [...]int{r.Solved.ThreePegs, r.Solved.FourPegs, r.Solved.ShortPegs, r.Solved.Links}
	if r.Played > 0 {
		p.Rating = game.Rating{Value: r.Rating, Deviation: r.Deviation}
	}
	if len(r.Tricks) > 0 {
		p.Tricks = map[puzzle.Trick]game.TrickCount{}
	}
	for name, count := range r.Tricks {
		p.Tricks[trickNamed(name)] = game.TrickCount(count)
	}
	return p
}

func saveProgress(t *txn, user uint64, p game.Progress, openBoard uint64) error {
	r := progressRecord{Played: p.Played, Peak: p.Peak, History: p.History, Recent: p.Recent, Open: openBoard}
	r.Solved = solvedRecord{p.Solved[0], p.Solved[1], p.Solved[2], p.Solved[3]}
	if p.Played > 0 {
		r.Rating, r.Deviation = p.Rating.Value, p.Rating.Deviation
	}
	r.Tricks = map[string]trickRecord{}
	for trick, count := range p.Tricks {
		r.Tricks[trick.String()] = trickRecord(count)
	}
	return puzzlesBucket.Put(t, key(user), r)
}

// Progress gives a player's rating and what they have solved.
func (s *Store) Progress(user uint64) (Progress, error) {
	return read(s, func(t *txn) (Progress, error) { return Progress(progressOf(t, user).progress()), nil })
}

// OpenPuzzle gives the visitor's unfinished rated puzzle as a new copy, or ErrNotFound.
func (s *Store) OpenPuzzle(v Visit) (Board, error) {
	return write(s, func(t *txn) (Board, error) {
		record := progressOf(t, v.User)
		b, err := reopen(t, v, record.Open)
		if err != nil {
			return b, err
		}
		return b, showRating(t, v, record.progress())
	})
}

// AddRatedPuzzle saves the board that OpenPuzzle gives until it ends.
func (s *Store) AddRatedPuzzle(v Visit, b Board) (Board, error) {
	b.Game.NameTrick()
	return writeFor(s, v, func(t *txn) (Board, error) {
		progress := progressOf(t, v.User).progress().AfterDeal(b.Game.Task())
		if err := saveProgress(t, v.User, progress, b.ID); err != nil {
			return b, err
		}
		if err := showRating(t, v, progress); err != nil {
			return b, err
		}
		return addBoard(t, v, b)
	})
}

// showRating lets a rating that was earned elsewhere count in the server where its player asks for a puzzle.
func showRating(t *txn, v Visit, progress game.Progress) error {
	rating := progress.Placing()
	if !rating.Ranked() || !venue(t, v.User, v.Guild).Ranks() || placingOf(t, v.User, v.Guild, rating.Table).Ranked() {
		return nil
	}
	return place(t, v, rating)
}

// finishPuzzle enters a result in its player's progress, if it counts there.
func finishPuzzle(t *txn, v Visit, b *Board, result game.Result) error {
	record := progressOf(t, b.Owner)
	before := record.progress()
	after, counts := before.After(result, b.Difficulty)
	if !counts {
		return nil
	}
	if result.Traits.Rates {
		b.Rating, b.RatingChange, record.Open = after.Rating.Points(), after.Rating.Points()-before.Rating.Points(), 0
		if err := rankRating(t, v, after.Placing()); err != nil {
			return err
		}
	}
	return saveProgress(t, b.Owner, after.AfterTrick(b.Game.Trick, result), record.Open)
}
