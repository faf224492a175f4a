package typed

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

const minutesADay = 24 * 60

var (
	clock = regexp.MustCompile(`^(?:at )?(\d\d?)(?: ?(?:[:.,h時时시]|uhr)? ?(\d\d)(?::00)?)?` +
		` ?(?:h|hrs?|uhr|o['’ ]?clock|[時时시分분])? ?(?:([ap])\.? ?m?)?\.?$`)
	// roughClock finds what there is of a time in a text that clock refuses.
	roughClock = regexp.MustCompile(`(\d\d?)(?:\D?(\d\d)|[:.](\d))?(?: ?([ap])\.?m)?`)
	namedTimes = map[string]int{"noon": 720, "midday": 720, "12noon": 720, "midnight": 0, "12midnight": 0}
)

// TimeOfDay reads a time as minutes after midnight. Without am or pm, it is on the 24-hour clock. If the text is refused,
// minutes is -1 and nearest has one to three times like "09:00".
func TimeOfDay(text string) (minutes int, nearest []string) {
	text = phrase(text)
	if minutes, ok := namedTimes[letters(text)]; ok {
		return minutes, nil
	}
	if match := clock.FindStringSubmatch(text); match != nil {
		hour, _ := strconv.Atoi(match[1])
		minute, _ := strconv.Atoi(match[2])
		half := match[3]
		if minutes = onClock(hour, half) + minute; minute < 60 && minutes <= minutesADay && (half == "" || hour >= 1 && hour <= 12) {
			return minutes % minutesADay, nil
		}
		return -1, timesNear(hour, minute, half)
	}
	if match := roughClock.FindStringSubmatch(text); match != nil {
		hour, _ := strconv.Atoi(match[1])
		minute, _ := strconv.Atoi(match[2] + match[3])
		if match[3] != "" {
			return -1, firstDistinct(append(timesNear(hour, minute*10, match[4]), timesNear(hour, minute, match[4])...), 3)
		}
		if strings.Contains(text, "evening") || strings.Contains(text, "afternoon") {
			match[4] = "p"
		}
		return -1, timesNear(hour, minute, match[4])
	}
	return -1, clockTexts(9*60, 12*60, 18*60)
}

// onClock gives the minute at which an hour starts. The half is "a", "p" or empty.
func onClock(hour int, half string) int {
	switch {
	case half == "a" && hour == 12:
		return 0
	case half == "p" && hour < 12:
		hour += 12
	}
	return hour * 60
}

func timesNear(hour, minute int, half string) []string {
	start := onClock(hour, half)
	switch {
	case hour > 24:
		return clockTexts(23*60, 0)
	case minute >= 60:
		return clockTexts(start, start+59, start+60)
	}
	return clockTexts(start + minute)
}

func clockTexts(times ...int) (texts []string) {
	for _, minutes := range times {
		texts = append(texts, fmt.Sprintf("%02d:%02d", minutes/60%24, minutes%60))
	}
	return texts
}
