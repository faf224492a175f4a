package puzzle

import "slices"

// SameAs reports whether a solution of one task is a solution of the other, once its pegs are relabelled or it is played backwards.
func (t Task) SameAs(other Task) bool {
	t, other = t.essence(), other.essence()
	if t.Rules.pegs != other.Rules.pegs || t.Start.Discs() != other.Start.Discs() {
		return false
	}
	for _, names := range relabellings {
		if image := t.relabelled(names); image == other || image.reversed() == other {
			return true
		}
	}
	return false
}

// essence leaves out what cannot matter: room that all the discs would fit, and large discs that never have to move.
func (t Task) essence() Task {
	discs := t.Start.Discs()
	if t = t.withoutSpareRoom(); t.Rules.room != [maxPegs]uint8{} {
		return t // a disc that stays still takes up room
	}
	for discs > 0 && t.Start.PegOf(discs) == t.Goal.PegOf(discs) {
		discs--
	}
	return Task{t.Rules, t.Start.smallest(discs), t.Goal.smallest(discs)}
}

func (t Task) withoutSpareRoom() Task {
	for peg, room := range t.Rules.room {
		if int(room) >= t.Start.Discs() {
			t.Rules.room[peg] = 0
		}
	}
	return t
}

// Aim is a checksum of the rules and the goal, which is the same however the pegs are labelled. It files tasks.
func (t Task) Aim() uint64 {
	var aim hash
	for _, names := range relabellings {
		image := t.withoutSpareRoom().relabelled(names)
		aim = max(aim, hashGoal(image.Rules, image.Goal))
	}
	return uint64(aim)
}

// Aims lists those under which to look for tasks that this one may be the SameAs, or part of.
func (t Task) Aims() []uint64 {
	aims := []uint64{t.Aim(), t.reversed().Aim(), t.essence().Aim(), t.essence().reversed().Aim()}
	slices.Sort(aims)
	return slices.Compact(aims)
}

// relabelling gives each peg its new name. One that brings peg D into three-peg rules gives a task that equals no real one.
type relabelling [maxPegs]Peg

var relabellings = func() (all []relabelling) {
	for a := range Peg(maxPegs) {
		for b := range Peg(maxPegs) {
			for c := range Peg(maxPegs) {
				if a != b && a != c && b != c {
					all = append(all, relabelling{a, b, c, 0 + 1 + 2 + 3 - a - b - c})
				}
			}
		}
	}
	return all
}()

func (t Task) relabelled(names relabelling) Task {
	image := Task{Rules: t.Rules.withMoves(func(m Move) Move { return Move{names[m.From], names[m.To]} })}
	for peg, name := range names {
		image.Rules.room[name], image.Start.piles[name], image.Goal.piles[name] = t.Rules.room[peg], t.Start.piles[peg], t.Goal.piles[peg]
	}
	return image
}

func (t Task) reversed() Task { return Task{t.Rules.withMoves(Move.reverse), t.Goal, t.Start} }

func (r Rules) withMoves(change func(Move) Move) Rules {
	changed := Rules{pegs: r.pegs, room: r.room}
	for _, pair := range allPairs {
		for _, m := range [...]Move{pair, pair.reverse()} {
			if r.Allows(m) {
				changed.moves |= change(m).bit()
			}
		}
	}
	return changed
}

// Near reports whether the tasks are the SameAs each other, or would be with one more move at the start or at the goal.
func (t Task) Near(other Task) bool {
	for _, end := range [...]Task{t, t.reversed()} {
		for _, pair := range allPairs {
			for _, m := range [...]Move{pair, pair.reverse()} {
				if end.Rules.Judge(end.Start, m) == Legal && other.SameAs(Task{end.Rules, end.Start.After(m), end.Goal}) {
					return true
				}
			}
		}
	}
	return t.SameAs(other)
}

// Within reports whether the other task, however it is labelled and either way round, shares one end with this one
// and has its other end at most some moves from this one's.
func (t Task) Within(other Task, moves int) bool {
	for _, names := range relabellings {
		image := other.relabelled(names)
		for _, pair := range [...][2]Task{
			{t, image}, {t, image.reversed()}, {t.reversed(), image}, {t.reversed(), image.reversed()},
		} {
			if a, b := pair[0], pair[1]; a.Rules == b.Rules && a.Goal == b.Goal && a.Rules.reaches(a.Start, b.Start, moves) {
				return true
			}
		}
	}
	return false
}

// reaches tries every way, so it is for a few moves only.
func (r Rules) reaches(from, to Position, moves int) bool {
	if from == to || moves == 0 {
		return from == to
	}
	for _, pair := range allPairs {
		for _, m := range [...]Move{pair, pair.reverse()} {
			if r.Judge(from, m) == Legal && r.reaches(from.After(m), to, moves-1) {
				return true
			}
		}
	}
	return false
}
