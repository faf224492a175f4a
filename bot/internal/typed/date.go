// Package typed reads values as people type them.
package typed

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The errors of Date.
var (
	ErrAmbiguous  = errors.New("the date can be read in two ways")
	ErrUnreadable = errors.New("the text is not a date")
)

// maxBytes holds the longest text that a Discord option can carry.
const maxBytes = 4 * 6000

// mostTokens is well over any date, and bounds the work of reading it in every language.
const mostTokens = 40

var isoDate = regexp.MustCompile(`\d{4,}-\d\d-\d{2,}`)

// Date reads a date in any of the bot's languages as a UTC midnight, which today is too. Without a year, it is the latest
// such date up to today. A year of two digits comes last, and is in the 2000s. A date in the future is no error.
func Date(text string, today time.Time) (time.Time, error) {
	if len(text) > maxBytes {
		return time.Time{}, ErrUnreadable
	}
	text = strings.ToLower(norm.NFKC.String(text))
	// A pasted title may be in any language, so its words are not read.
	if found := isoDate.FindAllString(text, 2); len(found) == 1 {
		text = found[0]
	}
	words := tokens(text)
	if len(words) > mostTokens {
		return time.Time{}, ErrUnreadable
	}
	if days, ok := daysAgo(words); ok {
		return today.AddDate(0, 0, -days), nil
	}
	var dates []time.Time
	for _, language := range vocabularies()["date"] {
		if w, ok := scan(language, words, today); ok {
			dates = append(dates, w.dates(today)...)
		}
	}
	switch dates = slices.CompactFunc(dates, time.Time.Equal); len(dates) {
	case 0:
		return time.Time{}, ErrUnreadable
	case 1:
		return dates[0], nil
	}
	return time.Time{}, ErrAmbiguous
}

// daysAgo reads "3 days ago".
func daysAgo(words []string) (days int, ok bool) {
	at := slices.IndexFunc(words, isNumber)
	if at < 0 || len(words[at]) > 4 {
		return 0, false
	}
	days, _ = strconv.Atoi(words[at])
	key := strings.Join(slices.Concat(words[:at], words[at+1:]), "")
	for _, language := range vocabularies()["ago"] {
		ok = ok || language[key].kind != ""
	}
	return days, ok
}

// written is the parts of a date, before the numbers have a meaning.
type written struct {
	numbers   []string
	month     time.Month
	weekday   time.Weekday
	onWeekday bool
	// yearFirst is the East Asian order, which a sign for the month gives away.
	yearFirst bool
	// relative is the date of a word like "yesterday".
	relative time.Time
}

func scan(language vocabulary, words []string, today time.Time) (w written, ok bool) {
	for _, t := range language.terms(words) {
		if t.kind == "" {
			t.sense = language.shortened(t.key)
		}
		switch {
		case t.kind == "number" && len(t.key) == len("20060102"):
			w.numbers = append(w.numbers, t.key[:4], t.key[4:6], t.key[6:])
		case t.kind == "number":
			w.numbers = append(w.numbers, t.key)
		case slices.Contains([]string{"年", "月", "년", "월"}, t.key):
			w.yearFirst = true
		case t.kind == "month" && w.month == 0:
			w.month = time.Month(t.value)
		case t.kind == "weekday" && !w.onWeekday:
			w.weekday, w.onWeekday = time.Weekday(t.value), true
		case t.kind == "ahead" && w.relative.IsZero():
			w.relative = today.AddDate(0, 0, t.value)
		case t.kind != "filler" && t.key != "date": // the option's name is pasted along in any language
			return w, false
		}
	}
	return w, true
}

// shortened finds the one month or weekday whose name starts with a word of three letters or more.
func (v vocabulary) shortened(word string) (found sense) {
	for key, s := range v {
		if utf8.RuneCountInString(word) >= 3 && strings.HasPrefix(key, word) && (s.kind == "month" || s.kind == "weekday") {
			if found.kind != "" && found != s {
				return sense{}
			}
			found = s
		}
	}
	return found
}

// dates lists the real dates that the parts can stand for.
func (w written) dates(today time.Time) []time.Time {
	var dates []time.Time
	if len(w.numbers) == 0 && w.month == 0 {
		if !w.relative.IsZero() {
			dates = append(dates, w.relative)
		} else if w.onWeekday {
			return []time.Time{today.AddDate(0, 0, -int(today.Weekday()-w.weekday+7)%7)}
		}
	}
	for _, order := range w.orders() {
		if date, ok := w.read(order, today); ok && (w.relative.IsZero() || date.Equal(w.relative)) {
			dates = append(dates, date)
		}
	}
	return slices.DeleteFunc(dates, func(date time.Time) bool { return w.onWeekday && date.Weekday() != w.weekday })
}

// orders lists what the numbers may mean, a letter for each.
func (w written) orders() []string {
	yearLeads := len(w.numbers) > 0 && len(w.numbers[0]) == 4
	switch {
	case w.month != 0 && yearLeads:
		return []string{"yd"}
	case w.month != 0:
		return []string{"d", "dy"}
	case w.yearFirst || yearLeads:
		return []string{"md", "ymd"}
	}
	return []string{"dm", "md", "dmy", "mdy"}
}

func (w written) read(order string, today time.Time) (time.Time, bool) {
	if len(order) != len(w.numbers) {
		return time.Time{}, false
	}
	year, month, day := 0, w.month, 0
	for i, digits := range w.numbers {
		number, _ := strconv.Atoi(digits) // too many digits are refused below
		switch {
		case order[i] == 'y' && len(digits) == 2:
			year = 2000 + number
		case order[i] == 'y' && len(digits) == 4 && number >= 1000:
			year = number
		case order[i] == 'm' && len(digits) <= 2:
			month = time.Month(number)
		case order[i] == 'd' && len(digits) <= 2:
			day = number
		default:
			return time.Time{}, false
		}
	}
	if year != 0 {
		return realDate(year, month, day)
	}
	const longestLeapGap = 8
	for back := range longestLeapGap + 1 {
		if date, ok := realDate(today.Year()-back, month, day); ok && !date.After(today) {
			return date, true
		}
	}
	return time.Time{}, false
}

func realDate(year int, month time.Month, day int) (time.Time, bool) {
	date := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	return date, date.Month() == month && date.Day() == day
}
