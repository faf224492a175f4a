package main

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"hanoi/cmd/hanoi/internal/control"
)

func forget(in *invocation) error {
	settings, arguments, err := in.settingsBetween(1, math.MaxInt)
	if err != nil {
		return err
	}
	user, err := parseUser(strings.Join(arguments, " "))
	if err != nil {
		return usageError{err}
	}
	if err := checkExists(settings.Database); err != nil {
		return err
	}
	ctx, stop := untilAnySignal()
	defer stop()
	known, running, err := control.Forget(ctx, settings.Database, user)
	switch {
	case err != nil:
		return err
	case !known:
		fmt.Printf("Nothing is stored about user %d in %s.\n", user, settings.Database)
	case running:
		fmt.Printf("Deleted everything stored about user %d. "+
			"The freed bytes are cleared when the bot next starts. Earlier backups still hold the data.\n", user)
	default:
		fmt.Printf("Deleted everything stored about user %d, and cleared the freed bytes. Earlier backups still hold the data.\n", user)
	}
	return nil
}

// userShape leaves out the mentions of a role, <@&…>, and of a channel, <#…>.
var userShape = regexp.MustCompile(`^<?@?!?([1-9]\d{16,19})>?$`)

// unwrap drops the spaces, quotes and invisible marks that come with a pasted id.
func unwrap(pasted string) string {
	return strings.Map(func(r rune) rune {
		if r == '`' || unicode.In(r, unicode.White_Space, unicode.Quotation_Mark, unicode.Cf) {
			return -1
		}
		return r
	}, pasted)
}

func parseUser(pasted string) (uint64, error) {
	if match := userShape.FindStringSubmatch(unwrap(pasted)); match != nil {
		if user, err := strconv.ParseUint(match[1], 10, 64); err == nil {
			return user, nil
		}
	}
	return 0, errors.New("that is not one user's id, which has 17 to 20 digits; " +
		"in Discord, turn on Developer Mode, open the user's menu and choose Copy User ID")
}
