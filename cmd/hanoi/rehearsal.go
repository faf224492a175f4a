package main

import (
	"errors"
	"regexp"
	"strconv"

	"hanoi/bot"
	"hanoi/cmd/hanoi/internal/config"
)

// channelShape is an id, a mention, or a link to a channel or to a message in it.
var channelShape = regexp.MustCompile(
	`(?i)^<?(?:#?([1-9]\d{16,19})|(?:https?://)?(?:\w+\.)?discord(?:app)?\.com/channels/(?:\d+|@me)/([1-9]\d{16,19})(?:/\d+)?/?)>?$`)

// parseChannel never repeats the text, which may be a misplaced token.
func parseChannel(pasted string) (uint64, error) {
	if match := channelShape.FindStringSubmatch(unwrap(pasted)); match != nil {
		if channel, err := strconv.ParseUint(match[1]+match[2], 10, 64); err == nil {
			return channel, nil
		}
	}
	return 0, errors.New("--channel needs one channel's id or link; " +
		"in Discord, open the channel's menu and choose Copy Link, or with Developer Mode on, Copy Channel ID")
}

func rehearse(settings config.Settings, channel uint64, report func(bot.Finding)) {
	token, err := settings.Token()
	if err != nil {
		report(bot.Finding{Subject: "rehearsal", Problem: errors.New("nothing was posted, as there is no token")})
		return
	}
	ctx, stop := untilAnySignal()
	defer stop()
	bot.Rehearse(ctx, botConfig(settings, token), channel, report)
}
