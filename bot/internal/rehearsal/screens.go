package rehearsal

import (
	"cmp"
	"errors"
	"slices"

	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/view"
	"hanoi/bot/internal/words"
	"hanoi/game/puzzle"
)

// screen is a message, and the one that it is edited into. They are drawn in their turn, as a file may take megabytes.
type screen struct {
	name string
	draw func() (first, second discord.Message, err error)
}

func pair(name string, first, second discord.Message) screen {
	return screen{name, func() (_, _ discord.Message, _ error) { return first, second, nil }}
}

// screens starts with the plainest. Without tiles, it leaves out the drawn boards.
func screens(tiles *view.Glyphs) []screen {
	p, look := newProps(), view.Look{Language: words.English(), Style: view.Drawn, Tiles: tiles}
	all := []screen{pair("help", look.Help(), look.HelpTogether())}
	for _, style := range view.Styles() {
		if style == view.Drawn && tiles == nil {
			continue
		}
		styled := look
		styled.Style = style
		all = append(all,
			pair(style+" tower", board(styled, p.tower), board(styled, p.wonTower)),
			pair(style+" puzzle", board(styled, p.puzzle), board(styled, p.wonPuzzle)))
	}
	all = append(all,
		pair("relay", look.Shared(p.relay, 0), look.Shared(p.lostRelay, 0)),
		pair("duel's invitation", look.Shared(p.invitation, 0), look.Shared(p.bidding, 0)),
		pair("duel", look.Shared(p.bidding, 0), look.Shared(p.proving, 0)),
		pair("race", look.Race(p.race, dealtAt), look.Race(p.race, p.race.Race.Closes().Add(beat))),
		pair("daily post", p.dailyPost(look, 0), p.dailyPost(look, 5)),
		pair("leaderboard", look.Leaderboard(p.ranking, longName), look.Overview(p.ranking, p.ranking, p.ranking, longName)),
		pair("settings", look.Settings(false), look.Settings(true)),
		screen{"picture", func() (first, second discord.Message, err error) { return p.chart(look) }},
		screen{"animation", func() (first, second discord.Message, err error) { return p.animations(look) }},
		screen{"largest file", func() (first, second discord.Message, err error) { return largestFile(look) }},
		screen{"most controls", func() (first, second discord.Message, err error) {
			crowded := p.largest(look)
			return most(crowded, controls), most(crowded, characters), nil
		}})
	for _, locale := range words.Locales() {
		all = append(all, screen{"longest in " + locale, func() (first, second discord.Message, err error) {
			// Tiles take most of a drawn screen's room, so the one with the most words is sought without them.
			drawn := view.Look{Language: words.For(locale), Style: view.Drawn, Tiles: tiles}
			plain := view.Look{Language: drawn.Language, Style: view.Text}
			return most(p.largest(drawn), characters), most(p.largest(plain), characters), nil
		}})
	}
	return all
}

func most(messages []discord.Message, size func(discord.Message) int) discord.Message {
	return slices.MaxFunc(messages, func(a, b discord.Message) int { return cmp.Compare(size(a), size(b)) })
}

// largest has the screens without a file that come nearest to Discord's limits.
func (p props) largest(look view.Look) []discord.Message {
	oneTap := look
	oneTap.Controls = view.OneTap
	all := []discord.Message{
		board(look, p.tower), board(oneTap, p.tower), board(look, p.wonTower), board(look, p.puzzle), board(look, p.wonPuzzle),
		look.PuzzleReview(p.wonPuzzle), look.DaySolution(pastDay, p.task), look.Settings(false), look.Help(),
		look.Shared(p.relay, 0), look.Shared(p.lostRelay, 0), look.Shared(p.bidding, 0), look.Shared(p.proving, 0),
		look.Race(p.race, dealtAt), p.dailyPost(look, 5), look.Overview(p.ranking, p.ranking, p.ranking, longName),
	}
	for page := range view.LastLesson + 1 {
		if lesson, err := look.Learn(page); err == nil && lesson.File == nil {
			all = append(all, lesson)
		}
	}
	return all
}

// chart loses its picture on the edit, as a page of /learn does when it is turned.
func (p props) chart(look view.Look) (first, second discord.Message, err error) {
	first = look.Review(p.wonTower, 0)
	first.File.Data, err = view.ReviewChart(&p.wonTower.Game)
	return first, look.Help(), err
}

// animations replaces one upload with another.
func (p props) animations(look view.Look) (first, second discord.Message, err error) {
	if first, err = look.Animation(view.TowerTask(classic(3))); err != nil {
		return first, second, err
	}
	second, err = look.Replay(&p.wonTower.Game)
	return first, second, err
}

// largestFile is the longest list of moves that /solve attaches.
func largestFile(look view.Look) (first, second discord.Message, err error) {
	for discs := 64; discs > 0; discs-- {
		solution := view.Solution{Task: view.TowerTask(classic(discs)), Look: look}
		if first = solution.Page(0); first.File != nil {
			first.File.Data, err = solution.Listing()
			return first, look.WithoutFile(solution.Page(1)), err
		}
	}
	return first, second, errors.New("no solution has a file")
}

func classic(discs int) puzzle.Solution {
	return puzzle.Solution{Variant: puzzle.Classic(), Start: puzzle.Tower(discs, 0), Goal: puzzle.Classic().Goal()}
}
