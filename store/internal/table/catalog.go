package table

import (
	"encoding/json"
	"slices"
	"strconv"
)

// Meta is the bucket that speaks of the file itself, and these are its keys.
const Meta Name = "meta"

var (
	// FormatKey holds the version of the layout.
	FormatKey = []byte("hanoi-format")
	// ScrubKey is there while deleted data may lie in free pages.
	ScrubKey = []byte("scrub")
)

// Catalog is every bucket of a format, in the order in which they are checked, exported and swept.
type Catalog struct {
	Format int
	// Upgrade brings the records of any older format up to this one. The indexes are rebuilt after it.
	Upgrade  func(*Tx) error
	Declared []Declared
}

// Declared is a bucket without its type, so that all of them fit in one list.
type Declared struct {
	Name
	Owner          Owner
	ExportAs       string
	OutlivesForget bool
	Indexes        []Name
	// Blank is exported for a player who has no record.
	Blank json.RawMessage

	passes  []pass
	records interface {
		// check gives a record's keys in the indexes, or why it is unreadable.
		check(k, value []byte) ([]Raw, error)
		// fits says whether a record of unknown origin could be this bucket's.
		fits(k, value []byte) bool
		mayLack(tx *Tx, index Name, k []byte) bool
		DropAll(tx *Tx, prefix []byte) error
	}
}

// Declare adds a bucket to a catalog.
func Declare[Record any](c *Catalog, name Name, s Schema[Record]) *Bucket[Record] {
	b := &Bucket[Record]{Name: name, schema: s}
	d := Declared{Name: name, Owner: s.Owner, ExportAs: s.ExportAs, OutlivesForget: s.OutlivesForget, passes: b.passes(), records: b}
	d.Blank, _ = json.Marshal(new(Record)) // a record always encodes
	for _, index := range s.Indexes {
		d.Indexes = append(d.Indexes, index.In)
	}
	c.Declared = append(c.Declared, d)
	return b
}

// Derived reports whether a bucket holds no records: it is an index, or Meta.
func (c *Catalog) Derived(name Name) bool {
	return name == Meta || slices.ContainsFunc(c.Declared, func(d Declared) bool { return slices.Contains(d.Indexes, name) })
}

// Check says why a record is unreadable.
func (c *Catalog) Check(r Raw) error {
	for _, d := range c.Declared {
		if d.Name == r.In {
			_, err := d.records.check(r.Key, r.Value)
			return err
		}
	}
	return errUndeclared
}

// OnlyBucketFor finds where a record of unknown origin belongs, unless it would fit several buckets or none.
func (c *Catalog) OnlyBucketFor(k, value []byte) (in Name, ok bool) {
	fitting := 0
	for _, d := range c.Declared {
		if d.records.fits(k, value) {
			in, fitting = d.Name, fitting+1
		}
	}
	return in, fitting == 1
}

// Version is the file's format, or 0 if it names none.
func (tx *Tx) Version() int {
	version, _ := strconv.Atoi(string(Meta.Raw(tx, FormatKey)))
	return version
}

// SetVersion names the file's format.
func (tx *Tx) SetVersion(format int) error {
	return tx.Set(Meta, FormatKey, []byte(strconv.Itoa(format)))
}

// AskForScrub has the free pages cleared at the next start.
func (tx *Tx) AskForScrub() error { return tx.Set(Meta, ScrubKey, []byte("true")) }
