package discord

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestTroubleIsMostRecentAnswersFailing(t *testing.T) {
	// A dot is an answer, x a refusal, l an answer that was late, and a dash three quiet minutes.
	for history, want := range map[string]bool{
		"": false, "xx": false, "xxx": true, "xxx-": true, "xxx--": false, "xx--xx": false, "llll": false, "llllllllll": true,
		"x.x.x..x": false, "xxxxxxxx..": true, "xxxxxxxx...": false, strings.Repeat(".", 500) + strings.Repeat("x", 11): true,
		strings.Repeat("l", 20) + strings.Repeat(".", 500): true, strings.Repeat("l", 20) + "--...": false,
	} {
		synctest.Test(t, func(t *testing.T) {
			var s Sender
			for _, event := range history {
				if event == '-' {
					time.Sleep(3 * time.Minute)
				} else {
					s.meter.record(0, map[rune]error{'x': &restError{status: 403}, 'l': &restError{status: 404, code: 10062}}[event])
				}
			}
			if problem := s.Traffic().Problem; (problem != "") != want {
				t.Errorf("after %q the problem is %q", history, problem)
			}
		})
	}
}
