package library

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gridcade/games/overflow/worlds"
	"gridcade/internal/phrase"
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
		return Map{}, phrase.Errorf("cannot copy the map to its folder: %w", err)
	}
	m.Name = f.name
	if info, err := os.Stat(f.path); err == nil {
		l.addToCache(m, info)
	}
	return m, nil
}

// Replaces returns the name of the map that a file is a changed version of, or ""
// if there is none, or if Add would find the file there already.
func (l *Library) Replaces(path string) string {
	files, _ := l.files() // Add reports what is wrong with the folder or the file.
	name, added := nameOf(path), nameOf(path)
	files = slices.DeleteFunc(files, func(f file) bool {
		return !sameName(nameOf(f.path), name) && !strings.HasPrefix(f.name, name+" (")
	})
	sum, err := l.hashOf(path)
	if _, known := l.byHash(sum, files); known || err != nil {
		return ""
	}
	if slices.Contains(worlds.Names(), name) {
		added = numbered(name, 2)
	}
	for _, f := range files {
		if sameName(nameOf(f.path), name) || f.name == added {
			return f.name
		}
	}
	return ""
}

// Replace checks a .vox file and puts it in the place of a player's map.
func (l *Library) Replace(name, path string, progress Progress) (Map, error) {
	old, err := l.own(name)
	if err != nil {
		return Map{}, err
	}
	m, data, err := readMap(path, progress)
	if err != nil {
		return Map{}, err
	}
	draft := filepath.Join(l.folder, rand.Text()+".part") // so that a failure leaves the old map
	if err = writeNewFile(draft, data); err == nil {
		err = os.Rename(draft, old.path)
	}
	if err != nil {
		_ = os.Remove(draft) // The first failure is the one to report.
		return Map{}, phrase.Errorf("cannot copy the map to its folder: %w", err)
	}
	m.Name = old.name
	return m, nil
}

// Remove deletes the file of a player's map.
func (l *Library) Remove(name string) error {
	f, err := l.own(name)
	if err != nil {
		return err
	}
	return os.Remove(f.path)
}

// own returns the file of the player's map with exactly that name.
func (l *Library) own(name string) (file, error) {
	files, err := l.files()
	if i := slices.IndexFunc(files, func(f file) bool { return f.name == name }); i >= 0 {
		return files[i], nil
	}
	return file{}, cmp.Or(err, phrase.Errorf("you have no map of your own named %.60q", name))
}

// IsIn reports whether a folder holds the map, under any name.
func (e Entry) IsIn(folder string) bool {
	_, err := (&Library{folder: folder}).find("", e.SHA256)
	return err == nil
}

// CopyTo copies a player's map to a folder, never over another file, and returns the copy's path.
func (e Entry) CopyTo(folder string) (string, error) {
	data, err := readBytes(e.Path)
	if err != nil {
		return "", withFileName(e.Path, err)
	}
	f, err := (&Library{folder: folder}).copyToFolder(nameOf(e.Path), data)
	return f.path, err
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
		if i := slices.IndexFunc(files, func(f file) bool { return sameName(f.name, name) }); i >= 0 {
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
