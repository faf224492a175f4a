package view

import (
	"fmt"
	"time"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/store"
)

// RacersNamed is how many lines the standings have.
const RacersNamed = 20

var racerWords = map[store.RacerState]struct{ mark, label string }{
	store.Racing: {"⏳ ", "label.racing"}, store.OutOfMoves: {"❌ ", "label.out_of_moves"}, store.TooLate: {"⌛ ", "label.too_late"},
}

// Race is a race's message as of now: its terms and standings, and once it has closed, its podium.
func (l Look) Race(table store.RaceTable, now time.Time) discord.Message {
	race, g := table.Race, &table.Race.Game
	title, closed := dotted(l.Say("title.race"), l.subject(GameTask(g))), now.After(race.Closes())
	standings := l.button("button.standings", discord.Grey, customid.Action{Verb: customid.Standings, Race: race.ID})
	if closed {
		m := card(title, lines(l.restrictionOf(g), l.Say("race.closed")), l.standings(table, closed))
		again := l.button("button.race_again", discord.Green, customid.Action{Verb: customid.RaceAgain, Race: race.ID})
		m.Color, m.Rows = green, []discord.Row{{again, standings}}
		return public(m)
	}
	m := card(title,
		lines(l.Say(either(g.IsPuzzle(), "race.terms_puzzle", "race.terms")), l.restrictionOf(g), l.puzzleRules(GameTask(g)),
			l.Fill("race.open", with{Time: deadline(race.Closes())})),
		l.standings(table, closed), when(!race.Editable, small(l.Say("race.press_standings"))))
	m.Rows = []discord.Row{{l.button("button.join", discord.Green, customid.Action{Verb: customid.Join, Race: race.ID}), standings}}
	return public(m)
}

func (l Look) standings(table store.RaceTable, closed bool) string {
	empty := either(table.Unlisted > 0, "race.unlisted", either(closed, "race.nobody_came", "race.nobody"))
	rows := []string{l.Say(either(closed, "race.final", "race.standings")), when(table.Racers == 0, l.Say(empty))}
	for _, racer := range table.Top {
		state := racerWords[racer.State]
		if closed && racer.State == store.Racing {
			state.mark, state.label = "⌛ ", "label.unfinished"
		} else if racer.GaveUp {
			state.label = "label.gave_up"
		}
		line := state.mark + dotted(l.name(racer.Name), l.Say(state.label))
		if racer.State == store.Finished {
			// Ties could make every line a medal, and with the names' emoji that would be too many.
			place := store.Place{Rank: racer.Rank, Name: racer.Name, Score: racer.Score}
			line = when(closed && len(rows) < 7, medal(racer.Rank)) + l.placeLine(place, table.Race.Game.Fewest())
		}
		rows = append(rows, line)
	}
	if more := table.Racers - len(table.Top); more > 0 {
		rows = append(rows, l.Fill("race.more", with{Number: uint64(more)}))
	}
	return lines(rows...)
}

// PlaceInRace tells a finisher their own place.
func (l Look) PlaceInRace(table store.RaceTable) discord.Message {
	return note(l.Fill("ending.place_in_race", with{Number: uint64(table.Own.Rank), Total: uint64(table.Racers)}))
}

// deadline is a date and time, and then a countdown, which a phone may never update.
func deadline(at time.Time) string { return fmt.Sprintf("<t:%d:f> (<t:%[1]d:R>)", at.Unix()) }
