// Package folder reads the file system for the file dialog.
package folder

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gridcade/ui/internal/say"
)

// Entry is a folder or file that the dialog offers.
type Entry struct {
	Name     string
	IsFolder bool
}

// Parent is the first entry of every folder but a root.
var Parent = Entry{Name: "..", IsFolder: true}

// List returns the folders in dir, then its files with an extension, in any case,
// or with "" all of them. Hidden ones are left out; they can still be typed.
func List(dir, extension string) ([]Entry, error) {
	found, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var folders, files []Entry
	if filepath.Dir(dir) != dir {
		folders = append(folders, Parent)
	}
	slices.SortFunc(found, func(a, b os.DirEntry) int { return cmp.Compare(strings.ToLower(a.Name()), strings.ToLower(b.Name())) })
	for _, entry := range found {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, "."):
		case entry.IsDir() || !entry.Type().IsRegular() && isFolder(filepath.Join(dir, name)):
			folders = append(folders, Entry{name, true})
		case extension == "" || strings.EqualFold(filepath.Ext(name), extension):
			files = append(files, Entry{name, false})
		}
	}
	return append(folders, files...), nil
}

// Resolve makes a path of what was typed or pasted while looking at dir: a name,
// a path from dir or from ~, or a whole one, with or without quotes.
func Resolve(dir, typed string) string {
	path := filepath.FromSlash(strings.Trim(strings.TrimSpace(typed), `"`))
	if first, rest, _ := strings.Cut(path, string(filepath.Separator)); first == "~" {
		return filepath.Join(Home(), rest)
	}
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

// Home returns the player's own folder, or the root if they have none.
func Home() string {
	home, _ := os.UserHomeDir()
	return cmp.Or(home, string(filepath.Separator))
}

// Place is one of the usual folders.
type Place struct {
	Label say.Message
	Path  string
}

// Places returns the usual folders under Home that exist. Their names on the disk
// are English, except on a Linux desktop that was set up in another language.
func Places() (found []Place) {
	for _, label := range []say.Message{"Desktop", "Documents", "Downloads"} {
		for _, name := range []string{string(label), say.Text(label)} {
			if path := filepath.Join(Home(), name); isFolder(path) {
				found = append(found, Place{label, path})
				break
			}
		}
	}
	return found
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
