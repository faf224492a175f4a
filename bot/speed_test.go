package bot_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	bolt "go.etcd.io/bbolt"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
	"hanoi/bot/internal/words"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

// crowd is players, in all the languages, who each play five discs perfectly, over and over, pressing as soon as they are answered.
type crowd struct {
	*host
	players []presser
	// settle waits for what a round has left running.
	settle func()
	// atOnce, if set, limits the presses in flight. The boards then wait in queue.
	atOnce   int
	queue    chan int
	answered atomic.Int64
	elapsed  time.Duration
}

type presser struct {
	player
	board  message
	script []string
	made   int
}

var gameOfFive = strings.Split(strings.ReplaceAll(shortest(puzzle.Classic(), puzzle.Tower(5, 0)), " ", ""), "")

func gather(h *host, users []int) *crowd {
	h.config.Board = "drawn"
	h.start()
	h.awaitTiles()
	c := &crowd{host: h, settle: func() {}}
	for _, user := range users {
		p := h.player(user)
		p.Locale = words.Locales()[user%len(words.Locales())]
		c.players = append(
			c.players,
			presser{
				player: p,
				board:  p.Command("hanoi", "discs:5"),
				script: append(slices.Clone(gameOfFive), translated(p.Locale, "New game")),
			},
		)
	}
	return c
}

func firstUsers(count int) (users []int) {
	for user := range count {
		users = append(users, user)
	}
	return users
}

func (c *crowd) playFor(round time.Duration) {
	c.pressFor(round, len(c.players), func(i int) bool {
		p := &c.players[i]
		answer, err := p.Tap(p.board, p.script[p.made%len(p.script)]).Wait()
		p.made++
		return err == nil && answer.Type == 7
	})
}

// pressFor goes round the boards, and counts the presses that are reported as answered.
func (c *crowd) pressFor(round time.Duration, boards int, press func(board int) bool) {
	if c.queue == nil {
		c.queue = make(chan int, boards)
		for board := range boards {
			c.queue <- board
		}
	}
	var playing sync.WaitGroup
	began := time.Now()
	for range cmp.Or(c.atOnce, boards) {
		playing.Go(func() {
			for time.Since(began) < round {
				board := <-c.queue
				if press(board) {
					c.answered.Add(1)
				}
				c.queue <- board
			}
		})
	}
	playing.Wait()
	c.elapsed += time.Since(began)
	c.settle()
}

func (c *crowd) rate() float64 { return float64(c.answered.Load()) / c.elapsed.Seconds() }

// takeTurns gives each crowd a second in every iteration, so that a change in the machine's load strikes them alike.
func takeTurns(b *testing.B, crowds ...interface{ playFor(time.Duration) }) {
	for b.Loop() {
		for _, c := range crowds {
			c.playFor(time.Second)
		}
	}
	b.ReportMetric(0, "ns/op")
}

type toStandIn struct {
	host string
	pool *http.Transport
}

func (t toStandIn) RoundTrip(r *http.Request) (*http.Response, error) {
	r.URL.Scheme, r.URL.Host = "http", t.host
	return t.pool.RoundTrip(r)
}

// yardstick swaps the bot for a plain discordgo handler, which calls save and answers with a ready-made copy of the bot's board.
// It may answer late, which costs it the press but does not fail the benchmark.
func yardstick(b *testing.B, players int, save func(user string)) *crowd {
	server := must(fakediscord.Start(fakediscord.Options{}))
	b.Cleanup(server.Close)
	c := gather(prepareOn(b, server), firstUsers(players))
	c.stop()
	c.Advance(5 * time.Second)
	// discordgo cannot decode Components V2, so the yardstick's board is the same text in an embed.
	for i := range c.players {
		old := &c.players[i].board
		old.Embeds, old.Rows, old.Flags = []fakediscord.Embed{{Description: discordtest.RawText(*old)}}, rows(*old), 0
		c.Plant(*old)
	}
	var board discordgo.Message
	must(0, json.Unmarshal(must(json.Marshal(c.players[0].board)), &board))
	answer := &discordgo.InteractionResponse{Type: discordgo.InteractionResponseUpdateMessage, Data: &discordgo.InteractionResponseData{
		Embeds:          board.Embeds,
		Components:      board.Components,
		AllowedMentions: &discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}},
	}}
	session, pool := must(discordgo.New("Bot "+fakediscord.Token)), &http.Transport{MaxIdleConnsPerHost: 1024}
	session.Client.Transport = toStandIn{must(url.Parse(server.URL())).Host, pool}
	session.Identify.Intents, session.ShouldReconnectOnError = 0, false
	var inHand atomic.Int64
	session.AddHandler(func(s *discordgo.Session, event *discordgo.InteractionCreate) {
		inHand.Add(1)
		defer inHand.Add(-1)
		save(event.Member.User.ID)
		_ = s.InteractionRespond(event.Interaction, answer)
	})
	must(0, session.Open())
	b.Cleanup(func() { session.Close(); pool.CloseIdleConnections() })
	c.settle = func() { discordtest.Eventually(b, "the yardstick", func() bool { return inHand.Load() == 0 }) }
	return c
}

func BenchmarkPresses(b *testing.B) {
	for _, players := range []int{1, 64, 1000} {
		b.Run(fmt.Sprint(players, "-players"), func(b *testing.B) {
			db := must(bolt.Open(filepath.Join(b.TempDir(), "plain.db"), 0o600, nil))
			b.Cleanup(func() { db.Close() })
			ours := gather(prepare(b, fakediscord.Options{}), firstUsers(players))
			plain := yardstick(b, players, func(string) {})
			updating := yardstick(b, players, func(user string) {
				must(0, db.Update(func(tx *bolt.Tx) error {
					return must(tx.CreateBucketIfNotExists([]byte("boards"))).Put([]byte(user), make([]byte, 300))
				}))
			})
			takeTurns(b, ours, plain, updating)
			b.ReportMetric(ours.rate(), "hanoi-presses/s")
			b.ReportMetric(plain.rate(), "plain-presses/s")
			b.ReportMetric(updating.rate(), "update-presses/s")
			b.ReportMetric(ours.rate()/plain.rate(), "hanoi/plain")
		})
	}
}

// amongBoards gathers 64 players whose keys are spread among those of many stored boards.
func amongBoards(b *testing.B, stored int) *crowd {
	c := gather(prepare(b, fakediscord.Options{}), rand.New(rand.NewPCG(1883, 0)).Perm(stored)[:64])
	var adding sync.WaitGroup
	const writers, firstUser = 500, 1_200_000_000_000_000_000
	for writer := range writers {
		adding.Go(func() {
			for user := writer; user < stored; user += writers {
				must(c.db.AddBoard(store.Visit{User: firstUser + uint64(user), At: time.Now()},
					store.Board{ID: 1, Game: game.New(puzzle.Classic(), puzzle.Tower(5, 0), game.FromTower, 25)}))
			}
		})
	}
	adding.Wait()
	return c
}

func BenchmarkStoredBoards(b *testing.B) {
	few, many := amongBoards(b, 10_000), amongBoards(b, 100_000)
	takeTurns(b, few, many)
	b.ReportMetric(few.rate(), "10k-presses/s")
	b.ReportMetric(many.rate(), "100k-presses/s")
	b.ReportMetric(few.rate()/many.rate(), "cost-ratio")
}

// onPuzzles gathers players who are each on a different puzzle of the hardest level.
func onPuzzles(b *testing.B, players int) *crowd {
	c := gather(prepare(b, fakediscord.Options{}), firstUsers(players))
	for i := range c.players {
		p, task := &c.players[i], puzzle.Task{}
		p.board, p.script = message{}, nil
		// A puzzle that is too like the day's is refused.
		for seed := uint64(i); len(rows(p.board)) < 2; seed += uint64(players) {
			task = puzzle.Deal(puzzle.Kind(i%4), 1500, seed, func(puzzle.Task) bool { return false })
			p.board = p.Command("hanoi", "position:"+task.Code())
		}
		for _, step := range task.Way(task.Start) {
			p.script = append(p.script, pairOf(step))
		}
		p.script = append(p.script, translated(p.Locale, "Try again"))
	}
	return c
}

func BenchmarkPuzzlePresses(b *testing.B) {
	const players = 1000
	towers, puzzles := gather(prepare(b, fakediscord.Options{}), firstUsers(players)), onPuzzles(b, players)
	towers.atOnce, puzzles.atOnce = 64, 64
	takeTurns(b, towers, puzzles)
	b.ReportMetric(towers.rate(), "tower-presses/s")
	b.ReportMetric(puzzles.rate(), "puzzle-presses/s")
	b.ReportMetric(puzzles.rate()/towers.rate(), "puzzle/tower")
}
