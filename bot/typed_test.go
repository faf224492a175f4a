package bot_test

import "testing"

func TestZonesTimesAndDatesAreTypedInThePlayersLanguage(t *testing.T) {
	_, owner := serve(t)
	equal(t, "the first suggestion", owner.Suggest("setup", "timezone:東京")[0], "Asia/Tokyo")
	says(t, owner.Command("puzzle", "date:2026年12月25日"), "2026-12-25")
	says(t, owner.Command("setup", "channel:#"+home, "timezone:Taiwan", "daily_post:午後9時"), "Asia/Taipei", "21:00")
	privately(t, owner.Command("setup", "timezone:IST"), "nothing has changed", "`Asia/Kolkata`", "`Europe/Dublin`")
	privately(t, owner.Command("setup", "daily_post:9 after dinner"), "nothing has changed", "!09:00")
	says(t, owner.Command("setup"), "Asia/Taipei", "21:00")
}
