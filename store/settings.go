package store

import (
	"cmp"
)

// Settings are a player's choices. An empty one means the default.
type Settings struct {
	Board    string
	Controls string
	Language string
}

type settingsRecord struct {
	Board    string `json:"board,omitempty"`
	Controls string `json:"controls,omitempty"`
	Language string `json:"language,omitempty"`
}

// Settings gives a player's choices.
func (s *Store) Settings(user uint64) (Settings, error) {
	var record settingsRecord
	err := s.db.Read(func(t *txn) error {
		record, _ = settingsBucket.Get(t, key(user))
		return nil
	})
	return Settings(record), err
}

// ChangeSettings saves the choices that are not empty and keeps the others.
func (s *Store) ChangeSettings(user uint64, change Settings) error {
	return s.db.Write(func(t *txn) error {
		old, _ := settingsBucket.Get(t, key(user))
		return settingsBucket.Put(t, key(user), settingsRecord{
			cmp.Or(change.Board, old.Board), cmp.Or(change.Controls, old.Controls), cmp.Or(change.Language, old.Language),
		})
	})
}
