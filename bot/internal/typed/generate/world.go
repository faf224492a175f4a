package main

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// year is when the zones' clocks are compared.
const year = 2026

type city struct {
	Name, CountryCode, Timezone string
	Population                  int
	AlternateNames              []string
}

type world struct {
	// zones has UTC, and then the zones with the largest economies first, as a guess at where servers are.
	zones []string
	// current leads from every name that a zone has had to today's.
	current   map[string]string
	countries map[string][]string
	cities    []city
	// regions has each state or province once for each of its zones, with the people of its cities there.
	regions []city
}

func readWorld() *world {
	w := &world{current: map[string]string{}, countries: map[string][]string{}}
	for line := range strings.Lines(string(read(*zoneTable))) {
		if fields := strings.Fields(line); line[0] != '#' {
			w.zones = append(w.zones, fields[2])
			w.countries[fields[0]] = append(w.countries[fields[0]], fields[2])
		}
	}
	for _, entry := range cldr[tree]("cldr-bcp47/bcp47/timezone", "keyword", "u").branches["tz"].branches {
		aliases := strings.Fields(entry.branches["_alias"].text)
		for _, zone := range aliases {
			if zone == "Etc/UTC" || zone == "Etc/GMT" {
				zone = "UTC"
			} else if !slices.Contains(w.zones, zone) {
				continue
			}
			for _, alias := range aliases {
				w.current[alias] = zone
			}
		}
	}
	for _, zone := range w.zones {
		w.current[zone] = zone
	}
	w.readCities()
	w.rank()
	return w
}

func (w *world) readCities() {
	regionNames := map[string]string{}
	for line := range strings.Lines(string(read(filepath.Join(*geoNamesDir, "admin1Codes.txt")))) {
		if fields := strings.Split(strings.TrimSpace(line), "\t"); len(fields) > 1 {
			regionNames[fields[0]] = fields[1]
		}
	}
	regions := map[string]city{}
	for line := range strings.Lines(string(read(filepath.Join(*geoNamesDir, "cities15000.txt")))) {
		fields := strings.Split(line, "\t")
		population, err := strconv.Atoi(fields[14])
		check(err)
		country, zone, region := fields[8], fields[17], fields[8]+"."+fields[10]
		w.cities = append(w.cities, city{fields[1], country, zone, population, strings.Split(fields[3], ",")})
		regions[region+zone] = city{regionNames[region], country, zone, regions[region+zone].Population + population, nil}
	}
	for _, id := range sorted(regions) {
		w.regions = append(w.regions, regions[id])
	}
}

// rank shares each country's product among its zones by the people in their cities.
func (w *world) rank() {
	economies := supplemental[map[string]struct {
		Product float64 `json:"_gdp,string"`
	}]("territoryInfo", "territoryInfo")
	people, weight := map[string]float64{}, map[string]float64{}
	for _, c := range w.cities {
		people[c.CountryCode] += float64(c.Population)
	}
	for _, c := range w.cities {
		weight[w.current[c.Timezone]] += economies[c.CountryCode].Product * float64(c.Population) / (people[c.CountryCode] + 1)
	}
	slices.SortStableFunc(w.zones, func(a, b string) int { return cmp.Compare(weight[b], weight[a]) })
	w.zones = slices.Insert(w.zones, 0, "UTC")
}

// seasons gives a moment of January and one of July in a zone.
func seasons(zone string) [2]time.Time {
	place, err := time.LoadLocation(zone)
	check(err)
	return [2]time.Time{time.Date(year, time.January, 15, 0, 0, 0, 0, place), time.Date(year, time.July, 15, 0, 0, 0, 0, place)}
}

// clock is a zone's minutes east of UTC on each day of the year. Zones with the same clock are one choice.
type clock [365]int16

func clockOf(zone string) (east clock) {
	place := seasons(zone)[0].Location()
	for day := range east {
		_, seconds := time.Date(year, time.January, 1+day, 12, 0, 0, 0, place).Zone()
		east[day] = int16(seconds / 60)
	}
	return east
}
