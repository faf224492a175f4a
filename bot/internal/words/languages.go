package words

import (
	"cmp"
	"embed"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

//go:embed catalog/*/*.toml
var files embed.FS

const english = "en"

// Language is one catalog.
type Language struct {
	// Locale is the name of its folder, which is Discord's for it.
	Locale string

	localizer *i18n.Localizer
	digits    *message.Printer
	messages  map[string]*i18n.Message
}

// catalog is a language's files, one after another. Together the parsed ones would be most of the heap,
// so each is parsed when a player first needs it.
type catalog struct {
	text     func() []byte
	language func() (*Language, error)
	sections sectionCache
}

func newCatalog(locale string, text func() []byte) *catalog {
	return &catalog{
		text:     text,
		language: sync.OnceValues(func() (*Language, error) { return load(locale, text()) }),
		sections: sectionCache{byName: map[string]map[string]string{}},
	}
}

// catalogs has each catalog by its locale.
var catalogs = func() map[string]*catalog {
	byLocale := map[string]*catalog{}
	folders, _ := files.ReadDir("catalog") // it is compiled in
	for _, folder := range folders {
		byLocale[folder.Name()] = newCatalog(folder.Name(), func() []byte { return Source(folder.Name()) })
	}
	return byLocale
}()

// Source is the text of a locale's files, joined. Each holds whole sections, so their order does not matter.
func Source(locale string) (text []byte) {
	topics, _ := fs.Glob(files, "catalog/"+locale+"/*.toml") // the pattern is valid
	for _, topic := range topics {
		sections, _ := files.ReadFile(topic) // it was just listed
		text = append(append(text, sections...), '\n')
	}
	return text
}

// Invent adds a language. Only a TestMain calls it.
func Invent(locale string, text []byte) {
	catalogs[locale] = newCatalog(locale, func() []byte { return text })
}

func load(locale string, text []byte) (*Language, error) {
	tag := language.Make(locale)
	bundle := i18n.NewBundle(tag)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	file, err := bundle.ParseMessageFileBytes(text, locale+".toml")
	if err != nil {
		return nil, err
	}
	l := &Language{locale, i18n.NewLocalizer(bundle, locale), message.NewPrinter(tag), map[string]*i18n.Message{}}
	for _, m := range file.Messages {
		l.messages[m.ID] = m
	}
	return l, nil
}

// English is the language that every other follows.
func English() *Language {
	l, err := catalogs[english].language()
	if err != nil {
		panic(err) // the file is compiled in, and a test loads it
	}
	return l
}

// sameLanguage has the locales of Discord's that share another's catalog.
var sameLanguage = map[string]string{"es-419": "es-ES"}

// catalogOf gives nil for a locale that has none.
func catalogOf(locale string) *catalog { return catalogs[cmp.Or(sameLanguage[locale], locale)] }

// For gives the language of one of Discord's locales. One that is unknown or empty, or whose catalog is broken, gets English.
func For(locale string) *Language {
	if c := catalogOf(locale); c != nil {
		if l, err := c.language(); err == nil {
			return l
		}
	}
	return English()
}

// Locales lists the catalogs.
func Locales() []string { return slices.Sorted(maps.Keys(catalogs)) }

// Name is what the language calls itself.
func (l *Language) Name() string { return l.Say("language.name") }
