package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"hanoi/cmd/hanoi/internal/backups"
	"hanoi/cmd/hanoi/internal/control"
	"hanoi/store"
)

func backup(in *invocation) error {
	settings, arguments, err := in.settings(1)
	if err != nil {
		return err
	}
	target, database := arguments[0], settings.Database
	if target == "" {
		return usageError{errors.New("the target is empty; name a file, a folder, or - for standard output")}
	}
	if err := checkExists(database); err != nil {
		return err
	}
	if target == "-" {
		return backupToOutput(database)
	}
	if info, err := os.Stat(target); err == nil && info.IsDir() || os.IsPathSeparator(target[len(target)-1]) {
		target = filepath.Join(target, backups.Name(database, time.Now()))
	}
	if err := checkTarget(target, database); err != nil {
		return err
	}
	ctx, stop := untilAnySignal()
	defer stop()
	if err := store.SaveCopy(target, copyOf(ctx, database)); err != nil {
		return err
	}
	fmt.Println("Copied", database, "to", target)
	return nil
}

func copyOf(ctx context.Context, database string) func(io.Writer) error {
	return backups.Until(ctx, func(w io.Writer) error { return control.Copy(ctx, w, database) })
}

// untilAnySignal holds off every signal that would end the program with a draft on the disk, or a rehearsal's message in a channel.
func untilAnySignal() (context.Context, context.CancelFunc) {
	return untilSignal(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
}

// backupToOutput sends nothing until it has a checked copy, so a slow reader holds up only this command.
func backupToOutput(database string) error {
	if isTerminal(os.Stdout) {
		return errors.New("a backup is not for a terminal; add > FILE or a pipe, and leave -t out of docker exec")
	}
	ctx, stop := untilAnySignal()
	copied, err := store.OpenCopy(database, copyOf(ctx, database))
	interrupted := context.Cause(ctx)
	stop()
	if err != nil {
		return err
	}
	defer os.Remove(copied.Name())
	defer copied.Close()
	if interrupted != nil {
		return interrupted
	}
	if _, err := io.Copy(os.Stdout, copied); err != nil {
		return fmt.Errorf("the backup was cut short, so discard it: %w", err)
	}
	return nil
}

func isTerminal(file *os.File) bool {
	info, err := file.Stat()
	null, _ := os.Stat(os.DevNull)
	return err == nil && info.Mode()&fs.ModeCharDevice != 0 && !os.SameFile(info, null)
}

func checkExists(database string) error {
	if _, err := os.Stat(database); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("the database %s does not exist; give this command the bot's HANOI_DB or --config", database)
	}
	return nil
}

// checkTarget lets a backup replace only an older backup or an empty file.
func checkTarget(target, database string) error {
	if err := backups.CheckFolder(filepath.Dir(target)); err != nil {
		return err
	}
	existing, err := os.Stat(target)
	if err != nil {
		return nil // saving reports anything worse than its absence
	}
	if source, _ := os.Stat(database); os.SameFile(existing, source) {
		return fmt.Errorf("%s is the database itself; name another file for the copy", target)
	}
	if !existing.Mode().IsRegular() || existing.Size() > 0 && store.CheckCopy(target) != nil {
		return fmt.Errorf("%s exists and is not a backup, so it was left alone; name another file", target)
	}
	return nil
}
