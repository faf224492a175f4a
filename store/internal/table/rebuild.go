package table

import (
	"bytes"
	"errors"
	"slices"

	bolterrors "go.etcd.io/bbolt/errors"
)

// Migrate makes a file of this format from the records of one of any format so far.
func (c *Catalog) Migrate(tx *Tx, from int) error {
	if from < c.Format {
		tx.skipsIndexes = true
		if err := c.Upgrade(tx); err != nil {
			return err
		}
	}
	if err := c.RebuildIndexes(tx); err != nil {
		return err
	}
	return tx.SetVersion(c.Format)
}

// RebuildIndexes writes every index afresh from the records that it points to.
func (c *Catalog) RebuildIndexes(tx *Tx) error {
	for _, d := range c.Declared {
		if len(d.Indexes) == 0 {
			continue
		}
		for _, index := range d.Indexes {
			if err := tx.Bolt.DeleteBucket([]byte(index)); err != nil && !errors.Is(err, bolterrors.ErrBucketNotFound) {
				return err
			}
		}
		var keys []Raw
		for k, value := range d.From(tx, nil) {
			indexed, _ := d.records.check(k, value) // an unreadable record has none
			keys = append(keys, indexed...)
		}
		// bbolt splits pages only at a commit, so keys out of order would cost quadratic time.
		slices.SortFunc(keys, func(a, b Raw) int { return bytes.Compare(a.Key, b.Key) })
		for _, k := range keys {
			if err := tx.Set(k.In, k.Key, []byte{}); err != nil {
				return err
			}
		}
	}
	return nil
}
