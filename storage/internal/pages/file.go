// Package pages checks the pages of a bbolt file before bbolt reads them. bbolt
// trusts them: one wrong number can send it round in circles or make it allocate
// without bound, which no recover can stop, and its own Tx.Check is as trusting.
// It also falls back to an older transaction, in silence, when a meta page is damaged.
package pages

import (
	"errors"
	"fmt"
	"os"
	"slices"
)

// The verdicts on a file.
var (
	ErrDamaged = errors.New("the file is damaged")
	ErrNewer   = errors.New("the file is from a newer version of bbolt")
)

// File is a bbolt file that nobody is writing to.
type File struct {
	file     *os.File
	sound    func(key, value []byte) bool
	pageSize uint64
	rootID   uint64
	claimed  []bool // by page ID; no page has two owners, so no tree has a loop

	root    *node            // of the tree of buckets, once CheckAround has read it
	buckets map[string]*node // the roots that CheckAround has read
}

// Open checks both meta pages, the file's length and its list of free pages.
// Later checks have sound judge each record that they meet.
func Open(file *os.File, sound func(key, value []byte) bool) (*File, error) {
	f := &File{file: file, sound: sound, buckets: map[string]*node{}}
	m, err := f.latestMeta()
	if err != nil {
		return nil, err
	}
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if f.pageSize < minPageSize || m.Pages < 2 || m.Pages > uint64(info.Size())/f.pageSize {
		return nil, damaged("it is cut short")
	}
	f.rootID = m.Root
	f.claimed = make([]bool, m.Pages)
	f.claimed[0], f.claimed[1] = true, true
	if m.Freelist == noFreelist {
		return f, nil
	}
	return f, f.claimFree(m.Freelist)
}

func damaged(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrDamaged, fmt.Sprintf(format, args...))
}

func (f *File) latestMeta() (meta, error) {
	var latest meta
	for id := range uint64(2) {
		raw := make(page, headerSize+metaSize)
		if _, err := f.file.ReadAt(raw, int64(id*f.pageSize)); err != nil {
			return meta{}, damaged("meta page %d: %v", id, err)
		}
		m, ok := parseMeta(raw[headerSize:])
		switch {
		case ok && m.Version > version:
			return meta{}, ErrNewer
		case !ok || m.Version != version || m.Transaction%2 != id:
			return meta{}, damaged("meta page %d is invalid", id)
		case m.Transaction >= latest.Transaction:
			latest = m
		}
		f.pageSize = uint64(m.PageSize)
	}
	return latest, nil
}

func (f *File) claimFree(freelist uint64) error {
	p, err := f.load(freelist, nil)
	if err != nil {
		return err
	}
	ids, count := p[headerSize:], uint64(p.count())
	if count == longFreelist {
		ids, count = ids[idSize:], order.Uint64(ids)
	}
	if p.kind() != freelistPage || count > uint64(len(ids)/idSize) {
		return damaged("page %d is not a list of free pages", freelist)
	}
	for i := range count {
		if err := f.claim(order.Uint64(ids[i*idSize:])); err != nil {
			return err
		}
	}
	return nil
}

func (f *File) claim(id uint64) error {
	if id >= uint64(len(f.claimed)) || f.claimed[id] {
		return damaged("page %d is out of range or used twice", id)
	}
	f.claimed[id] = true
	return nil
}

// load claims a page and its overflow, and reads them into buffer if they fit.
func (f *File) load(id uint64, buffer page) (page, error) {
	if err := f.claim(id); err != nil {
		return nil, err
	}
	p, err := f.read(id, 1, buffer)
	if err != nil || p.overflow() == 0 {
		return p, err
	}
	for i := range p.overflow() {
		if err := f.claim(id + 1 + i); err != nil {
			return nil, err
		}
	}
	return f.read(id, 1+p.overflow(), p)
}

func (f *File) read(id, count uint64, buffer page) (page, error) {
	size := int(count * f.pageSize)
	p := slices.Grow(buffer[:0], size)[:size]
	if _, err := f.file.ReadAt(p, int64(id*f.pageSize)); err != nil {
		return nil, damaged("page %d: %v", id, err)
	}
	if p.id() != id {
		return nil, damaged("page %d is overwritten", id)
	}
	return p, nil
}
