package command

import (
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/view"
)

var statsCommand = command{
	name: "stats", description: "command.stats",
	options: []discord.Command{
		option(discord.UserOption, "player", "command.stats_player"),
	},
	asButton: true,
	run:      (*request).stats,
}

func (r *request) stats() (dispatch.Reply, error) {
	player := discord.User{ID: r.visit.User, Name: r.visit.Name}
	if r.has("player") {
		player = r.option("player").User
	}
	stats, err := r.store.StatsNow(player.ID, r.visit)
	if err != nil {
		return fail(err)
	}
	together, err := r.store.Together(player.ID)
	if err != nil {
		return fail(err)
	}
	progress, err := r.store.Progress(player.ID)
	m := r.look.Stats(player.Name, stats, progress, together, player.ID == r.visit.User)
	if err != nil || m.File == nil {
		return dispatch.Reply{Message: m}, err
	}
	return r.attachLater(m, func() ([]byte, error) { return view.RatingChart(progress) })
}
