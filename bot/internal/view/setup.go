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
	store.PostLocked: "setup.locked",
}

// PostNeedsBot refuses the daily post to a server that has only the commands.
var PostNeedsBot = Refusal{key: "setup.needs_bot"}

// Setup shows a server's settings, and how its last daily post went.
func (l Look) Setup(s store.Server, now time.Time, changed bool) discord.Message {
	post := l.Say(either(s.GaveUp, "setup.post_gave_up", "setup.post_off"))
	if s.Posts {
		post = lines(l.Fill("setup.post_at", with{Time: fmt.Sprintf("%02d:%02d", s.PostAt/60, s.PostAt%60)}),
			either(s.NextPost.After(now), l.Fill("setup.next_post", with{Time: deadline(s.NextPost)}), l.Say("setup.post_pending")))
	}
	m := card(l.Say("title.setup"), when(changed, l.Say("setup.saved")),
		l.Fill(either(s.Channel == 0, "setup.no_channel", "setup.channel"), with{Text: fmt.Sprintf("<#%d>", s.Channel)}),
		l.Fill(either(s.Zone == "", "setup.host_zone", "setup.zone"), with{Code: zoneName(s.In), Time: now.In(s.In).Format("15:04")}),
		l.Fill(either(cmp.Or(s.Language, Auto) == Auto, "setup.language_auto", "setup.language"),
			with{Text: l.ForServer(s, s.Locale).Name()}),
		post, l.lastPost(s), when(s.Posts, l.lacks(s)))
	if s.Outcome.Refused() {
		m.Color = red
	}
	return m
}

func (l Look) lastPost(s store.Server) string {
	sentence := postOutcomes[s.Outcome]
	switch {
	case s.Outcome == "", s.Outcome == store.PostInDoubt && s.PostedIn != s.Channel, s.Outcome.Refused() && s.Lacks.Bot && s.Posts:
		return ""
	case s.Outcome == store.PostSent && s.PostedIn != s.Channel:
		return l.Fill("setup.sent_elsewhere", with{Date: s.LastPost, Text: fmt.Sprintf("<#%d>", s.PostedIn)})
	case s.Outcome == store.PostCannotSend && s.Thread:
		sentence = "setup.cannot_send_in_thread"
	}
	return lines(l.Fill(sentence, with{Date: s.LastPost}),
		when(s.Outcome == store.PostRefused && s.Reason != "", l.Fill("setup.reason", with{Code: strings.ReplaceAll(s.Reason, "`", "'")})))
}

// lacks names what the next post will need, unless a refusal has. Without View Channel, Discord reports every permission as missing.
func (l Look) lacks(s store.Server) string {
	switch lacks := s.Lacks; {
	case lacks.Bot:
		return l.Say("setup.lacks_bot")
	case s.Outcome == store.PostChannelGone:
		return ""
	case lacks.View:
		return when(!s.Outcome.Refused(), l.Say("setup.lacks_view"))
	default:
		return lines(when(lacks.Send && !s.Outcome.Refused(), l.Say(either(s.Thread, "setup.lacks_send_in_thread", "setup.lacks_send"))),
			when(lacks.History, l.Say("setup.lacks_history")))
	}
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
