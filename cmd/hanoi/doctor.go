package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"hanoi/bot"
	"hanoi/cmd/hanoi/internal/backups"
	"hanoi/cmd/hanoi/internal/config"
	"hanoi/cmd/hanoi/internal/control"
	"hanoi/store"
)

func doctor(in *invocation) error {
	settings, _, err := in.settings(0)
	if _, misused := errors.AsType[usageError](err); misused {
		return err
	}
	source := cmp.Or(settings.File, "no file, so the environment and the defaults")
	findings := []bot.Finding{{Subject: "config", Detail: source, Problem: err}}
	// With bad settings, the other checks might look at the wrong file or send the token to the wrong place.
	if err == nil {
		findings = append(findings, examineDatabase(settings.Database))
		if settings.BackupDir != "" {
			findings = append(findings, examineBackups(settings.BackupDir))
		}
		findings = append(findings, examineDiscord(settings)...)
	}
	for _, finding := range findings {
		if finding.Problem == nil {
			fmt.Printf("ok    %-9s %s\n", finding.Subject, finding.Detail)
		} else {
			fmt.Printf("FAIL  %-9s %v\n", finding.Subject, finding.Problem)
			err = errReported
		}
	}
	return err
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

func examineBackups(folder string) bot.Finding {
	problem := backups.CheckFolder(folder)
	if problem == nil {
		problem = store.CheckWritable(filepath.Join(folder, "backup"))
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
