package table

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

var errUndeclared = errors.New("this hanoi has no such bucket")

// Flaw is a record or an index key that the store goes around.
type Flaw struct {
	In    Name
	Key   []byte
	Cause error
}

// String writes the key as its numbers, and what is left over in hexadecimal.
func (f Flaw) String() string {
	var parts []string
	for part := range slices.Chunk(f.Key[:min(len(f.Key), 64)], 8) {
		if len(part) == 8 {
			parts = append(parts, strconv.FormatUint(KeyPart(part, 0), 10))
		} else {
			parts = append(parts, fmt.Sprintf("%#x", part))
		}
	}
	return fmt.Sprintf("%s, key %s: %.200q", f.In.Described(), strings.Join(parts, "/"), f.Cause)
}

// Flaws reads every record, and compares each index with the records that it points to.
func (c *Catalog) Flaws(tx *Tx) (flaws []Flaw) {
	cursor := tx.Bolt.Cursor()
	for stored, _ := cursor.First(); stored != nil; stored, _ = cursor.Next() {
		if name := Name(stored); !c.Derived(name) && !slices.ContainsFunc(c.Declared, func(d Declared) bool { return d.Name == name }) {
			for k := range name.From(tx, nil) {
				flaws = append(flaws, Flaw{name, bytes.Clone(k), errUndeclared})
			}
		}
	}
	for _, d := range c.Declared {
		wanted := map[Name]map[string]bool{}
		for _, index := range d.Indexes {
			wanted[index] = map[string]bool{}
		}
		for k, value := range d.From(tx, nil) {
			indexed, err := d.records.check(k, value)
			if err != nil {
				flaws = append(flaws, Flaw{d.Name, bytes.Clone(k), err})
			}
			for _, k := range indexed {
				wanted[k.In][string(k.Key)] = true
			}
		}
		// An older format's indexes are rebuilt when it is opened.
		if tx.Version() == c.Format {
			for _, index := range d.Indexes {
				flaws = append(flaws, d.indexFlaws(tx, index, wanted[index])...)
			}
		}
	}
	return flaws
}

func (d Declared) indexFlaws(tx *Tx, index Name, wanted map[string]bool) (flaws []Flaw) {
	for k := range index.From(tx, nil) {
		if !wanted[string(k)] {
			flaws = append(flaws, Flaw{index, bytes.Clone(k), fmt.Errorf("it points to no record in %s", d.Name)})
		}
		delete(wanted, string(k))
	}
	for _, k := range slices.Sorted(maps.Keys(wanted)) {
		if !d.records.mayLack(tx, index, []byte(k)) {
			flaws = append(flaws, Flaw{index, []byte(k), fmt.Errorf("it is missing for a record in %s", d.Name)})
		}
	}
	return flaws
}

// Remains reports whether a flaw's key has been neither deleted nor given a record that reads.
func (c *Catalog) Remains(tx *Tx, f Flaw) bool {
	value := f.In.Raw(tx, f.Key)
	return value != nil && c.Check(Raw{f.In, f.Key, value}) != nil
}
