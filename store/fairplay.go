package store

import (
	"crypto/sha256"
	"encoding/binary"
	"time"

	"hanoi/game"
	"hanoi/game/puzzle"
)

// glimpseRecord spells its task out as a game does, because reading a code takes a search.
type glimpseRecord struct {
	Seen    int64    `json:"seen"`
	Variant string   `json:"variant"`
	Room    []int    `json:"room,omitempty"`
	Links   []string `json:"links,omitempty"`
	Start   string   `json:"start"`
	Goal    string   `json:"goal"`
}

func recordGlimpse(seen game.Glimpse) glimpseRecord {
	rules := recordGame(&game.Game{Variant: seen.Task.Rules.Variant()})
	return glimpseRecord{seen.At.UnixMilli(), rules.Variant, rules.Room, rules.Links, seen.Task.Start.String(), seen.Task.Goal.String()}
}

func (r glimpseRecord) glimpse() (seen game.Glimpse, err error) {
	variant, err := (&gameRecord{Variant: r.Variant, Room: r.Room, Links: r.Links}).variant()
	if err != nil {
		return seen, err
	}
	seen.At, seen.Task.Rules = time.UnixMilli(r.Seen), variant.Rules()
	if seen.Task.Start, err = variant.ParsePosition(r.Start); err != nil {
		return seen, err
	}
	seen.Task.Goal, err = variant.ParsePosition(r.Goal)
	return seen, err
}

func (r glimpseRecord) sound() error {
	_, err := r.glimpse()
	return err
}

func glimpseIsStale(_ *txn, _ []byte, r glimpseRecord, now time.Time) bool {
	return now.Sub(time.UnixMilli(r.Seen)) > game.GlimpseLife
}

// NoteGlimpse keeps that the visitor has practised a task or looked it up, and tells their open attempts.
func (s *Store) NoteGlimpse(v Visit, task puzzle.Task) error {
	seen, checksum := game.Glimpse{Task: task, At: v.At}, sha256.Sum256([]byte(task.Code()))
	_, err := writeFor(s, v, func(t *txn) (none struct{}, _ error) {
		for _, b := range boardsByRecency(t, v.User, v.At) {
			if !b.Game.Notice(seen) {
				continue
			}
			if _, err := saveBoard(t, b); err != nil {
				return none, err
			}
		}
		return none, glimpsesBucket.Put(t, key(v.User, binary.BigEndian.Uint64(checksum[:])), recordGlimpse(seen))
	})
	return err
}

// recallGlimpses tells an attempt that is being dealt what its player has seen.
func recallGlimpses(t *txn, user uint64, c game.Contest, g *game.Game) {
	var glimpses []game.Glimpse
	for _, record := range glimpsesBucket.List(t, key(user)) {
		if seen, err := record.glimpse(); err == nil {
			glimpses = append(glimpses, seen)
		}
	}
	opened := c.Day.Opens()
	if race, found := racesBucket.Get(t, key(c.Race)); found {
		opened = time.UnixMilli(race.Opened)
	}
	g.Recall(glimpses, opened)
}

// Stakes lists the ranked positions that concern the visitor.
func (s *Store) Stakes(v Visit) (game.Stakes, error) {
	stakes := game.Stakes{At: v.At, Today: v.Today()}
	// These take a search, so they are worked out before the transaction.
	daily := map[game.Contest]puzzle.Task{}
	for day, latest := game.DaysAt(v.At); day <= latest; day++ {
		task, err := s.PuzzleOf(day)
		if err != nil {
			return stakes, err
		}
		daily[game.Contest{Day: day, Puzzle: true}], daily[game.Contest{Day: day}] = task, puzzle.Classic().Task(day.Tower())
	}
	return read(s, func(t *txn) (game.Stakes, error) {
		for contest, task := range daily {
			attempt, entered := loadAttempt(t, v.User, contest)
			stakes.AddDay(contest, task, game.StageOf(entered, attempt.Over))
		}
		for _, b := range boardsByRecency(t, v.User, v.At) {
			stakes.AddBoard(&b.Game)
		}
		for _, race := range openRaces(t, v.Guild, v.At) {
			// Races outside servers are all filed together.
			if v.Guild != 0 || race.Channel == v.Channel {
				stakes.AddRace(&race.Game)
			}
		}
		return stakes, nil
	})
}
