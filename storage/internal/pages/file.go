// Package pages checks the pages of a bbolt file before bbolt reads them. It is
// here for what bbolt's own Tx.Check cannot do:
//
//   - Survive a wrong pointer, count or size. Tx.Check follows them unchecked, in a
//     goroutine of its own, where a memory fault ends the program. So does a branch
//     that points to itself, by overflowing the stack.
//   - Notice a damaged meta page. bbolt silently uses the other one, which lacks
//     the last transaction.
//   - Notice changed bytes in a record, or look inside a small, inline bucket.
//   - Check only the pages that one transaction needs (CheckAround), so that it stays
//     fast in a large file.
//
// Tx.Check could take over two short checks in CheckAll, of key order and of lost
// pages. But it would walk the file a second time, and CheckAround needs the first.
package pages

import (
	"errors"
	"fmt"
	"os"
	"slices"
)

// The reasons why a file is refused.
var (
	ErrDamaged = errors.New("the file is damaged")
	ErrNewer   = errors.New("the file is from a newer version of bbolt")
)

// File is a bbolt file that nobody is writing to.
type File struct {
	file        *os.File
	validRecord func(key, value []byte) bool
	pageSize    uint64
	rootID      uint64
	claimed     []bool // by page ID; no page has two owners, so no tree has a loop

	root    *node            // of the tree of buckets, once CheckAround has read it
	buckets map[string]*node // the roots that CheckAround has read
}

// Open checks both meta pages, the file's length and its list of free pages.
// Later checks call validRecord on each record that they meet.
func Open(file *os.File, validRecord func(key, value []byte) bool) (*File, error) {
	f := &File{file: file, validRecord: validRecord, buckets: map[string]*node{}}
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
	return f, f.claimFreePages(m.Freelist)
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

func (f *File) claimFreePages(freelist uint64) error {
	p, err := f.claimAndRead(freelist, nil)
	if err != nil {
		return err
	}
	ids, count := p[headerSize:], uint64(p.count())
	if count == longFreelist {
		ids, count = ids[idSize:], byteOrder.Uint64(ids)
	}
	if p.kind() != freelistPage || count > uint64(len(ids)/idSize) {
		return damaged("page %d is not a list of free pages", freelist)
	}
	for i := range count {
		if err := f.claim(byteOrder.Uint64(ids[i*idSize:])); err != nil {
			return err
		}
	}
	return nil
}

// claim marks a page as having an owner. Refusing a second owner rules out loops.
func (f *File) claim(id uint64) error {
	if id >= uint64(len(f.claimed)) || f.claimed[id] {
		return damaged("page %d is out of range or used twice", id)
	}
	f.claimed[id] = true
	return nil
}

// claimAndRead claims a page and its overflow, and reads them into buffer if they fit.
func (f *File) claimAndRead(id uint64, buffer page) (page, error) {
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
