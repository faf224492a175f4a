package words

import (
	"slices"
	"sync"
	"testing"
)

// WatchLoading gives a function that lists the languages that have been asked for whole since this call.
func WatchLoading(t *testing.T) (loaded func() []string) {
	var mu sync.Mutex
	var locales []string
	for locale, c := range catalogs {
		language := c.language
		t.Cleanup(func() { c.language = language })
		c.language = sync.OnceValues(func() (*Language, error) {
			mu.Lock()
			defer mu.Unlock()
			locales = append(locales, locale)
			return language()
		})
	}
	return func() []string {
		mu.Lock()
		defer mu.Unlock()
		return slices.Sorted(slices.Values(locales))
	}
}
