package typed

import (
	_ "embed"
	"iter"
	"sort"
	"strconv"
	"strings"
	"sync"
)

var (
	//go:embed data/zones.txt
	zoneList string
	// nameList is sorted and searched where it lies, so it takes no heap.
	//go:embed data/names.txt
	nameList string
	//go:embed data/aliases.txt
	aliasList string
)

// rankedZones has the most likely first.
var rankedZones = sync.OnceValue(func() []string { return strings.Fields(zoneList) })

var aliases = sync.OnceValue(func() map[string]string {
	zones := map[string]string{}
	for _, line := range dataLines(aliasList) {
		fields := strings.Fields(line)
		for _, key := range fields[1:] {
			zones[key] = fields[0]
		}
	}
	return zones
})

// spelling is one way to ask for a zone. Its code is a grade, = if sure or else ?, and places in rankedZones.
type spelling struct{ key, code string }

func (s spelling) zones() (names []string) {
	for digits := range strings.SplitSeq(s.code[2:], ",") {
		place, _ := strconv.Atoi(digits) // the generator wrote it
		names = append(names, rankedZones()[place])
	}
	return names
}

// order puts zones' own and English names before translations and towns, and then the likelier zone first.
func (s spelling) order() int {
	digits, _, _ := strings.Cut(s.code[2:], ",")
	place, _ := strconv.Atoi(digits)
	return int(max(s.code[0], '1'))*len(rankedZones()) + place
}

// spellings yields those that start with a prefix, in the order of their keys.
func spellings(prefix string) iter.Seq[spelling] {
	start := sort.Search(len(nameList), func(i int) bool { return nameList[strings.LastIndexByte(nameList[:i], '\n')+1:] >= prefix })
	return func(yield func(spelling) bool) {
		for line := range strings.Lines(nameList[start:]) {
			key, code, _ := strings.Cut(line[:len(line)-1], " ")
			if !strings.HasPrefix(key, prefix) || !yield(spelling{key, code}) {
				return
			}
		}
	}
}

// lookUp lists the zones that a key stands for. It is sure if there is no doubt about the first.
func lookUp(key string) (names []string, sure bool) {
	if zone, ok := aliases()[key]; ok {
		return []string{zone}, true
	}
	for s := range spellings(key) {
		if s.key == key {
			return s.zones(), s.code[1] == '='
		}
		break
	}
	return nil, false
}
