package storage

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
)

// Settings returns every stored setting, in a map that is never nil.
func (s *Store) Settings() (map[string]json.RawMessage, error) {
	settings := map[string]json.RawMessage{}
	stored, err := read(s, (*txn).settings)
	maps.Copy(settings, stored)
	return settings, err
}

func (t *txn) settings() map[string]json.RawMessage {
	settings := map[string]json.RawMessage{}
	for key, value := range t.scan(settingsBucket, nil) {
		settings[string(key)] = bytes.Clone(value)
	}
	return settings
}

// PutSetting stores one setting and leaves the others, so that two copies of the
// app do not undo each other's changes.
func (s *Store) PutSetting(key string, value json.RawMessage) error {
	if !json.Valid(value) {
		return fmt.Errorf("the setting %q is not valid JSON", key)
	}
	return s.write(key, func(t *txn) { t.put(settingsBucket, []byte(key), value) })
}
