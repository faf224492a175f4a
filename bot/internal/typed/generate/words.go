package main

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"hanoi/bot/internal/typed/fold"
)

// vocabulary has the keys of each meaning in one language.
type vocabulary map[string][]string

func (v vocabulary) add(meaning, word string) {
	if key := fold.Key(word); key != "" && !slices.Contains(v[meaning], key) {
		v[meaning] = append(v[meaning], key)
	}
}

// words gives lines of a language, a meaning and its keys.
func words() (lines []string) {
	for _, language := range languages {
		v := vocabulary{}
		v.addCalendar(language)
		v.addFields(language)
		v.addPeriods(language)
		dates[tree](language, "timeZoneNames", "timeZoneNames").walk("", func(field, pattern string) {
			if strings.HasPrefix(field, "regionFormat") {
				for affix := range strings.SplitSeq(pattern, "{0}") {
					v.add("zone:affix", affix)
				}
			}
		})
		for _, meaning := range sorted(v) {
			lines = append(lines, language+" "+meaning+" "+strings.Join(v[meaning], " "))
		}
	}
	return lines
}

var (
	// literal is what a pattern writes as it stands.
	literal  = regexp.MustCompile(`'[^']+'|[\p{Han}\p{Hangul}]`)
	name     = regexp.MustCompile(`^(months|days)/[^/]+/(?:wide|abbreviated|short)/(\w+)$`)
	weekdays = strings.Fields("sun mon tue wed thu fri sat")
)

func (v vocabulary) addCalendar(language string) {
	dates[tree](language, "ca-gregorian", "calendars", "gregorian").walk("", func(field, text string) {
		use := ""
		switch match := name.FindStringSubmatch(field); {
		case match != nil && match[1] == "days":
			v.add(fmt.Sprint("date:weekday=", slices.Index(weekdays, match[2])), text)
		case match != nil && text[0] > '9':
			v.add("date:month="+match[2], text)
		case strings.HasPrefix(field, "dateFormats/"):
			use = "date:filler"
		case strings.HasPrefix(field, "dateTimeFormats-atTime/"), strings.HasSuffix(field, "availableFormats/H"):
			use = "time:filler"
		}
		for _, word := range literal.FindAllString(text, -1) {
			if use != "" {
				v.add(use, word)
			}
		}
	})
}

func (v vocabulary) addFields(language string) {
	dates[tree](language, "dateFields", "fields").walk("", func(field, text string) {
		unit, rest, _ := strings.Cut(field, "/")
		unit, width, _ := strings.Cut(unit, "-")
		ahead, isRelative := strings.CutPrefix(rest, "relative-type-")
		switch {
		case unit == "day" && isRelative:
			v.add("date:ahead="+ahead, text)
		case unit == "day" && width == "" && strings.HasPrefix(rest, "relativeTime-type-past"):
			v.add("ago:days", strings.ReplaceAll(text, "{0}", ""))
		case (unit == "day" || unit == "year") && rest == "displayName" && width == "":
			v.add("date:filler", text)
		case (unit == "hour" || unit == "minute") && rest == "displayName":
			v.add("time:filler", text)
		}
	})
}

func (v vocabulary) addPeriods(language string) {
	base, _, _ := strings.Cut(language, "-")
	rules := supplemental[map[string]map[string]string]("dayPeriods", "dayPeriodRuleSet", base)
	dates[tree](language, "ca-gregorian", "calendars", "gregorian", "dayPeriods").walk("", func(field, text string) {
		id, _, _ := strings.Cut(path.Base(field), "-")
		period, from, before := strings.TrimRight(id, "12"), rules[id]["_from"], rules[id]["_before"]
		switch {
		case utf8.RuneCountInString(fold.Key(text)) == 1 && len(fold.Key(text)) < 3:
			return // a lone letter could be anything
		case period == "afternoon" && before <= "16:00":
			period = "midday"
		case period == "evening" && from == "12:00":
			period = "afternoon"
		}
		v.add("time:"+period, text)
	})
}
