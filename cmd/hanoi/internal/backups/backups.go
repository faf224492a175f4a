// Package backups names dated copies of the database, and keeps a folder of daily ones.
package backups

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// dateLayout sorts as text, and has no colon for Windows to refuse.
const dateLayout = "2006-01-02T150405Z"

func stem(database string) string {
	return strings.TrimSuffix(filepath.Base(database), filepath.Ext(database))
}

// Name is the name of a copy that a host asked for. The schedule never deletes one.
func Name(database string, at time.Time) string {
	return stem(database) + "-" + at.UTC().Format(dateLayout) + ".db"
}

// dailyName has a serial number, since the dates give the wrong order once a clock has jumped.
func dailyName(database string, at time.Time, serial int) string {
	return fmt.Sprintf("%s-%s-daily%d.db", stem(database), at.UTC().Format(dateLayout), serial)
}

// CheckFolder says why a folder cannot take a backup. A missing one is not created, as it may be an unmounted disk.
func CheckFolder(folder string) error {
	info, err := os.Stat(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("the folder %s does not exist; create it first", folder)
	} else if err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file; name a folder", folder)
	}
	return nil // saving reports anything else
}

// CheckDaily says why a folder cannot take the daily backups, which list it and write to it.
func CheckDaily(folder, database string) error {
	if _, err := listDaily(folder, database); err != nil {
		return err
	}
	trial, err := os.CreateTemp(folder, "trial-")
	if err != nil {
		return fmt.Errorf("the folder %s is not writable by uid %d (%w); chown it to that uid", folder, os.Getuid(), errors.Unwrap(err))
	}
	return errors.Join(trial.Close(), os.Remove(trial.Name()))
}

// Until makes a function that writes a copy give up when ctx ends.
func Until(ctx context.Context, write func(io.Writer) error) func(io.Writer) error {
	return func(draft io.Writer) error {
		err := write(stoppable{ctx, draft})
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		return err
	}
}

type stoppable struct {
	ctx context.Context
	to  io.Writer
}

func (w stoppable) Write(data []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	return w.to.Write(data)
}

type dailyFile struct {
	path   string
	at     time.Time
	serial int
}

// listDaily gives a database's daily backups, oldest first.
func listDaily(folder, database string) (whole []dailyFile, err error) {
	if err := CheckFolder(folder); err != nil {
		return nil, err
	}
	files, err := os.ReadDir(folder)
	if err != nil {
		return nil, fmt.Errorf("%w; let uid %d read and write that folder", err, os.Getuid())
	}
	shape := regexp.MustCompile(`^` + regexp.QuoteMeta(stem(database)) + `-([\dTZ-]{18})-daily(\d{1,9})\.db$`)
	for _, file := range files {
		match := shape.FindStringSubmatch(file.Name())
		if match == nil || !file.Type().IsRegular() {
			continue
		}
		path := filepath.Join(folder, file.Name())
		serial, _ := strconv.Atoi(match[2]) // the shape has vouched for it
		if at, err := time.Parse(dateLayout, match[1]); err == nil {
			whole = append(whole, dailyFile{path, at, serial})
		}
	}
	slices.SortStableFunc(whole, func(a, b dailyFile) int { return cmp.Compare(a.serial, b.serial) })
	return whole, nil
}
