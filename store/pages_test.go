package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"os"
	"testing"

	bolt "go.etcd.io/bbolt"
)

// grown is a file with branch pages, free pages and a record longer than a page.
func grown(t *testing.T) []byte {
	s := fresh(t)
	aYear(s, 2, 12)
	populate(s, 1)
	check(s.ChangeSettings(2, Settings{Board: string(bytes.Repeat([]byte("x"), 9000))}))
	var file bytes.Buffer
	check(s.db.Read(func(t *txn) error {
		_, err := t.Bolt.WriteTo(&file)
		return err
	}))
	return file.Bytes()
}

func digest(path string) string {
	db, sum := must(bolt.Open(path, 0o600, &bolt.Options{ReadOnly: true})), sha256.New()
	defer db.Close()
	check(db.View(func(tx *bolt.Tx) error {
		for _, d := range catalog.Declared {
			for k, value := range d.From(&txn{Bolt: tx}, nil) {
				sum.Write(k)
				sum.Write(value)
			}
		}
		return nil
	}))
	return fmt.Sprintf("%x", sum.Sum(nil))
}

func TestAFlipInAPageHeaderIsRefusedOrHarmless(t *testing.T) {
	good := grown(t)
	path := saved(t, good)
	file, want := must(os.OpenFile(path, os.O_WRONLY, 0)), digest(path)
	defer file.Close()
	for page := 0; page < len(good); page += os.Getpagesize() {
		if binary.NativeEndian.Uint64(good[page:]) != uint64(page/os.Getpagesize()) {
			continue // the rest of a long record has no header
		}
		for at := page; at < page+16; at++ {
			masks := []byte{1 << (at / 16 % 8), 0xFF}
			if at == page+8 || at == page+10 || at == page+12 {
				masks = []byte{1, 2, 3, 4, 8, 16, 32, 64, 128}
			}
			for _, mask := range masks {
				must(file.WriteAt([]byte{good[at] ^ mask}, int64(at)))
				if err := care.Inspect(path, func(*bolt.Tx) error { return nil }); err != nil {
					mentions(t, err, "is damaged", "hanoi repair")
				} else if digest(path) != want {
					t.Errorf("byte %d ^ %#x lost data unnoticed", at, mask)
				}
			}
			must(file.WriteAt(good[at:at+1], int64(at)))
		}
	}
}

func TestABranchThatLeadsToItselfIsRefused(t *testing.T) {
	content := grown(t)
	for at := 0; at < len(content); at += os.Getpagesize() {
		if binary.NativeEndian.Uint16(content[at+8:]) == 1 {
			copy(content[at+24:], content[at:at+8])
		}
	}
	mentions(t, refusal(saved(t, content)), "is damaged")
}

func TestABadChecksumIsToldOf(t *testing.T) {
	for page := range 2 {
		content := fixture()
		content[page*4096+72] ^= 1
		mentions(t, refusal(saved(t, content)), "checksum", "last change", "hanoi repair")
	}
}
