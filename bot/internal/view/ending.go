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
	// Rank is 0 for a player who has no place among the Players.
	Rank, Players int
	// Removed says that a moderator keeps the player out.
	Removed bool
}

func (b Board) win() string {
	g := &b.Game
	verdict, next := b.Say("ending.perfect"), ""
	if extra := len(g.Moves) - g.Fewest(); extra > 0 {
		verdict, next = b.counted("ending.solved", extra), b.Say("ending.see_review")
	} else if bigger := g.Start.Discs() + 1; g.Variant.Playable().Has(bigger) && g.Traits().SetsBests {
		next = b.Fill("ending.next_size", with{Discs: bigger})
	} else if g.IsPuzzle() {
		next = b.trapAvoided(g)
	}
	return lines(
		sentences(verdict, b.Fill(either(g.Helped, "ending.time_helped", "ending.time"), with{Time: b.clock(g.Score().Time)})),
		b.rating(), b.best(), b.place(), when(b.Standing.Streak > 0, b.counted("ending.streak", b.Standing.Streak)),
		next, when(b.offersPairs(), b.Say("ending.try_pairs")), when(b.ChosePairs, b.Say("ending.chose_pairs")),
	)
}

func (b Board) rating() string {
	change := strings.Replace(fmt.Sprintf("%+d", b.RatingChange), "-", "−", 1)
	return when(b.Game.Traits().Rates, b.Fill("ending.rating", with{Rating: b.Rating, Text: change}))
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

// place gives the player's place, or why they have none.
func (b Board) place() string {
	g, place := &b.Game, with{Number: uint64(b.Standing.Rank), Total: uint64(b.Standing.Players)}
	switch ranking := g.Traits().Ranking; {
	case ranking == game.Unranked:
		return ""
	case b.Standing.Removed:
		return b.Say("ending.unranked_removed")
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
	return b.Fill("ending.place", place)
}

func (b Board) loss() string {
	g := &b.Game
	if g.IsPuzzle() {
		return lines(b.Say(either(g.GaveUp, "ending.gave_up", "ending.lost")), b.rating(),
			when(g.Traits().Ranking != game.Unranked, b.Say(either(g.GaveUp, "ending.unranked_gave_up", "ending.unranked_lost"))),
			b.Say("ending.see_best_line"))
	}
	return lines(sentences(b.Say("ending.lost"), b.method(g)),
		when(!g.Traits().MayRestart, b.Say("ending.unranked_lost")),
		b.Say(either(isClassicTower(g), "ending.see_review_and_learn", "ending.see_review")))
}
