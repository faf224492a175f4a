package fakediscord

import (
	"fmt"
	"strings"
	"testing"
)

func TestLocalizedCommandsKeepToTheLimits(t *testing.T) {
	text := func(n int) string { return `"` + strings.Repeat("塔", n) + `"` }
	described := func(all string) string { return `"description":"x","description_localizations":` + all }
	option := func(name, choices string) string {
		return `{"type":3,"name":"` + name + `","description":"x","choices":[` + choices + `]}`
	}
	choosing := func(choice string) string { return `"description":"x","options":[` + option("o", choice) + `]` }
	// The name counts 1, and each of the three options 2 + 25 × (100 + 5), which leaves 118 for the last option and the description.
	sized := func(description int) string {
		choices := strings.Repeat(`,{"name":"x","value":12345,"name_localizations":{"de":`+text(60)+`,"ja":`+text(100)+`}}`, 25)[1:]
		last := option("d", `{"name":`+text(50)+`,"value":"v","name_localizations":{"de":"x"}}`)
		return described(
			`{"ja":`+text(description)+`}`,
		) + fmt.Sprintf(
			`,"options":[%s,%s,%s,%s]`,
			option("a", choices),
			option("b", choices),
			option("c", choices),
			last,
		)
	}
	for _, c := range []struct{ want, fields string }{
		{"", described(`null`)},
		{"", described(`{"es-419":"x","ja":` + text(100) + `}`)},
		{"a description in ja is 101", described(`{"ja":` + text(101) + `}`)},
		{"a description in de is 0", described(`{"de":""}`)},
		{"no such locale: pt", described(`{"pt":"x"}`)},
		{"a name in de is 33", `"description":"x","name_localizations":{"de":` + text(33) + `}`},
		{"no such locale: en", `"description":"x","options":[{"type":3,"name":"o",` + described(`{"en":"x"}`) + `}]`},
		{"a choice's name is 101", choosing(`{"name":` + text(101) + `,"value":"v"}`)},
		{"a choice's name in ja is 101", choosing(`{"name":"x","value":"v","name_localizations":{"ja":` + text(101) + `}}`)},
		{"a choice's name in ja is 0", choosing(`{"name":"x","value":"v","name_localizations":{"ja":""}}`)},
		{"no such locale: zh-cn", choosing(`{"name":"x","value":"v","name_localizations":{"zh-cn":"x"}}`)},
		{"", sized(65)},
		{"the size of /x is 8001", sized(66)},
	} {
		t.Run(c.want, func(t *testing.T) {
			e := &exchange{T: t, server: start(t)}
			e.send("PUT", "/applications/"+applicationID+"/commands", `[{"name":"x",`+c.fields+`}]`)
			e.wantBreach(c.want)
		})
	}
}
