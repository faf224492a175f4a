// Command hanoi is a Tower of Hanoi bot for Discord, with a demo and tools for its host.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
)

type subcommand struct {
	name, arguments, summary string
	run                      func(*invocation) error
}

var subcommands = []subcommand{
	{"demo", "[--listen ADDR]", "play in a browser, with no token", demo},
	{"serve", "[--config FILE]", "run the bot", serve},
	{"doctor", "[--config FILE] [--channel ID]", "check the config, database, token and commands, and rehearse in a channel", doctor},
	{"health", "[--config FILE] [--json]", "exit 0 if the running bot is connected, answers and can store", health},
	{"repair", "FILE", "write a new database from every record of FILE that still reads", repair},
	{"backup", "[--config FILE] FILE|DIR/|-", "copy the database, whether the bot is running or not", backup},
	{"forget", "[--config FILE] USER_ID", "delete everything stored about a player", forget},
	{"solve", "[--format F] [--to PEG] [--move K] [--variant V] N", "print a shortest solution for N discs", solve},
	{
		"check", "[--variant V] [--to PEG] [--report text|csv|json] N [PATH...]",
		"judge solutions: files, folders of them, or standard input", check,
	},
	{"version", "", "print the version", version},
}

// usageError is a mistake on the command line, which exits 2.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// errReported exits 1 once the reason has been printed as the command's result.
var errReported = errors.New("already reported")

func main() {
	err := run(os.Args[1:])
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return
	}
	if !errors.Is(err, errReported) {
		fmt.Fprintln(os.Stderr, "hanoi:", err)
	}
	if _, misused := errors.AsType[usageError](err); misused {
		os.Exit(2)
	}
	os.Exit(1)
}

func run(args []string) error {
	if len(args) == 0 {
		printUsage(os.Stderr)
		return usageError{errReported}
	}
	name := strings.ToLower(strings.TrimLeft(args[0], "-"))
	if name == "help" || name == "h" {
		printUsage(os.Stdout)
		return nil
	}
	at := slices.IndexFunc(subcommands, func(c subcommand) bool { return c.name == name })
	if at < 0 {
		return usageError{errors.New("no such command; hanoi help lists them")}
	}
	return subcommands[at].run(&invocation{flag.NewFlagSet(name, flag.ContinueOnError), subcommands[at], args[1:]})
}

func printUsage(w io.Writer) {
	text := "The Tower of Hanoi for Discord.\n\n"
	for _, c := range subcommands {
		text += fmt.Sprintf("  %s\n      %s\n", c.usage(), c.summary)
	}
	_, _ = io.WriteString(w, text)
}

func (c subcommand) usage() string { return strings.TrimSpace("hanoi " + c.name + " " + c.arguments) }

// untilStopped ends at Ctrl-C or SIGTERM. A second signal ends the program at once.
func untilStopped() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
