package library

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"gridcade/games/overflow/vox"
	"gridcade/internal/phrase"
)

// ReadFile reads a .vox file from anywhere. Its errors name the file.
func ReadFile(path string) (Map, error) {
	m, _, err := readMap(path, nil)
	return m, err
}

func readMap(path string, progress Progress) (Map, []byte, error) {
	if progress == nil {
		progress = func(float64) {}
	}
	m := Map{Name: nameOf(path)}
	data, err := readBytes(path)
	if err == nil {
		m.Terrain, err = vox.Read(data, progress)
	}
	if err != nil {
		return Map{}, nil, withFileName(path, err)
	}
	m.SHA256 = hashBytes(data)
	return m, data, nil
}

// readBytes returns a file's bytes. It refuses a device or a pipe, which might never end.
func readBytes(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, phrase.Errorf("not a file")
	case info.Size() > vox.MaxBytes:
		return nil, vox.ErrTooLarge
	}
	source, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	data := make([]byte, info.Size())
	_, err = io.ReadFull(source, data)
	return data, err
}

// withFileName puts a file's name, once, before the cause of its failure.
func withFileName(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	name := nameOf(path)
	if IsMapFile(path) && !IsMapFile(name) {
		name += filepath.Ext(path)
	}
	return fmt.Errorf("%s: %w", name, err)
}

// cacheSize is small, because one map can take over a hundred megabytes.
const cacheSize = 2

// cacheEntry is a map, and the state of its file when it was read.
type cacheEntry struct {
	Map
	info fs.FileInfo
}

func unchanged(before, now fs.FileInfo) bool {
	return os.SameFile(before, now) && before.Size() == now.Size() && before.ModTime().Equal(now.ModTime())
}

// loadCached reads a file of the folder, unless it was read lately and has not changed.
func (l *Library) loadCached(f file, progress Progress) (Map, error) {
	info, err := os.Stat(f.path)
	if err != nil {
		return Map{}, withFileName(f.path, err)
	}
	m, ok := l.fromCache(info)
	if !ok {
		if m, _, err = readMap(f.path, progress); err != nil {
			return Map{}, err
		}
	}
	m.Name = f.name
	l.addToCache(m, info)
	l.rememberHash(f.path, fileHash{m.SHA256, info})
	return m, nil
}

func (l *Library) fromCache(info fs.FileInfo) (Map, bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, c := range l.cache {
		if unchanged(c.info, info) {
			return c.Map, true
		}
	}
	return Map{}, false
}

func (l *Library) addToCache(m Map, info fs.FileInfo) {
	l.mu.Lock()
	defer l.mu.Unlock()
	others := slices.DeleteFunc(l.cache, func(c cacheEntry) bool { return os.SameFile(c.info, info) })
	l.cache = append([]cacheEntry{{m, info}}, others[:min(len(others), cacheSize-1)]...)
}
