package typed

import (
	"slices"
	"strings"
	"testing"
	"time"
)

// each tries every text of a list as written, in capitals and with full-width digits.
func each(texts string, try func(text string)) {
	for text := range strings.SplitSeq(texts, "|") {
		try(text)
		try(strings.ToUpper(text))
		try("\u00a0" + strings.Map(func(r rune) rune {
			if r >= '0' && r <= '9' {
				return r - '0' + '０'
			}
			return r
		}, text) + "\r\n")
	}
}

func TestZonesInEveryLanguage(t *testing.T) {
	for want, texts := range map[string]string{
		"America/New_York":    "Eastern Standard Time|eastern time|ニューヨーク|ﾆｭｰﾖｰｸ|纽约|뉴욕|Нью-Йорк|Nueva York|Nowy Jork|US/Eastern",
		"America/Los_Angeles": "Pacific Time|Pacific Daylight Time|洛杉磯|Seattle",
		"Asia/Taipei":         "Taiwan|台灣|台湾|臺灣|台北|Đài Loan|Tayvan|Taiwan time",
		"Asia/Kolkata":        "UTC+5.5|UTC+5:30|GMT+5,5|+0530|utc+5.30|India|Indien|Індія|India Standard Time",
		"Asia/Kathmandu":      "UTC+5.75|+5:45|Népal",
		"Asia/Tokyo":          "東京|东京|도쿄|Токио|Tokio|Japon|Giappone|Jepang|Japão|Nhật Bản|日本時間|JST|大阪",
		"Asia/Seoul":          "서울|대한민국|한국|KST|Korea",
		"Asia/Shanghai":       "北京|北京时间|中国|上海",
		"Europe/Berlin":       "Deutschland|Duitsland|Niemcy|Almanya|Мюнхен|Köln",
		"Europe/Moscow":       "Москва|Moskau|московское время|MSK|МСК",
		"Europe/Kyiv":         "Київ|Україна",
		"Europe/Warsaw":       "Polska|Łódź|lodz",
		"Europe/Istanbul":     "Türkiye|Turkey",
		"Asia/Jakarta":        "WIB|Waktu Indonesia Barat",
		"Asia/Ho_Chi_Minh":    "Việt Nam|giờ Việt Nam",
		"America/Sao_Paulo":   "Horário de Brasília",
	} {
		each(texts, func(text string) {
			if zone, nearest := Zone(text); zone == nil || zone.String() != want || Zones(text)[0] != want {
				t.Errorf("%q gave %v, %v, want %s", text, zone, nearest, want)
			}
		})
	}
}

func TestAZoneOfTwoMeaningsOffersBoth(t *testing.T) {
	for texts, want := range map[string]string{
		"IST":                             "Asia/Kolkata Asia/Jerusalem Europe/Dublin",
		"CST":                             "America/Chicago Asia/Shanghai",
		"USA|United States|美国|États-Unis": "America/New_York America/Chicago America/Denver America/Los_Angeles",
		"Australia|オーストラリア":               "Australia/Sydney Australia/Perth",
		"Россия":                          "Europe/Moscow Asia/Yekaterinburg",
		"Brasil":                          "America/Sao_Paulo America/Manaus",
		"UTC+9.5":                         "Australia/Adelaide Australia/Darwin",
		"Córdoba":                         "Europe/Madrid America/Argentina/Cordoba",
		"Georgia":                         "Asia/Tbilisi America/New_York",
		"Washington":                      "America/Los_Angeles America/New_York",
		"Portland":                        "America/New_York America/Los_Angeles",
	} {
		each(texts, func(text string) {
			zone, nearest := Zone(text)
			for name := range strings.FieldsSeq(want) {
				if zone != nil || !slices.Contains(nearest, name) {
					t.Errorf("%q gave %v, %v, want %s among them", text, zone, nearest, name)
				}
			}
		})
	}
}

func TestTimesInEveryLanguage(t *testing.T) {
	for want, texts := range map[int]string{
		21 * 60: "9 at night|9 in the evening|9 tonight|9 Uhr abends|um 9 Uhr am Abend|9 Uhr nachts|a las 9 de la noche|" +
			"9 p. m.|9h du soir|9 heures du soir|jam 9 malam|alle 9 di sera|午後9時|夜9時|午後九時|夜の9時|오후 9시|밤 9시|9 uur 's avonds|9 wieczorem|9 da noite|" +
			"9 вечера|в 9 часов вечера|akşam 9|о 9 вечора|9 giờ tối|晚上9点|晚上九點|下午9:00|21 Uhr abends|à 21h|每天晚上9点",
		21*60 + 30: "午後9時半|오후 9시 30분|晚上9点半|9h30 du soir|9:30 вечера|9 giờ 30 tối",
		9 * 60:     "9 in the morning|午前9時|오전 9시|9 du matin|9 de la mañana|9 утра|sabah 9|早上9点|9 pagi|9 rano|9 giờ sáng",
		2 * 60:     "2 at night|2 ночи|凌晨2点|2 da madrugada|새벽 2시",
		13 * 60:    "1 de la tarde|1 siang|中午1点|1 дня",
		11 * 60:    "11 siang|11 giờ trưa",
		12 * 60:    "正午|à 12h|midi|mezzogiorno|полдень|午後0時|12 de la tarde",
		0:          "Mitternacht|minuit|자정|12 at night|晚上12点|午前0時|meia-noite",
	} {
		each(texts, func(text string) {
			if got, nearest := TimeOfDay(text); got != want {
				t.Errorf("%q gave %d, %v, want %d", text, got, nearest, want)
			}
		})
	}
}

func TestAnEveningIsNeverOfferedAsTheMorning(t *testing.T) {
	each("nine at night|9 nite|9 after dinner|neun Uhr abends|morgen 9 Uhr abends|今晩9時|每晚9点|밤 아홉 시|9 ввечері|stasera alle 9|"+
		"9 a la nuit|akşamları 9'da|9:75 pm|9:3 du soir|8 's nachts|9pm EST|half past 9 in the evening|11 po południu", func(text string) {
		got, nearest := TimeOfDay(text)
		if got >= 0 && got < 12*60 || got < 0 && (len(nearest) == 0 || slices.Min(nearest) < "12:00") {
			t.Errorf("%q gave %d, %v", text, got, nearest)
		}
	})
}

func TestDatesInEveryLanguage(t *testing.T) {
	for want, texts := range map[string]string{
		"2026-12-25": "gestern|ayer|hier|kemarin|ieri|昨日|어제|gisteren|wczoraj|ontem|вчера|dün|учора|вчора|hôm qua|昨天|" +
			"25. Dezember|Freitag, den 25. Dez. 2026|25 de diciembre de 2026|25 décembre|le 25 decembre|25 Desember|25 dicembre|12月25日|" +
			"12月25日(金)|12월 25일 금요일|25 grudnia|25 de dezembro|25 декабря 2026 г.|25 Aralık|25 грудня|ngày 25 tháng 12 năm 2026|" +
			"十二月二十五日|12月25号|vendredi|sexta-feira|星期五|thứ sáu|п’ятниця",
		"2026-12-24": "vorgestern|avant-hier|一昨日|kemarin dulu|l'altro ieri|前天",
		"2026-12-23": "3 days ago|vor 3 Tagen|3日前|il y a 3 jours|3 дня назад",
		"2026-12-26": "heute|aujourd'hui|今日|hari ini",
		"2026-12-01": "1er décembre|1º de dezembro|1-го декабря",
		"2026-03-25": "25 mar|25 März",
	} {
		each(texts, func(text string) {
			if got, err := Date(text, today); err != nil || got.Format(time.DateOnly) != want {
				t.Errorf("%q gives %v, %v; want %s", text, got, err, want)
			}
		})
	}
}

func FuzzZonesAndTimes(f *testing.F) {
	for _, text := range []string{"午後九時半", "utc+5.5 東京", "9:99999999999999999999", "\xff\xfe", "十十分", "\u0301"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if zone, nearest := Zone(text); (zone == nil) == (len(nearest) == 0) || len(Zones(text)) == 0 {
			t.Errorf("%q gave %v, %v", text, zone, nearest)
		}
		if minutes, nearest := TimeOfDay(text); (minutes < 0) == (len(nearest) == 0) || minutes >= minutesADay {
			t.Errorf("%q gave %d, %v", text, minutes, nearest)
		}
	})
}
