package store_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"log/slog"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"hanoi/store"
)

// A release's database is the one that its own binary wrote, in bot/testdata.
type release struct {
	name, commit string
	format       int
}

var releases = []release{{"release1", "8615a14", 1}, {"release2", "3db9cc5", 2}}

// The players of the released databases are numbered from firstReleasedPlayer.
const firstReleasedPlayer, releasedPlayers = 1_200_000_000_000_000_001, 6

func stopOn(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func bytesOf(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	stopOn(t, err)
	return content
}

func fileWith(t *testing.T, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "hanoi.db")
	stopOn(t, os.WriteFile(path, content, 0o600))
	return path
}

func (r release) database(t *testing.T) []byte {
	t.Helper()
	packed, err := gzip.NewReader(bytes.NewReader(bytesOf(t, "../bot/testdata/"+r.name+"/hanoi.db.gz")))
	stopOn(t, err)
	content, err := io.ReadAll(packed)
	stopOn(t, err)
	return content
}

// lookInside reads a closed file with bbolt alone.
func lookInside(t *testing.T, path string, look func(*bolt.Tx) error) {
	t.Helper()
	db, err := bolt.Open(path, 0o600, &bolt.Options{ReadOnly: true})
	stopOn(t, err)
	defer db.Close()
	stopOn(t, db.View(look))
}

// contentsAfterAStart opens a file, and lists each player's export and then each key, as races and servers are in no export.
func contentsAfterAStart(t *testing.T, path string) (lines []string) {
	t.Helper()
	s, err := store.Open(path, slog.New(slog.DiscardHandler))
	stopOn(t, err)
	defer s.Close()
	for number := range uint64(releasedPlayers) {
		export, err := s.Export(firstReleasedPlayer + number)
		stopOn(t, err)
		lines = append(lines, strings.Split(string(export), "\n")...)
	}
	stopOn(t, s.Close())
	stopOn(t, store.Verify(path))
	lookInside(t, path, func(tx *bolt.Tx) error {
		return tx.ForEach(func(name []byte, b *bolt.Bucket) error {
			return b.ForEach(func(k, value []byte) error {
				lines = append(lines, fmt.Sprintf("%s %x %q", name, k, value))
				return nil
			})
		})
	})
	return lines
}

func checkSameContents(t *testing.T, after string, got, want []string) {
	t.Helper()
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("after %s the file has\n%s\nwhere an undisturbed migration gives\n%s", after, got[i], want[i])
		}
	}
	if len(got) != len(want) {
		t.Fatalf("after %s the contents have %d lines, want %d", after, len(got), len(want))
	}
}

// These variables turn the test's own binary into the process that is killed.
const victimPathVariable, victimDelayVariable = "HANOI_TEST_OPEN", "HANOI_TEST_KILL_AFTER"

// openAndDie sends its own SIGKILL, a delay after the first write, as a signal from outside would miss so short a migration.
func openAndDie(t *testing.T, path string) {
	delay, err := time.ParseDuration(os.Getenv(victimDelayVariable))
	stopOn(t, err)
	self, err := os.FindProcess(os.Getpid())
	stopOn(t, err)
	longAgo := time.Unix(1_000_000_000, 0)
	stopOn(t, os.Chtimes(path, longAgo, longAgo))
	go func() {
		for {
			if info, err := os.Stat(path); err != nil || !info.ModTime().Equal(longAgo) {
				break
			}
		}
		// A sleep would be too coarse.
		for deadline := time.Now().Add(delay); time.Now().Before(deadline); {
			continue
		}
		_ = self.Kill() // if it fails, the parent sees a start that ran to its end
	}()
	_, err = store.Open(path, slog.New(slog.DiscardHandler))
	stopOn(t, err)
}

func TestAKillDuringTheMigrationLosesNothing(t *testing.T) {
	if path := os.Getenv(victimPathVariable); path != "" {
		openAndDie(t, path)
		return
	}
	t.Parallel()
	testBinary, err := os.Executable()
	stopOn(t, err)
	kills, thisTest := 24, "-test.run=^"+t.Name()+"$"
	if testing.Short() {
		kills = 4
	}
	for _, r := range releases {
		t.Run(r.name, func(t *testing.T) {
			old := r.database(t)
			undisturbed := fileWith(t, old)
			want, migrated := contentsAfterAStart(t, undisturbed), bytesOf(t, undisturbed)
			if bytes.Equal(old, migrated) {
				t.Skip("this format needs no migration")
			}
			random, midway := rand.New(rand.NewPCG(1, uint64(r.format))), 0
			for kill := range kills {
				// From 1 µs to 10 ms, evenly by ratio, to suit both a quick disk and a slow one.
				delay := time.Duration(1000 * math.Pow(10_000, (float64(kill)+random.Float64())/float64(kills)))
				path := fileWith(t, old)
				victim := exec.CommandContext(t.Context(), testBinary, thisTest)
				victim.Env = append(os.Environ(),
					victimPathVariable+"="+path, victimDelayVariable+"="+delay.String(), "GORACE=atexit_sleep_ms=0")
				output, err := victim.CombinedOutput()
				if victim.ProcessState == nil || bytes.Contains(output, []byte("FAIL")) || bytes.Contains(output, []byte("panic")) {
					t.Fatalf("the start failed by itself: %v\n%s", err, output)
				}
				if !bytes.Equal(bytesOf(t, path), old) && lastCommit(t, path) < lastCommit(t, undisturbed) {
					midway++
				}
				checkSameContents(t, fmt.Sprint("a kill ", delay, " into the writing"), contentsAfterAStart(t, path), want)
			}
			t.Logf("%d of %d kills came between the first write and the last commit", midway, kills)
		})
	}
}

func lastCommit(t *testing.T, path string) (id int) {
	t.Helper()
	lookInside(t, path, func(tx *bolt.Tx) error {
		id = tx.ID()
		return nil
	})
	return id
}

// bbolt syncs a commit's pages before it writes one of the two meta pages. A power cut may leave any of them, under the old meta.
func TestAPowerCutDuringTheMigrationLosesNothing(t *testing.T) {
	t.Parallel()
	const pageSize, metaPages, cuts = 4096, 2, 8
	for _, r := range releases {
		t.Run(r.name, func(t *testing.T) {
			old := r.database(t)
			undisturbed := fileWith(t, old)
			before := lastCommit(t, undisturbed)
			want, migrated := contentsAfterAStart(t, undisturbed), bytesOf(t, undisturbed)
			if commits := lastCommit(t, undisturbed) - before; commits == 0 {
				t.Skip("this format needs no migration")
			} else if commits > 1 {
				t.Fatalf("the start made %d commits, and a later one may reuse the old pages; this test can tear only one", commits)
			}
			random := rand.New(rand.NewPCG(2, uint64(r.format)))
			for cut := 1; cut <= cuts; cut++ {
				torn := slices.Concat(old, make([]byte, max(len(migrated)-len(old), 0)))
				for at := metaPages * pageSize; at < len(migrated); at += pageSize {
					if random.IntN(cuts) < cut {
						copy(torn[at:], migrated[at:at+pageSize])
					}
				}
				after := fmt.Sprintf("a cut with about %d in %d pages written", cut, cuts)
				checkSameContents(t, after, contentsAfterAStart(t, fileWith(t, torn)), want)
			}
		})
	}
}
