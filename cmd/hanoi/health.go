package main

import (
	"context"
	"fmt"
	"time"

	"hanoi/cmd/hanoi/internal/control"
)

func health(in *invocation) error {
	settings, _, err := in.settings(0)
	if err != nil {
		return err
	}
	h, err := control.AskHealth(context.Background(), settings.Database)
	if err != nil {
		return err
	}
	verdict, tiles := "healthy", "not ready"
	switch {
	case h.StoreProblem != "":
		verdict, err = "unhealthy: cannot store ("+h.StoreProblem+"); check the disk's free space", errReported
	case h.Connected == 0 || h.Connected < h.Shards:
		verdict, err = "unhealthy: not connected to Discord; it keeps trying, and its log says why", errReported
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
	return err
}
