package view

import (
	"slices"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

var trickWords = [...]struct{ name, here, lesson string }{
	puzzle.StepAside:  {"trick.step_aside", "trick.step_aside_here", "trick.step_aside_lesson"},
	puzzle.LongWay:    {"trick.long_way", "trick.long_way_here", "trick.long_way_lesson"},
	puzzle.SmallFirst: {"trick.small_first", "trick.small_first_here", "trick.small_first_lesson"},
	puzzle.ClearPeg:   {"trick.clear_peg", "trick.clear_peg_here", "trick.clear_peg_lesson"},
	puzzle.Park:       {"trick.park", "trick.park_here", "trick.park_lesson"},
	puzzle.MoveEarly:  {"trick.move_early", "trick.move_early_here", "trick.move_early_lesson"},
}

// taught is the order of the tricks in /learn and /stats, the commonest first. Buttons name these pages, so a new trick goes last.
var taught = [...]puzzle.Trick{puzzle.SmallFirst, puzzle.LongWay, puzzle.Park, puzzle.MoveEarly, puzzle.ClearPeg, puzzle.StepAside}

const firstTrickLesson = uint64(len(lessons))

// TrickOn gives the trick that a page of /learn teaches, if any.
func TrickOn(page uint64) (puzzle.Trick, bool) {
	if page < firstTrickLesson || page > LastLesson {
		return puzzle.NoTrick, false
	}
	return taught[page-firstTrickLesson], true
}

func lessonOn(trick puzzle.Trick) uint64 {
	return firstTrickLesson + uint64(slices.Index(taught[:], trick))
}

// trick names a trap's trick, and says what it means for these discs. It is empty for a trap with no name.
func (l Look) trick(task puzzle.Task, trap puzzle.Trap) string {
	if trap.Trick == puzzle.NoTrick {
		return ""
	}
	said := trickWords[trap.Trick]
	return lines(l.Fill("trick.named", with{Text: l.Say(said.name)}), l.Fill(said.here,
		with{Disc: trap.Disc, Smaller: trap.Smaller, Peg: trap.Peg, Goal: task.Goal.PegOf(trap.Disc), Count: uint64(trap.Moves)}))
}

// habitCost compares the habit with the fewest possible moves, on a trap.
func (l Look) habitCost(task puzzle.Task) string {
	fewest, _ := task.Distance(task.Start)
	habit := task.HabitWay(task.Start)
	if habit == nil {
		return l.Say("trap.habit_stuck")
	}
	return l.Fill("trap.habit_takes", with{Count: uint64(len(habit)), Fewest: fewest})
}

func (l Look) trickLesson(page uint64, trick puzzle.Trick) discord.Message {
	task, said := Task{game.TrickLesson(trick), true}, trickWords[trick]
	return l.lessonCard(page, l.Say(said.name),
		l.button("trick.play_button", discord.Green, customid.Action{Verb: customid.TrickPuzzle, Page: page}),
		l.Say(said.lesson), l.positionAndGoal(task), sentences(l.habitCost(task.Task), l.Say("trick.your_turn")))
}

// tricksFound lists the tricks that a player has met.
func (l Look) tricksFound(p store.Progress) string {
	var rows []string
	for _, trick := range taught {
		if count := p.Tricks[trick]; count.Met > 0 {
			rows = append(rows,
				l.Fill("stats.trick", with{Text: l.Say(trickWords[trick].name), Number: uint64(count.Found), Total: uint64(count.Met)}))
		}
	}
	return when(len(rows) > 0, lines(l.Say("stats.tricks"), lines(rows...), small(l.Say("stats.tricks_key"))))
}
