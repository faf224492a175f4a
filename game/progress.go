package game

import (
	"hash/crc32"
	"slices"

	"hanoi/game/puzzle"
)

const puzzlesRemembered, ratingsKept = 500, 100

// Progress is how far a player has come with puzzles.
type Progress struct {
	Rating Rating
	// Played counts the rated puzzles that have ended.
	Played, Peak int
	// History ends with the present rating, and is empty until that has moved.
	History []int
	// Solved counts the rated, daily and raced puzzles won, by puzzle.Kind.
	Solved [4]int
	// Tricks counts the traps among the rated, daily and raced puzzles that have ended.
	Tricks map[puzzle.Trick]TrickCount
	// Recent has a checksum of each of the last rated puzzles dealt.
	Recent []uint32
}

// checksum may be shared by two puzzles, which only keeps the second from being dealt.
func checksum(task puzzle.Task) uint32 { return crc32.ChecksumIEEE([]byte(task.Code())) }

// Had reports whether a puzzle is among the last that the player was dealt.
func (p Progress) Had(task puzzle.Task) bool { return slices.Contains(p.Recent, checksum(task)) }

// IsNew reports whether a game is a puzzle of a kind that the player has never solved.
func (p Progress) IsNew(g *Game) bool { return g.IsPuzzle() && p.Solved[g.Variant.Rules().Kind()] == 0 }

// AfterDeal is the progress once a rated puzzle has been dealt.
func (p Progress) AfterDeal(task puzzle.Task) Progress {
	p.Recent = keepLast(append(slices.Clip(p.Recent), checksum(task)), puzzlesRemembered)
	return p
}

// After is the progress with a result in it, or false if that is no puzzle or was only practice.
func (p Progress) After(r Result, difficulty int) (_ Progress, counts bool) {
	if !r.Puzzle || r.Traits.MayRestart {
		return p, false
	}
	if r.Won {
		p.Solved[r.Task.Rules.Kind()]++
	}
	if !r.Traits.Rates {
		return p, true
	}
	before := p.Rating.Points()
	if p.Played++; p.Played == 1 {
		p.History = []int{before}
	}
	p.Rating = p.Rating.after(difficulty, r)
	p.Peak = max(p.Peak, before, p.Rating.Points())
	p.History = keepLast(append(slices.Clip(p.History), p.Rating.Points()), ratingsKept+1)
	return p, true
}
