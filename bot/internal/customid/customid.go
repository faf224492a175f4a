// Package customid writes and reads the custom_id of every button and select.
//
// Ids live in old messages for ever, so a verb's fields never change: a new shape needs a new verb or version.
// A board's ids say what was pressed and never what the board showed, because a quick player's
// lift and drop may both be pressed before the message is redrawn.
package customid

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"hanoi/game/puzzle"
)

const (
	version   = "h1"
	maxLength = 100
)

// ErrUnknown is returned for any id that this package could not have written.
var ErrUnknown = errors.New("unknown custom_id")

// Verb is what a component does.
type Verb string

// The verbs.
const (
	Peg       Verb = "peg"
	Move      Verb = "move"
	Hint      Verb = "hint"
	Undo      Verb = "undo"
	NewGame   Verb = "new"
	Resize    Verb = "size"
	Review    Verb = "review"
	Slips     Verb = "slips"
	Replay    Verb = "replay"
	Share     Verb = "share"
	Start     Verb = "start"
	Page      Verb = "page"
	StepOpen  Verb = "steps"
	Step      Verb = "step"
	Animate   Verb = "animate"
	Learn     Verb = "learn"
	Join      Verb = "join"
	Standings Verb = "standings"
	Forget    Verb = "forget"

	Pair     Verb = "pair"
	UsePairs Verb = "use-pairs"
	// ReviewGame and ReplayGame name one finished game, where Review and Replay name only its board.
	ReviewGame Verb = "review-game"
	ReplayGame Verb = "replay-game"
	// Run is a command with no options.
	Run    Verb = "run"
	Help   Verb = "help"
	Choose Verb = "choose"

	GiveUp     Verb = "give-up"
	NextPuzzle Verb = "next-puzzle"
	TryAgain   Verb = "again"
	// KeepPlaying answers no to the question that Give up asks.
	KeepPlaying Verb = "keep-playing"
	// Today is the puzzle of the day on which it is pressed. In a daily post, its Day is that post's day.
	Today Verb = "today"
	// LineOpen, Line and LineAnimate are WalkOpen, Walk and Animation for a puzzle.
	LineOpen    Verb = "line-open"
	Line        Verb = "line"
	LineAnimate Verb = "line-gif"

	// Table shows the one in its Name, or that a select has picked, from Ago days or weeks back.
	Table     Verb = "table"
	Solution  Verb = "solution"
	RaceAgain Verb = "race-again"
	Reset     Verb = "reset"

	// Lesson, Moves and Walk are Learn, Page and Step with an owner, who is 0 unless the message is public. Walk keeps the format.
	Lesson Verb = "lesson"
	Moves  Verb = "moves"
	Walk   Verb = "walk"
	Sample Verb = "sample"
	// WalkOpen and Animation answer in public if they are pressed by their Poster.
	WalkOpen  Verb = "walk-open"
	Animation Verb = "gif"

	// TrickLesson opens a trick's Page of /learn in a new message, and TrickPuzzle deals that page's puzzle.
	TrickLesson Verb = "trick"
	TrickPuzzle Verb = "trick-puzzle"
)

// Action is a verb with the fields that it uses.
type Action struct {
	Verb Verb

	// Owner is the only user who may press, or 0 for anyone. Copy counts the messages that have shown the Board.
	Owner, Board, Copy uint64
	// Ended is when a reviewed game ended, in Unix milliseconds.
	Ended uint64
	// Move has only its From for the verb Peg.
	Move puzzle.Move

	Solution puzzle.Solution
	Task     puzzle.Task
	Format   puzzle.Format
	// Name is a command, a setting or a leaderboard.
	Name string

	// Page is where a button leads, counted from 0. A step-through has a page for each move made.
	Page uint64
	// PagerButton is a button's place in its row. It keeps ids unique when two buttons lead to the same page.
	PagerButton uint64
	// Poster is the user who showed a solution to the channel, or 0 if it is private.
	Poster uint64
	// Sample is the index of a sample program.
	Sample uint64
	// Ago is 0 for the current day's or week's leaderboard, and 1 for the one before.
	Ago uint64
	// Moves is the length of a shared win.
	Moves uint64

	// Turn is the one that a shared board was drawn for.
	Turn uint64

	Discs, Day, Race uint64
}

var layouts = map[Verb][]field{
	Peg:       {owner, board, copyNo, from},
	Move:      {owner, board, copyNo, from, to},
	Hint:      {owner, board, copyNo},
	Undo:      {owner, board, copyNo},
	NewGame:   {owner, board, copyNo},
	Resize:    {owner, board, copyNo},
	Review:    {owner, board, copyNo},
	Slips:     {owner, board, ended, page, pagerButton},
	Replay:    {owner, board, copyNo},
	Share:     {owner, board, copyNo},
	Start:     {variant, discs},
	Page:      {variant, start, goal, format, page, pagerButton},
	StepOpen:  {variant, start, goal},
	Step:      {variant, start, goal, page, pagerButton},
	Animate:   {variant, start, goal},
	Learn:     {page, pagerButton},
	Join:      {race},
	Standings: {race},
	Forget:    {owner},

	Pair:       {owner, board, copyNo, from, to},
	UsePairs:   {owner, board, copyNo},
	ReviewGame: {owner, board, ended},
	ReplayGame: {owner, board, ended},
	Run:        {name},
	Help:       {page},
	Choose:     {name},

	GiveUp:      {owner, board, copyNo},
	KeepPlaying: {owner, board, copyNo},
	NextPuzzle:  {owner},
	TryAgain:    {owner, board},
	Today:       {day},
	LineOpen:    {task, format, poster},
	Line:        {owner, task, format, page, pagerButton},
	LineAnimate: {task, poster},

	Table:     {name, variant, discs, ago},
	Solution:  {day},
	RaceAgain: {race},
	Reset:     {owner},

	Lesson:    {owner, page, pagerButton},
	Moves:     {owner, variant, start, goal, format, page, pagerButton},
	Walk:      {owner, variant, start, goal, format, page, pagerButton},
	Sample:    {owner, sample},
	WalkOpen:  {variant, start, goal, format, poster},
	Animation: {variant, start, goal, poster},

	TrickLesson: {page},
	TrickPuzzle: {page},
}

// String is the action's custom_id.
func (a Action) String() string {
	id := append(make([]byte, 0, maxLength), version+":"...)
	id = append(id, a.Verb...)
	for _, f := range layouts[a.Verb] {
		id = append(append(id, ':'), f.write(&a)...)
	}
	return string(id)
}

// Parse reads a custom_id.
func Parse(id string) (Action, error) {
	if len(id) > maxLength {
		return Action{}, ErrUnknown
	}
	verb, rest, _ := strings.Cut(strings.TrimPrefix(id, version+":"), ":")
	a := Action{Verb: Verb(verb)}
	layout, texts := layouts[a.Verb], strings.Split(rest, ":")
	if len(layout) != len(texts) {
		return Action{}, ErrUnknown
	}
	for i, f := range layout {
		if f.read(&a, texts[i]) != nil {
			return Action{}, ErrUnknown
		}
	}
	if a.String() != id {
		return Action{}, ErrUnknown
	}
	return a, nil
}

// Verbs lists every verb.
func Verbs() []Verb { return slices.Sorted(maps.Keys(layouts)) }
