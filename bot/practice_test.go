package bot_test

import (
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"hanoi/game"
	"hanoi/game/puzzle"
)

const glimpsed = "you have seen this position"

// swapped is a classic tower's code with pegs A and B exchanged.
func swapped(p puzzle.Position) string {
	return strings.NewReplacer("A", "B", "B", "A").Replace(p.String())
}

func backwards(task puzzle.Task) string {
	return puzzle.Task{Rules: task.Rules, Start: task.Goal, Goal: task.Start}.Code()
}

func TestAFinishersRaceCodeIsPractisedInPrivateAndCountsAsHelp(t *testing.T) {
	inTurn(t, func(t *testing.T, h *host, ann player) {
		bob, cat := h.player(2), inDM(h.player(3))
		race := ann.Command("race", "discs:5")
		board := ann.Press(race, "Join")
		start := dealt(puzzle.Classic(), board)
		h.Advance(time.Minute)
		winDealt(ann, board)
		privately(t, ann.Command("solve", "public:true"), "stays private")

		privately(t, bob.Command("hanoi", "position:"+swapped(start), "private:false"), "Moves 0")
		privately(t, bob.Command("resume"), "Moves 0")
		privately(t, bob.Command("solve", "public:true"), "stays private")
		cat.Command("hanoi", "position:"+backwards(puzzle.Classic().Task(start)))
		h.start()
		for _, p := range []player{bob, h.player(3)} {
			board = p.Press(race, "Join")
			says(t, board, glimpsed)
			says(t, winDealt(p, board), glimpsed, "as it was helped")
		}
		says(t, ann.Press(race, "Standings"), "1. player1")

		exported := func() string { return string(h.File(bob.Command("privacy export").Attachments[0].ID)) }
		equal(t, "a glimpse in the export", strings.Contains(exported(), `"seen"`), true)
		bob.Press(bob.Command("privacy delete"), "Delete")
		equal(t, "a glimpse after deletion", strings.Contains(exported(), `"seen"`), false)

		h.Advance(25 * time.Hour)
		ann.Press(ann.Command("hanoi", "position:"+start.String()), "Hint")
		says(t, ann.Command("solve", "public:true"), "Solution")
	})
}

func TestTodaysGamesAreRefusedUntilPlayedAndThenStayPrivate(t *testing.T) {
	inTurn(t, func(t *testing.T, h *host, p player) {
		day := advanceToEvening(h)
		tower, task := day.Tower(), day.PuzzleOfTheDay()
		for _, code := range []string{tower.String(), swapped(tower), backwards(puzzle.Classic().Task(tower))} {
			privately(t, p.Command("hanoi", "position:"+code), "today's daily tower", "!Moves 0")
		}
		for _, code := range []string{task.Code(), backwards(task)} {
			privately(t, p.Command("hanoi", "position:"+code), "today's puzzle", "!Moves 0")
		}
		says(t, winDealt(p, p.Press(p.Command("hanoi", "position:"+tower.String()), "Daily tower")), "place here: 1 of 1")
		says(t, solvePuzzle(p, p.Command("puzzle", "daily:true")), "place here: 1 of 1")
		for _, code := range []string{swapped(tower), task.Code()} {
			privately(t, p.Command("hanoi", "position:"+code), "Moves 0")
			privately(t, p.Command("solve", "public:true"), "stays private")
		}

		privately(t, p.Command("hanoi", "position:"+(day+1).Tower().String()), "Moves 0")
		h.Advance(2 * time.Hour)
		says(t, winDealt(p, p.Command("daily")), glimpsed, "Not ranked, as it was helped")
	})
}

func TestAnOpenAttemptIsRefusedUnderOtherNames(t *testing.T) {
	inTurn(t, func(t *testing.T, _ *host, p player) {
		start := dealt(puzzle.Classic(), p.Press(p.Command("race"), "Join"))
		rated := shown(p.Command("puzzle"))
		relabelled := strings.NewReplacer("A", "B", "B", "C", "C", "A").Replace(rated.Start.String() + "-to-" + rated.Goal.String())
		for _, code := range []string{swapped(start), swapped(start) + "C", relabelled} {
			privately(t, p.Command("hanoi", "position:"+code), "attempt that you have open")
		}
	})
}

func TestABoardLapsesWithItsRace(t *testing.T) {
	inTurn(t, func(t *testing.T, h *host, p player) {
		board := p.Press(p.Command("race", "minutes:5"), "Join")
		code := dealt(puzzle.Classic(), board).String()
		h.Advance(6 * time.Minute)
		says(t, p.Command("resume"), "race has closed", "Position `"+code+"`", "!clock is running")
		says(t, p.Command("hint"), "Move disc", "!Help would")
		says(t, p.Command("hanoi", "position:"+code), "Moves 0")
	})
}

// offTheWay finds a day whose tower is not on the plain tower's shortest way, and gives the moves that lead to it from there.
func offTheWay(h *host) (moves string, discs string) {
	for day := advanceToEvening(h); ; day++ {
		plain := puzzle.Classic().Task(puzzle.Tower(day.Tower().Discs(), 0))
		way := puzzle.Task{Rules: plain.Rules, Start: plain.Start, Goal: day.Tower()}.Way(plain.Start)
		if !game.Plain(game.Reached(plain, day.Tower(), len(way))) {
			for _, step := range way {
				moves += step.String() + " "
			}
			return moves, "discs:" + string(rune('0'+day.Tower().Discs()))
		}
		h.Advance(24 * time.Hour)
	}
}

func TestAPlainTowerCostsAnAttemptOnlyWithHelpAtItsPosition(t *testing.T) {
	inTurn(t, func(t *testing.T, h *host, p player) {
		moves, discs := offTheWay(h)
		p.Pegs(p.Command("hanoi", discs), moves)
		p.Press(p.Command("solve", discs), "Step through")
		says(t, winDealt(p, p.Command("daily")), "place here: 1 of 1", "!help")

		for i, ask := range []func(player){
			func(p player) { p.Press(p.Pegs(p.Command("hanoi", discs), moves), "Hint") },
			func(p player) { p.Pegs(p.Command("hanoi", discs), moves); p.Command("hint") },
			func(p player) { p.Pegs(p.Command("hanoi", discs), moves); p.Command("solve") },
			func(p player) { p.Command("check", discs, "moves:"+moves) },
		} {
			before, during := h.player(10+i), h.player(20+i)
			ask(before)
			says(t, before.Command("daily"), glimpsed)
			board := during.Command("daily")
			ask(during)
			says(t, winDealt(during, board), glimpsed, "Not ranked, as it was helped")
		}
	})
}

func TestNoRestartShakesOffASolution(t *testing.T) {
	inTurn(t, func(t *testing.T, _ *host, p player) {
		board := p.Press(p.Pegs(p.Command("hanoi"), "AC"), "New game")
		p.Command("solve")
		board = p.Pegs(p.Press(board, "Undo"), perfectThree[2:])
		says(t, board, "with help")
		says(t, p.Pegs(p.Press(board, "New game"), perfectThree), "with help", glimpsed)
		says(t, p.Pegs(p.Command("hanoi"), perfectThree), "Perfect", "!help")

		lost := ponder(p, p.Command("puzzle"), "Give up", "Give up")
		p.Command("solve")
		again := ponder(p, lost, "Try again")
		says(t, again, glimpsed)
		says(t, p.Press(again, "Try again"), glimpsed)
	})
}

func TestADownloadThatEndsAfterDeletionStoresNothing(t *testing.T) {
	inTurn(t, func(t *testing.T, h *host, p player) {
		exported := func() string { return string(h.File(p.Command("privacy export").Attachments[0].ID)) }
		nothing, confirm := exported(), p.Command("privacy delete")
		h.Slow(time.Second, time.Second)
		check := p.SendWithFile("check", "file", "out.txt", []byte("AB AC"), "discs:3")
		time.Sleep(time.Second / 2)
		p.Press(confirm, "Delete")
		verdict := p.Await(check)
		says(t, verdict, "Unfinished after 2 moves")
		equal(t, "the buttons", labels(verdict), "")
		equal(t, "what is stored", exported(), nothing)
	})
}

func TestARaceWhoseOnlyRacerIsBarredDoesNotSayThatNobodyJoined(t *testing.T) {
	inTurn(t, func(t *testing.T, h *host, owner player) {
		race, cheat := owner.Command("race"), h.player(2)
		cheat.Press(race, "Join")
		owner.Command("moderate bar", "player:@"+cheat.User.ID)
		says(t, owner.Press(race, "Standings"), "Nobody who joined is ranked", "!Nobody has joined", "!player2")
	})
}

func TestADamagedOrForeignBoardGetsAPrivateAnswer(t *testing.T) {
	inTurn(t, func(t *testing.T, h *host, p player) {
		board, race := p.Command("hanoi", "position:BAB"), p.Command("race")
		privately(t, h.player(2).Press(board, "Hint"), "!Move disc")
		h.stop()
		db := must(bolt.Open(h.path, 0o600, nil))
		must(0, db.Update(func(tx *bolt.Tx) error {
			for _, name := range []string{"boards", "races", "glimpses"} {
				bucket := tx.Bucket([]byte(name))
				k, value := bucket.Cursor().First()
				must(0, bucket.Put(k, []byte(strings.Replace(string(value), `"start":"`, `"start":"Z`, 1))))
			}
			return nil
		}))
		must(0, db.Close())
		h.start()
		privately(t, p.Press(board, "Hint"), "no longer stored")
		privately(t, p.Press(race, "Join"), "Start another")
		says(t, p.Command("daily"), "Moves 0", "!helped")
	})
}
