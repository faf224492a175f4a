// Package words holds every sentence that a player reads: whole, by key, in one folder a language.
package words

import (
	"cmp"

	"github.com/nicksnyder/go-i18n/v2/i18n"

	"hanoi/game"
	"hanoi/game/puzzle"
)

// With holds the values that a sentence may name, as in {{.Disc}}.
type With struct {
	// Count picks the plural form. It, Number and Total are written with the language's digit grouping.
	Count, Number, Total uint64

	Disc, Smaller, Discs, Moves, Fewest, Least, Most, Rating, Peak int
	Peg, From, To, Goal                                            puzzle.Peg
	// These are written as given, so a player's own text must be escaped first.
	Name, Code, Option, Variant, Text, Time string
	// Date is written in the language's form.
	Date game.Day
}

// grouped is With as a sentence sees it.
type grouped struct {
	*With
	language *Language
}

func (g grouped) Count() string  { return g.language.Digits(g.With.Count) }
func (g grouped) Number() string { return g.language.Digits(g.With.Number) }
func (g grouped) Total() string  { return g.language.Digits(g.With.Total) }
func (g grouped) Date() string   { return g.With.Date.Start().Format(g.language.Say("time.date")) }

// Digits writes a number with the language's grouping.
func (l *Language) Digits(number uint64) string { return l.digits.Sprint(number) }

// Say gives a sentence that names no value.
func (l *Language) Say(key string) string {
	if m := l.messages[key]; m != nil {
		return m.Other
	}
	if l != English() {
		return English().Say(key)
	}
	return key
}

// Fill gives a sentence with its values, in English if this language cannot.
func (l *Language) Fill(key string, with With) string {
	if with.Name != "" {
		// A player's name is kept nowhere but the database.
		return l.fill(key, with)
	}
	return recent.get(sentence{l, key, with})
}

func (l *Language) fill(key string, with With) string {
	config := i18n.LocalizeConfig{MessageID: key, TemplateData: grouped{&with, l}}
	if m := l.messages[key]; m != nil && isPlural(m) {
		config.PluralCount = pluralOperand(with.Count)
	}
	text, _ := l.localizer.Localize(&config)
	if text == "" && l != English() {
		return English().fill(key, with)
	}
	return cmp.Or(text, key)
}

func isPlural(m *i18n.Message) bool { return m.One+m.Few+m.Many != "" }

// pluralOperand fits a count into an int64, keeping the last digits, which are all that plural rules ask of a large one.
func pluralOperand(count uint64) int64 {
	const large = 1e9
	if count >= large {
		count = large + count%large
	}
	return int64(count)
}
