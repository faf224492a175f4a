package bot_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
)

// These are faults that people have reported in other bots.

func TestPrivateButtonsOutliveTheirToken(t *testing.T) {
	h, p := serve(t)
	board := p.Command("hanoi", "private:true")
	h.Advance(16 * time.Minute)
	says(t, p.Pegs(board, "AC"), "Moves 1")
	says(t, p.Command("hint"), "Move disc 2 from A to B")
}

func TestAStrangerGetsANoteAndAGameOfTheirOwn(t *testing.T) {
	h, owner := serve(t)
	board, stranger := owner.Command("hanoi"), h.player(2)
	for _, label := range []string{"A", "Hint", "New game", "5 discs"} {
		privately(t, stranger.Press(board, label), "another player")
	}
	says(t, stranger.Pegs(stranger.Press(board, "A", "Start my own game"), "AB"), "Moves 1")
	equal(t, "the owner's board", text(h.current(board)), text(board))
	says(t, owner.Pegs(board, perfectThree), "Perfect", "!help")
}

func TestTheWinningPressTwiceWinsOnce(t *testing.T) {
	h, p := serve(t)
	board := p.Pegs(p.Command("hanoi"), perfectThree[:len(perfectThree)-1])
	first, second := p.Tap(board, "C"), p.Tap(board, "C")
	p.Await(first)
	p.Await(second)
	says(t, h.current(board), "Perfect", "new best")
	says(t, p.Command("stats"), "played: 1 · won: 1")
}

func TestARepeatedEventActsOnce(t *testing.T) {
	_, p := serve(t)
	board := p.Command("hanoi")
	lift := p.Tap(board, "A")
	lift.Repeat()
	says(t, p.Press(board, "C"), "Moves 1")
}

func TestADeletedMessageBlocksNothing(t *testing.T) {
	h, p := serve(t)
	h.Delete(p.Pegs(p.Command("hanoi"), "AC").ID)
	says(t, p.Pegs(p.Command("resume"), "AB"), "Moves 2")
	says(t, p.Command("hanoi"), "Moves 0")
}

func TestNamesAreShownLiterally(t *testing.T) {
	_, p := serve(t)
	for name, shown := range map[string]string{"_x_": `\_x\_`, "שרה\u2069\u202e": "שרה", "@everyone": `\@everyone`, "<@1> `a`\n# b": "\\<\\@1\\> \\`a\\` \\# b"} {
		p.User.DisplayName = name
		p.Pegs(p.Command("hanoi"), perfectThree)
		race := p.Command("race")
		p.Press(race, "Join")
		says(t, p.Command("stats"), shown)
		for _, m := range []message{p.Command("stats"), p.Command("leaderboard"), p.Press(race, "Standings")} {
			equal(
				t,
				"the isolated names in "+text(m),
				strings.Count(discordtest.RawText(m), "\u2068"+shown+"\u2069"),
				strings.Count(text(m), shown),
			)
		}
		says(t, p.Command("leaderboard"), "1. "+shown)
		says(t, p.Press(race, "Standings"), shown)
	}
}

// The stand-in fails the test for a second callback, and Await for a missing one.
func TestEveryCommandAndButtonIsAnsweredOnceInServersAndDMs(t *testing.T) {
	for _, guild := range []string{"1100000000000000000", ""} {
		t.Run("guild "+guild, func(t *testing.T) {
			h, p := serve(t)
			p.Guild = guild
			var registered []struct {
				Name    string
				Options []fakediscord.Option
			}
			equal(t, "the error", json.Unmarshal(h.Commands(), &registered), nil)
			equal(t, "the number of commands", len(registered), 18)
			found := []message{p.Pegs(p.Command("hanoi"), perfectThree), winDealt(p, p.Command("daily")), p.Command("solve", "discs:7")}
			for _, command := range registered {
				switch command.Name {
				case "privacy":
					found = append(found, p.Command("privacy export"), p.Command("privacy delete"))
				case "moderate":
					found = append(found, p.Command("moderate reset"))
				case "check":
					found = append(found, p.Command("check", "moves:AC", "discs:3"))
				default:
					found = append(found, p.Command(command.Name))
				}
				says(t, p.Press(p.Command("help"), "Commands"), "/"+command.Name)
			}
			says(t, p.Command("leaderboard"), map[bool]string{true: "belong to a server", false: "Your rank"}[guild == ""])
			pressed := map[string]bool{"": true}
			for ; len(found) > 0; found = found[1:] {
				says(t, found[0], "!went wrong", "!don't know")
				for _, row := range rows(found[0]) {
					for _, c := range row.Components {
						if !c.Disabled && !pressed[c.Label] {
							pressed[c.Label] = true
							found = append(found, p.Press(found[0], c.Label))
						}
					}
				}
			}
			for _, label := range []string{"Review", "Replay", "Share", "Animate", "Back", "First", "Join", "Standings", "Delete", "Play", "Undo"} {
				equal(t, label+" was pressed", pressed[label], true)
			}
		})
	}
}
