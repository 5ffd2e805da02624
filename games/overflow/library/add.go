package library

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gridcade/games/overflow/worlds"
)

// Add checks a .vox file and copies it into the folder. Replays depend on the
// maps that are there, so a different map with a taken name gets a number.
func (l *Library) Add(path string, progress Progress) (Map, error) {
	m, data, err := readMap(path, progress)
	if err != nil {
		return Map{}, err
	}
	f, err := l.copyToFolder(m.Name, data)
	if err != nil {
		return Map{}, fmt.Errorf("cannot copy the map to its folder: %w", err)
	}
	m.Name = f.name
	if info, err := os.Stat(f.path); err == nil {
		l.addToCache(m, info)
	}
	return m, nil
}

// copyToFolder returns the folder's file of that name with that data, making it if need be.
func (l *Library) copyToFolder(name string, data []byte) (file, error) {
	if err := os.MkdirAll(l.folder, 0o750); err != nil {
		return file{}, err
	}
	files, err := l.files()
	if err != nil {
		return file{}, err
	}
	for n := 1; ; n++ {
		name := numbered(name, n)
		if i := slices.IndexFunc(files, func(f file) bool { return strings.EqualFold(f.name, name) }); i >= 0 {
			if kept, err := readBytes(files[i].path); err == nil && bytes.Equal(kept, data) {
				return files[i], nil
			}
		} else if !slices.Contains(worlds.Names(), name) {
			f := file{name, filepath.Join(l.folder, name+extension)}
			if err := writeNewFile(f.path, data); !errors.Is(err, fs.ErrExist) {
				return f, err
			}
		}
	}
}

// writeNewFile writes a new file whole or not at all, and never over another.
func writeNewFile(path string, data []byte) error {
	target, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = target.Write(data)
	if err = cmp.Or(err, target.Sync(), target.Close()); err != nil {
		_ = os.Remove(path) // The first failure is the one to report.
	}
	return err
}
