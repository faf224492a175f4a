package store

import (
	"fmt"
	"slices"
	"time"

	"hanoi/game"
	"hanoi/store/internal/table"
)

const topPlaces = 10

// dayPuzzleTables starts the name of each day's puzzle table.
const dayPuzzleTables = "puzzle/"

func tableName(in Table) string {
	switch {
	case in.Of == RatingTable:
		return "rating"
	case in.Of == WeekTable:
		return "week/" + in.Day.Monday().String()
	case in.Of == PuzzleTable:
		return dayPuzzleTables + in.Day.String()
	case in.Day != 0:
		return "daily/" + in.Day.String()
	}
	return fmt.Sprintf("%s/%d", in.Variant, in.Discs)
}

// tablePrefix ends with a zero byte, so that no table's name is a prefix of another's.
func tablePrefix(server uint64, name string) []byte {
	return slices.Concat(key(server), []byte(name), []byte{0})
}

// Leaderboard is the top of a table and the asker's own place, whose Rank is 0 if they have none.
type Leaderboard struct {
	Top     []Place
	Own     Place
	Players int
	// Barred says that the asker is kept out of this server's tables.
	Barred bool
}

// Leaderboard gives one of the tables of the visitor's server.
func (s *Store) Leaderboard(v Visit, in Table) (Leaderboard, error) {
	return read(s, func(t *txn) (Leaderboard, error) {
		board := leaderboard(t, v.Guild, v.User, in, topPlaces, true)
		board.Barred = venue(t, v.User, v.Guild).Barred
		return board, nil
	})
}

// Prospect says what the visitor can still do about a day's table in their server.
func (s *Store) Prospect(v Visit, c game.Contest) (game.Prospect, error) {
	return read(s, func(t *txn) (game.Prospect, error) {
		attempt, entered := loadAttempt(t, v.User, c)
		if !entered {
			return game.MayWin, nil
		}
		var played *game.Game
		if b, err := loadBoard(t, v, attempt.Board); err == nil {
			played = &b.Game
		}
		return attempt.ProspectIn(v.Guild, played), nil
	})
}

// leaderboard reads only the index, and names only the lines on show. Unless whole, it stops after the top.
func leaderboard(t *txn, server, asker uint64, in Table, top int, whole bool) (board Leaderboard) {
	prefix := tablePrefix(server, tableName(in))
	var ranker game.Ranker
	for k := range ranks.Under(t, prefix) {
		rest := k[len(prefix):]
		if len(rest) != 3*8 {
			continue
		}
		if table.KeyPart(rest, 0) == unlisted || board.Players == top && !whole {
			break
		}
		board.Players++
		user, score := table.KeyPart(rest, 2), scoreInKey(rest)
		// Once the asker is placed, the rest need only be counted.
		if board.Players > top && board.Own.Rank != 0 {
			continue
		}
		place := Place{Rank: ranker.Next(score), Score: score}
		if board.Players > top && user != asker {
			continue
		}
		if place.Name = nameOf(t, user, server); in.ByPoints() {
			place.Score, place.Points = game.Score{}, mostPoints-score.Moves
		}
		if board.Players <= top {
			board.Top = append(board.Top, place)
		}
		if user == asker {
			board.Own = place
		}
	}
	return board
}

// scoreInKey reads the moves and milliseconds with which part of an index key starts.
func scoreInKey(part []byte) game.Score {
	return game.Score{Moves: int(table.KeyPart(part, 0)), Time: time.Duration(table.KeyPart(part, 1)) * time.Millisecond}
}
