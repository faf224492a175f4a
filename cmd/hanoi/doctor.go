package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"

	"hanoi/bot"
	"hanoi/cmd/hanoi/internal/backups"
	"hanoi/cmd/hanoi/internal/config"
	"hanoi/cmd/hanoi/internal/control"
	"hanoi/store"
)

func doctor(in *invocation) (verdict error) {
	pasted := in.String("channel", "", "the `ID` or link of a channel in which to post, edit and delete each kind of screen")
	settings, _, err := in.settings(0)
	if _, misused := errors.AsType[usageError](err); misused {
		return err
	}
	channel, unclear := parseChannel(*pasted)
	if unclear != nil && in.given("channel") {
		return usageError{unclear}
	}
	report := func(finding bot.Finding) {
		if finding.Problem == nil {
			fmt.Printf("ok    %-9s %s\n", finding.Subject, finding.Detail)
		} else {
			fmt.Printf("FAIL  %-9s %v\n", finding.Subject, finding.Problem)
			verdict = errReported
		}
	}
	if channel != 0 {
		build := fmt.Sprintf("%s, %s, %s/%s", describeCommit(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
		report(bot.Finding{Subject: "version", Detail: build})
	}
	report(bot.Finding{Subject: "config", Detail: cmp.Or(settings.File, "no file, so the environment and the defaults"), Problem: err})
	// With bad settings, the other checks might look at the wrong file or send the token to the wrong place.
	if err != nil {
		return verdict
	}
	report(bot.Finding{Subject: "day", Detail: describeDay(settings)})
	report(examineDatabase(settings.Database))
	if settings.BackupDir != "" {
		report(examineBackups(settings.BackupDir, settings.Database))
	}
	for _, finding := range examineDiscord(settings) {
		report(finding)
	}
	if channel != 0 {
		rehearse(settings, channel, report)
	}
	return verdict
}

func examineDatabase(path string) bot.Finding {
	finding := bot.Finding{Subject: "database", Detail: path + " is whole and writable", Problem: store.CheckWritable(path)}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		finding.Detail = path + " will be created at the first start"
	} else if h, err := control.AskHealth(context.Background(), path); errors.Is(err, control.ErrUnreachable) {
		finding.Problem = err
	} else if err != nil {
		if finding.Problem == nil {
			finding.Problem = store.Verify(path)
		}
	} else if finding.Detail = path + " is in use by the running bot"; h.StoreProblem != "" {
		finding.Problem = fmt.Errorf("the running bot cannot write %s (%s); check the disk's free space", path, h.StoreProblem)
	} else if len(h.Unreadable) > 0 {
		finding.Problem = errors.New(unreadableRecords(h))
	}
	return finding
}

func examineBackups(folder, database string) bot.Finding {
	problem := backups.CheckDaily(folder, database)
	if problem != nil {
		problem = fmt.Errorf("backup_dir or HANOI_BACKUP_DIR: %w", problem)
	}
	return bot.Finding{Subject: "backups", Detail: folder + " takes the daily backups", Problem: problem}
}

func examineDiscord(settings config.Settings) []bot.Finding {
	token, err := settings.Token()
	if err != nil {
		return []bot.Finding{{Subject: "token", Problem: err}}
	}
	return bot.Diagnose(context.Background(), botConfig(settings, token))
}
