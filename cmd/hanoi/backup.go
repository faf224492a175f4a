package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"hanoi/cmd/hanoi/internal/control"
	"hanoi/store"
)

func backup(in *invocation) error {
	settings, arguments, err := in.settings(1)
	if err != nil {
		return err
	}
	target := arguments[0]
	if err := checkTarget(target, settings.Database); err != nil {
		return err
	}
	ctx, stop := untilStopped()
	defer stop()
	if err := store.SaveCopy(target, func(w io.Writer) error { return control.Copy(ctx, w, settings.Database) }); err != nil {
		return err
	}
	fmt.Println("Copied", settings.Database, "to", target)
	return nil
}

// checkTarget lets a backup replace only an older backup or an empty file.
func checkTarget(target, database string) error {
	source, err := os.Stat(database)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("the database %s does not exist; give this command the bot's HANOI_DB or --config", database)
	}
	if _, err := os.Stat(filepath.Dir(target)); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("the folder %s does not exist; create it first", filepath.Dir(target))
	}
	existing, err := os.Stat(target)
	if err != nil {
		return nil // saving reports anything worse than its absence
	}
	if os.SameFile(existing, source) {
		return fmt.Errorf("%s is the database itself; name another file for the copy", target)
	}
	if !existing.Mode().IsRegular() || existing.Size() > 0 && store.Verify(target) != nil {
		return fmt.Errorf("%s exists and is not a backup, so it was left alone; name another file", target)
	}
	return nil
}
