package bot_test

import (
	"testing"
	"time"

	"hanoi/bot/fakediscord"
)

// askForFiles has each of some players ask for a file, and gives the answers as they first appear.
func askForFiles(h *host, players int, options ...string) (answers []message) {
	for i := range players {
		answers = append(answers, must(h.player(i).Send("solve", options...).Wait()).Message)
	}
	return answers
}

func TestEveryAcceptedFileCrossesASlowLinkOnce(t *testing.T) {
	slow(t)
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		h.Throttle(125_000)
		answers := askForFiles(h, 20, "discs:16", "format:rods")
		small := must(p.Send("solve", "discs:6").Wait()).Message
		time.Sleep(5 * time.Second)
		equal(t, "the files of a bystander", len(h.current(small).Attachments), 1)
		time.Sleep(10 * time.Minute)
		accepted := 0
		for _, answer := range answers {
			if answer.Thinking() {
				accepted++
				equal(t, "the files of an accepted answer", len(h.current(answer).Attachments), 1)
			} else {
				says(t, answer, "could not attach")
			}
		}
		equal(t, "the files accepted", accepted, 7)
		equal(t, "the uploads", h.Counts().Requests[fakediscord.EditOriginal], accepted+1)
	})
}

func TestAnUploadKeepsItsSlotAndItsFailureIsTold(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		h.Throttle(-1)
		var answers []message
		for i := range 6 {
			answers = append(answers, must(p.Send("solve", "discs:7").Wait()).Message)
			equal(t, "whether the file was accepted", answers[i].Thinking(), i < 4)
			time.Sleep(time.Second)
		}
		time.Sleep(time.Minute)
		for _, answer := range answers {
			says(t, h.current(answer), "127 moves", "could not attach")
		}
	})
}

func TestAShutdownLeavesNobodyThinking(t *testing.T) {
	serveOnAClock(t, func(t *testing.T, h *host, p player) {
		h.Throttle(-1)
		answers := append(askForFiles(h, 3, "discs:9"), must(p.Send("privacy export").Wait()).Message)
		time.Sleep(time.Second)
		h.stop()
		for _, answer := range answers {
			says(t, h.current(answer), "could not attach")
		}
	})
}
