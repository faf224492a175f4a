package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hanoi/game/puzzle"
)

const largestFile = 64 << 10

// readText leaves the path out of its errors, as a token may have been given in its place.
func readText(path string) (string, error) {
	var text []byte
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		text, err = io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), largestFile+1))
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return "", failure.Err
	}
	if len(text) > largestFile {
		return "", errors.New("it is over the limit of 64 KB")
	}
	return string(text), err
}

// document is a parsed config file.
type document struct {
	toml.MetaData
	values map[string]toml.Primitive
}

func (s *Settings) readFile(path string) error {
	text, err := readText(path)
	if err != nil {
		return fmt.Errorf("cannot read the config file %s: %w; correct the path or its permissions", path, err)
	}
	var doc document
	if doc.MetaData, err = toml.Decode(text, &doc.values); err != nil {
		return fmt.Errorf("%s %s", path, syntaxProblem(err))
	}
	seen := map[string]bool{}
	for _, written := range doc.Keys() {
		if err := s.readKey(&doc, written, seen); err != nil {
			return fmt.Errorf("%s line %d: %w", path, doc.line(written), err)
		}
	}
	if s.token != "" && s.tokenFile != "" {
		return fmt.Errorf("%s sets both token and token_file; remove one", path)
	}
	// With a config file, paths mean the same from whichever folder hanoi is run.
	for _, named := range []*string{&s.Database, &s.tokenFile, &s.BackupDir} {
		if *named != "" && !filepath.IsAbs(*named) {
			*named = filepath.Join(filepath.Dir(path), *named)
		}
	}
	s.File = path
	return nil
}

func findKey(written string) (key, bool) {
	at := slices.IndexFunc(keys, func(k key) bool { return puzzle.SameName(k.name, written) })
	return keys[max(at, 0)], at >= 0
}

// repeatable matches a key that is safe to repeat in an error, being shorter than any secret part of a token.
var repeatable = regexp.MustCompile(`^[\w. -]{1,24}$`)

func (s *Settings) readKey(doc *document, written toml.Key, seen map[string]bool) error {
	k, known := findKey(written.String())
	if !known || len(written) > 1 {
		var names []string
		for _, k := range keys {
			names = append(names, k.name)
		}
		return fmt.Errorf("%s; the keys are %s, in no [section]",
			strings.TrimSpace("unknown key "+repeatable.FindString(strings.Join(written, "."))), strings.Join(names, ", "))
	}
	if seen[k.name] {
		return errors.New(k.name + setTwice)
	}
	seen[k.name] = true
	var value scalar
	if doc.PrimitiveDecode(doc.values[written[0]], &value) != nil {
		return errors.New(k.name + " takes a single value")
	}
	if err := k.apply(s, value.text); err != nil {
		return fmt.Errorf("%s %w", k.name, err)
	}
	return nil
}

const setTwice = " is set twice; remove one"

// syntaxProblem words the problem afresh, because the library's message quotes the text, which may be a token.
func syntaxProblem(err error) string {
	failure, _ := errors.AsType[toml.ParseError](err)
	subject := "this"
	if k, known := findKey(failure.LastKey); known {
		subject = k.name
	}
	if strings.HasSuffix(failure.Message, "already been defined.") {
		return fmt.Sprintf("line %d: %s%s", failure.Position.Line, subject, setTwice)
	}
	return fmt.Sprintf(`line %d: %s is not valid TOML; write key = "value" with straight quotes, and a Windows path in single quotes`,
		failure.Position.Line, subject)
}

// scalar takes a string, a number or a boolean as text, so that the file and the environment share their parsers.
type scalar struct{ text string }

func (v *scalar) UnmarshalText(text []byte) error {
	v.text = string(text)
	return nil
}

// line finds a key by failing to decode it: the library gives positions only in errors.
func (doc *document) line(written toml.Key) int {
	value := doc.values[written[0]]
	for _, part := range written[1:] {
		var table map[string]toml.Primitive
		_ = doc.PrimitiveDecode(value, &table) // a dotted key is always a table
		value = table[part]
	}
	failure, _ := errors.AsType[toml.ParseError](doc.PrimitiveDecode(value, new(undecodable)))
	return failure.Position.Line
}

type undecodable struct{}

func (*undecodable) UnmarshalTOML(any) error { return errors.ErrUnsupported }
