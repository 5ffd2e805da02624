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
	// sustainedQuota is about as many items as those waits keep alive. Maps with
	// a larger quota wait less, in proportion.
	sustainedQuota = 20
)

// field keeps the items on a terrain: it places them, and takes them away.
type field struct {
	world *terrain.Terrain
	snake *snake
	dice  games.Dice

	items      []Item
	hasItem    []bool // by index of face
	quota      int
	fruits     int
	wait       int // ticks below the quota until the next item
	nextExpiry int // no item expires before this tick
}

func newField(world *terrain.Terrain, s *snake, seed games.Seed) field {
	quota := min(max(len(world.Reachable())/facesPerItem, minQuota), maxQuota)
	f := field{
		world: world, snake: s, dice: seed.Dice(), quota: quota,
		items: make([]Item, 0, quota), hasItem: make([]bool, len(world.Faces())),
	}
	for range quota {
		f.add(rollKind(&f.dice), 0)
	}
	f.ensureFruit(0)
	f.rollWait()
	return f
}

func (f *field) tick(now int) {
	if now >= f.nextExpiry {
		f.expire(now)
	}
	f.ensureFruit(now)
	if len(f.items) == f.quota {
		return
	}
	if f.wait--; f.wait <= 0 {
		f.add(rollKind(&f.dice), now)
		f.rollWait()
	}
}

func (f *field) rollWait() {
	f.wait = f.dice.Between(shortestWait, longestWait) * sustainedQuota / max(f.quota, sustainedQuota)
}

func (f *field) expire(now int) {
	f.nextExpiry = math.MaxInt
	for i, item := range slices.Backward(f.items) {
		if item.Expires <= now {
			f.remove(i)
		} else {
			f.nextExpiry = min(f.nextExpiry, item.Expires)
		}
	}
}

// ensureFruit adds a fruit if there is none, in another item's place if need be.
func (f *field) ensureFruit(now int) {
	if f.fruits > 0 {
		return
	}
	if len(f.items) > 0 && (len(f.items) == f.quota || f.freeFaces() == 0) {
		f.remove(0)
	}
	f.add(Fruit, now)
}

func (f *field) freeFaces() int {
	return len(f.world.Reachable()) - f.snake.covered - len(f.items)
}

// add puts an item on a free face, if there is one.
func (f *field) add(kind Kind, now int) {
	if f.freeFaces() == 0 {
		return
	}
	reachable := f.world.Reachable()
	index := reachable[f.dice.Below(len(reachable))]
	for f.hasItem[index] || f.snake.layers[index] > 0 {
		index = reachable[f.dice.Below(len(reachable))]
	}
	f.put(rollItem(&f.dice, kind, f.world.Faces()[index], now))
}

func (f *field) put(item Item) {
	f.items = append(f.items, item)
	f.hasItem[f.world.Index(item.Face)] = true
	f.nextExpiry = min(f.nextExpiry, item.Expires)
	if item.Kind == Fruit {
		f.fruits++
	}
}

// take removes and returns the item under a segment, if there is one.
func (f *field) take(at segment) (Item, bool) {
	if !f.hasItem[at.index] {
		return Item{}, false
	}
	return f.remove(slices.IndexFunc(f.items, func(item Item) bool { return item.Face == at.Face })), true
}

func (f *field) remove(i int) Item {
	item := f.items[i]
	f.items = slices.Delete(f.items, i, i+1)
	f.hasItem[f.world.Index(item.Face)] = false
	if item.Kind == Fruit {
		f.fruits--
	}
	return item
}
