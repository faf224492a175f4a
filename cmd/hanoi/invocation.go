package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"hanoi/cmd/hanoi/internal/config"
)

// invocation is a subcommand's part of the command line.
type invocation struct {
	*flag.FlagSet
	command subcommand
	words   []string
}

// parse reads the flags, wherever they stand, and gives the other arguments.
func (in *invocation) parse(least, most int) (arguments []string, err error) {
	in.SetOutput(io.Discard)
	for words := in.words; err == nil && len(words) > 0; {
		if err = in.Parse(words); err == nil && in.NArg() > 0 {
			arguments = append(arguments, in.Arg(0))
		}
		words = in.Args()[min(1, in.NArg()):]
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Printf("%s: %s\n", in.command.usage(), in.command.summary)
		in.SetOutput(os.Stdout)
		in.PrintDefaults()
		return nil, usageError{err}
	case err == nil && (len(arguments) < least || len(arguments) > most):
		err = errors.New("wrong number of arguments")
	case err == nil:
		return arguments, nil
	}
	return nil, usageError{fmt.Errorf("%w; the form is %s", err, in.command.usage())}
}

// given reports whether a flag was on the command line, even with an empty value.
func (in *invocation) given(name string) (found bool) {
	in.Visit(func(f *flag.Flag) { found = found || f.Name == name })
	return found
}

// settings parses a command line that has --config and a fixed number of arguments.
func (in *invocation) settings(count int) (config.Settings, []string, error) {
	return in.settingsBetween(count, count)
}

func (in *invocation) settingsBetween(least, most int) (config.Settings, []string, error) {
	path := in.String("config", "", "the config `FILE` (default: config.toml, if there is one)")
	arguments, err := in.parse(least, most)
	if err != nil {
		return config.Settings{}, nil, err
	}
	settings, err := config.Load(*path)
	return settings, arguments, err
}
