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
	buttons:  buttons{customid.Table: (*request).switchTable, customid.Ranking: (*request).switchTable},
}

func (r *request) leaderboard() (dispatch.Reply, error) {
	if len(r.options) == 0 {
		return r.overview()
	}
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
		Name: cmp.Or(r.selected, r.action.Name), Previous: r.action.Ago > 0,
		Variant: r.action.Solution.Variant, Discs: int(min(r.action.Discs, puzzle.MaxDiscs)),
	}
	if !slices.Contains(view.Tables(), asked.Name) || !asked.Variant.Playable().Has(asked.Discs) {
		return fail(view.UnknownInput)
	}
	reply, err := r.showTable(asked)
	// The message has its opener's rank, so others get their own. A Table's id does not say who opened it.
	reply.Update = r.action.Verb == customid.Table || r.action.Poster == r.visit.User
	reply.Message.Private = !reply.Update
	return reply, err
}

func (r *request) overview() (dispatch.Reply, error) {
	var shown []view.Ranking
	for _, name := range view.OverviewTables() {
		ranking, err := r.ranking(view.TableChoice{Name: name, Variant: puzzle.Classic(), Discs: puzzle.MinPlayable})
		if err != nil {
			return fail(err)
		}
		shown = append(shown, ranking)
	}
	r.look.Poster = r.visit.User
	return post(r.look.Overview(shown[0], shown[1], shown[2], r.visit.Name))
}

func (r *request) showTable(asked view.TableChoice) (dispatch.Reply, error) {
	ranking, err := r.ranking(asked)
	if err != nil {
		return fail(err)
	}
	r.look.Poster = r.visit.User
	return post(r.look.Leaderboard(ranking, r.visit.Name))
}

func (r *request) ranking(asked view.TableChoice) (ranking view.Ranking, err error) {
	if r.visit.Guild == 0 {
		return ranking, view.NeedsServer
	}
	table := asked.On(r.visit.Today())
	ranking.Choice, ranking.Table = asked, table
	if ranking.Leaderboard, err = r.store.Leaderboard(r.visit, table); err != nil {
		return ranking, err
	}
	if contest, daily := asked.Contest(table.Day); daily {
		if ranking.Prospect, err = r.store.Prospect(r.visit, contest); err != nil {
			return ranking, err
		}
	}
	task := table.Variant.Task(puzzle.Tower(table.Discs, 0))
	if table.Of == store.PuzzleTable {
		task, err = r.store.PuzzleOf(table.Day)
	} else if asked.Name == view.DailyTable {
		task = puzzle.Classic().Task(table.Day.Tower())
		ranking.PlayedPuzzle, _, err = r.store.Attempt(r.visit.User, store.Contest{Day: table.Day, Puzzle: true})
	}
	ranking.Fewest, _ = task.Distance(task.Start)
	return ranking, err
}
