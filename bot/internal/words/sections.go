package words

import (
	"bytes"
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
)

// InEach gives a sentence in every locale of Discord's that has a catalog other than English. It loads none of those languages.
func InEach(key string) map[string]string {
	said := map[string]string{}
	for _, locale := range slices.AppendSeq(Locales(), maps.Keys(sameLanguage)) {
		if locale != english {
			said[locale] = cmp.Or(catalogOf(locale).peek(key), English().Say(key))
		}
	}
	return said
}

// NameOf is what a locale's language calls itself, or empty if it has no catalog. It does not load the language.
func NameOf(locale string) string {
	if c := catalogOf(locale); c != nil {
		return cmp.Or(c.peek("language.name"), locale)
	}
	return ""
}

// sectionCache holds the sections of one catalog that have been read on their own, as sentences by section and key.
type sectionCache struct {
	mu     sync.Mutex
	byName map[string]map[string]string
}

// peek gives a sentence, or nothing if the catalog lacks it. It parses and keeps only the section that the key is in,
// because registering the commands and listing the languages need a few sentences of every catalog.
func (c *catalog) peek(key string) string {
	name, _, _ := strings.Cut(key, ".")
	c.sections.mu.Lock()
	defer c.sections.mu.Unlock()
	if c.sections.byName[name] == nil {
		c.sections.byName[name] = parseSection(cutSection(c.text(), name))
	}
	return c.sections.byName[name][key]
}

// sectionHeader matches a line like "[command] # a comment", and captures the name.
var sectionHeader = regexp.MustCompile(`^\[(\w+)\]\s*(#.*)?\s*$`)

// cutSection gives a catalog's lines from a section's header up to the next header.
func cutSection(text []byte, name string) (section []byte) {
	for line := range bytes.Lines(text) {
		var header [][]byte
		if line[0] == '[' {
			header = sectionHeader.FindSubmatch(line)
		}
		if header != nil && section != nil {
			break
		}
		if section != nil || header != nil && string(header[1]) == name {
			section = append(section, line...)
		}
	}
	return section
}

// parseSection gives no sentences for a broken section, so that English stands in for them.
func parseSection(text []byte) map[string]string {
	sentences := map[string]string{}
	file, err := i18n.ParseMessageFileBytes(text, "section.toml", map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
	if err != nil {
		return sentences
	}
	for _, m := range file.Messages {
		sentences[m.ID] = m.Other
	}
	return sentences
}
