// Package pages checks a bbolt file before bbolt opens it. bbolt trusts its pages:
// a wrong number in one can send it round in circles or make it allocate without
// bound, which no recover can stop, and its own Tx.Check is as trusting. It also
// falls back to an older transaction, in silence, when a meta page is damaged.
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

// CheckOutline checks that a file is safe to read: both meta pages, its length,
// the list of free pages and the trees' branches, about one page in a hundred.
func CheckOutline(file *os.File) error {
	return (&checker{file: file}).run()
}

// CheckAll checks every page in use, and has sound judge every record.
func CheckAll(file *os.File, sound func(key, value []byte) bool) error {
	c := checker{file: file, sound: sound}
	if err := c.run(); err != nil {
		return err
	}
	if id := slices.Index(c.claimed, false); id >= 0 {
		return damaged("page %d is neither used nor free", id)
	}
	return nil
}

type checker struct {
	file     *os.File
	sound    func(key, value []byte) bool // nil when only the outline is checked
	pageSize uint64
	claimed  []bool // by page ID; no page has two owners, so no tree has a loop
	levels   [maxDepth]level
}

func damaged(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrDamaged, fmt.Sprintf(format, args...))
}

func (c *checker) run() error {
	m, err := c.latestMeta()
	if err != nil {
		return err
	}
	info, err := c.file.Stat()
	if err != nil {
		return err
	}
	if c.pageSize < 512 || m.Pages < 2 || m.Pages > uint64(info.Size())/c.pageSize {
		return damaged("it is cut short")
	}
	c.claimed = make([]bool, m.Pages)
	c.claimed[0], c.claimed[1] = true, true
	if m.Freelist != noFreelist {
		if err := c.freelist(m.Freelist); err != nil {
			return err
		}
	}
	_, err = c.tree(m.Root, 0, bounds{})
	return err
}

func (c *checker) latestMeta() (meta, error) {
	var latest meta
	for id := range uint64(2) {
		raw := make([]byte, metaSize)
		if _, err := c.file.ReadAt(raw, int64(id*c.pageSize+headerSize)); err != nil {
			return meta{}, damaged("meta page %d: %v", id, err)
		}
		m, ok := parseMeta(raw)
		switch {
		case ok && m.Version > version:
			return meta{}, ErrNewer
		case !ok || m.Version != version || m.Transaction%2 != id:
			return meta{}, damaged("meta page %d is invalid", id)
		case m.Transaction >= latest.Transaction:
			latest = m
		}
		c.pageSize = uint64(m.PageSize)
	}
	return latest, nil
}

func (c *checker) freelist(id uint64) error {
	p, err := c.load(id, 0)
	if err != nil {
		return err
	}
	ids, count := p[headerSize:], uint64(p.count())
	if count == longFreelist {
		ids, count = ids[idSize:], order.Uint64(ids)
	}
	if p.kind() != freelistPage || count > uint64(len(ids)/idSize) {
		return damaged("page %d is not a list of free pages", id)
	}
	for i := range count {
		if err := c.claim(order.Uint64(ids[i*idSize:])); err != nil {
			return err
		}
	}
	return nil
}

func (c *checker) claim(id uint64) error {
	if id >= uint64(len(c.claimed)) || c.claimed[id] {
		return damaged("page %d is out of range or used twice", id)
	}
	c.claimed[id] = true
	return nil
}

// load claims a page and its overflow, and reads them into a level's buffer.
func (c *checker) load(id uint64, depth int) (page, error) {
	if err := c.claim(id); err != nil {
		return nil, err
	}
	p, err := c.read(id, 1, depth)
	if err != nil || p.overflow() == 0 {
		return p, err
	}
	for i := range p.overflow() {
		if err := c.claim(id + 1 + i); err != nil {
			return nil, err
		}
	}
	return c.read(id, 1+p.overflow(), depth)
}

func (c *checker) read(id, count uint64, depth int) (page, error) {
	size := int(count * c.pageSize)
	p := slices.Grow(c.levels[depth].buffer[:0], size)[:size]
	c.levels[depth].buffer = p
	if _, err := c.file.ReadAt(p, int64(id*c.pageSize)); err != nil {
		return nil, damaged("page %d: %v", id, err)
	}
	if p.id() != id {
		return nil, damaged("page %d is overwritten", id)
	}
	return p, nil
}
