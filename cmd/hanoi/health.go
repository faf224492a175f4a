package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"hanoi/cmd/hanoi/internal/control"
)

// healthReport is what --json prints. Monitors rely on its names.
type healthReport struct {
	Healthy  bool     `json:"healthy"`
	Running  bool     `json:"running"`
	Problems []string `json:"problems"`
	*healthFigures
}

type healthFigures struct {
	Uptime     int64   `json:"uptime_seconds"`
	Shards     int     `json:"shards"`
	Connected  int     `json:"shards_connected"`
	Reconnects int     `json:"reconnections"`
	Registered bool    `json:"commands_registered"`
	Answered   uint64  `json:"answered"`
	Failed     uint64  `json:"failed"`
	Skipped    uint64  `json:"skipped"`
	Median     float64 `json:"latency_median_ms"`
	P99        float64 `json:"latency_p99_ms"`
	Heap       uint64  `json:"heap_bytes"`
	TilesReady bool    `json:"tiles_ready"`
	// Warnings are for a person to mend. A restart would not, so they leave the bot healthy.
	Warnings   []string  `json:"warnings"`
	LastBackup time.Time `json:"last_backup,omitzero"`
}

func health(in *invocation) error {
	asJSON := in.Bool("json", false, "print one JSON object, for a monitor")
	settings, _, err := in.settings(0)
	var h control.Health
	if err == nil {
		h, err = control.AskHealth(context.Background(), settings.Database)
	}
	if _, misused := errors.AsType[usageError](err); misused || err != nil && !*asJSON {
		return err
	}
	if err != nil {
		if err := json.NewEncoder(os.Stdout).Encode(healthReport{Problems: []string{err.Error()}}); err != nil {
			return err
		}
		return errReported
	}
	problems := healthProblems(h)
	if !*asJSON {
		printHealth(h, problems)
	} else if err := json.NewEncoder(os.Stdout).Encode(healthReport{len(problems) == 0, true, problems, figuresOf(h)}); err != nil {
		return err
	}
	if len(problems) > 0 {
		return errReported
	}
	return nil
}

func healthProblems(h control.Health) []string {
	problems := []string{}
	if h.StoreProblem != "" {
		problems = append(problems, "cannot store ("+h.StoreProblem+"); check the disk's free space")
	}
	if h.Connected == 0 || h.Connected < h.Shards {
		problems = append(problems, "not connected to Discord; it keeps trying, and its log says why")
	}
	if h.CommandsProblem != "" {
		problems = append(problems, "the commands are not registered: "+h.CommandsProblem)
	}
	if h.AnswersProblem != "" {
		problems = append(problems, h.AnswersProblem+"; run hanoi doctor")
	}
	return problems
}

func healthWarnings(h control.Health) []string {
	warnings := []string{}
	if len(h.Unreadable) > 0 {
		warnings = append(warnings, unreadableRecords(h))
	}
	if h.Backup.Problem != "" {
		warnings = append(warnings, "the daily backup failed: "+h.Backup.Problem)
	}
	return warnings
}

func unreadableRecords(h control.Health) string {
	return fmt.Sprintf("the database has unreadable records (%d in all, first %s); stop the bot and run hanoi repair on it",
		len(h.Unreadable), h.Unreadable[0])
}

func figuresOf(h control.Health) *healthFigures {
	return &healthFigures{
		Uptime: int64(h.Uptime.Seconds()), Shards: h.Shards, Connected: h.Connected, Reconnects: h.Reconnects,
		Registered: h.CommandsProblem == "", Answered: h.Answered, Failed: h.Failed, Skipped: h.Skipped,
		Median: float64(h.MedianLatency.Microseconds()) / 1000, P99: float64(h.P99Latency.Microseconds()) / 1000,
		Heap: h.HeapBytes, TilesReady: h.TilesReady, Warnings: healthWarnings(h), LastBackup: h.Backup.Last,
	}
}

func printHealth(h control.Health, problems []string) {
	verdict, tiles := "healthy", "not ready"
	if len(problems) > 0 {
		verdict = "unhealthy: " + strings.Join(problems, "\nunhealthy: ")
	}
	if h.TilesReady {
		tiles = "ready"
	}
	fmt.Printf(`%s
uptime        %v
shards        %d of %d connected, %d reconnections
interactions  %d answered, %d failed, %d skipped
latency       median %v, p99 %v
heap          %.1f MB
drawn tiles   %s
`, verdict, h.Uptime.Round(time.Second), h.Connected, h.Shards, h.Reconnects, h.Answered, h.Failed, h.Skipped,
		h.MedianLatency.Round(100*time.Microsecond), h.P99Latency.Round(100*time.Microsecond), float64(h.HeapBytes)/1e6, tiles)
	if !h.Backup.Last.IsZero() {
		fmt.Println("last backup  ", h.Backup.Last.UTC().Format(time.RFC3339))
	}
	for _, warning := range healthWarnings(h) {
		fmt.Println("warning:", warning)
	}
}
