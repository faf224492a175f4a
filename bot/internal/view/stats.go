package view

import (
	"hanoi/bot/internal/art"
	"hanoi/bot/internal/discord"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

// Stats lists a player's totals, progress and bests. RatingChart gives the data of its file, if it has one.
// Own says that they are the asker's.
func (l Look) Stats(player string, stats store.Stats, progress store.Progress, together game.Together, own bool) discord.Message {
	paragraphs := []string{lines(
		bold(l.name(player)),
		l.Fill("stats.totals", with{Number: uint64(stats.Played), Total: uint64(stats.Won)}),
		when(stats.Streak > 0, l.counted("stats.streak", stats.Streak)),
		when(stats.LongestStreak > 0, l.counted("stats.longest", stats.LongestStreak)),
		when(stats.Dailies > 0, l.counted("stats.dailies", stats.Dailies)),
	), l.progress(progress), l.tricksFound(progress), l.Together(together)}
	for i, best := range stats.Bests {
		if i == 0 || best.Variant != stats.Bests[i-1].Variant {
			paragraphs = append(paragraphs, l.Fill("stats.bests", with{Variant: l.variant(best.Variant)}))
		}
		fewest := int(best.Variant.Distance(puzzle.Tower(best.Discs, 0), best.Variant.Goal()))
		paragraphs[len(paragraphs)-1] += "\n" + dotted(l.Fill("stats.best", with{Discs: best.Discs, Count: uint64(best.Score.Moves)}),
			l.marks(best.Score, fewest))
	}
	newcomer := len(stats.Bests)+stats.Dailies+progress.Played == 0 && progress.Solved == [4]int{} && together == game.Together{}
	m := card(l.Say("title.stats"), append(paragraphs, when(newcomer, l.Say(either(own, "stats.no_bests", "stats.no_bests_other"))))...)
	if history := progress.History; len(history) > 1 {
		m.File = &discord.File{Name: "rating.png", ContentType: "image/png",
			Description: l.Fill("stats.chart_alt", with{Least: history[0], Rating: progress.Rating.Points()})}
	}
	return m
}

func (l Look) progress(p store.Progress) string {
	if p.Played == 0 && p.Solved == [4]int{} {
		return ""
	}
	rows := []string{when(p.Played > 0, l.Fill("stats.rating", with{Rating: p.Rating.Points(), Peak: p.Peak})), l.Say("stats.solved")}
	for kind, solved := range p.Solved {
		rows = append(rows, l.Fill("stats.of_kind", with{Text: l.Say(kindWords[kind].name), Number: uint64(solved)}))
	}
	return lines(rows...)
}

// RatingChart plots a player's latest ratings.
func RatingChart(p store.Progress) ([]byte, error) { return art.RatingChart{Ratings: p.History}.PNG() }
