package rehearsal

import (
	"slices"
	"strings"
	"time"

	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/view"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

const (
	// pastDay keeps the rehearsal's daily post from being taken for today's.
	pastDay game.Day = 20000
	// crowdedCode has more discs than a dealt puzzle, so its solution gives no ranked one away.
	crowdedCode = "ABCDDDD-to-DDDDDDD-viaABACADBCBD"
)

var (
	dealtAt = time.Date(2024, time.October, 4, 12, 0, 0, 0, time.UTC)
	// longName is as long as Discord allows, and grows when it is escaped.
	longName = "Rehearsal" + strings.Repeat("_", 23)
)

// props are made-up games and players at their largest. Nothing comes from the database.
type props struct {
	task                                           puzzle.Task
	tower, wonTower, puzzle, wonPuzzle             store.Board
	relay, lostRelay, invitation, bidding, proving store.SharedView
	race                                           store.RaceTable
	ranking                                        view.Ranking
}

func newProps() (p props) {
	task, err := puzzle.ParseCode(crowdedCode, nil)
	if err != nil {
		panic(err) // the code is a constant
	}
	p.task = task
	fourPegs := puzzle.Variants()[1]
	p.tower.Game = game.New(fourPegs, fourPegs.Scramble(8, 1), game.FromScramble, 25)
	p.wonTower.Game = won(game.New(puzzle.Classic(), puzzle.Tower(4, 0), game.FromScramble, 25))
	p.puzzle = store.Board{Game: game.NewPuzzle(task, 25), NewKind: true}
	p.wonPuzzle.Game = won(game.NewPuzzle(task, 25))
	p.castShared()

	score := game.Score{Moves: 7, Time: 100 * time.Hour}
	places := slices.Repeat([]store.Place{{Rank: 1, Name: longName, Score: score}}, 10)
	choice := view.TableChoice{Name: view.TowersTable, Variant: puzzle.Classic(), Discs: 3}
	p.ranking = view.Ranking{
		Choice: choice, Table: choice.On(pastDay), Fewest: 7, Leaderboard: store.Leaderboard{Top: places, Own: places[0], Players: 100_000},
	}
	racers := slices.Repeat([]store.Racer{{Rank: 1, Name: longName, State: store.Finished, Score: score}}, view.RacersNamed)
	p.race = store.RaceTable{Race: store.Race{Game: p.tower.Game}, Top: racers, Racers: 999}
	return p
}

func (p *props) castShared() {
	const challenger, opponent = 1, 2
	shown := func(g game.Shared) store.SharedView {
		names := map[uint64]string{challenger: longName, opponent: longName}
		return store.SharedView{SharedGame: store.SharedGame{Shared: g}, Names: names, Record: 100, TopMover: challenger, TopMoves: 100}
	}
	task := game.RelayPuzzle(40, 1, puzzle.Task{})
	p.relay, p.lostRelay = shown(game.Shared{Relay: game.NewRelay(task)}), shown(game.Shared{Relay: game.NewRelay(task)})
	p.lostRelay.Relay.Lives = 0

	duel := game.NewDuel(challenger, 0)
	p.invitation = shown(game.Shared{Duel: new(*duel)})
	duel.Accept(opponent, false, task, dealtAt)
	duel.Bid(challenger, duel.Turn(), game.HighestBid, dealtAt)
	p.bidding = shown(game.Shared{Duel: new(*duel)})
	duel.Pass(opponent, duel.Turn(), dealtAt)
	p.proving = shown(game.Shared{Duel: duel})
}

func won(g game.Game) game.Game {
	task := view.GameTask(&g)
	for _, step := range task.Way(task.Start) {
		g.Move(step.Move, dealtAt)
	}
	return g
}

func board(look view.Look, b store.Board) discord.Message {
	return view.Board{Board: b, Look: look}.Message()
}

func (p props) dailyPost(look view.Look, solvers int) discord.Message {
	places := p.ranking.Top
	recap := store.Recap{Played: 9, Run: 9, Podium: places[:3], Champions: places[:3], Solvers: places[:solvers], Solved: solvers}
	return look.DailyPost(pastDay, p.task, p.task, recap)
}
