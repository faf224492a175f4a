package main

import (
	"bytes"
	"log/slog"
	"os"
	"testing"

	"hanoi/bot/fakediscord"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

func TestFromDoctorThroughRepairToARunningBot(t *testing.T) {
	m := newMachine(t, fakediscord.Options{})
	m.start("repair").exits(2, "hanoi repair FILE")
	m.start("repair", "hanoi.db").refuses("does not exist")
	db := must(store.Open(m.path("hanoi.db"), slog.New(slog.DiscardHandler)))
	for _, discs := range []int{3, 4} {
		must(
			db.AddBoard(
				store.Visit{User: 5},
				store.Board{ID: uint64(discs), Game: game.New(puzzle.Classic(), puzzle.Tower(discs, 0), game.FromTower, 25)},
			),
		)
	}
	m.start("repair", "hanoi.db").refuses("stop that one")
	must(0, db.Close())
	m.write("hanoi.db", string(bytes.ReplaceAll(must(os.ReadFile(m.path("hanoi.db"))), []byte(`"AAAA"`), []byte(`"A??A"`))))

	m.start("doctor").exits(1, `bucket "boards", key 5/4`, "hanoi repair hanoi.db")
	m.start("repair", "hanoi.db").exits(0, `Dropped: bucket "boards", key 5/4`, "kept: 1", "put hanoi.db.repaired in its place")
	m.start("repair", "hanoi.db").refuses("already exists")
	must(0, os.Rename(m.path("hanoi.db.repaired"), m.path("hanoi.db")))
	m.start("doctor").exits(1, "is whole", "not registered")
	contains(t, m.serve().output(), "!unreadable")
}
