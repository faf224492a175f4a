package typed

import (
	"slices"
	"strings"
	"testing"
)

func TestZonesAsPeopleTypeThem(t *testing.T) {
	for want, texts := range map[string]string{
		"Europe/Berlin":       `berlin|EUROPE BERLIN|europe\berlin| “Berlin” |Munich|München|ｂｅｒｌｉｎ`,
		"America/New_York":    "new york|america-new-york|NewYork",
		"America/Sao_Paulo":   "São Paulo",
		"America/Los_Angeles": "los_angeles|San Francisco",
		"Europe/Kyiv":         "Kiev|Kyiv",
		"Europe/Istanbul":     "İstanbul",
		"Asia/Kolkata":        "Mumbai|Delhi",
		"Asia/Ho_Chi_Minh":    "Hanoi|Hà Nội",
		"UTC":                 "utc|GMT|UTC+0|-00:00",
		"Etc/GMT-2":           "UTC+2|+02:00|+0200|gmt + 2|(UTC+02:00)|etc/gmt-2",
		"Etc/GMT+5":           "gmt-5|UTC−5|Etc/GMT+5",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			if zone, nearest := Zone(text); zone == nil || zone.String() != want || nearest != nil {
				t.Errorf("%q gave %v, %v, want %s", text, zone, nearest, want)
			}
		}
	}
}

func TestRefusedZonesNameTheNearest(t *testing.T) {
	for text, want := range map[string]string{
		"CST": "America/Chicago", "IST": "Asia/Kolkata", "EST": "America/New_York", "PST": "America/Los_Angeles",
		"America": "America/New_York", "UTC+5:20": "Etc/GMT-5", "UTC 2": "Etc/GMT-2",
		"Eastern": "America/New_York", "berlni": "Europe/Berlin", "Eurpoe/Berln": "Europe/Berlin",
		"Berlin, Germany": "Europe/Berlin", "../Europe/Berlin": "Europe/Berlin", "Asia/Hanoi": "Asia/Ho_Chi_Minh",
		"UTC+9 Tokyo": "Asia/Tokyo", "(UTC+02:00) ?x": "Etc/GMT-2", "JP": "Asia/Tokyo", "Central": "America/Chicago",
		"Local": "", "../x": "", "UTC+15": "", "": "UTC", strings.Repeat("berlin", 1000): "UTC",
	} {
		if zone, nearest := Zone(text); zone != nil || len(nearest) < 1 || len(nearest) > 5 || want != "" && nearest[0] != want {
			t.Errorf("%.20q gave %v, %v, want %s", text, zone, nearest, want)
		}
	}
}

func TestEveryNameLoadsAndCanBeChosen(t *testing.T) {
	offered := slices.Clone(rankedZones())
	for east := -12 * 60; east <= 14*60; east += 15 {
		names, _ := zonesAt(east)
		offered = append(offered, names...)
	}
	for _, name := range aliases() {
		offered = append(offered, name)
	}
	for _, name := range offered {
		if zone, _ := Zone(name); zone == nil || zone.String() != name {
			t.Errorf("%s gave %v", name, zone)
		}
	}
}

func TestEverySpellingIsFound(t *testing.T) {
	for s := range spellings("") {
		if names, _ := lookUp(s.key); len(names) == 0 {
			t.Errorf("%q is not found", s.key)
		}
	}
}

func TestAutocompletePutsTheBestFirst(t *testing.T) {
	for text, want := range map[string]string{
		"": "UTC", "ber": "Europe/Berlin", "new y": "America/New_York", "europe/l": "Europe/London", "mumb": "Asia/Kolkata",
		"utc+2": "Etc/GMT-2", "tokio": "Asia/Tokyo",
	} {
		if got := Zones(text); got[0] != want || len(got) > 25 || text == "" && len(got) != 25 {
			t.Errorf("%q gave %v, want %s", text, got, want)
		}
	}
}

func BenchmarkZones(b *testing.B) {
	for _, text := range []string{"", "a", "ber", "東", "amercia/nwe yrok"} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				Zones(text)
			}
		})
	}
}
