package store

import (
	"io"
	"path/filepath"
	"testing"
)

func TestASlowTargetHoldsNoTransactionOrLock(t *testing.T) {
	path := filepath.Join(t.TempDir(), "hanoi.db")
	s := open(t, path)
	stall := func(write func(io.Writer)) io.Closer {
		unread, pipe := io.Pipe()
		go write(pipe)
		must(unread.Read(make([]byte, 1)))
		return unread
	}
	live := stall(func(w io.Writer) { _, _ = s.WriteTo(w) })
	if open := s.db.Bolt.Stats().OpenTxN; open != 0 {
		t.Errorf("%d transactions are open", open)
	}
	live.Close()
	check(s.Close())
	defer stall(func(w io.Writer) { _ = Copy(w, path) }).Close()
	open(t, path)
}
