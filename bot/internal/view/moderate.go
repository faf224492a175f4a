package view

import (
	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
)

// Removed says whether a player had any place to lose.
func (l Look) Removed(player string, found bool) discord.Message {
	return note(l.Fill(either(found, "moderate.removed", "moderate.not_ranked"), with{Name: l.name(player)}))
}

// Barred confirms a bar.
func (l Look) Barred(player string) discord.Message {
	return note(l.Fill("moderate.barred", with{Name: l.name(player)}))
}

// Unbarred says whether a player had a bar to end.
func (l Look) Unbarred(player string, was bool) discord.Message {
	return note(l.Fill(either(was, "moderate.unbarred", "moderate.not_barred"), with{Name: l.name(player)}))
}

// ConfirmReset asks once before a server's rankings go.
func (l Look) ConfirmReset(moderator uint64) discord.Message {
	return note(l.Say("moderate.confirm_reset"),
		l.button("button.reset", discord.Red, customid.Action{Verb: customid.Reset, Owner: moderator}))
}

// WasReset confirms that a server's rankings are gone.
func (l Look) WasReset() discord.Message { return note(l.Say("moderate.was_reset")) }
