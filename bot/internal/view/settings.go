package view

import (
	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/words"
)

var settingWords = map[string]struct{ name, about string }{
	Drawn: {"settings.drawn", "settings.drawn_about"}, Emoji: {"settings.emoji", "settings.emoji_about"},
	Text: {"settings.text", "settings.text_about"}, Pegs: {"settings.pegs", "settings.pegs_about"},
	OneTap: {"settings.one_tap", "settings.one_tap_about"}, Pairs: {"settings.pairs", "settings.pairs_about"},
	"": {name: "label.usual_controls"},
}

// Settings shows a player's choices, with a sample board and a selector for each.
func (l Look) Settings(changed bool) discord.Message {
	m := card(l.Say("title.settings"),
		lines(l.Fill("settings.board", with{Text: l.Say(settingWords[l.Style].name)}),
			l.Fill("settings.controls", with{Text: l.Say(settingWords[l.Controls].name)}),
			l.Fill(either(l.Chosen == Auto, "settings.language_auto", "settings.language"), with{Text: l.Name()})),
		l.after(classicTower(3), 1),
		when(l.Style == Drawn && l.Tiles == nil, l.Say("settings.no_tiles")),
		when(changed, l.Say("settings.saved")))
	m.Rows = []discord.Row{
		l.chooser("board", "settings.pick_board", Styles(), l.Style),
		l.chooser("controls", "settings.pick_controls", Controls(), l.Controls), l.languageChooser(),
	}
	return m
}

func (l Look) chooser(setting, label string, values []string, chosen string) discord.Row {
	var options []discord.SelectOption
	for _, value := range values {
		options = append(options, discord.SelectOption{
			Label: l.Say(settingWords[value].name), Description: l.Say(settingWords[value].about), Value: value, Default: value == chosen,
		})
	}
	return discord.Row{discord.Select(l.Say(label), options, customid.Action{Verb: customid.Choose, Name: setting}.String())}
}

func (l Look) languageChooser() discord.Row {
	var options []discord.SelectOption
	for _, value := range Languages() {
		label := either(value == Auto, l.Say("settings.auto"), words.NameOf(value))
		options = append(options, discord.SelectOption{Label: label, Value: value, Default: value == l.Chosen})
	}
	id := customid.Action{Verb: customid.Choose, Name: "language"}.String()
	return discord.Row{discord.Select(l.Say("settings.pick_language"), options, id)}
}
