package view

import (
	"fmt"
	"strings"

	"hanoi/game"
)

// Standing is what a won game counts for, as things stand now.
type Standing struct {
	Streak int
	// StillBest says that no later game has beaten this one's best.
	StillBest bool
	// Rank is 0 for a player who has no place among the Players. ByAnother says that a better game of theirs holds it.
	Rank, Players int
	ByAnother     bool
	// Removed says that a moderator keeps the player out.
	Removed bool
	// DailyWaits says that the player has yet to try the puzzle of the day.
	DailyWaits bool
}

// ending has the result first, then the discs and what to do next, and the code last.
func (b Board) ending() []string {
	g := &b.Game
	result, advice := b.loss()
	if g.Won() {
		result, advice = b.win()
	}
	return []string{
		lines(when(b.CaughtUp, b.Say("ending.already_over")), result, b.againstSharer(), when(g.Glimpsed, b.Say("board.glimpsed"))),
		lines(b.counts(), b.movesLeft(), b.pegs()),
		lines(advice, when(b.Standing.DailyWaits, b.Say("ending.daily_waits")), when(g.Traits().ShowsCode != game.Never, small(b.code()))),
	}
}

func (b Board) win() (result, advice string) {
	g := &b.Game
	verdict := b.Say(either(g.Helped, "ending.solved_helped", "ending.perfect"))
	if extra := len(g.Moves) - g.Fewest(); extra > 0 {
		verdict, advice = b.counted("ending.solved", extra), b.Say("ending.see_review")
	} else if bigger := g.Start.Discs() + 1; g.Variant.Playable().Has(bigger) && g.Traits().SetsBests {
		advice = b.Fill("ending.next_size", with{Discs: bigger})
	} else if g.IsPuzzle() {
		advice = b.trapAvoided(g)
	}
	// A puzzle's time matters only where it is ranked.
	timed := !g.IsPuzzle() || g.Traits().ClockFromDeal
	result = lines(
		sentences(verdict, when(timed, b.Fill("ending.time", with{Time: b.clock(g.Score().Time)}))),
		b.rating(), b.best(), b.place(), when(b.Standing.Streak > 0, b.counted("ending.streak", b.Standing.Streak)))
	return result, lines(advice, when(b.offersPairs(), b.Say("ending.try_pairs")), when(b.ChosePairs, b.Say("ending.chose_pairs")))
}

var ratingReasons = map[game.RatingReason]string{
	game.FewestMoves: "ending.rating_fewest", game.TooEasy: "ending.rating_too_easy",
	game.WinOutweighs: "ending.rating_won", game.ExtraCancels: "ending.rating_level", game.ExtraOutweighs: "ending.rating_extra",
	game.HelpIsALoss: "ending.rating_helped", game.Unsolved: "ending.rating_unsolved", game.AtTheFloor: "ending.rating_floor",
}

// rating says in one line where the rating stands, and why.
func (b Board) rating() string {
	if !b.Game.Traits().Rates {
		return ""
	}
	change := strings.Replace(fmt.Sprintf("%+d", b.RatingChange), "-", "−", 1)
	return b.Fill(ratingReasons[b.Game.Result(game.Contest(b.Contest)).Explains(b.RatingChange)], with{Rating: b.Rating, Text: change})
}

// trapAvoided is praise for a perfect game that the usual tower method, largest disc first, could not have played.
func (l Look) trapAvoided(g *game.Game) string {
	return when(!g.Helped && len(g.Task().HabitWay(g.Start)) != g.Fewest(), l.Say("ending.trap_avoided"))
}

func (b Board) best() string {
	switch traits := b.Game.Traits(); {
	case !traits.SetsBests:
		return when(traits.MayRestart, b.Say(either(b.Game.IsPuzzle(), "ending.practice", "ending.no_best")))
	case !b.NewBest:
		return b.Say("ending.best_stands")
	}
	return b.Say(either(b.Standing.StillBest, "ending.new_best", "ending.best_since_beaten"))
}

// place gives the player's place and the command that shows its table, or why they have none.
func (b Board) place() string {
	g, place := &b.Game, with{Number: uint64(b.Standing.Rank), Total: uint64(b.Standing.Players)}
	switch ranking := g.Traits().Ranking; {
	case ranking == game.Unranked:
		return ""
	case b.Standing.Removed:
		// A bar is between the player and the moderators.
		return b.Say(either(b.Private, "ending.unranked_removed", "ending.unranked_elsewhere"))
	case ranking == game.InRace && b.Standing.Rank == 0:
		return b.Say("ending.unranked_late")
	case ranking == game.InRace:
		return b.Fill(either(g.Helped, "ending.place_helped_in_race", "ending.place_in_race"), place)
	case g.Helped:
		return b.Say("ending.unranked_helped")
	case b.InDM:
		return b.Say("ending.unranked_dm")
	case b.Standing.Rank == 0:
		return b.Say("ending.unranked_elsewhere")
	}
	return sentences(b.Fill(either(b.Standing.ByAnother, "ending.place_by_best", "ending.place"), place), b.tableCommand())
}

// tableCommand is for the endings that have no room for a button to their table.
func (b Board) tableCommand() string {
	switch g := &b.Game; {
	case b.Contest.Puzzle:
		return "`/leaderboard`"
	case b.Contest.Day != 0:
		return ""
	default:
		return fmt.Sprint(
			"`/leaderboard discs:",
			g.Start.Discs(),
			when(g.Variant.String() != "classic", " variant:"+g.Variant.String()),
			"`",
		)
	}
}

func (b Board) loss() (result, advice string) {
	g := &b.Game
	ranked := g.Traits().Ranking == game.ByDay || g.Traits().Ranking == game.InRace
	result = lines(b.Say(either(g.GaveUp, "ending.gave_up", "ending.lost")), b.rating(), when(ranked, b.Say("ending.unranked_lost")))
	if g.IsPuzzle() {
		return result, b.Say("ending.see_best_line")
	}
	return result, lines(b.method(g), b.Say(either(isClassicTower(g), "ending.see_review_and_learn", "ending.see_review")))
}
