package bot_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/BurntSushi/toml"

	"hanoi/bot/fakediscord"
	"hanoi/bot/internal/words"
	"hanoi/store"
)

// madeUp is a locale of Discord's that has no catalog, and so is free for an invented one.
const madeUp = "bg"

var (
	screensFolder  = flag.String("screens-to", "", "a folder in which to save the tour of the screens in each language")
	englishCatalog = words.Source("en")
)

// madeUpCatalog is English with every letter that a player reads turned into a Cyrillic one.
func madeUpCatalog() []byte {
	quoted, part := regexp.MustCompile(`(?s)""".*?"""|"[^"\n]*"`), regexp.MustCompile("`[^`]*`|{{.*?}}|\\\\u....|[A-Za-z]")
	return quoted.ReplaceAllFunc(englishCatalog, func(sentence []byte) []byte {
		return part.ReplaceAllFunc(sentence, func(found []byte) []byte {
			if len(found) > 1 {
				return found
			}
			return []byte(string('А' + rune(found[0]-'A')))
		})
	})
}

var englishLabels = sync.OnceValue(func() (sections struct{ Button, Table map[string]string }) {
	must(0, toml.Unmarshal(englishCatalog, &sections))
	return sections
})

// translated gives an English label in a locale. A peg's letter is the same in all.
func translated(locale, label string) string {
	for section, labels := range map[string]map[string]string{"button.": englishLabels().Button, "table.": englishLabels().Table} {
		for key, english := range labels {
			if english == label {
				return words.For(locale).Say(section + key)
			}
		}
	}
	return label
}

// winLatest wins the board that a player was last dealt, whatever its language.
func (h *host) winLatest(p player, board message) message {
	g := must(h.db.Boards(store.Visit{User: must(strconv.ParseUint(p.User.ID, 10, 64)), At: h.Now()}))[0].Game
	return follow(p, board, g.Task().Way(g.Position()))
}

// The stand-in holds each screen to Discord's limits.
func TestEveryLanguageToursTheScreens(t *testing.T) {
	slow(t)
	locales := words.Locales()
	for _, locale := range locales[len(locales)-rounds(len(locales), 2):] {
		t.Run(locale, func(t *testing.T) {
			onAClock(t, fakediscord.Options{}, func(t *testing.T, h *host) {
				toured := tour(h, locale)
				equal(t, "its own word for a hint", strings.Contains(toured, words.For(locale).Say("button.hint")), true)
				if *screensFolder != "" {
					must(0, os.WriteFile(filepath.Join(*screensFolder, locale+".txt"), []byte(toured), 0o600))
				}
			})
		})
	}
}

func TestNoEnglishIsLeftInTheCode(t *testing.T) {
	onAClock(t, fakediscord.Options{}, func(t *testing.T, h *host) {
		// These are the tour's own lines, what is to be typed, tiles and timestamps, names, and a format that was asked for.
		notWords := regexp.MustCompile(
			"(?m)^=====.*|^File: \\S+|(?s:```.*?```)|`.*?`|<[:t].*?>|player\\d|mentioned|what|“AC”|Python|Java|Go|Move disk . from rod . to rod .",
		)
		if left := regexp.MustCompile(`.*[A-Za-z]{2}.*`).FindAllString(notWords.ReplaceAllString(tour(h, madeUp), ""), -1); len(left) > 0 {
			t.Error(strings.Join(left, "\n"))
		}
	})
}

func TestPlayersSideBySideEachReadTheirOwn(t *testing.T) {
	h, german := serve(t)
	japanese, other := h.player(2), h.player(3)
	german.Locale, japanese.Locale, other.Locale = "de", "ja", "fi"
	german.GuildLocale, japanese.GuildLocale = "fr", "fr"
	for _, p := range []player{german, japanese} {
		own := words.For(p.Locale)
		says(t, p.Pegs(p.Command("hanoi"), perfectThree), strings.ReplaceAll(own.Say("ending.perfect"), "**", ""), "!Moves")
		says(t, h.winLatest(p, p.Command("puzzle")), own.Say("title.puzzle"), "!Fewest")
		says(t, p.Command("learn"), own.Say("learn.rules"))
		says(t, p.Press(other.Command("hanoi"), "A"), own.Say("note.not_yours"))
	}
	says(t, other.Command("hanoi"), "Fewest possible 7")

	race := german.Command("race")
	says(t, race, words.For("fr").Say("race.nobody"))
	says(t, japanese.Press(race, translated("fr", "Join")), words.For("ja").Say("status.press_peg"))
	german.Command("setup", "language:PT br", "channel:#"+home, "daily_post:9am")
	says(t, japanese.Press(race, translated("fr", "Standings")), words.For("pt-BR").Say("race.terms"))
	seen := h.Messages(other.Actor)
	says(t, seen[len(seen)-1], words.For("pt-BR").Say("post.invitation"))
}

func TestAChangeOfLanguageKeepsTheGame(t *testing.T) {
	_, p := serve(t)
	board := p.Pegs(p.Command("hanoi"), "AC A")
	privately(t, p.Command("settings", "language:klingon", "board:emoji"), "`auto`", "`zh-TW`")
	says(t, p.Command("settings", "language:RU"), words.For("ru").Name())
	p.Locale = "es-419"
	says(t, p.Press(board, "B"), "B: 2", words.For("ru").Say("status.press_peg"))
	says(t, p.Press(p.Command("settings"), words.For("ru").Say("settings.auto")), words.For("es-ES").Name())
	says(t, p.Press(board, "Undo"), "A: 3 2", words.For("es-ES").Say("status.press_peg"))
}

func TestCheckReadsTheBotsOwnMovesInEveryLanguage(t *testing.T) {
	h, _ := serve(t)
	for i, locale := range words.Locales() {
		p, checker := h.player(i+2), h.player(1)
		p.Locale = locale
		listed := regexp.MustCompile("(?m)^`\\d+\\.` .*").FindAllString(text(p.Command("solve", "discs:4")), -1)
		for _, pasted := range []string{strings.Join(listed, " "), strings.ReplaceAll(strings.Join(listed, " "), "`", "")} {
			says(t, checker.Command("check", "moves:"+pasted), "Perfect", "4 discs")
		}
		file := h.File(p.Command("solve", "discs:6").Attachments[0].ID)
		says(t, checker.CommandWithFile("check", "file", "moves.txt", file), "Perfect", "6 discs")
	}
}

func TestTheCommandsAreLocalisedAndRegisteredOnce(t *testing.T) {
	h, _ := serve(t)
	h.start()
	equal(t, "the registrations", h.Counts().Requests[fakediscord.PutCommands], 1)
	for _, key := range []string{"command.puzzle", "command.moderate_bar", "command.setup_timezone", "settings.drawn", "choice.scrambled", "table.week"} {
		for locale, catalog := range map[string]string{"ja": "ja", "es-419": "es-ES"} {
			want := fmt.Sprintf("%q:%s", locale, must(json.Marshal(words.For(catalog).Say(key))))
			equal(t, "whether they have "+want, strings.Contains(string(h.Commands()), want), true)
		}
	}
}
