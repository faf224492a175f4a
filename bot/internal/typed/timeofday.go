package typed

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const minutesADay = 24 * 60

// examples are offered when the hour or its half of the day is unknown. None is in the morning, lest an evening was meant.
var examples = []int{12 * 60, 18 * 60}

// notAClock marks a sign, a range or a date.
var notAClock = regexp.MustCompile(`[-+/~] ?\d`)

// TimeOfDay reads a time in any of the bot's languages as minutes after midnight. Without a word for the part of the day,
// it is on the 24-hour clock. If the text is refused, minutes is -1 and nearest has one to three times like "09:00".
func TimeOfDay(text string) (minutes int, nearest []string) {
	text = phrase(text)
	words := tokens(text)
	times, sure := readTime(words)
	if sure && !notAClock.MatchString(text) {
		return times[0], nil
	}
	// A zone after the time is not applied, so the time is only offered.
	for cut := 1; cut < len(words) && times == nil; cut++ {
		rest := strings.Join(words[cut:], "")
		if zones, _ := lookUp(rest); zones != nil && len(rest) > 2 {
			times, _ = readTime(words[:cut])
		}
	}
	if times == nil {
		times = guessTime(words)
	}
	for _, minutes := range times {
		nearest = append(nearest, fmt.Sprintf("%02d:%02d", minutes/60, minutes%60))
	}
	return -1, firstDistinct(nearest, 3)
}

// readTime asks each language that has all the words.
func readTime(words []string) (times []int, sure bool) {
	var readings [][]int
	sure = true
	for _, language := range vocabularies()["time"] {
		if c, whole := readClock(language.terms(words)); whole {
			found, certain := c.times()
			readings, sure = append(readings, found), sure && certain
		}
	}
	slices.SortFunc(readings, slices.Compare)
	readings = slices.CompactFunc(readings, slices.Equal)
	return slices.Concat(readings...), sure && len(readings) == 1
}

// guessTime makes what it can of a text with unknown words. Any of them may mean the evening, so it offers no morning.
func guessTime(words []string) (times []int) {
	for _, language := range vocabularies()["time"] {
		c, _ := readClock(language.terms(words))
		for key, s := range language {
			isLate := s.kind == "evening" || s.kind == "night"
			if isLate && len(key) >= 3 && slices.ContainsFunc(words, func(word string) bool { return strings.Contains(word, key) }) {
				c.period = s.kind
			}
		}
		found, _ := c.times()
		times = append(times, slices.DeleteFunc(found, func(minutes int) bool { return minutes < 12*60 })...)
	}
	if len(times) == 0 {
		return examples
	}
	slices.Sort(times)
	return times
}

// clock is the parts of a time, before the numbers have a meaning.
type clock struct {
	numbers []string
	period  string
	// minutesNamed tells 9時5分 from 9:5, which may be 9:50.
	minutesNamed bool
}

// readClock reports whether it understood every term.
func readClock(terms []term) (c clock, whole bool) {
	whole = true
	for _, t := range terms {
		switch t.kind {
		case "number":
			c.numbers = append(c.numbers, t.key)
		case "half":
			whole = whole && len(c.numbers) == 1
			c.numbers = append(c.numbers, "30")
		case "filler":
			c.minutesNamed = t.key == "分" || t.key == "분"
		case "":
			whole = false
		default:
			whole = whole && (c.period == "" || c.period == t.kind)
			// Before the number, "a" is French or Spanish for "at".
			whole = whole && (t.key != "a" || len(c.numbers) > 0)
			c.period = t.kind
		}
	}
	return c, whole
}

// times lists what the clock may show. It is sure if that is one time, rightly written.
func (c clock) times() (times []int, sure bool) {
	numbers := c.numbers
	switch {
	case len(numbers) == 0 && c.period == "noon":
		return []int{12 * 60}, true
	case len(numbers) == 0 && c.period == "midnight":
		return []int{0}, true
	case len(numbers) == 0 || len(numbers[0]) > 4:
		return nil, false
	case len(numbers[0]) > 2:
		cut := len(numbers[0]) - 2
		numbers = append([]string{numbers[0][:cut], numbers[0][cut:]}, numbers[1:]...)
	case len(numbers) == 1:
		numbers = []string{numbers[0], "00"}
	}
	hour, _ := strconv.Atoi(numbers[0])
	minute, _ := strconv.Atoi(numbers[1]) // too many digits give the largest int
	if hour > 24 {
		return []int{23 * 60, 0}, false
	}
	minutes := []int{minute}
	if minute >= 60 {
		minutes = []int{0, 59, 60}
	} else if len(numbers[1]) == 1 && !c.minutesNamed && minute < 6 {
		minutes = []int{minute * 10, minute}
	}
	hour, sure = hourIn(c.period, hour)
	for _, minute := range minutes {
		times = append(times, (hour*60+minute)%minutesADay)
	}
	extra := len(numbers) > 3 || len(numbers) == 3 && numbers[2] != "00"
	return times, sure && len(times) == 1 && !extra && hour*60+minute <= minutesADay
}

// hourIn puts an hour on the 24-hour clock. It is not sure of one that fits the part of the day badly.
func hourIn(period string, hour int) (onClock int, sure bool) {
	if period == "" {
		return hour, true
	} else if hour > 12 {
		return hour, period != "am" && period != "pm" && period != "morning"
	}
	early, late := hour%12, hour%12+12
	switch period {
	case "am":
		return early, true
	case "pm":
		return late, true
	case "morning":
		return early, hour != 12
	case "noon", "midday":
		if early >= 10 {
			return early, true
		}
		return late, early <= 6
	case "afternoon":
		return late, early < 10
	case "evening":
		if early < 4 {
			return early, early == 0
		}
		return late, true
	}
	// The night runs on past midnight.
	if early < 6 {
		return early, true
	}
	return late, early > 6
}
