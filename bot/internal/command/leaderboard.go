package command

import (
	"cmp"
	"slices"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/view"
	"hanoi/game/puzzle"
	"hanoi/store"
)

var leaderboardCommand = command{
	name: "leaderboard", description: "command.leaderboard",
	options: []discord.Command{
		discsOption("command.hanoi_discs", playable),
		variantOption(),
		option(discord.BooleanOption, "daily", "command.leaderboard_daily"),
		choice("table", "command.leaderboard_table", view.Tables()...),
	},
	public:   always,
	asButton: true,
	run:      (*request).leaderboard,
	buttons:  buttons{customid.Table: (*request).switchTable},
}

func (r *request) leaderboard() (dispatch.Reply, error) {
	v, discs, err := r.variantAndDiscs((*puzzle.Variant).Playable, puzzle.MinPlayable)
	if err != nil {
		return fail(err)
	}
	asked := view.TableChoice{Name: cmp.Or(r.option("table").Text, view.TowersTable), Variant: v, Discs: discs}
	if r.option("daily").Flag && asked.Name == view.TowersTable {
		asked.Name = view.DailyTable
	}
	ownSize := asked.Name == view.DailyTable && discs == r.visit.Today().Tower().Discs()
	if asked.Name != view.TowersTable && (v != puzzle.Classic() || r.has("discs") && !ownSize) {
		return fail(view.OnlyTowersHaveSizes)
	}
	return r.showTable(asked)
}

func (r *request) switchTable() (dispatch.Reply, error) {
	asked := view.TableChoice{
		Name: cmp.Or(r.selected, r.action.Name), Variant: r.action.Solution.Variant, Discs: int(min(r.action.Discs, puzzle.MaxDiscs)), Previous: r.action.Ago > 0,
	}
	if !slices.Contains(view.Tables(), asked.Name) || !asked.Variant.Playable().Has(asked.Discs) {
		return fail(view.UnknownInput)
	}
	reply, err := r.showTable(asked)
	reply.Update = true
	return reply, err
}

func (r *request) showTable(asked view.TableChoice) (dispatch.Reply, error) {
	if r.visit.Guild == 0 {
		return fail(view.NeedsServer)
	}
	table := asked.On(r.visit.Today())
	task := table.Variant.Task(puzzle.Tower(table.Discs, 0))
	board, err := r.store.Leaderboard(r.visit, table)
	if err == nil && table.Of == store.PuzzleTable {
		task, err = r.store.PuzzleOf(table.Day)
	} else if asked.Name == view.DailyTable {
		task = puzzle.Classic().Task(table.Day.Tower())
	}
	fewest, _ := task.Distance(task.Start)
	return dispatch.Reply{Message: r.look.Leaderboard(asked, table, board, fewest, r.visit.Name)}, err
}
