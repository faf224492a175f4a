package discord

import (
	"strings"
	"testing"
)

func TestOnlyARealDifferenceOutdatesACommand(t *testing.T) {
	wanted, _ := Application{}.place(
		Command{Name: "a", Description: "A", Options: []Command{{Type: IntegerOption, Name: "n", Description: "N", Max: 8}}},
	).canonical()
	const held = `{"id":"1","type":1,"name":"a","description":"A","nsfw":false,"default_member_permissions":null,"contexts":[1,0],"integration_types":[0],
		"options":[{"type":4,"name":"n","description":"N","name_localizations":null,"required":false,"choices":[],"max_value":8}]}`
	if !holds([]byte(held), wanted) {
		t.Error("Discord's defaults count as a difference")
	}
	for from, to := range map[string]string{`"N"`: `"M"`, `:8`: `:8.5`, `[1,0]`: `null`, `"required":false`: `"required":true`, `[]`: `[{"name":"x","value":1}]`} {
		if holds([]byte(strings.Replace(held, from, to, 1)), wanted) {
			t.Errorf("%s in place of %s went unnoticed", to, from)
		}
	}
}
