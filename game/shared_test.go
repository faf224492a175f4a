package game

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"hanoi/game/puzzle"
)

var sharedStart = time.Date(2027, time.March, 3, 9, 0, 0, 0, time.UTC)

// somePair is a best move more often than not, and else any two pegs of the board.
func somePair(random *rand.Rand, g *Game) puzzle.Move {
	if best := g.Task().BestMoves(g.Position()); len(best) > 0 && random.IntN(10) > 0 {
		return best[0]
	}
	pairs := g.Variant.Rules().Pairs()
	return pairs[random.IntN(len(pairs))]
}

// someTurn is now and then the one before.
func someTurn(random *rand.Rand, turn uint64) uint64 { return turn - uint64(random.IntN(10)/9) }

func someWait(random *rand.Rand) time.Duration {
	if random.IntN(25) == 0 {
		return time.Duration(random.IntN(200)) * time.Second
	}
	return time.Duration(random.IntN(2000)) * time.Millisecond
}

func copyOfDuel(d *Duel) *Duel {
	clone := *d
	clone.Board.Moves = slices.Clone(d.Board.Moves)
	return &clone
}

// pressAtRandom is one of two duelists, or a stranger, pressing anything.
func pressAtRandom(random *rand.Rand, d *Duel, tasks []puzzle.Task, at time.Time) Verdict {
	player, turn := uint64(1+random.IntN(3)), someTurn(random, d.Turn())
	switch random.IntN(8) {
	case 0:
		return d.Bid(player, turn, random.IntN(HighestBid+3), at)
	case 1:
		return d.Pass(player, turn, at)
	case 2:
		return d.Next(player, turn, tasks[random.IntN(len(tasks))], at)
	case 3:
		return d.Accept(player, random.IntN(2) == 0, tasks[0], at)
	}
	if d.Round == 0 {
		return Stale
	}
	verdict, _ := d.Move(player, turn, somePair(random, &d.Board), at)
	return verdict
}

// checkStep holds a duel to its rules across one event. Points are kept apart from the duel's own count, from the proofs alone.
func checkStep(t *testing.T, before, d *Duel, points *[2]int) {
	t.Helper()
	for i, side := range d.Sides {
		was := before.Sides[i]
		if before.Round != d.Round {
			was = Duelist{}
		}
		if side.Proof != was.Proof {
			points[i] += map[Proof]int{Proved: 1, RanOutOfMoves: -1, RanOutOfTime: -1}[side.Proof]
		}
		switch other := d.Sides[1-i]; {
		case side.Points != points[i], was.Proof != "" && side.Proof != was.Proof:
			t.Fatalf("side %d should have %d points: %+v", i, points[i], d.Sides)
		case was.Bid > 0 && side.Bid > was.Bid, side.Proof != "" && side.Bid == 0:
			t.Fatalf("a bid went from %+v to %+v", was, side)
		case side.Proof == Proved && (side.Bid < d.Board.Fewest() || other.Proof == Proved || !side.Bot && !d.Board.Won()):
			t.Fatalf("a false proof: %+v", d.Sides)
		case side.Proof != "" && other.Proof == "" && other.Bid > 0 && other.Bid < side.Bid:
			t.Fatalf("the higher bid went first: %+v", d.Sides)
		}
	}
	decided := max(points[0], points[1]) >= PointsToWin || d.Played == MostRounds
	if (d.Phase == Ended) != (decided || d.Unbid || d.Left) || d.Deadline.IsZero() == (d.Phase == Bidding || d.Phase == Proving) {
		t.Fatalf("%s after %d rounds at %v, until %v", d.Phase, d.Played, *points, d.Deadline)
	}
	if before.Phase != d.Phase && d.Phase != Ended && before.Turn() == d.Turn() {
		t.Fatalf("%s and %s share a turn", before.Phase, d.Phase)
	}
}

func TestAnyOrderOfEventsKeepsADuelsScoreTrueAndEndsIt(t *testing.T) {
	tasks, seen := []puzzle.Task{DuelPuzzle(0, true, 1), DuelPuzzle(1, true, 2)}, map[string]bool{}
	for seed := range uint64(sized(60, 200, 5000)) {
		random, at, d := rand.New(rand.NewPCG(seed, 1)), sharedStart, NewDuel(1, seed%2*2)
		var points [2]int
		for events := 0; d.Phase != Ended; events++ {
			if events > 20_000 {
				t.Fatalf("seed %d never ends", seed)
			}
			before, shared := copyOfDuel(d), Shared{Duel: d}
			switch at = at.Add(someWait(random)); {
			case random.IntN(3000) == 0:
				shared.Forget(1)
			case random.IntN(60) == 0:
				at = at.Add(time.Duration(random.IntN(400)) * time.Second)
				if shared.Resume(at); shared.Advance(at) || d.Sides != before.Sides {
					t.Fatalf("seed %d: a restart changed %+v to %+v", seed, before.Sides, d.Sides)
				}
			case shared.Advance(at):
			case !pressAtRandom(random, d, tasks, at).Changed() && !reflect.DeepEqual(copyOfDuel(d), before):
				t.Fatalf("seed %d: a refused press changed %+v to %+v", seed, before, d)
			}
			checkStep(t, before, d, &points)
			seen[string(d.Sides[0].Proof)] = true
		}
		if winner, decided := d.Winner(); decided != (points[0] != points[1] && !d.Left) || winner.Points != max(points[0], points[1]) {
			t.Fatalf("seed %d: %+v wins at %v", seed, winner, points)
		}
	}
	if len(seen) != 4 {
		t.Errorf("the proofs met were only %v", seen)
	}
}

func TestADuelsPhaseIsTheSameHoweverLateItsDeadlinesAreNoticed(t *testing.T) {
	tasks := []puzzle.Task{DuelPuzzle(0, true, 1)}
	for seed := range uint64(sized(40, 150, 2000)) {
		random, at, late := rand.New(rand.NewPCG(seed, 2)), sharedStart, NewDuel(1, 0)
		for range random.IntN(80) {
			pressAtRandom(random, late, tasks, at)
		}
		prompt := copyOfDuel(late)
		for range random.IntN(300) {
			at = at.Add(time.Second)
			Shared{Duel: prompt}.Advance(at)
		}
		if (Shared{Duel: late}).Advance(at); !reflect.DeepEqual(copyOfDuel(late), copyOfDuel(prompt)) {
			t.Fatalf("seed %d: %+v, and noticed late %+v", seed, prompt, late)
		}
	}
}

func TestARestartHoldsBiddingAndGivesAProofItsTimeAgain(t *testing.T) {
	d, at := NewDuel(1, 2), func(seconds time.Duration) time.Time { return sharedStart.Add(seconds * time.Second) }
	d.Accept(2, false, DuelPuzzle(0, true, 1), at(0))
	d.Bid(1, d.Turn(), 20, at(0))
	for _, c := range []struct {
		restart, deadline time.Duration
		newTurn           bool
	}{{20, 30, false}, {100, 130, false}, {150, 240, false}, {500, 590, true}} {
		if c.restart == 150 {
			d.Pass(2, d.Turn(), at(110))
		}
		turn := d.Turn()
		if (Shared{Duel: d}).Resume(at(c.restart)); !d.Deadline.Equal(at(c.deadline)) || (d.Turn() != turn) != c.newTurn {
			t.Errorf("%+v: until %v, on turn %d after %d", c, d.Deadline, d.Turn(), turn)
		}
	}
}

func TestAnyOrderOfPressesKeepsARelaysCountsTrueAndEndsIt(t *testing.T) {
	tasks := []puzzle.Task{RelayPuzzle(0, 1, puzzle.Task{}), RelayPuzzle(3, 1, puzzle.Task{}), RelayPuzzle(4, 1, puzzle.Task{})}
	for seed := range uint64(sized(30, 100, 3000)) {
		random, at, r := rand.New(rand.NewPCG(seed, 3)), sharedStart, NewRelay(tasks[0])
		var chain, slips, solved int
		var last uint64
		var movedAt time.Time
		for !r.Over() {
			at = at.Add(4 * someWait(random))
			if (Shared{Relay: r}).Advance(at); random.IntN(100) == 0 {
				Shared{Relay: r}.Forget(last)
				last = 0
			}
			player, turn, pair := uint64(1+random.IntN(3)), someTurn(random, r.Turn), somePair(random, &r.Board)
			current, toGo, position, solves := turn == r.Turn, r.ToGo(), r.Board.Position(), r.Solves(turn, pair)
			mayMove := player != last || at.Sub(movedAt) >= RelayRest
			verdict, _ := r.Press(player, Venue{Server: 1}, turn, pair, at, tasks[random.IntN(len(tasks))])
			if verdict.Changed() && (!current || !mayMove) || verdict == Resting && mayMove {
				t.Fatalf("seed %d: verdict %d for player %d after %d", seed, verdict, player, last)
			}
			switch {
			case verdict == Counted && solves:
				chain, last, movedAt, solved = chain+1, player, at, solved+1
			case verdict == Counted && r.ToGo() == toGo-1:
				chain, last, movedAt = chain+1, player, at
			case r.Board.Position() != position:
				t.Fatalf("seed %d: verdict %d made a move that came no nearer", seed, verdict)
			case verdict == Slipped:
				slips++
			}
			if r.Chain != chain || r.Lives != RelayLives-slips || r.Solved != solved || r.Turn != uint64(chain+slips) || chain > 5000 {
				t.Fatalf("seed %d: %+v after %d moves and %d slips", seed, r, chain, slips)
			}
		}
		if verdict, _ := r.Press(9, Venue{Server: 1}, r.Turn, somePair(random, &r.Board), at, tasks[0]); verdict != Stale {
			t.Fatalf("seed %d: verdict %d after the end", seed, verdict)
		}
	}
}

func TestARelaysPuzzlesStartShortMeetEachKindAndGrowHarder(t *testing.T) {
	for seed := range uint64(sized(3, 10, 200)) {
		var task puzzle.Task
		var byFives [3]int
		kinds := map[puzzle.Kind]bool{}
		for solved := range 15 {
			task = RelayPuzzle(solved, seed<<22+uint64(solved), task)
			byFives[solved/5] += task.Difficulty()
			if solved < 5 {
				kinds[task.Rules.Kind()] = true
			}
			if fewest := len(task.Way(task.Start)); solved < 3 && fewest > 8 {
				t.Errorf("seed %d: puzzle %d takes %d moves", seed, solved+1, fewest)
			}
		}
		if len(kinds) != 4 || !slices.IsSorted(byFives[:]) {
			t.Errorf("seed %d: kinds %v, difficulties %v", seed, kinds, byFives)
		}
	}
}

func TestADuelsPuzzlesAreMostlyTrapsAndCanBeBid(t *testing.T) {
	random, traps, dealt := rand.New(rand.NewPCG(1, 4)), 0, sized(28, 70, 2100)
	for i := range dealt {
		for _, againstBot := range []bool{false, true} {
			task := DuelPuzzle(i%MostRounds, againstBot, random.Uint64())
			fewest, habit := len(task.Way(task.Start)), len(task.HabitWay(task.Start))
			if fewest <= LowestBid || habit < fewest || habit > HighestBid || againstBot && habit == fewest {
				t.Errorf("%s takes %d moves, and the habit %d", task.Code(), fewest, habit)
			}
			if !againstBot && habit > fewest {
				traps++
			}
		}
	}
	if traps <= dealt/2 || traps == dealt {
		t.Errorf("%d traps in %d", traps, dealt)
	}
}
