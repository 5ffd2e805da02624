package overflow

import (
	"math"
	"slices"

	"gridcade/games"
	"gridcade/games/overflow/terrain"
)

const (
	facesPerItem       = 200
	minQuota, maxQuota = 3, 300

	shortestWait, longestWait = 3 * second / 10, 3 * second / 2
	// Those waits replace items fast enough to keep about this many on the map. Maps
	// with a larger quota wait less, in proportion.
	fullWaitQuota = 20
)

// itemField keeps the items on a terrain: it places them, and takes them away.
type itemField struct {
	world *terrain.Terrain
	snake *snake
	dice  games.Dice

	list       []Item
	entries    []entry // one for each of list
	hasItem    []bool  // by index of face
	quota      int     // how many items the map should have
	fruits     int
	wait       int // ticks until the next item; counts down only below the quota
	nextExpiry int // no item expires before this tick
}

// entry is what a tick needs to know of an item, kept small so that hundreds are
// quick to go through.
type entry struct {
	face    int // its index, which is slow to look up in a large terrain
	expires int
}

func newItemField(world *terrain.Terrain, s *snake, seed games.Seed) itemField {
	quota := min(max(len(world.Reachable())/facesPerItem, minQuota), maxQuota)
	f := itemField{
		world: world, snake: s, dice: seed.Dice(), quota: quota,
		list: make([]Item, 0, quota), entries: make([]entry, 0, quota), hasItem: make([]bool, len(world.Faces())),
	}
	for range quota {
		f.spawn(rollKind(&f.dice), 0)
	}
	f.ensureFruit(0)
	f.rollWait()
	return f
}

// clone returns a copy of the field, for a copy of its snake.
func (f *itemField) clone(s *snake) itemField {
	clone := *f
	clone.snake, clone.hasItem = s, slices.Clone(f.hasItem)
	clone.list, clone.entries = slices.Clone(f.list), slices.Clone(f.entries)
	return clone
}

func (f *itemField) tick(now int) {
	if now >= f.nextExpiry {
		f.expire(now)
	}
	f.ensureFruit(now)
	if len(f.list) == f.quota {
		return
	}
	if f.wait--; f.wait <= 0 {
		f.spawn(rollKind(&f.dice), now)
		f.rollWait()
	}
}

func (f *itemField) rollWait() {
	f.wait = f.dice.Between(shortestWait, longestWait) * fullWaitQuota / max(f.quota, fullWaitQuota)
}

func (f *itemField) expire(now int) {
	next := math.MaxInt
	for i, e := range slices.Backward(f.entries) {
		if e.expires <= now {
			f.remove(i)
		} else {
			next = min(next, e.expires)
		}
	}
	f.nextExpiry = next
}

// ensureFruit adds a fruit if there is none, in another item's place if need be.
func (f *itemField) ensureFruit(now int) {
	if f.fruits > 0 {
		return
	}
	if len(f.list) > 0 && (len(f.list) == f.quota || f.freeFaces() == 0) {
		f.remove(0)
	}
	f.spawn(Fruit, now)
}

func (f *itemField) freeFaces() int {
	return len(f.world.Reachable()) - f.snake.covered - len(f.list)
}

// spawn puts an item on a free face, if there is one.
func (f *itemField) spawn(kind Kind, now int) {
	if f.freeFaces() == 0 {
		return
	}
	reachable := f.world.Reachable()
	index := reachable[f.dice.Below(len(reachable))]
	for f.hasItem[index] || f.snake.segmentsOn[index] > 0 {
		index = reachable[f.dice.Below(len(reachable))]
	}
	f.put(rollItem(&f.dice, kind, f.world.Faces()[index], now), int(index))
}

func (f *itemField) put(item Item, face int) {
	f.list, f.entries = append(f.list, item), append(f.entries, entry{face, item.Expires})
	f.hasItem[face] = true
	f.nextExpiry = min(f.nextExpiry, item.Expires)
	if item.Kind == Fruit {
		f.fruits++
	}
}

// take removes and returns the item under a segment, if there is one.
func (f *itemField) take(at segment) (Item, bool) {
	if !f.hasItem[at.index] {
		return Item{}, false
	}
	return f.remove(slices.IndexFunc(f.entries, func(e entry) bool { return e.face == at.index })), true
}

func (f *itemField) remove(i int) Item {
	item := f.list[i]
	f.hasItem[f.entries[i].face] = false
	f.list, f.entries = slices.Delete(f.list, i, i+1), slices.Delete(f.entries, i, i+1)
	if item.Kind == Fruit {
		f.fruits--
	}
	return item
}
