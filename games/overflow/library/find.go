package library

import (
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"gridcade/games/overflow/worlds"
	"gridcade/internal/phrase"
)

// Entry is a map that has been found but not read. A built-in one has only a name.
type Entry struct{ Name, Path, SHA256 string }

// Locate is Find without the work of building a terrain.
func (l *Library) Locate(name, sha256 string) (Entry, error) {
	f, err := l.find(name, sha256)
	if err != nil || f.path == "" {
		return Entry{Name: f.name}, err
	}
	sum, err := l.hashOf(f.path)
	return Entry{f.name, f.path, sum}, err
}

// LookBeside makes a replay's folder the second place to look for a hash, in
// place of the last replay's.
func (l *Library) LookBeside(replayPath string) {
	folder, _ := filepath.Abs(filepath.Dir(replayPath)) // with no folder there is nowhere more to look
	l.mu.Lock()
	defer l.mu.Unlock()
	l.beside = folder
}

// find goes by the hash if there is one. A name is only ever compared with those
// in the folder, so none can lead out of it. A built-in map has no path.
func (l *Library) find(name, sha256 string) (file, error) {
	if sha256 == "" && slices.Contains(worlds.Names(), name) {
		return file{name: name}, nil
	}
	files, err := l.files()
	named, isNamed := byName(files, name)
	if sha256 == "" && isNamed {
		return named, nil
	}
	if sha256 != "" {
		if f, found := l.byHash(sha256, append([]file{named}, files...)); found {
			return f, nil
		}
		if f, found := l.byHash(sha256, l.filesBeside()); found {
			return f, nil
		}
	}
	switch {
	case err != nil:
		return file{}, err
	case isNamed:
		return file{}, phrase.Errorf("the map %.60q has changed since this game was played: its SHA-256 is not the replay's", name)
	case sha256 == "":
		return file{}, phrase.Marked(ErrMissing, "the map %.60q is missing: add its .vox file to Snake Overflow, or name one of %s",
			name, strings.Join(worlds.Names(), ", "))
	}
	return file{}, phrase.Marked(ErrMissing, "the map %.60q is missing: add its .vox file to Snake Overflow", name)
}

// byName prefers the exact name, and then takes it as a person might type it.
func byName(files []file, name string) (file, bool) {
	var all []file
	for _, world := range worlds.Names() {
		all = append(all, file{name: world})
	}
	all = append(all, files...)
	for _, matches := range []func(file) bool{
		func(f file) bool { return f.name == name },
		func(f file) bool { return sameName(f.name, name) },
		func(f file) bool { return f.path != "" && sameName(filepath.Base(f.path), name) },
	} {
		if i := slices.IndexFunc(all, matches); i >= 0 {
			return all[i], true
		}
	}
	return file{}, false
}

// sameName ignores case, and how accents are written, which differs between file systems.
func sameName(a, b string) bool { return strings.EqualFold(norm.NFC.String(a), norm.NFC.String(b)) }

func (l *Library) byHash(sha256 string, files []file) (file, bool) {
	for _, f := range files {
		if sum, err := l.hashOf(f.path); err == nil && strings.EqualFold(sum, sha256) {
			return f, true
		}
	}
	return file{}, false
}

func (l *Library) filesBeside() []file {
	l.mu.Lock()
	other := &Library{folder: l.beside}
	l.mu.Unlock()
	files, _ := other.files() // The map is then reported as missing.
	return files
}

// fileHash is a file's hash, and its state when that was taken.
type fileHash struct {
	sha256 string
	info   fs.FileInfo
}

// hashOf reads a file only if it has changed.
func (l *Library) hashOf(path string) (string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return "", withFileName(path, err)
	}
	l.mu.Lock()
	known, isKnown := l.hashes[path]
	l.mu.Unlock()
	if isKnown && unchanged(known.info, info) {
		return known.sha256, nil
	}
	data, err := readBytes(path)
	if err != nil {
		return "", withFileName(path, err)
	}
	sum := hashBytes(data)
	l.rememberHash(path, fileHash{sum, info})
	return sum, nil
}

func (l *Library) rememberHash(path string, hash fileHash) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.hashes == nil {
		l.hashes = map[string]fileHash{}
	}
	l.hashes[path] = hash
}

func hashBytes(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}
