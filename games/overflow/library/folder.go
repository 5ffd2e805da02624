package library

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"gridcade/games/overflow/worlds"
	"gridcade/internal/phrase"
)

const extension = ".vox"

// IsMapFile reports whether a path ends in .vox, in either case.
func IsMapFile(path string) bool { return strings.EqualFold(filepath.Ext(path), extension) }

// file is a map in the folder.
type file struct{ name, path string }

// files lists the folder. Where a name is taken already, as by a built-in map,
// the file keeps its extension, so that no map hides another.
func (l *Library) files() ([]file, error) {
	entries, err := os.ReadDir(l.folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, phrase.Errorf("cannot read the folder of maps: %w", err)
	}
	var files []file
	taken := worlds.Names()
	// Going backwards, a.vox gets its name before a.VOX can.
	for _, entry := range slices.Backward(entries) {
		// macOS leaves a ._ file beside each one that it copies to a foreign disk.
		if !IsMapFile(entry.Name()) || strings.HasPrefix(entry.Name(), "._") {
			continue
		}
		name := nameOf(entry.Name())
		for slices.Contains(taken, name) {
			name += filepath.Ext(entry.Name())
		}
		taken = append(taken, name)
		files = append(files, file{name, filepath.Join(l.folder, entry.Name())})
	}
	slices.SortFunc(files, func(a, b file) int { return strings.Compare(strings.ToLower(a.name), strings.ToLower(b.name)) })
	return files, nil
}

// nameOf names a map after its file, in valid Unicode on one line.
func nameOf(path string) string {
	name := filepath.Base(path)
	if IsMapFile(name) && len(name) > len(extension) {
		name = name[:len(name)-len(extension)]
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, name)
}

// numbered returns the name for the nth different map that is added under one name.
func numbered(name string, n int) string {
	if n == 1 {
		return name
	}
	return fmt.Sprintf("%s (%d)", name, n)
}
