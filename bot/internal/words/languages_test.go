package words

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/rivo/uniseg"
)

// eachCatalog runs a test for every language, under its locale's name.
func eachCatalog(t *testing.T, test func(*testing.T, *Language)) {
	for _, locale := range Locales() {
		t.Run(locale, func(t *testing.T) {
			l, err := catalogs[locale].language()
			if err != nil {
				t.Fatal(err)
			}
			test(t, l)
		})
	}
}

// forms lists a sentence's plural forms, or else the sentence.
func forms(m *i18n.Message) []string {
	return slices.DeleteFunc([]string{m.One, m.Few, m.Many, m.Other}, func(form string) bool { return form == "" })
}

var inBackticks = regexp.MustCompile("`[^`]*`")

// fixedParts are what a translation must keep: the values, what is to be typed, and bold in pairs.
func fixedParts(text string) string {
	typed := slices.Compact(slices.Sorted(slices.Values(inBackticks.FindAllString(text, -1))))
	return fmt.Sprint(placeholders(text), typed, strings.Count(text, "**")%2)
}

func TestACatalogHasEnglishsKeysAndValues(t *testing.T) {
	eachCatalog(t, func(t *testing.T, l *Language) {
		for key := range l.messages {
			if English().messages[key] == nil {
				t.Errorf("%s is not in English", key)
			}
		}
		for key, original := range English().messages {
			if l.messages[key] == nil || l.messages[key].Other == "" {
				t.Errorf("%s is missing, or has no form named other", key)
				continue
			}
			for _, form := range forms(l.messages[key]) {
				if got, want := fixedParts(form), fixedParts(original.Other); got != want {
					t.Errorf("%s has %s, want %s", key, got, want)
				}
			}
		}
	})
}

func TestEverySentenceFillsForEveryCount(t *testing.T) {
	eachCatalog(t, func(t *testing.T, l *Language) {
		for key, original := range English().messages {
			for _, count := range []uint64{0, 1, 2, 5, 11, 21, 22} {
				config := i18n.LocalizeConfig{MessageID: key, TemplateData: grouped{&With{Count: count, Text: "x"}, l}}
				if m := l.messages[key]; isPlural(original) || m != nil && isPlural(m) {
					config.PluralCount = int(count)
				}
				if text, err := l.localizer.Localize(&config); err != nil || strings.Contains(text, "{{") {
					t.Errorf("%s gives %q for %d: %v", key, text, count, err)
				}
				if config.PluralCount == nil {
					break
				}
			}
		}
	})
}

func TestNumbersAndDatesAreTheLanguagesOwn(t *testing.T) {
	for locale, want := range map[string]string{
		"en": "1 move|2 moves|5 moves|11 moves|21 moves|1,000,000,001 moves",
		"de": "1 Zug|2 Züge|5 Züge|11 Züge|21 Züge|1.000.000.001 Züge",
		"ru": "1 ход|2 хода|5 ходов|11 ходов|21 ход|1 000 000 001 ход",
		"uk": "1 хід|2 ходи|5 ходів|11 ходів|21 хід|1 000 000 001 хід",
		"pl": "1 ruch|2 ruchy|5 ruchów|11 ruchów|21 ruchów|1 000 000 001 ruchów",
	} {
		var got []string
		for _, count := range []uint64{1, 2, 5, 11, 21, 1e9 + 1} {
			got = append(got, strings.ReplaceAll(For(locale).Fill("label.moves", With{Count: count}), "\u00a0", " "))
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%s: %q", locale, got)
		}
	}
	if got := English().Fill("label.moves", With{Count: math.MaxUint64}); got != "18,446,744,073,709,551,615 moves" {
		t.Error(got)
	}
}

func TestACatalogKeepsItsLimits(t *testing.T) {
	longest := map[string]int{"command": 100, "settings": 100, "choice": 100, "table": 100, "button": 80}
	widest := With{Moves: 319, Fewest: 255, Disc: 8, Text: "1 2 3 4 5 6 7", Date: 20812}
	eachCatalog(t, func(t *testing.T, l *Language) {
		for key := range l.messages {
			section, _, _ := strings.Cut(key, ".")
			for _, widest.Count = range []uint64{1, 2, 5} {
				text := strings.ReplaceAll(l.Fill(key, widest), "**", "")
				if most, limited := longest[section]; limited && utf8.RuneCountInString(text) > most {
					t.Errorf("%s is over %d characters", key, most)
				}
				// A wide character counts as two.
				if width := uniseg.StringWidth(text); section == "status" && width > 32 {
					t.Errorf("%s is %d wide, and would wrap past 32: %s", key, width, text)
					break
				}
			}
		}
		if date := l.Fill("title.week", widest); !strings.Contains(date, "2026") || !strings.Contains(date, "12") ||
			!strings.Contains(date, "25") {
			t.Error("25 December 2026 is written", date)
		}
	})
}

func TestWhatIsMissingOrBrokenGivesEnglish(t *testing.T) {
	Invent("fi", []byte("[label]\nmove = '{{.Nope}}'\nracing = 'kisaa'"))
	Invent("sv-SE", []byte("[label"))
	defer delete(catalogs, "fi")
	defer delete(catalogs, "sv-SE")
	partial := For("fi")
	move := partial.Fill("label.move", With{Disc: 1, To: 2})
	got := fmt.Sprint(partial.Say("label.racing"), "|", partial.Say("button.hint"), "|", move)
	if got != "kisaa|Hint|Move disc 1 from A to C" {
		t.Error(got)
	}
	if said := InEach("label.racing"); said["fi"] != "kisaa" || said["sv-SE"] != English().Say("label.racing") {
		t.Error(said)
	}
	for _, locale := range []string{"", "en-GB", "tlh", "sv-SE", "../en"} {
		if For(locale) != English() {
			t.Errorf("%q is not English", locale)
		}
	}
}

func TestASectionReadAloneSaysWhatTheWholeCatalogSays(t *testing.T) {
	eachCatalog(t, func(t *testing.T, l *Language) {
		for key := range l.messages {
			if got := catalogs[l.Locale].peek(key); got != l.Say(key) {
				t.Errorf("%s is %q, want %q", key, got, l.Say(key))
			}
		}
		if got := NameOf(l.Locale); got != l.Name() {
			t.Errorf("its name is %q, want %q", got, l.Name())
		}
	})
}

func TestTheSeventeenLanguagesAreThere(t *testing.T) {
	for locale := range strings.FieldsSeq("de es-ES es-419 fr id it ja ko nl pl pt-BR ru tr uk vi zh-CN zh-TW") {
		if For(locale) == English() {
			t.Error(locale, "is missing")
		}
	}
}
