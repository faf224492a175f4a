package printout

import "regexp"

var call = regexp.MustCompile(`\pL\w*\(\s*(?:\w+\s*[=:]\s*)?\d+(?:\s*,[^(),\n]{1,30}){3}\)`)

// HasCalls reports whether a text shows calls with a size and three pegs.
func HasCalls(text string) bool { return call.MatchString(text) }

// WithoutCalls blanks those calls.
func WithoutCalls(text string) string { return call.ReplaceAllString(text, " ") }
