package bot_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hanoi/bot/fakediscord"
)

// modelGame is the rules written again, as plainly as possible, for three discs.
type modelGame struct {
	moves            [][2]int
	held             int // -1 for none
	touched, moved   bool
	helped, restored bool
	replaced         *modelGame
}

const modelBudget = 10

func (g *modelGame) pegs() [3][]int {
	pegs := [3][]int{{3, 2, 1}}
	for _, m := range g.moves {
		top := len(pegs[m[0]]) - 1
		pegs[m[0]], pegs[m[1]] = pegs[m[0]][:top:top], append(pegs[m[1]], pegs[m[0]][top])
	}
	return pegs
}

func (g *modelGame) won() bool  { return len(g.pegs()[2]) == 3 }
func (g *modelGame) over() bool { return g.won() || len(g.moves) == modelBudget }

type modelPlayer struct {
	player
	game        modelGame
	copies      []message
	live        int
	played, won int
}

func (p *modelPlayer) press(label string) {
	g := &p.game
	switch pegs := g.pegs(); {
	case label == "New game":
		old := *g
		if *g = (modelGame{held: -1, replaced: old.replaced}); old.replaced == nil && old.touched && !old.over() {
			g.replaced = &old
		}
	case g.over():
	case label == "Undo" && g.held >= 0:
		g.held = -1
	case label == "Undo" && g.replaced != nil:
		*g = *g.replaced
		g.restored = true
	case label == "Undo" && g.restored && !g.helped && len(g.moves) > 0:
		g.restored = false
	case label == "Undo":
		if len(g.moves) > 0 {
			g.moves, g.helped = g.moves[:len(g.moves)-1], true
		}
	case g.held < 0:
		if g.touched, g.restored = true, false; len(pegs[label[0]-'A']) > 0 {
			g.held = int(label[0] - 'A')
		}
	default:
		from, to := g.held, int(label[0]-'A')
		if g.held, g.restored = -1, false; from == to || len(pegs[to]) > 0 && slices.Min(pegs[to]) < slices.Min(pegs[from]) {
			return
		}
		if !g.moved {
			p.played++
		}
		if g.moves, g.moved, g.replaced = append(g.moves, [2]int{from, to}), true, nil; g.won() {
			p.won++
		}
	}
}

func (g *modelGame) phrases() []string {
	maybe := func(present bool, phrase string) string { return map[bool]string{false: "!"}[present] + phrase }
	phrases := []string{
		fmt.Sprintf("Moves %d ", len(g.moves)), fmt.Sprint("Moves left ", modelBudget-len(g.moves)),
		maybe(g.held >= 0, "Holding"), maybe(g.helped, "helped"), maybe(g.won(), "Time:"), maybe(g.over() && !g.won(), "Out of moves"),
	}
	for peg, pile := range g.pegs() {
		discs := strings.Trim(fmt.Sprint(pile), "[]")
		if discs == "" {
			discs = "empty"
		}
		phrases = append(phrases, fmt.Sprintf("%c: %s\n", 'A'+peg, discs))
	}
	return phrases
}

func init() {
	testing.Init()
	// Under -short, rapid takes a fifth of the checks by itself.
	checks := "15"
	if os.Getenv("HANOI_FEW_ROUNDS") != "" {
		checks = "5"
	}
	for name, value := range map[string]string{"rapid.seed": "1883", "rapid.checks": checks, "rapid.steps": "60", "rapid.nofailfile": "true"} {
		must(name, flag.Set(name, value))
	}
}

// failing sends a helper's failure to rapid, which can then shrink it.
type failing struct {
	testing.TB
	to *rapid.T
}

func (f failing) Fatalf(format string, args ...any) { f.to.Fatalf(format, args...) }

func TestRandomPlayMatchesAModel(t *testing.T) { serveOnAClock(t, playAtRandom) }

func playAtRandom(t *testing.T, h *host, _ player) {
	users := 0
	// Given a *testing.T, rapid would ask for its deadline, which a simulated clock forbids.
	rapid.Check(struct{ testing.TB }{t}, func(rt *rapid.T) {
		check, players := failing{t, rt}, make([]*modelPlayer, 2)
		for i := range players {
			users++
			players[i] = &modelPlayer{player: h.player(users), game: modelGame{held: -1}}
			players[i].copies = []message{players[i].Command("hanoi")}
		}
		someone := func() *modelPlayer { return players[rapid.IntRange(0, 1).Draw(rt, "player")] }
		burst := func(p *modelPlayer, on int, labels []string) {
			var presses []*fakediscord.Interaction
			for _, label := range labels {
				if presses = append(presses, p.Tap(p.copies[on], label)); on == p.live {
					p.press(label)
				}
				p.live = on
			}
			for _, press := range presses {
				p.Await(press)
			}
			says(check, h.current(p.copies[on]), p.game.phrases()...)
		}
		anyLabel := rapid.SampledFrom([]string{"A", "B", "C", "A", "B", "C", "A", "B", "C", "Undo", "New game"})
		rt.Repeat(map[string]func(*rapid.T){
			"presses": func(*rapid.T) {
				p := someone()
				burst(p, rapid.IntRange(0, len(p.copies)-1).Draw(rt, "copy"), rapid.SliceOfN(anyLabel, 1, 12).Draw(rt, "labels"))
			},
			"a known way": func(*rapid.T) {
				p, way := someone(), rapid.SampledFrom([]string{perfectThree, strings.Repeat("AB BA", 5)}).Draw(rt, "way")
				burst(p, p.live, append([]string{"New game"}, strings.Split(strings.ReplaceAll(way, " ", ""), "")...))
			},
			"a stranger": func(*rapid.T) {
				says(check, players[0].Press(players[1].copies[0], anyLabel.Draw(rt, "label")), "another player")
			},
			"resume": func(*rapid.T) {
				p := someone()
				if board := p.Command("resume"); p.game.over() {
					says(check, board, "no unfinished game")
				} else {
					says(check, board, p.game.phrases()...)
					p.copies, p.live = append(p.copies, board), len(p.copies)
				}
			},
			"hint": func(*rapid.T) {
				p := someone()
				p.Command("hint")
				p.game.helped = p.game.helped || !p.game.over()
			},
			"stats": func(*rapid.T) {
				p := someone()
				says(check, p.Command("stats"), fmt.Sprintf("played: %d · won: %d\n", p.played, p.won))
			},
			"restart": func(*rapid.T) {
				if rapid.IntRange(0, 3).Draw(rt, "luck") == 3 {
					h.start()
				}
			},
		})
	})
}
