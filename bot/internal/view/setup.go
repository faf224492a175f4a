package view

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"hanoi/bot/internal/discord"
	"hanoi/store"
)

var postOutcomes = map[store.PostOutcome]string{
	store.PostSent: "setup.sent", store.PostInDoubt: "setup.in_doubt", store.PostCannotView: "setup.cannot_view",
	store.PostCannotSend: "setup.cannot_send", store.PostChannelGone: "setup.channel_gone", store.PostRefused: "setup.refused",
}

// Setup shows a server's settings, and how its last daily post went.
func (l Look) Setup(s store.Server, now time.Time, changed bool) discord.Message {
	post := l.Say(either(s.GaveUp, "setup.post_gave_up", "setup.post_off"))
	if s.Posts {
		post = lines(l.Fill("setup.post_at", with{Time: fmt.Sprintf("%02d:%02d", s.PostAt/60, s.PostAt%60)}),
			either(s.NextPost.After(now), l.Fill("setup.next_post", with{Time: countdown(s.NextPost)}), l.Say("setup.post_pending")))
	}
	m := card(l.Say("title.setup"), when(changed, l.Say("setup.saved")),
		l.Fill(either(s.Channel == 0, "setup.no_channel", "setup.channel"), with{Text: fmt.Sprintf("<#%d>", s.Channel)}),
		l.Fill(either(s.Zone == "", "setup.host_zone", "setup.zone"), with{Code: zoneName(s.In), Time: now.In(s.In).Format("15:04")}),
		l.Fill(either(cmp.Or(s.Language, Auto) == Auto, "setup.language_auto", "setup.language"),
			with{Text: l.ForServer(s, s.Locale).Name()}),
		post, when(s.Outcome != "", l.Fill(postOutcomes[s.Outcome], with{Date: s.LastPost})))
	if s.Outcome.Refused() {
		m.Color = red
	}
	return m
}

// ForServer is the look of a message for everyone in a server that has a locale in Discord.
func (l Look) ForServer(s store.Server, locale string) Look {
	l.Locale, l.Chosen = locale, Auto
	return l.With(store.Settings{Language: s.Language})
}

// zoneName names a time zone. IANA writes fixed offsets with the sign reversed: Etc/GMT-2 is two hours ahead of UTC.
func zoneName(zone *time.Location) string {
	return strings.NewReplacer("Etc/GMT-", "UTC+", "Etc/GMT+", "UTC-").Replace(zone.String())
}

// countdown is a time that Discord's clients keep current, like "in 5 minutes".
func countdown(to time.Time) string { return fmt.Sprintf("<t:%d:R>", to.Unix()) }
