package backups

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"hanoi/store"
)

const (
	day        = 24 * time.Hour
	retryAfter = 15 * time.Minute
)

// Status is how the daily backups are going.
type Status struct {
	// Folder is empty if the host has asked for none.
	Folder string
	// Last is the date of the newest, or zero.
	Last time.Time
	// Problem is why the latest try failed, or empty.
	Problem string
}

// Schedule keeps the latest daily copies of a database in a folder.
type Schedule struct {
	Folder, Database string
	Keep             int
	Source           io.WriterTo
	// Now is the host's clock, which may jump.
	Now func() time.Time
	Log *slog.Logger

	status atomic.Pointer[Status]
}

// Status may be called at any time, and never waits for the folder's disk.
func (s *Schedule) Status() Status {
	if status := s.status.Load(); status != nil {
		return *status
	}
	return Status{Folder: s.Folder}
}

// Run backs up until ctx ends. At the start it makes a backup only if the newest is old by the clock, so that a bot that
// keeps restarting does not push out a week of history. After that it goes by time elapsed, which no jump of the clock affects.
func (s *Schedule) Run(ctx context.Context) {
	if s.Folder == "" {
		return
	}
	status, wait := s.Status(), time.Duration(0)
	if older, _ := listDaily(s.Folder, s.Database); len(older) > 0 {
		status.Last = older[len(older)-1].at
		if age := s.Now().Sub(status.Last); age >= 0 && age < day {
			wait = day - age
		}
	}
	for {
		s.status.Store(new(status))
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return
		}
		at := s.Now()
		surplus, err := s.save(ctx, at)
		if ctx.Err() != nil && err != nil {
			return
		}
		status.Problem, wait = "", retryAfter
		if err == nil {
			status.Last, wait, err = at, day, remove(surplus)
		}
		if err != nil {
			status.Problem = err.Error()
			s.Log.Warn("the daily backup to backup_dir needs attention", "error", err, "next_try_in", wait)
		}
	}
}

// save makes one backup, and gives those that it has made surplus.
func (s *Schedule) save(ctx context.Context, at time.Time) (surplus []dailyFile, err error) {
	older, err := listDaily(s.Folder, s.Database)
	if err != nil {
		return nil, err
	}
	serial := 1
	if len(older) > 0 {
		serial += older[len(older)-1].serial
	}
	path := filepath.Join(s.Folder, dailyName(s.Database, at, serial))
	if err := store.SaveCopy(path, Until(ctx, func(w io.Writer) error {
		_, err := s.Source.WriteTo(w)
		return err
	})); err != nil {
		return nil, err
	}
	s.Log.Info("backed up the database", "file", path)
	return older[:max(0, len(older)+1-s.Keep)], nil
}

func remove(files []dailyFile) (problem error) {
	for _, file := range files {
		if err := os.Remove(file.path); err != nil && !errors.Is(err, os.ErrNotExist) {
			problem = fmt.Errorf("an old backup stays (%w); delete it by hand", err)
		}
	}
	return problem
}
