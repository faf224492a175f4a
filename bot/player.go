package bot

import (
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/view"
	"hanoi/game"
	"hanoi/store"
)

func (r *request) stats() (discord.Reply, error) {
	player := r.in.User
	if r.has("player") {
		player = r.option("player").User
	}
	stats, err := r.store.Stats(player.ID, game.DayOf(r.visit.At))
	return discord.Reply{Message: view.Stats(player.Name, stats)}, err
}

func (r *request) settings() (discord.Reply, error) {
	change := store.Settings{Board: r.option("board").Text, Controls: r.option("controls").Text}
	changed := change != store.Settings{}
	if changed {
		if err := r.store.ChangeSettings(r.visit.User, change); err != nil {
			return fail(err)
		}
	}
	err := r.loadLook()
	return discord.Reply{Message: view.Settings(r.look, changed)}, err
}

func (r *request) export() (discord.Reply, error) {
	data, err := r.store.Export(r.visit.User)
	return discord.Reply{Message: view.Export(data)}, err
}

func (r *request) askToForget() (discord.Reply, error) { return post(view.ConfirmDelete(r.visit.User)) }

func (r *request) forget() (discord.Reply, error) {
	races, err := r.store.Forget(r.visit.User)
	if err != nil {
		return fail(err)
	}
	for _, race := range races {
		r.refreshRace(race, r.visit.At)
	}
	return update(view.Deleted())
}
