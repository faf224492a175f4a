package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
)

func TestAHostsFirstDay(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	m.wantsTiles = true
	m.start("health").refuses("no bot is running")
	m.start("doctor").exits(1, "will be created", "FAIL  commands", "start hanoi serve")
	bot, p := m.serve(), m.player(1)
	contains(t, bot.output(), "https://discord.com/oauth2/authorize?client_id=")
	for discs := 3; discs <= 8; discs++ {
		says(t, p.Pegs(p.Command("hanoi", fmt.Sprint("discs:", discs)), perfect(discs)), "Perfect")
	}
	says(t, p.Pegs(p.Command("hanoi"), strings.Repeat("AB BA", 5)), "Out of moves")
	held := p.Pegs(p.Command("hanoi"), perfect(3)[:7])
	bot.kill()

	bot = m.serve()
	says(t, p.Press(held, "C"), "Moves 4")
	says(t, p.Command("stats"), "3 discs: 7 moves", "5 discs: 31 moves", "8 discs: 255 moves", "played: 8 · won: 6")
	m.start("serve").refuses("hanoi.db is locked", "stop that one")
	m.start("health").exits(0, "healthy\n", "1 of 1 connected", "2 answered", "p99")
	m.start("doctor").exits(0, "in use by the running bot", "!FAIL")

	m.Slow(300*time.Millisecond, 300*time.Millisecond)
	before := m.Counts().Requests[fakediscord.Callback]
	inHand := p.Tap(held, "B")
	discordtest.Eventually(t, "the callback", func() bool { return m.Counts().Requests[fakediscord.Callback] > before })
	bot.terminate()
	says(t, p.Await(inHand), "Holding disc 1")
	m.Slow(0, 0)
	m.start("doctor").exits(0, "whole and writable")
}

func TestABadStartEndsInOneLine(t *testing.T) {
	for name, c := range map[string]struct{ env, file, text, want string }{
		"no token":       {env: "DISCORD_TOKEN=", want: "no token: set DISCORD_TOKEN"},
		"a wrong token":  {env: "DISCORD_TOKEN=wrong", want: "refused by Discord; reset it"},
		"a bad variable": {env: "HANOI_BOARD=" + fakediscord.Token, want: "HANOI_BOARD must be one of"},
		"a bad config":   {file: "config.toml", text: "\ntoken = " + fakediscord.Token, want: "config.toml line 2"},
		"no folder":      {env: "HANOI_DB=missing/hanoi.db", want: "create the folder"},
		"an empty file":  {file: "hanoi.db", want: "is empty"},
		"a foreign file": {file: "hanoi.db", text: strings.Repeat("notes\n", 5000), want: "not a Hanoi database"},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMachine(t, fakediscord.Options{})
			if c.file != "" {
				m.write(c.file, c.text)
			} else {
				m.env = append(m.env, c.env)
			}
			m.start("serve").refuses(c.want)
			m.start("doctor").exits(1, "FAIL", c.want)
			if c.file != "" && string(must(os.ReadFile(m.path(c.file)))) != c.text {
				t.Error("the file was changed")
			}
		})
	}
}

func TestDoctorFindsAnEndpointURL(t *testing.T) {
	newMachine(t, fakediscord.Options{EndpointURL: "https://example.com"}).start("doctor").exits(1, "Interactions Endpoint URL")
}

// climber plays eight discs for ever, and remembers how many of its presses the bot has drawn.
type climber struct {
	discordtest.Player
	board    fakediscord.Message
	answered int
}

var (
	climb     = perfect(8)
	movesMade = regexp.MustCompile(`Moves (\d+)`)
)

// recover checks that the stored game has every answered press, and at most the one more that was in flight.
func (c *climber) recover() {
	if c.answered > 0 {
		c.board = c.Command("resume")
		shown := discordtest.Text(c.board)
		stored := 2*must(strconv.Atoi(movesMade.FindStringSubmatch(shown)[1])) + strings.Count(shown, "Holding")
		if stored != c.answered && stored != c.answered+1 {
			c.TB.Fatalf("%d presses were answered, but %d are stored", c.answered, stored)
		}
		c.answered = stored
	}
	if c.answered == 0 || c.answered > len(climb)/2 {
		c.board, c.answered = c.Press(c.Command("hanoi", "discs:8"), "A"), 1
	}
}

func (c *climber) pressUntil(killed <-chan struct{}) {
	for c.answered < len(climb)-2 {
		press := c.Tap(c.board, climb[c.answered:c.answered+1])
		select {
		case <-press.Answered():
			if must(press.Wait()).Type != 7 {
				return
			}
			c.answered++
		case <-killed:
			return
		}
	}
}

// underLoad plays while during runs.
func underLoad(climbers []*climber, during func()) {
	var playing sync.WaitGroup
	over := make(chan struct{})
	for _, c := range climbers {
		c.recover()
	}
	for _, c := range climbers {
		playing.Go(func() { c.pressUntil(over) })
	}
	defer playing.Wait()
	defer close(over)
	during()
}

func (m *machine) climbers() (climbers []*climber) {
	for i := range 8 {
		climbers = append(climbers, &climber{Player: m.player(i)})
	}
	return climbers
}

func TestNoAnsweredMoveIsLostToAHundredKills(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	climbers, random := m.climbers(), rand.New(rand.NewPCG(1883, 0))
	// No process lives long enough to need its garbage collected.
	m.env = append(m.env, "GOGC=1000")
	kills := 100
	if os.Getenv("HANOI_FEW_ROUNDS") != "" {
		kills = 10
	}
	for range kills {
		bot := m.serve()
		underLoad(climbers, func() {
			time.Sleep(time.Duration(random.IntN(40_000)) * time.Microsecond)
			bot.kill()
		})
	}
	m.serve()
	underLoad(climbers, func() {})
}

func TestBackupAndRestore(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	m.start("backup", "none.db").refuses("does not exist")
	bot, p := m.serve(), m.player(99)
	p.Pegs(p.Command("hanoi"), perfect(3))
	underLoad(m.climbers(), func() {
		for range 3 {
			m.start("backup", "live.db").exits(0)
		}
	})
	p.Pegs(p.Command("hanoi", "discs:4"), perfect(4))
	m.start("backup", "nowhere/copy.db").refuses("folder nowhere does not exist")
	m.write("notes.txt", "keep me")
	m.start("backup", "notes.txt").refuses("left alone")
	m.start("backup", "./hanoi.db").refuses("the database itself")
	bot.kill()

	m.start("backup", "cold.db").exits(0)
	for copied, want := range map[string]string{"live.db": "won: 1", "cold.db": "won: 2"} {
		must(0, os.Rename(m.path(copied), m.path("hanoi.db")))
		bot = m.serve()
		says(t, p.Command("stats"), want)
		bot.kill()
	}

	whole := must(os.ReadFile(m.path("hanoi.db")))
	cut := whole[:len(whole)/2]
	m.write("hanoi.db", string(cut))
	m.start("serve").refuses("damaged", "restore a backup")
	m.start("backup", "bad.db").refuses("damaged")
	if !bytes.Equal(must(os.ReadFile(m.path("hanoi.db"))), cut) {
		t.Error("the damaged file was changed")
	}
}
