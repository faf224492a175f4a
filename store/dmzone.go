package store

import "hanoi/game"

// noteDailyServer keeps where a player last played a daily game. In a DM their day turns as it does there.
func noteDailyServer(t *txn, v Visit, c game.Contest) error {
	record := recordOf(t, v.User)
	if after := record.AfterPlayingIn(v.Guild, c); after.DailyServer != record.DailyServer {
		return saveRecord(t, v.User, after)
	}
	return nil
}

// calendarFor is the calendar of the visitor's server, or in a DM that of the server where they last played a daily.
func calendarFor(t *txn, v Visit, here serverRecord) game.Calendar {
	if v.Guild == 0 {
		if stats, _ := statsBucket.Get(t, key(v.User)); stats.DailyServer != 0 {
			here = serverOf(t, stats.DailyServer)
		}
	}
	return calendarOf(t, here)
}
