package view

import (
	"math"
	"os"
	"strings"
	"testing"

	"hanoi/bot/internal/words"
	"hanoi/game/puzzle"
)

func TestEveryNoteAndCauseHasASentence(t *testing.T) {
	worded := func(key string) bool { return key != "" && words.English().Say(key) != key }
	for kind := range puzzle.NoteKind(math.MaxUint8) {
		if english := (puzzle.Note{Kind: kind}).String(); english != "" && !worded(readingNotes[kind]) {
			t.Errorf("chat cannot say %q", english)
		}
	}
	for kind, key := range readingNotes {
		if strings.Contains(words.English().Say(key), "line {{") && !worded(pastedNotes[kind]) {
			t.Errorf("%s names a line, and has no form for a paste", key)
		}
	}
	// Only their declarations list the causes, which are numbered from 1.
	source, err := os.ReadFile("../../../game/puzzle/readerror.go")
	causes := strings.Count(string(source), "= ReadCause(")
	if err != nil || causes != len(readCauses) {
		t.Errorf("chat can say %d of %d causes (%v)", len(readCauses), causes, err)
	}
	for cause := range puzzle.ReadCause(causes) {
		if !worded(readCauses[cause+1]) {
			t.Errorf("chat cannot say cause %d", cause+1)
		}
	}
}
