package main

import (
	"cmp"
	"os"
	"slices"
	"time"

	"hanoi/cmd/hanoi/internal/config"
)

const aboutTZ = "TZ sets only the log's clock; to move the day, set timezone or HANOI_TIMEZONE"

func dayZone(s config.Settings) string { return cmp.Or(s.Timezone, time.UTC).String() }

// reliesOnTZ reports whether the host seems to expect TZ to move the day.
func reliesOnTZ(s config.Settings) bool {
	return s.Timezone == nil && !slices.Contains([]string{"", "UTC", "Etc/UTC"}, os.Getenv("TZ"))
}

func describeDay(s config.Settings) string {
	text := "turns at midnight in " + dayZone(s) + ", unless a server chooses"
	if reliesOnTZ(s) {
		text += "; " + aboutTZ
	}
	return text
}
