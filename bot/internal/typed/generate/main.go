// Generate writes the files of ../data from published data. ../data/README.md says how to run it.
package main

import (
	"encoding/json"
	"flag"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

var (
	cldrDir     = flag.String("cldr", "", "the folder of cldr-core, cldr-bcp47, cldr-dates-full and cldr-localenames-full")
	zoneTable   = flag.String("zones", "", "the tz database's zone.tab")
	geoNamesDir = flag.String("geonames", "", "the folder of GeoNames' cities15000.txt and admin1Codes.txt")
	outDir      = flag.String("out", "data", "the folder to write to")
)

// languages are the bot's, as CLDR names them.
var languages = strings.Fields("en de es es-419 fr id it ja ko nl pl pt ru tr uk vi zh zh-Hant")

func main() {
	flag.Parse()
	world := readWorld()
	write("zones.txt", world.zones)
	write("names.txt", world.names())
	write("words.txt", words())
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func write(name string, lines []string) {
	check(os.WriteFile(filepath.Join(*outDir, name), []byte(strings.Join(lines, "\n")+"\n"), 0o644))
}

func read(file string) []byte {
	content, err := os.ReadFile(file)
	check(err)
	return content
}

// cldr decodes what lies at a path of keys in one of CLDR's files.
func cldr[T any](file string, keys ...string) (value T) {
	content := read(filepath.Join(*cldrDir, file+".json"))
	for _, key := range keys {
		var object map[string]json.RawMessage
		check(json.Unmarshal(content, &object))
		content = object[key]
	}
	check(json.Unmarshal(content, &value))
	return value
}

func supplemental[T any](file string, keys ...string) T {
	return cldr[T]("cldr-core/supplemental/"+file, append([]string{"supplemental"}, keys...)...)
}

func dates[T any](language, file string, keys ...string) T {
	return cldr[T]("cldr-dates-full/main/"+language+"/"+file, append([]string{"main", language, "dates"}, keys...)...)
}

// tree is JSON whose depth varies, like that of America/Lima and America/Indiana/Knox.
type tree struct {
	text     string
	branches map[string]tree
}

func (t *tree) UnmarshalJSON(content []byte) error {
	switch content[0] {
	case '"':
		return json.Unmarshal(content, &t.text)
	case '{':
		return json.Unmarshal(content, &t.branches)
	}
	return nil
}

// walk visits each text in the order of its path, whose keys are joined by slashes.
func (t tree) walk(path string, visit func(path, text string)) {
	if t.branches == nil {
		visit(strings.TrimPrefix(path, "/"), t.text)
	}
	for _, key := range sorted(t.branches) {
		t.branches[key].walk(path+"/"+key, visit)
	}
}

func sorted[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
