package typed

import (
	"strings"
	"testing"
)

func TestTimesAsPeopleTypeThem(t *testing.T) {
	for want, texts := range map[int]string{
		0:    "midnight|12am|24:00|0|0000",
		540:  `9:00|09.00|9am|9|9h|900|９：００| "9 AM" |9 o'clock|09:00:00`,
		570:  "9h30|930|9 30|9.30 a.m.",
		720:  "Noon|12|12pm",
		1260: "9 p.m.|21|21 Uhr|9p",
		1290: "2130|21.30 Uhr|9:30PM",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			if got, nearest := TimeOfDay(text); got != want || nearest != nil {
				t.Errorf("%q gave %d, %v, want %d", text, got, nearest, want)
			}
		}
	}
}

func TestRefusedTimesNameTheNearest(t *testing.T) {
	const usual = "12:00 18:00"
	for text, want := range map[string]string{
		"25": "23:00 00:00", "9:75": "09:00 09:59 10:00", "13pm": "13:00", "24:30": "00:30", "9:3": "09:30 09:03",
		"9pm EST": "21:00", "-9": "09:00", "soon": usual, "": usual, strings.Repeat("9", 6000): usual,
	} {
		if got, nearest := TimeOfDay(text); got != -1 || strings.Join(nearest, " ") != want {
			t.Errorf("%.20q gave %d, %v, want %s", text, got, nearest, want)
		}
	}
}
