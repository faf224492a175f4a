package table

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
)

// Export gives a player's records as they are stored, so that no field can be left out.
func (c *Catalog) Export(tx *Tx, user uint64) ([]byte, error) {
	data := fmt.Appendf(nil, `{"user":"%d"`, user)
	for _, d := range c.Declared {
		if d.Owner != Nobody {
			data = fmt.Appendf(data, `,%q:%s`, d.ExportAs, d.export(tx, user))
		}
	}
	var indented bytes.Buffer
	err := json.Indent(&indented, append(data, '}'), "", "  ")
	return indented.Bytes(), err
}

func (d Declared) export(tx *Tx, user uint64) []byte {
	var records [][]byte
	for _, value := range d.Under(tx, Key(user)) {
		if !json.Valid(value) {
			value, _ = json.Marshal(string(value)) // a string always encodes
		}
		records = append(records, value)
	}
	if d.Owner == OnePerPlayer {
		return append(records, d.Blank)[0]
	}
	return fmt.Appendf(nil, "[%s]", bytes.Join(records, []byte(",")))
}

func (d Declared) forgettable() bool { return d.Owner != Nobody && !d.OutlivesForget }

// Knows reports whether Forget would remove anything.
func (c *Catalog) Knows(tx *Tx, user uint64) bool {
	return slices.ContainsFunc(c.Declared, func(d Declared) bool { return d.forgettable() && d.Has(tx, Key(user)) })
}

// Forget removes a player's records, and asks for the freed bytes to be cleared.
func (c *Catalog) Forget(tx *Tx, user uint64) error {
	for _, d := range c.Declared {
		if !d.forgettable() {
			continue
		}
		if err := d.records.DropAll(tx, Key(user)); err != nil {
			return err
		}
	}
	return tx.AskForScrub()
}
