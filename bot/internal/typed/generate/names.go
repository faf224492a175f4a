package main

import (
	"encoding/json"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hanoi/bot/internal/typed/fold"
)

// A name of an earlier grade hides the same name of a later one, and is suggested before it.
const (
	identifier = iota
	english
	translated
	oldName
	town
)

const (
	smallestCity           = 100_000
	smallestTranslatedCity = 500_000
	smallestRegion         = 500_000
	largeRegion            = 2_000_000
	// rivalry is how many times smaller than its namesake a city can be and still be meant.
	rivalry = 10
)

type entry struct {
	grade    int
	zones    []string
	doubtful bool
}

type gazetteer struct {
	*world
	entries   map[string]*entry
	metazones map[string]string
}

func (g gazetteer) add(grade int, name string, zones ...string) {
	g.addKey(grade, fold.Key(name), zones...)
}

func (g gazetteer) addKey(grade int, key string, zones ...string) {
	for _, zone := range zones {
		if zone = g.current[zone]; zone == "" || key == "" {
			continue
		}
		if g.entries[key] == nil {
			g.entries[key] = &entry{grade: grade}
		}
		// A word may be one place in English and another in Spanish.
		if e := g.entries[key]; e.grade == grade || e.grade == english && grade == translated {
			e.zones = append(e.zones, zone)
		}
	}
}

// names gives sorted lines of a key, a grade, = or ? for sure or doubtful, and the zones' places in zones.txt.
func (w *world) names() (lines []string) {
	g := gazetteer{w, map[string]*entry{}, metazones()}
	g.add(identifier, "GMT", "UTC")
	for _, zone := range w.zones {
		g.add(identifier, zone, zone)
	}
	for _, zone := range w.zones {
		g.add(english, path.Base(zone), zone)
	}
	g.addLanguage(english, "en")
	g.addClocks()
	for _, language := range slices.Concat(languages[1:], strings.Fields("en-GB en-AU en-CA en-IN en-SG")) {
		g.addLanguage(translated, language)
	}
	g.addOldNames()
	g.addHints()
	g.addCities()
	clocks := map[string]clock{}
	for _, zone := range w.zones {
		clocks[zone] = clockOf(zone)
	}
	for _, key := range sorted(g.entries) {
		e, seen, places := g.entries[key], map[clock]bool{}, []string{}
		for _, zone := range e.zones {
			if !seen[clocks[zone]] {
				seen[clocks[zone]] = true
				places = append(places, strconv.Itoa(slices.Index(w.zones, zone)))
			}
		}
		mark := "="
		if e.doubtful || len(places) > 1 {
			mark = "?"
		}
		lines = append(lines, fmt.Sprintf("%s %d%s%s", key, e.grade, mark, strings.Join(places, ",")))
	}
	return lines
}

type mapZones []struct {
	MapZone struct {
		Name      string `json:"_other"`
		Zone      string `json:"_type"`
		Territory string `json:"_territory"`
	}
}

// chief gives the zone that stands for each name in the world at large.
func (m mapZones) chief() map[string]string {
	zones := map[string]string{}
	for _, row := range m {
		if row.MapZone.Territory == "001" {
			zones[row.MapZone.Name] = row.MapZone.Zone
		}
	}
	return zones
}

// lasting matches a zone's use of a metazone that has no end.
var lasting = regexp.MustCompile(`"_mzone": "(\w+)"(?:,\s*"_(?:from|stdOffset|dstOffset)": "[^"]*")*\s*}`)

// metazones gives the chief zone of each that is still in use. A disused one's name may since have passed to another.
func metazones() map[string]string {
	chiefs, zones := supplemental[mapZones]("metaZones", "metaZones", "metazones").chief(), map[string]string{}
	for _, match := range lasting.FindAllSubmatch(supplemental[json.RawMessage]("metaZones", "metaZones", "metazoneInfo"), -1) {
		zones[string(match[1])] = chiefs[string(match[1])]
	}
	zones["GMT"] = "UTC"
	return zones
}

// addHints adds what is only suggested: countries' codes, and "Eastern" for Eastern Time.
func (g gazetteer) addHints() {
	hints := map[string][]string{}
	for _, zone := range g.zones {
		for code, zones := range g.countries {
			if slices.Contains(zones, zone) {
				hints[code] = append(hints[code], zone)
			}
		}
	}
	for metazone, names := range dates[tree]("en", "timeZoneNames", "timeZoneNames", "metazone").branches {
		if names.branches["short"].branches != nil {
			hints[strings.TrimSuffix(names.branches["long"].branches["generic"].text, " Time")] = []string{g.metazones[metazone]}
		}
	}
	for _, name := range sorted(hints) {
		if key := fold.Key(name); g.entries[key] == nil && key != "" {
			g.entries[key] = &entry{grade: oldName, doubtful: true}
			g.addKey(oldName, key, hints[name]...)
		}
	}
}

var zoneField = regexp.MustCompile(`^(zone|metazone)/(.+)/(exemplarCity|long/|short/)`)

func (g gazetteer) addLanguage(grade int, language string) {
	dates[tree](language, "timeZoneNames", "timeZoneNames").walk("", func(field, name string) {
		if match := zoneField.FindStringSubmatch(field); match != nil && match[1] == "zone" {
			g.add(grade, name, match[2])
		} else if match != nil {
			g.add(grade, name, g.metazones[match[2]])
		}
	})
	primary := supplemental[map[string]string]("primaryZones", "primaryZones")
	countries := cldr[map[string]string]("cldr-localenames-full/main/"+language+"/territories",
		"main", language, "localeDisplayNames", "territories")
	for _, id := range sorted(countries) {
		code, _, _ := strings.Cut(id, "-")
		for _, zone := range g.zones {
			if slices.Contains(g.countries[code], zone) && (primary[code] == "" || g.current[primary[code]] == zone) {
				g.add(grade, countries[id], zone)
			}
		}
	}
}

// addClocks adds the tz database's abbreviations, and the offsets that are no whole hour, as keys like +330.
func (g gazetteer) addClocks() {
	for _, zone := range g.zones {
		days := clockOf(zone)
		for _, moment := range seasons(zone) {
			name, east := moment.Zone()
			if name[0] >= 'A' {
				g.add(english, name, zone)
			}
			if key := fmt.Sprintf("%+d", east/60); east%3600 != 0 {
				g.addKey(english, key, zone)
				g.entries[key].doubtful = g.entries[key].doubtful || slices.Min(days[:]) != slices.Max(days[:])
			}
		}
	}
}

// endsInCity leaves out old names like US/Pacific and Australia/West.
var endsInCity = regexp.MustCompile(`^(Africa|America|Antarctica|Asia|Atlantic|Europe)/`)

func (g gazetteer) addOldNames() {
	for _, name := range sorted(g.current) {
		g.add(oldName, name, name)
		if endsInCity.MatchString(name) {
			g.add(oldName, path.Base(name), name)
		}
	}
	windows := supplemental[mapZones]("windowsZones", "windowsZones", "mapTimezones").chief()
	for _, name := range sorted(windows) {
		g.add(oldName, name, windows[name])
	}
}

// readable keeps the scripts of the bot's languages, and drops airport codes and machine transliterations.
var readable = regexp.MustCompile(`^(\p{Lu}\p{Ll}[\p{Latin}\p{Cyrillic} .'’-]{2,}|[\p{Han}\p{Hangul}\p{Katakana}ー・ ]{2,})$`)

func (g gazetteer) addCities() {
	largestFirst := func(a, b city) int { return b.Population - a.Population }
	largest := map[string]int{}
	add := func(name string, c city, rivalsCountries bool) {
		key, grade := fold.Key(name), town
		largest[key] = max(largest[key], c.Population)
		if largest[key] < smallestCity || c.Population*rivalry < largest[key] {
			return
		}
		// A zone named for a province's town, like America/Argentina/Cordoba, has no better claim than its namesakes.
		if e := g.entries[key]; e != nil && e.grade == english && (rivalsCountries || strings.Count(e.zones[0], "/") == 2) {
			grade = english
		}
		g.addKey(grade, key, c.Timezone)
	}
	for _, c := range slices.SortedStableFunc(slices.Values(slices.Concat(g.cities, g.regions)), largestFirst) {
		if !c.isRegion() || c.Population >= smallestRegion {
			add(c.Name, c, c.isRegion() && c.Population >= largeRegion)
		}
	}
	// Another name yields to a city's own: Amman was once Philadelphia.
	owned := map[string]bool{}
	for _, c := range g.cities {
		owned[fold.Key(c.Name)] = owned[fold.Key(c.Name)] || c.Population >= smallestTranslatedCity
	}
	for _, c := range slices.SortedStableFunc(slices.Values(g.cities), largestFirst) {
		for _, name := range c.AlternateNames {
			if c.Population >= smallestTranslatedCity && readable.MatchString(name) && !owned[fold.Key(name)] {
				add(name, c, false)
				add(citySuffix.ReplaceAllString(name, "$1"), c, false)
			}
		}
	}
}

var citySuffix = regexp.MustCompile(`(..)(?:市|광역시|시)$`)

func (c city) isRegion() bool { return c.AlternateNames == nil }
