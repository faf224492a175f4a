package store_test

import (
	"archive/zip"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	bolt "go.etcd.io/bbolt"
)

// openerSource stands for a released binary, whose every use of a database starts with this call.
const openerSource = `package main

import (
	"log"
	"log/slog"
	"os"

	"hanoi/store"
)

func main() {
	if _, err := store.Open(os.Args[1], slog.Default()); err != nil {
		log.Fatal(err)
	}
}
`

// buildOpener builds openerSource on the release's own store, taken from git's history.
func (r release) buildOpener(t *testing.T) string {
	t.Helper()
	git := exec.CommandContext(t.Context(), "git", "-C", "..", "archive", "--format=zip", r.commit, "go.mod", "go.sum", "game", "store")
	archive, err := git.Output()
	if err != nil {
		t.Skipf("this needs git, and %s in its history: %v", r.commit, err)
	}
	source, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	stopOn(t, err)
	folder := t.TempDir()
	stopOn(t, os.CopyFS(folder, source))
	stopOn(t, os.WriteFile(filepath.Join(folder, "main.go"), []byte(openerSource), 0o600))
	build := exec.CommandContext(t.Context(), "go", "build", "-buildvcs=false", "-o", "opener.exe", ".")
	build.Dir = folder
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("building %s: %v\n%s", r.commit, err, output)
	}
	return filepath.Join(folder, "opener.exe")
}

// formatOf reads the key by which every release knows a file that is too new for it.
func formatOf(t *testing.T, path string) (format int) {
	t.Helper()
	lookInside(t, path, func(tx *bolt.Tx) (err error) {
		format, err = strconv.Atoi(string(tx.Bucket([]byte("meta")).Get([]byte("hanoi-format"))))
		return err
	})
	return format
}

func TestAnOlderReleaseRefusesTheFileAndLeavesItUntouched(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the older releases")
	}
	t.Parallel()
	for _, r := range releases {
		t.Run(r.name, func(t *testing.T) {
			t.Parallel()
			migrated, created := fileWith(t, r.database(t)), filepath.Join(t.TempDir(), "hanoi.db")
			contentsAfterAStart(t, migrated)
			contentsAfterAStart(t, created)
			if formatOf(t, created) == r.format {
				t.Skip("its format is the current one")
			}
			opener := r.buildOpener(t)
			if output, err := exec.CommandContext(t.Context(), opener, fileWith(t, r.database(t))).CombinedOutput(); err != nil {
				t.Fatalf("it refuses even its own file: %v\n%s", err, output)
			}
			for name, path := range map[string]string{"a migrated file": migrated, "a new file": created} {
				before := bytesOf(t, path)
				output, err := exec.CommandContext(t.Context(), opener, path).CombinedOutput()
				if err == nil || !bytes.Contains(output, []byte("newer")) {
					t.Errorf("%s was not refused as a newer release's: %v\n%s", name, err, output)
				}
				if !bytes.Equal(bytesOf(t, path), before) {
					t.Errorf("%s was changed", name)
				}
			}
		})
	}
}
