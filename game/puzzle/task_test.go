package puzzle

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
)

var fourPegs, adjacent, cyclic = variants[1], variants[2], variants[3]

func position(code string) Position { return must(fourPegs.ParsePosition(code)) }

func randomPosition(random *rand.Rand, pegs, discs int) Position {
	var p Position
	for disc := range discs {
		p.piles[random.IntN(pegs)] |= 1 << disc
	}
	return p
}

func randomTask(random *rand.Rand, discs int) Task {
	rules := variants[random.IntN(len(variants))].Rules()
	if pegs := rules.Pegs(); random.IntN(3) > 0 {
		room, links := make([]int, pegs), []Move(nil)
		for range random.IntN(3) {
			room[random.IntN(pegs)] = 1 + random.IntN(discs)
		}
		for range random.IntN(7) {
			order := random.Perm(pegs)
			links = append(links, Move{Peg(order[0]), Peg(order[1])})
		}
		rules = must(NewRules(pegs, room, links))
	}
	task := Task{rules, randomPosition(random, rules.Pegs(), discs), randomPosition(random, rules.Pegs(), discs)}
	if random.IntN(3) == 0 {
		task.Goal = Tower(discs, Peg(random.IntN(rules.Pegs())))
	}
	return task
}

// plainDistance searches forwards, with none of the tables' tricks.
func plainDistance(t Task, from Position) int {
	if !t.Rules.fits(from) {
		return -1
	}
	moves, seen := t.Rules.Variant().Moves(), map[Position]int{from: 0}
	for queue := []Position{from}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		if p == t.Goal {
			return seen[p]
		}
		for _, m := range moves {
			if _, met := seen[p.After(m)]; !met && t.Rules.Judge(p, m) == Legal {
				seen[p.After(m)], queue = seen[p]+1, append(queue, p.After(m))
			}
		}
	}
	return -1
}

func checkWay(t *testing.T, task Task, way []Step) {
	t.Helper()
	p := task.Start
	for i, step := range way {
		if task.Rules.Judge(p, step.Move) != Legal || step.Disc != p.Top(step.From) {
			t.Fatalf("%v: move %d, %v, is wrong", task, i+1, step)
		}
		p = p.After(step.Move)
	}
	if p != task.Goal {
		t.Fatalf("%v: the way ends at %s", task, p)
	}
}

func TestPuzzleOracle(t *testing.T) {
	rows := slices.Collect(strings.Lines(string(must(os.ReadFile("testdata/puzzles.tsv")))))[1:]
	if len(rows) != 280 {
		t.Fatalf("read %d rows", len(rows))
	}
	for _, row := range rows {
		cells := strings.Split(strings.TrimRight(row, "\r\n"), "\t")
		var room []int
		for number := range strings.FieldsSeq(cells[1]) {
			room = append(room, must(strconv.Atoi(number)))
		}
		task := Task{must(NewRules(must(strconv.Atoi(cells[0])), room, movesOf(cells[2]))), position(cells[3]), position(cells[4])}
		par, best := "none", strings.Fields(strings.Trim(fmt.Sprint(task.BestMoves(task.Start)), "[]"))
		if moves, reachable := task.Distance(task.Start); reachable {
			par = strconv.Itoa(moves)
		}
		if slices.Sort(best); par != cells[5] || strings.Join(best, " ") != cells[7] {
			t.Errorf("%q: par %s, best moves %v", row, par, best)
		}
	}
}

func TestTasksAgreeWithAPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	tasks := []Task{
		{adjacent.Rules(), Tower(8, 0), position("BCCCCCCC")},
		{cyclic.Rules(), Tower(8, 0), position("ABCABCCC")},
		{must(NewRules(4, nil, movesOf("AB BC"))), Tower(7, 0), Tower(7, 2)},
		{must(NewRules(4, []int{8, 3, 2, 0}, nil)), Tower(8, 0), position("ABDDDDDD")},
	}
	for range 400 {
		tasks = append(tasks, randomTask(random, 1+random.IntN(5)))
	}
	unreachable := 0
	for _, task := range tasks {
		want, way := plainDistance(task, task.Start), task.Way(task.Start)
		if got, reachable := task.Distance(
			task.Start,
		); got != want || reachable != (want >= 0) || reachable != (way != nil) ||
			len(way) != max(want, 0) {
			t.Fatalf("%v: distance %d, %t, a way of %d; want %d", task, got, reachable, len(way), want)
		}
		if want < 0 {
			unreachable++
		} else {
			checkWay(t, task, way)
		}
		var best []Move
		for _, m := range task.Rules.Variant().Moves() {
			if want > 0 && task.Rules.Judge(task.Start, m) == Legal && plainDistance(task, task.Start.After(m)) == want-1 {
				best = append(best, m)
			}
		}
		if got := task.BestMoves(task.Start); !slices.Equal(got, best) {
			t.Fatalf("%v: best moves %v, want %v", task, got, best)
		}
		if s, ok := task.Tower(); ok && !slices.Equal(way, slices.Collect(s.Steps(0))) {
			t.Fatalf("%v: the way is not the solution's", task)
		}
	}
	if unreachable < 20 || unreachable > 300 {
		t.Errorf("%d of the tasks are unreachable", unreachable)
	}
}

func TestOnlyNamedPlayableTowersAreSolutions(t *testing.T) {
	if s, ok := (Task{cyclic.Rules(), position("CCBA"), Tower(4, 1)}).Tower(); !ok || s != (Solution{cyclic, position("CCBA"), 1}) {
		t.Errorf("got %v, %t", s, ok)
	}
	for _, task := range []Task{
		{}, cyclic.Task(Tower(6, 0)), Classic().Task(Tower(2, 0)), Classic().Task(position("ABD")),
		{Classic().Rules(), Tower(3, 0), position("ABC")}, {Classic().Rules(), Tower(3, 0), Tower(4, 2)},
		must(NewRules(3, nil, movesOf("AB AC"))).Variant().Task(Tower(3, 0)),
	} {
		if _, ok := task.Tower(); ok {
			t.Errorf("%v is a tower", task)
		}
	}
}

func TestRules(t *testing.T) {
	if must(NewRules(3, []int{0, 0, 0}, movesOf("CB BA AB"))).Variant() != adjacent ||
		must(NewRules(3, nil, movesOf("AB BC CA"))) != Classic().Rules() || must(NewRules(4, nil, nil)).Variant() != fourPegs {
		t.Error("equal rules differ")
	}
	rules := must(NewRules(4, []int{0, 1, 2, 3}, movesOf("DC BA CB")))
	v := rules.Variant()
	got := fmt.Sprint(
		v.Named(),
		v.Pegs(),
		v.Goal(),
		v.Moves(),
		v.Playable(),
		rules.Pairs(),
		cyclic.Rules().Pairs(),
		rules.Room(2),
		rules.Room(9),
	)
	if v.String() != "" || v.Rules() != rules || got != "false 4 D [AB BA BC CB CD DC] {3 7} [AB BC CD] [AB AC BC] 2 0" {
		t.Error(got)
	}
	for m, want := range map[Move]Fault{{0, 1}: NoRoom, {1, 0}: OntoSmaller, {0, 2}: Forbidden, {2, 3}: EmptyPeg, {1, 2}: Legal, {0, 4}: Forbidden} {
		if got := v.Judge(position("ABA"), m); got != want {
			t.Errorf("%s: fault %d, want %d", m, got, want)
		}
	}
	for _, c := range []struct {
		pegs  int
		room  []int
		links string
	}{{2, nil, ""}, {5, nil, ""}, {3, []int{1, 2}, ""}, {3, []int{1, 2, -1}, ""}, {3, []int{1, 2, 10}, ""}, {3, nil, "AD"}, {4, nil, "AA"}} {
		if _, err := NewRules(c.pegs, c.room, movesOf(c.links)); err == nil {
			t.Errorf("%v was accepted", c)
		}
	}
}

func TestTheCacheIsBoundedAndShared(t *testing.T) {
	goals := everyPosition(fourPegs, 4)
	if size := search(fourPegs.Rules(), position("ABCDABC")).bytes(); searches.limit/size < 1000 {
		t.Errorf("a table takes %d bytes", size)
	}
	cache := newSearchCache(10 * search(fourPegs.Rules(), goals[0]).bytes())
	var workers sync.WaitGroup
	for range 4 {
		workers.Go(func() {
			for _, goal := range goals {
				if cache.table(fourPegs.Rules(), goal).from(goal) != 0 {
					t.Errorf("%s got another goal's table", goal)
				}
			}
		})
	}
	workers.Wait()
	if len(cache.tables) != 10 || cache.bytes != cache.limit {
		t.Errorf("%d tables in %d bytes", len(cache.tables), cache.bytes)
	}
	if first := cache.table(fourPegs.Rules(), goals[0]); cache.table(fourPegs.Rules(), goals[0]) != first {
		t.Error("the search was repeated")
	}
}

func BenchmarkSearch(b *testing.B) {
	for b.Loop() {
		search(fourPegs.Rules(), position("ABCDABC"))
	}
}
