package typed

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // the image has no zone files
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"hanoi/bot/internal/typed/fold"
)

const (
	// maxPhraseBytes is well over any zone or time of day.
	maxPhraseBytes = 200
	mostNearest    = 5
	mostChoices    = 25
)

// Zone reads an IANA name, an offset, or a city, country or zone's name in any of the bot's languages. If the text is
// unknown or ambiguous, zone is nil and nearest has one to five names, best first.
func Zone(text string) (zone *time.Location, nearest []string) {
	text = phrase(text)
	names, sure := exactZones(text)
	if sure {
		if zone, err := time.LoadLocation(names[0]); err == nil {
			return zone, nil
		}
	}
	if len(names) == 0 {
		names = similarZones(text, mostNearest)
	}
	return nil, firstDistinct(names, mostNearest)
}

// Zones lists up to 25 IANA names for a text that is still being typed, best first.
func Zones(text string) []string {
	text = phrase(text)
	names, _ := exactZones(text)
	if len(names) > 0 && offset.MatchString(text) {
		return firstDistinct(names, mostChoices)
	}
	return firstDistinct(slices.Concat(names, similarZones(text, mostChoices)), mostChoices)
}

var dashes = strings.NewReplacer("−", "-", "–", "-", "—", "-", "‐", "-")

// phrase is the text in lower case, with single spaces and no quotes around it. A text that is too long is empty.
func phrase(text string) string {
	if len(text) > maxPhraseBytes {
		return ""
	}
	text = dashes.Replace(strings.ToLower(norm.NFKC.String(text)))
	return strings.Trim(strings.Join(strings.Fields(text), " "), " \"'`“”„‘’«»「」\u200b\u200e\u200f\ufeff")
}

var offset = regexp.MustCompile(`^\(?(etc\PL*?)?(?:utc|gmt)?[ _]?([+-]?) ?(\d\d?)(?:([.,](?:50?|75))|[:.,h]?(\d\d)|[.,]0)? ?h?\)?$`)

// innerOffset finds that of "(UTC+09:00) Osaka", whose UTC is not the zone meant.
var innerOffset = regexp.MustCompile(`(?:utc|gmt) ?[+-] ?\d\d?(?:[:.,]\d\d?)?`)

// fractions are the decimal parts of an hour that zones have, in minutes.
var fractions = map[string]int{"5": 30, "50": 30, "75": 45}

// exactZones lists the zones that the whole text stands for. It is sure if there is no doubt about the first.
func exactZones(text string) (names []string, sure bool) {
	if match := offset.FindStringSubmatch(text); match != nil {
		hours, _ := strconv.Atoi(match[3])
		minutes, _ := strconv.Atoi(match[5])
		east := hours*60 + minutes + fractions[strings.TrimLeft(match[4], ".,")]
		if match[2] == "" && east != 0 {
			eastern, _ := zonesAt(east)
			western, _ := zonesAt(-east)
			return append(eastern, western...), false
		}
		// The tz database counts its Etc zones westwards.
		if (match[2] == "-") != (match[1] != "") {
			east = -east
		}
		names, sure = zonesAt(east)
		return names, sure && minutes < 60
	}
	key := fold.Key(text)
	if names, sure = lookUp(key); names == nil {
		names, sure = lookUp(withoutAffix(key))
	}
	return names, sure && !strings.HasPrefix(text, "/") && !strings.HasPrefix(text, ".")
}

// withoutAffix finds the longest name that is left of "Taiwan time" or 日本時間 without the word for time.
func withoutAffix(key string) (name string) {
	for _, affixes := range vocabularies()["zone"] {
		for affix := range affixes {
			for _, rest := range []string{strings.TrimPrefix(key, affix), strings.TrimSuffix(key, affix)} {
				if len(rest) == len(key) || len(rest) < len(name) || len(rest) == len(name) && rest >= name {
					continue
				}
				if names, _ := lookUp(rest); names != nil {
					name = rest
				}
			}
		}
	}
	return name
}

func zonesAt(minutesEast int) (names []string, sure bool) {
	if names, sure = lookUp(fmt.Sprintf("%+d", minutesEast)); names != nil {
		return names, sure
	}
	switch hours := minutesEast / 60; {
	case hours == 0:
		names = []string{"UTC"}
	case hours >= -12 && hours <= 14:
		names = []string{fmt.Sprintf("Etc/GMT%+d", -hours)}
	}
	return names, names != nil && minutesEast%60 == 0
}

// similarZones ranks names that start with the text, then those among its words, then those that hold it, then typos.
// With none of these, it gives the most likely.
func similarZones(text string, limit int) []string {
	key := fold.Key(text)
	if key == "" {
		return slices.Clone(rankedZones()[:limit])
	}
	if inner := innerOffset.FindString(text); inner != "" {
		names, _ := exactZones(inner)
		if names = append(zonesAmong(tokens(strings.Replace(text, inner, " ", 1))), names...); len(names) > 0 {
			return firstDistinct(names, limit)
		}
	}
	names := slices.Concat(zonesWhere(key, func(string) bool { return true }), zonesAmong(tokens(text)))
	if len(names) == 0 && len(key) >= 4 {
		names = zonesWhere("", func(name string) bool { return strings.HasSuffix(name, key) })
	}
	// A first letter is seldom the slip, and trusting it spares most of the list.
	_, first := utf8.DecodeRuneInString(key)
	for allowed := 1; len(names) == 0 && allowed <= min(utf8.RuneCountInString(key)/3, 3); allowed++ {
		names = zonesWhere(key[:first], func(name string) bool { return slips(key, name, allowed) <= allowed })
	}
	if len(names) == 0 {
		names = rankedZones()
	}
	return firstDistinct(names, limit)
}

// zonesWhere lists the zones of the spellings that have a prefix and fit, best first.
func zonesWhere(prefix string, fits func(key string) bool) (names []string) {
	best := map[int]spelling{}
	for s := range spellings(prefix) {
		if fits(s.key) && len(s.code) > len(best[s.order()].code) {
			best[s.order()] = s
		}
	}
	for _, order := range slices.Sorted(maps.Keys(best)) {
		names = append(names, best[order].zones()...)
	}
	return names
}

// zonesAmong finds the names in a text like "Berlin, Germany", those of most words first.
func zonesAmong(words []string) (names []string) {
	const longestName, shortestKey = 8, 3
	for length := min(len(words), longestName); length > 0; length-- {
		for start := range len(words) - length + 1 {
			if key := strings.Join(words[start:start+length], ""); len(key) >= shortestKey {
				found, _ := lookUp(key)
				names = append(names, found...)
			}
		}
	}
	return names
}

// slips counts the letters that are missing, extra, wrong or swapped, and gives up once past the limit.
func slips(a, b string, limit int) int {
	a1, aRest := firstLetter(a)
	b1, bRest := firstLetter(b)
	switch {
	case a == "" || b == "":
		return utf8.RuneCountInString(a) + utf8.RuneCountInString(b)
	case a1 == b1:
		return slips(aRest, bRest, limit)
	case limit == 0:
		return 1
	}
	rest := min(slips(aRest, b, limit-1), slips(a, bRest, limit-1), slips(aRest, bRest, limit-1))
	if strings.HasPrefix(aRest, b1) && strings.HasPrefix(bRest, a1) {
		rest = min(rest, slips(aRest[len(b1):], bRest[len(a1):], limit-1))
	}
	return rest + 1
}

func firstLetter(text string) (letter, rest string) {
	_, size := utf8.DecodeRuneInString(text)
	return text[:size], text[size:]
}

func firstDistinct(names []string, limit int) (first []string) {
	for _, name := range names {
		if len(first) < limit && !slices.Contains(first, name) {
			first = append(first, name)
		}
	}
	return first
}
