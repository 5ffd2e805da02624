package overflow

import (
	"gridcade/games"
	"gridcade/games/overflow/terrain"
)

const second = games.TicksPerSecond

// Kind is a sort of item.
type Kind uint8

// The kinds of item.
const (
	Fruit Kind = iota
	Pill
	Booster
	Shield
)

// MaxFruitValue is the most that one fruit is worth.
const MaxFruitValue = 5

var kinds = [...]struct {
	name              string
	percent           int
	shortest, longest int // lifetime in ticks
}{
	Fruit:   {"fruit", 80, 10 * second, 30 * second},
	Pill:    {"pill", 11, 8 * second, 20 * second},
	Booster: {"booster", 6, 8 * second, 15 * second},
	Shield:  {"shield", 3, 8 * second, 15 * second},
}

func (k Kind) String() string { return kinds[k].name }

func rollKind(dice *games.Dice) Kind {
	kind := Fruit
	for roll := dice.Below(100); roll >= kinds[kind].percent; kind++ {
		roll -= kinds[kind].percent
	}
	return kind
}

// Item is something to pick up.
type Item struct {
	terrain.Face
	Kind Kind
	// Value is what a fruit adds to the score and the length. Other kinds have 0.
	Value int
	// Appeared and Expires are counted like Game.Ticks.
	Appeared, Expires int
}

func rollItem(dice *games.Dice, kind Kind, face terrain.Face, now int) Item {
	item := Item{Face: face, Kind: kind, Appeared: now}
	item.Expires = now + dice.Between(kinds[kind].shortest, kinds[kind].longest)
	if kind == Fruit {
		item.Value = dice.Between(1, MaxFruitValue)
	}
	return item
}
