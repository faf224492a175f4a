package view

import (
	"fmt"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/game/puzzle"
	"hanoi/store"
)

// Stats lists a player's bests and totals.
func Stats(player string, stats store.Stats) discord.Message {
	paragraphs := []string{lines(
		"**"+name(player)+"**",
		fmt.Sprintf("Games played: %d · won: %d", stats.Played, stats.Won),
		when(stats.Streak > 0, "Daily streak: "+counted(stats.Streak, "day")),
	)}
	for i, best := range stats.Bests {
		if i == 0 || best.Variant != stats.Bests[i-1].Variant {
			paragraphs = append(paragraphs, "**Bests · "+best.Variant.String()+"**")
		}
		paragraphs[len(paragraphs)-1] += fmt.Sprintf("\n%d discs: %s", best.Discs, score(best.Score, fewest(best.Variant, best.Discs)))
	}
	return card("Stats", append(paragraphs, when(len(stats.Bests) == 0, "No bests yet. Win a game of `/hanoi` to set one."))...)
}

func fewest(v *puzzle.Variant, discs int) int {
	return int(v.Distance(puzzle.Tower(discs, 0), v.Goal()))
}

// Settings shows a player's choices, with a sample board.
func Settings(look Look, changed bool) discord.Message {
	next := "Change them with `/settings board:` and `/settings controls:`."
	if changed {
		next = "Saved. Your boards change at the next press."
	}
	return card("Settings",
		lines("Board: **"+look.Style+"**", "Controls: **"+look.Controls+"**"),
		look.after(classicTower(3), 1),
		when(look.Style == Drawn && look.Tiles == nil, "The drawn tiles are not ready on this bot, so boards use emoji for now."),
		next)
}

// Export carries a player's data.
func Export(data []byte) discord.Message {
	m := note("This is everything I store about you. `/privacy delete` removes it.")
	m.File = &discord.File{Name: "hanoi-data.json", ContentType: "application/json", Data: data}
	return m
}

// ConfirmDelete asks once before a player's data goes.
func ConfirmDelete(user uint64) discord.Message {
	return note("Delete your boards, bests, streak, settings, and places in rankings and races? This cannot be undone. To keep them, dismiss this message.",
		discord.Button("Delete", discord.Red, customid.Action{Verb: customid.Forget, Owner: user}.String()))
}

// Deleted confirms that a player's data is gone.
func Deleted() discord.Message {
	return note("Deleted. I now store nothing about you. `/hanoi` starts afresh whenever you like.")
}
